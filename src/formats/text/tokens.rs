//! Design tokens, as the Design Tokens Community Group's format of 2025.10 has them. Its older
//! drafts and Tokens Studio's files are read too.

use serde_json::{Map, Value};

use super::css;
use crate::color::{Color, Gamut, Space};
use crate::document::{Palette, unique_name};
use crate::formats::code::one_line;
use crate::formats::number::{compact, list};
use crate::formats::{Lines, Options, Reason};

/// No alias in a real file is this far from its color, and a cycle never gets there.
const MAX_ALIASES: usize = 16;

pub fn write(palette: &Palette, options: &Options) -> Lines {
    let mut lines = Lines::default();
    let mut keys: Vec<String> = Vec::new();
    lines.add("{");
    for (at, slot) in palette.slots.iter().enumerate() {
        // The format keeps these characters for itself.
        let name = one_line(&slot.name.replace(['.', '{', '}', '$'], " "));
        let taken: Vec<_> = keys.iter().map(String::as_str).collect();
        keys.push(unique_name(if name.is_empty() { "color" } else { &name }, &taken));

        let color = slot.color();
        let is_wide = color.gamut() == Some(Gamut::P3) || !Gamut::Srgb.can_mix(color);
        let (id, gamut, space) = if is_wide {
            ("display-p3", Gamut::P3, Space::P3)
        } else {
            ("srgb", Gamut::Srgb, Space::Srgb)
        };
        let key = serde_json::to_string(&keys[at]).expect("any text is JSON");
        lines.define(at, format!("  {key}: {{"));
        lines.add(&format!(
            r#"    "$type": "color",
    "$value": {{
      "colorSpace": "{id}",
      "components": [{}],
      "alpha": {},
      "hex": "{}"
    }}
  }}{}"#,
            list(&color.shown(gamut).channels(space), options.decimals, ", "),
            compact(color.alpha(), options.decimals),
            color.with_alpha(1.0).hex().to_ascii_lowercase(),
            if at + 1 < palette.slots.len() { "," } else { "" },
        ));
    }
    lines.add("}");
    lines
}

/// The value of an object that is a token.
pub fn value(members: &Map<String, Value>) -> Option<&Value> {
    members.get("$value").or_else(|| members.get("value").filter(|value| value.is_string()))
}

/// The color of a token's value, through any aliases.
pub fn color<'a>(root: &'a Value, mut value: &'a Value) -> Result<Color, Reason> {
    for _ in 0..MAX_ALIASES {
        let Some(text) = value.as_str() else { return components(value) };
        let Some(path) = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) else {
            return css::parse_unless_number(text).ok_or(Reason::BadCss);
        };
        // Tokens Studio leaves the name of the token's set out of the path.
        let sets = root.as_object().into_iter().flat_map(Map::values).take(32);
        let follow = |start: &'a Value| {
            self::value(path.split('.').try_fold(start, |node, key| node.get(key))?.as_object()?)
        };
        value = [root].into_iter().chain(sets).find_map(follow).ok_or(Reason::BrokenAlias)?;
    }
    Err(Reason::BrokenAlias)
}

/// The format's spaces and their ranges are those of CSS.
fn components(value: &Value) -> Result<Color, Reason> {
    let number =
        |part: &Value| part.as_f64().map_or_else(|| "none".into(), |number| number.to_string());
    let color =
        match (value["colorSpace"].as_str(), value["components"].as_array().map(Vec::as_slice)) {
            (Some(space), Some([first, second, third])) => {
                let [first, second, third] = [first, second, third].map(number);
                css::parse(&match space {
                    "hsl" | "hwb" => {
                        format!("{space}({first} {second}% {third}%)").replace("none%", "0%")
                    }
                    "lab" | "lch" | "oklab" | "oklch" => {
                        format!("{space}({first} {second} {third})")
                    }
                    _ => format!("color({space} {first} {second} {third})"),
                })
            }
            _ => None,
        };
    let color =
        color.or_else(|| Color::from_hex(value["hex"].as_str()?)).ok_or(Reason::ColorModel)?;
    Ok(color.with_alpha(value["alpha"].as_f64().map_or(color.alpha(), |alpha| alpha as f32)))
}
