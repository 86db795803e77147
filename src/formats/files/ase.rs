//! Adobe Swatch Exchange: big-endian blocks, each a color or a group's start or end.

use super::bytes::Bytes;
use super::from_cmyk;
use crate::color::{Color, Gamut, Space};
use crate::document::Palette;
use crate::formats::code::one_line;
use crate::formats::text::css::from_lab;
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

const GROUP_START: u16 = 0xC001;
const GROUP_END: u16 = 0xC002;
const COLOR: u16 = 0x0001;
/// Neither a global nor a spot color.
const NORMAL: u16 = 2;

pub fn write(palette: &Palette) -> Vec<u8> {
    let mut file = b"ASEF\0\x01\0\0".to_vec();
    file.extend((palette.slots.len() as u32 + 2).to_be_bytes());
    let mut block = |kind: u16, body: &[u8]| {
        file.extend([&kind.to_be_bytes()[..], &(body.len() as u32).to_be_bytes(), body].concat())
    };
    block(GROUP_START, &name(&palette.name));
    for slot in &palette.slots {
        let rgb = slot.color().shown(Gamut::Srgb).channels(Space::Srgb).map(f32::to_be_bytes);
        block(
            COLOR,
            &[&name(&slot.name)[..], b"RGB ", rgb.as_flattened(), &NORMAL.to_be_bytes()].concat(),
        );
    }
    block(GROUP_END, &[]);
    file
}

fn name(text: &str) -> Vec<u8> {
    let units: Vec<_> = one_line(text).encode_utf16().chain([0]).collect();
    [units.len() as u16].into_iter().chain(units).flat_map(u16::to_be_bytes).collect()
}

pub fn read(file: &[u8], _: Overrides) -> Option<Result<Import, ImportError>> {
    Some(read_blocks(Bytes { rest: file.strip_prefix(b"ASEF")?, source: Source::Ase }))
}

/// Writers get versions, counts and the lengths of groups wrong, so this reads to the end of the
/// data, and steps over only the name of a group.
fn read_blocks(mut bytes: Bytes) -> Result<Import, ImportError> {
    let mut import = Import::new(Source::Ase);
    bytes.take(4)?;
    let (promised, mut blocks) = (bytes.u32()?, 0);
    let mut groups = Vec::new();
    while !bytes.rest.is_empty() {
        blocks += 1;
        let kind = bytes.u16()?;
        let length = if kind == GROUP_END && bytes.rest.is_empty() { 0 } else { bytes.u32()? };
        match kind {
            GROUP_START if length > 0 => groups.push(read_name(&mut bytes)?),
            COLOR => read_color(bytes.take(length)?, &mut import)?,
            _ => drop(bytes.take(length)?),
        }
    }
    // One block short is a group that was never closed.
    if blocks + usize::from(!groups.is_empty()) < promised {
        return Err(ImportError::CutOff(Source::Ase));
    }
    if let [title] = &mut groups[..] {
        import.title = std::mem::take(title);
    }
    Ok(import)
}

fn read_name(bytes: &mut Bytes) -> Result<String, ImportError> {
    let units = bytes.u16()?;
    bytes.utf16(units.into())
}

fn read_color(mut block: Bytes, import: &mut Import) -> Result<(), ImportError> {
    let name = read_name(&mut block)?;
    let color = match &block.array::<4>()?.map(|letter| letter.to_ascii_uppercase()) {
        b"RGB " => Color::new(Space::Srgb, block.floats()?),
        b"CMYK" => from_cmyk(block.floats()?, import),
        b"LAB " => block.floats().map(|[lightness, a, b]| from_lab([lightness * 100.0, a, b]))?,
        b"GRAY" => block.floats().map(|[gray]| Color::new(Space::Srgb, [gray; 3]))?,
        _ => {
            import.skip(None, &name, Reason::ColorModel);
            return Ok(());
        }
    };
    import.add(&name, color)
}
