//! Unity's `.colors` libraries: YAML with a list of `m_Name` and encoded `m_Color`.

use super::{field, rows};
use crate::color::{Color, Space};
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

pub fn read(text: &str, _: Overrides) -> Option<Result<Import, ImportError>> {
    rows(text).take(40).find(|(_, line)| field(line, "m_Presets").is_some())?;
    let mut import = Import::new(Source::UnityPresets);
    let mut name = String::new();
    let read = rows(text).try_for_each(|(number, line)| {
        let line = line.trim_start_matches(['-', ' ']);
        if let Some(value) = field(line, "m_Name") {
            name = unquoted(value);
        } else if field(line, "m_Presets").is_some() {
            // The name before the list is the asset's own.
            import.title = std::mem::take(&mut name);
        } else if let Some(value) = field(line, "m_Color") {
            match color(value) {
                Some(color) => import.add(&name, color)?,
                None if value.ends_with('}') => import.skip(Some(number), line, Reason::NoColor),
                None => return Err(ImportError::CutOff(Source::UnityPresets)),
            }
        }
        Ok(())
    });
    Some(read.map(|()| import))
}

/// Unity writes other than ASCII in double quotes, with `\uXXXX` and `\xXX` escapes.
fn unquoted(value: &str) -> String {
    match value.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\'')) {
        Some(inner) => inner.replace("''", "'"),
        None => {
            serde_json::from_str(&value.replace("\\x", "\\u00")).unwrap_or_else(|_| value.into())
        }
    }
}

fn color(map: &str) -> Option<Color> {
    let entries = map.strip_prefix('{')?.strip_suffix('}')?;
    let value = |key| entries.split(',').find_map(|entry| field(entry, key)?.parse().ok());
    Some(Color::new(Space::Srgb, [value("r")?, value("g")?, value("b")?]).with_alpha(value("a")?))
}
