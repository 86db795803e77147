//! JSON with colors in it: design tokens, Lospec's palettes, and plain nested names.

use serde_json::{Map, Value};

use super::{css, tokens};
use crate::color::Color;
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

/// Keys whose text is never a color, even if it reads "Red" or "123456".
const NOT_COLORS: [&str; 9] =
    ["name", "title", "label", "author", "description", "id", "slug", "tags", "version"];

/// JSON whose colors are numbers is left to the scanner, which guesses their scale.
pub fn read(text: &str, _: Overrides) -> Option<Result<Import, ImportError>> {
    let inner = text.trim_start().strip_prefix(['{', '['])?.trim_start();
    let root: Value = match serde_json::from_str(text) {
        Ok(root) => root,
        Err(error) if error.is_eof() && inner.starts_with(['"', '{']) => {
            return Some(Err(ImportError::CutOff(Source::Json)));
        }
        Err(_) => return None,
    };
    let mut import = Import::new(Source::Json);
    if root.get("colors").is_some() {
        import.title = root["name"].as_str().unwrap_or_default().into();
    }
    let walked = walk(&root, &root, "", None, &mut import);
    (walked.is_err() || !import.colors.is_empty() || import.source == Source::Tokens)
        .then(|| walked.map(|()| import))
}

/// `kind` is the token type that the groups around `value` hand down.
fn walk(
    root: &Value,
    value: &Value,
    path: &str,
    kind: Option<&str>,
    import: &mut Import,
) -> Result<(), ImportError> {
    match value {
        Value::String(text) => match css::parse(text) {
            Some(color) if text.len() > 4 || !text.bytes().all(|digit| digit.is_ascii_digit()) => {
                import.add(path, color)?
            }
            None if text.starts_with('#') => import.skip(None, text, Reason::BadHex),
            _ => {}
        },
        Value::Array(items) => {
            // A list under one of these keys is the palette itself, not shades of one color.
            let is_anonymous = matches!(path, "" | "colors" | "palette");
            for (index, item) in items.iter().enumerate() {
                let name = if is_anonymous { String::new() } else { format!("{path}.{index}") };
                walk(root, item, &name, kind, import)?;
            }
        }
        Value::Object(members) => walk_object(root, members, path, kind, import)?,
        _ => {}
    }
    Ok(())
}

fn walk_object(
    root: &Value,
    members: &Map<String, Value>,
    path: &str,
    kind: Option<&str>,
    import: &mut Import,
) -> Result<(), ImportError> {
    let text = |keys: &[&str]| keys.iter().find_map(|&key| members.get(key)?.as_str());
    let kind = text(&["$type", "type"]).or(kind);
    let name = text(&["name", "label"]).unwrap_or(path);
    if let Some(value) = tokens::value(members) {
        import.source = Source::Tokens;
        match (tokens::color(root, value), kind) {
            (Ok(color), Some("color") | None) => import.add(name, color)?,
            (Err(reason), Some("color")) => import.skip(None, path, reason),
            _ => {}
        }
    } else if let Some(color) = text(&["hex"])
        .and_then(Color::from_hex)
        .or_else(|| text(&["name"]).and(text(&["color"])).and_then(css::parse))
    {
        import.add(name, color)?;
    } else {
        for (key, member) in members {
            let is_metadata = NOT_COLORS.contains(&key.as_str())
                && !member.is_object()
                && !member.as_str().is_some_and(|text| text.starts_with('#'));
            if !is_metadata && (!key.starts_with('$') || key == "$root") {
                let name = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                // A path has no limit of its own, and a long one must not be copied for each member.
                crate::formats::Limit::Name.check(name.chars().count())?;
                walk(root, member, &name, kind, import)?;
            }
        }
    }
    Ok(())
}
