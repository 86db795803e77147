//! The comments in exported code. They carry what reading it back needs, and no name can end one
//! early or carry it over to the next line.

use std::fmt;

use heck::ToSnakeCase;

use crate::color::{Color, Space};

/// The first line of exported code: `Harbor (Soleil, linear sRGB)`.
#[derive(Debug, PartialEq)]
pub struct Header<'a> {
    pub title: &'a str,
    pub space: Space,
}

/// Says that a hex is not quite the color, which the numbers beside it are.
pub const CLIPPED: &str = " (hex clipped)";
const MARK: &str = "(Soleil, ";

impl<'a> Header<'a> {
    /// Reads a comment's text.
    pub fn parse(comment: &'a str) -> Option<Self> {
        let (title, name) = comment.trim().strip_suffix(')')?.rsplit_once(MARK)?;
        let space = Space::ALL.into_iter().find(|space| space.name() == name)?;
        Some(Self { title: title.trim(), space })
    }
}

impl fmt::Display for Header<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Python takes "coding:" or "coding=" in a file's first lines for the file's encoding.
        let title =
            harmless(self.title).replace("coding:", "coding :").replace("coding=", "coding =");
        let line = format!("{title} {MARK}{})", self.space.name());
        formatter.write_str(line.trim_start())
    }
}

/// What follows a constant: its hex, whether that is clipped, and `name` unless it is empty.
pub fn remark(color: Color, name: &str) -> String {
    let clipped = if color.is_clipped() { CLIPPED } else { "" };
    format!("{}{clipped} {}", color.hex(), harmless(name)).trim_end().into()
}

/// The name that an identifier gives on its own: "dark teal" for `kDarkTeal` or `DARK_TEAL`.
pub fn spoken(identifier: &str) -> String {
    let words = identifier.to_snake_case().replace('_', " ");
    words.strip_prefix("k ").unwrap_or(&words).into()
}

/// `name` without line breaks, other control characters, or marks that reorder text on screen.
pub fn one_line(name: &str) -> String {
    let is_unruly = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
    };
    name.replace(is_unruly, " ").trim().into()
}

/// `name` made fit for any comment. In C, a backslash or the trigraph `??/` joins the next line.
fn harmless(name: &str) -> String {
    one_line(name)
        .replace('\\', "/")
        .replace("*/", "* /")
        .replace("/*", "/ *")
        .replace("??/", "?? /")
}
