//! Coolors' Code export, which gives one palette up to seven times, each under a heading.

use super::{read_text, rows};
use crate::formats::{Import, ImportError, Overrides, Source};

/// The best block first: Extended Array has names and keeps duplicates, and Tailwind adds tints.
const HEADINGS: [&str; 7] =
    ["Extended Array", "XML", "Object", "Array", "With #", "CSV", "Tailwind"];

pub fn read(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    // People keep this export in source files, with every line made a comment.
    let lines = rows(text).map(|(_, line)| line.trim_start_matches("//").trim());
    let mut blocks: Vec<(usize, String)> = Vec::new();
    for (index, line) in lines.enumerate() {
        let title = line
            .strip_prefix("/*")
            .or_else(|| line.strip_prefix('-'))
            .map(|rest| rest.trim_end_matches("*/").trim());
        match (
            HEADINGS
                .iter()
                .position(|heading| title.is_some_and(|title| title.eq_ignore_ascii_case(heading))),
            blocks.last_mut(),
        ) {
            (Some(rank), _) => blocks.push((rank, String::new())),
            (None, Some((_, block))) => block.extend([line, "\n"]),
            (None, None) if index > 8 => return None,
            (None, None) => {}
        }
    }
    if blocks.len() < 2 {
        return None;
    }
    blocks.sort_by_key(|&(rank, _)| rank);
    let import = blocks
        .iter()
        .take(HEADINGS.len())
        .find_map(|(_, block)| read_text(block, overrides).ok())?;
    Some(Ok(Import { source: Source::CoolorsCode, ..import }))
}
