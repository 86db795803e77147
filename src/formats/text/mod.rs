//! Formats made of text.

mod coolors_code;
pub mod css;
pub mod gpl;
pub mod hex_list;
mod jasc;
mod json;
pub mod links;
mod paint_net;
mod spreadsheet;
pub mod tokens;
mod unity_presets;
mod xml;

use std::borrow::Cow;

use super::scan::scan;
use super::{Import, ImportError, Limit, Overrides};

/// `None` if the text is not in the reader's format.
type Reader = fn(&str, Overrides) -> Option<Result<Import, ImportError>>;

/// The formats with a layout of their own. Any other text is scanned for colors.
const READERS: [Reader; 9] = [
    gpl::read,
    jasc::read,
    paint_net::read,
    unity_presets::read,
    super::gradient::read,
    json::read,
    xml::read,
    coolors_code::read,
    spreadsheet::read,
];

/// The colors in any text.
pub fn read_text(text: &str, overrides: Overrides) -> Result<Import, ImportError> {
    Limit::Bytes.check(text.len())?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    // Excel for the Mac still ends lines with a carriage return alone.
    let text =
        if text.contains('\n') { Cow::Borrowed(text) } else { text.replace('\r', "\n").into() };
    let known = READERS.iter().find_map(|read| read(&text, overrides));
    known.unwrap_or_else(|| scan(&text, overrides))?.finish()
}

/// The lines that hold something, trimmed, each with its number.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The rows after `signature`, which a title or two may come before.
fn rows_after<'a>(
    text: &'a str,
    signature: &str,
) -> Option<impl Iterator<Item = (usize, &'a str)>> {
    let is_signature =
        |line: &str| line.trim_end_matches([',', ';']).eq_ignore_ascii_case(signature);
    let position = rows(text).take(4).position(|(_, line)| is_signature(line))?;
    Some(rows(text).skip(position + 1))
}

/// What follows `key` and a colon, in any letter case.
fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

/// The first `count` numbers of a row as 8-bit codes, and the rest of it.
fn leading_codes(mut row: &str, count: usize) -> Option<([u8; 4], &str)> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';');
    let mut codes = [u8::MAX; 4];
    for code in &mut codes[..count] {
        let (number, rest) = row.split_once(is_gap).unwrap_or((row, ""));
        (*code, row) = (number.parse().ok()?, rest.trim_start_matches(is_gap));
    }
    Some((codes, row))
}
