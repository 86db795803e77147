//! JSON with colors in it: design tokens, Lospec's palettes, and plain nested names.

use serde_json::{Map, Value as Json};

use super::{css, tokens};
use crate::color::Color;
use crate::formats::scan::{Findings, Hit, Untyped, Value, is_geometry};
use crate::formats::{Import, ImportError, Limit, Overrides, Reason, Source};

/// Keys whose text is never a color, even if it reads "Red" or "123456".
const NOT_COLORS: [&str; 9] =
    ["name", "title", "label", "author", "description", "id", "slug", "tags", "version"];

pub fn read(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    // A lone list of numbers is a literal, such as Blender's, which the scanner reads.
    text.trim_start().strip_prefix(['{', '['])?.trim_start().strip_prefix(['"', '{'])?;
    let root: Json = match serde_json::from_str(text) {
        Ok(root) => root,
        Err(error) => return error.is_eof().then_some(Err(ImportError::CutOff(Source::Json))),
    };
    let mut walk = Walk { root: &root, findings: Findings::new(Source::Json) };
    if let Err(error) = walk.value(&root, "", None) {
        return Some(Err(error));
    }
    let mut findings = walk.findings;
    if root.get("colors").is_some() {
        findings.import.title = root["name"].as_str().unwrap_or_default().into();
    }
    (!findings.hits.is_empty() || findings.import.source == Source::Tokens)
        .then(|| findings.resolve(None, overrides))
}

struct Walk<'a> {
    root: &'a Json,
    findings: Findings,
}

impl Walk<'_> {
    /// `kind` is the token type that the groups around `json` hand down.
    fn value(&mut self, json: &Json, path: &str, kind: Option<&str>) -> Result<(), ImportError> {
        // A long path must not be copied for each member below it.
        Limit::Name.check(path.chars().count())?;
        match json {
            Json::String(text) => match css::parse_unless_number(text) {
                Some(color) => self.add(path, Value::Color(color))?,
                None if text.starts_with('#') => {
                    self.findings.import.skip(None, text, Reason::BadHex)
                }
                None => {}
            },
            Json::Array(items)
                if let Some(untyped) =
                    items.iter().all(Json::is_number).then(|| numbers(items.iter())).flatten() =>
            {
                self.add(path, Value::Untyped(Untyped { is_code: true, ..untyped }))?;
            }
            Json::Array(items) => {
                // A list under one of these keys is the palette itself, not shades of one color.
                let is_anonymous = matches!(path, "" | "colors" | "palette");
                for (index, item) in items.iter().enumerate() {
                    self.value(
                        item,
                        &if is_anonymous { String::new() } else { format!("{path}.{index}") },
                        kind,
                    )?;
                }
            }
            Json::Object(members) => self.object(members, path, kind)?,
            _ => {}
        }
        Ok(())
    }

    fn object(
        &mut self,
        members: &Map<String, Json>,
        path: &str,
        kind: Option<&str>,
    ) -> Result<(), ImportError> {
        let member = |keys: &[&str]| keys.iter().find_map(|&key| members.get(key));
        let text = |keys| member(keys).and_then(Json::as_str);
        let kind = text(&["$type", "type"]).or(kind);
        let is_color = kind.map(|kind| kind.trim().eq_ignore_ascii_case("color"));
        let name = text(&["name", "label"]).unwrap_or(path);
        let channels =
            [["r", "red"], ["g", "green"], ["b", "blue"], ["a", "alpha"]].map(|keys| member(&keys));

        if let Some(value) = tokens::value(members) {
            self.findings.import.source = Source::Tokens;
            match (tokens::color(self.root, value), is_color) {
                (Ok(color), Some(true) | None) => self.add(name, Value::Color(color))?,
                (Err(reason), Some(true)) => self.findings.import.skip(None, path, reason),
                _ => {}
            }
        } else if let Some(color) = text(&["hex"]).and_then(Color::from_hex) {
            self.add(name, Value::Color(color))?;
        } else if let Some(untyped) = numbers(channels.into_iter().map_while(|channel| channel)) {
            self.add(name, Value::Untyped(untyped))?;
        } else if let Some(color) = member(&["color", "components"]).filter(|_| {
            members.contains_key("name")
                || members.contains_key("idiom")
                || members.contains_key("color-space")
        }) {
            self.value(color, name, kind)?;
        } else {
            for (key, member) in members {
                let is_metadata = NOT_COLORS.contains(&key.as_str())
                    && !member.is_object()
                    && !member.as_str().is_some_and(|text| text.starts_with('#'));
                if !is_metadata && (!key.starts_with('$') || key == "$root") {
                    self.value(
                        member,
                        &if path.is_empty() { key.clone() } else { format!("{path}.{key}") },
                        kind,
                    )?;
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, name: &str, value: Value) -> Result<(), ImportError> {
        let ticked = !(matches!(value, Value::Untyped(_)) && is_geometry(name));
        self.findings.add(Hit { name: name.into(), ticked, ..Hit::new(value, 0) })
    }
}

/// Three or four numbers, which Xcode writes as strings such as "0.500" and "0x80".
fn numbers<'a>(items: impl Iterator<Item = &'a Json>) -> Option<Untyped> {
    let cell = |item: &Json| match item {
        Json::Number(number) => Some(number.to_string()),
        _ => item.as_str().filter(|text| text.len() < 6 || text.contains('.')).map(String::from),
    };
    let cells: Vec<_> = items.take(5).map(cell).collect::<Option<_>>()?;
    Untyped::from_cells(&cells.iter().map(String::as_str).collect::<Vec<_>>())
}
