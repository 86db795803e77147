//! Photoshop swatches: a section without names, a section with them, or one after the other.

use super::bytes::Bytes;
use super::from_cmyk;
use crate::color::{Color, Gamut, Model, Space, Spot};
use crate::formats::text::css::from_lab;
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

/// A color space and four numbers.
const ENTRY_BYTES: usize = 10;

/// There is no signature, so a file must start like one: a version, a count, and a known space.
pub fn read(file: &[u8], _: Overrides) -> Option<Result<Import, ImportError>> {
    let [0, 1 | 2, high, low, 0, 0..=10, ..] = *file else { return None };
    let first_section = 4 + usize::from(u16::from_be_bytes([high, low])) * ENTRY_BYTES;
    // A raw color table can begin with the same bytes, but no section with names follows there.
    let has_names = file[1] == 2
        || file.get(first_section..).is_some_and(|rest| rest.starts_with(&[0, 2, high, low]));
    let import = read_sections(Bytes { rest: file, source: Source::Aco });
    let is_table = matches!(file.len(), 768 | 772)
        && !(has_names && import.as_ref().is_ok_and(|import| !import.colors.is_empty()));
    (!is_table).then_some(import)
}

fn read_sections(mut bytes: Bytes) -> Result<Import, ImportError> {
    let first = read_section(&mut bytes)?;
    if bytes.rest.starts_with(&[0, 2]) { read_section(&mut bytes) } else { Ok(first) }
}

fn read_section(bytes: &mut Bytes) -> Result<Import, ImportError> {
    let mut import = Import::new(Source::Aco);
    let has_names = bytes.u16()? == 2;
    for _ in 0..bytes.u16()? {
        let (space, values) =
            (bytes.u16()?, [bytes.u16()?, bytes.u16()?, bytes.u16()?, bytes.u16()?]);
        let units = if has_names { bytes.u32()? } else { 0 };
        let name = bytes.utf16(units)?;
        let unit @ [first, second, third, _] = values.map(|value| f32::from(value) / 65535.0);
        let hundredths = |at: usize| f32::from(values[at].cast_signed()) / 100.0;
        let color = match space {
            0 => Color::new(Space::Srgb, [first, second, third]),
            1 => Model::Rgb
                .color(Spot { angle: first * 360.0, radius: second, level: third }, Gamut::Srgb),
            // 0 is full ink.
            2 => from_cmyk(unit.map(|paper| 1.0 - paper), &mut import),
            7 => from_lab([0, 1, 2].map(hundredths)),
            // Here the number is ink, the other way around from ASE.
            8 => Color::new(Space::Srgb, [1.0 - hundredths(0) / 100.0; 3]),
            _ => {
                import.skip(None, &name, Reason::ColorModel);
                continue;
            }
        };
        import.add(&name, color)?;
    }
    Ok(import)
}
