//! A palette in a URL fragment: `palette=`, then its saved form in base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::saved::{self, ReadError};
use super::{Document, Palette};

const PREFIX: &str = "palette=";

/// The fragment that holds the palette of `document`, without `#`.
pub fn write(document: &Document) -> String {
    let mut json = saved::write(&document.portable());
    // Whole groups of three bytes leave no spare bits, so only a cut link ends inside a group.
    json.insert_str(0, &" ".repeat(json.len().next_multiple_of(3) - json.len()));
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(json))
}

/// The palette in a fragment, with or without `#`, or `None` if it is no share link.
pub fn read(fragment: &str) -> Option<Result<Palette, ReadError>> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    match fragment.strip_prefix(PREFIX) {
        Some(payload) => Some(decode(payload)),
        None if !fragment.is_empty() && PREFIX.starts_with(fragment) => {
            Some(Err(ReadError::CutOff))
        }
        None => None,
    }
}

fn decode(payload: &str) -> Result<Palette, ReadError> {
    // Chat and mail programs leave a sentence's punctuation on the end of a link.
    let is_digit = |digit: &u8| digit.is_ascii_alphanumeric() || b"-_".contains(digit);
    let length = payload.bytes().take_while(is_digit).count();
    let groups = &payload[..length - length % 4];
    let json = URL_SAFE_NO_PAD.decode(groups).map_err(|_| ReadError::Damaged)?;
    let mut palette: Palette = saved::read(&String::from_utf8_lossy(&json))?;
    (1..).zip(&mut palette.slots).for_each(|(id, slot)| slot.id = id);
    let document = Document::from(palette);
    if saved::is_sound(&document) { Ok(document.palette) } else { Err(ReadError::Damaged) }
}
