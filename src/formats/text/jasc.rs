//! Paint Shop Pro palettes: a version, a count, and rows of codes.

use super::{leading_codes, rows_after};
use crate::color::Color;
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

pub fn read(text: &str, _: Overrides) -> Option<Result<Import, ImportError>> {
    Some(read_rows(rows_after(text, "JASC-PAL")?.skip(1)))
}

fn read_rows<'a>(mut rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Import, ImportError> {
    let (_, count) = rows.next().ok_or(ImportError::CutOff(Source::Jasc))?;
    let count: usize = count
        .trim_end_matches([',', ';'])
        .parse()
        .map_err(|_| ImportError::Damaged(Source::Jasc))?;
    let mut import = Import::new(Source::Jasc);
    // Some writers leave the count at 0, and some pad the rows past it.
    for (number, line) in rows.take(if count == 0 { usize::MAX } else { count }) {
        match leading_codes(line, 4).or_else(|| leading_codes(line, 3)) {
            Some((codes, _)) => import.add("", Color::from_codes(codes))?,
            None => import.skip(Some(number), line, Reason::NoColor),
        }
    }
    if import.colors.len() + import.skipped_count < count {
        return Err(ImportError::CutOff(Source::Jasc));
    }
    Ok(import)
}
