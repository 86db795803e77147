//! Paint.NET palettes: comments after `;`, and one AARRGGBB to a line.

use super::{field, rows};
use crate::color::Color;
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

pub fn read(text: &str, _: Overrides) -> Option<Result<Import, ImportError>> {
    let is_comment = |line: &str| line.starts_with(';') && line.contains(char::is_alphabetic);
    let mut body = rows(text).skip_while(|(_, line)| !is_comment(line));
    rows(text).take(4).find(|(_, line)| is_comment(line))?;
    body.find(|(_, line)| !line.starts_with(';')).and_then(|(_, line)| argb(line))?;

    let mut import = Import::new(Source::PaintNet);
    let read = rows(text).try_for_each(|(number, line)| {
        if let Some(title) = field(line, ";Palette Name") {
            import.title = title.into();
        } else if let Some(color) = argb(line) {
            import.add("", color)?;
        } else if !line.starts_with(';') {
            import.skip(Some(number), line, Reason::NoColor);
        }
        Ok(())
    });
    Some(read.map(|()| import))
}

fn argb(line: &str) -> Option<Color> {
    let digits = line.split(';').next()?.trim_end();
    let argb = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 8)?;
    Some(Color::from_codes(argb.rotate_left(8).to_be_bytes()))
}
