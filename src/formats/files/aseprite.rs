//! The palette of an Aseprite sprite, which shares the extension `.ase` with Adobe's swatches.

use super::bytes::Bytes;
use crate::color::Color;
use crate::formats::{Import, ImportError, Overrides, Source};

const HEADER_BYTES: usize = 128;
const PALETTE: usize = 0x2019;
/// Packets of opaque colors. A file has only this if it needs no more.
const OLD_PALETTE: usize = 0x0004;

pub fn read(file: &[u8], _: Overrides) -> Option<Result<Import, ImportError>> {
    file.get(4..6).filter(|magic| *magic == [0xE0, 0xA5] && file.contains(&0))?;
    Some(read_first_frame(Bytes { rest: file, source: Source::Aseprite }))
}

fn read_first_frame(mut bytes: Bytes) -> Result<Import, ImportError> {
    bytes.take(HEADER_BYTES)?;
    let mut frame = sized(&mut bytes)?;
    frame.take(12)?;
    let mut import = Import::new(Source::Aseprite);
    while !frame.rest.is_empty() {
        let mut chunk = sized(&mut frame)?;
        match chunk.little_u16()? {
            PALETTE => return read_palette(chunk),
            OLD_PALETTE => {
                for _ in 0..chunk.little_u16()? {
                    let [_skip, count] = chunk.array()?;
                    // A count of 0 means 256.
                    for _ in 0..=count.wrapping_sub(1) {
                        let [red, green, blue] = chunk.array()?;
                        import.add("", Color::from_codes([red, green, blue, u8::MAX]))?;
                    }
                }
            }
            _ => {}
        }
    }
    Ok(import)
}

/// A frame or a chunk, whose length counts its own four bytes.
fn sized<'a>(bytes: &mut Bytes<'a>) -> Result<Bytes<'a>, ImportError> {
    let length =
        bytes.little_u32()?.checked_sub(4).ok_or(ImportError::Damaged(Source::Aseprite))?;
    bytes.take(length)
}

fn read_palette(mut chunk: Bytes) -> Result<Import, ImportError> {
    let (_size, first, last) = (chunk.little_u32()?, chunk.little_u32()?, chunk.little_u32()?);
    chunk.take(8)?;
    let mut import = Import::new(Source::Aseprite);
    for _ in first..=last {
        let (has_name, codes) = (chunk.little_u16()? & 1 == 1, chunk.array()?);
        let length = if has_name { chunk.little_u16()? } else { 0 };
        import.add(&String::from_utf8_lossy(chunk.take(length)?.rest), Color::from_codes(codes))?;
    }
    Ok(import)
}
