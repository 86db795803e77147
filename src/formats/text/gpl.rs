//! GIMP palettes, which Inkscape, Krita and Aseprite also use.

use super::{field, leading_codes, rows_after};
use crate::color::Color;
use crate::document::Palette;
use crate::formats::code::one_line;
use crate::formats::{Import, ImportError, Lines, Options, Overrides, Reason, Source};

/// There is no alpha: other programs refuse Aseprite's `Channels: RGBA`, which is only read here.
pub fn write(palette: &Palette, _: &Options) -> Lines {
    let mut lines = Lines::default();
    lines.add(&format!("GIMP Palette\nName: {}\n#", one_line(&palette.name)));
    for (at, slot) in palette.slots.iter().enumerate() {
        let [red, green, blue, _] = slot.color().codes();
        let row = format!("{red:3} {green:3} {blue:3}\t{}", one_line(&slot.name));
        lines.define(at, row.trim_end().into());
    }
    lines
}

pub fn read(text: &str, _: Overrides) -> Option<Result<Import, ImportError>> {
    let mut import = Import::new(Source::Gpl);
    let mut channels = 3;
    let read = rows_after(text, "GIMP Palette")?.try_for_each(|(number, line)| {
        if let Some(title) = field(line, "Name").or_else(|| field(line, "#Palette Name")) {
            import.title = title.into();
        } else if let Some(order) = field(line, "Channels") {
            channels = if order.eq_ignore_ascii_case("RGBA") { 4 } else { 3 };
        } else if let Some((codes, name)) = leading_codes(line, channels) {
            import.add(if name == "Untitled" { "" } else { name }, Color::from_codes(codes))?;
        } else if !line.starts_with('#') && field(line, "Columns").is_none() {
            import.skip(Some(number), line, Reason::NoColor);
        }
        Ok(())
    });
    Some(read.map(|()| import))
}
