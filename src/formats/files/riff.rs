//! Microsoft's RIFF palettes.

use super::bytes::Bytes;
use crate::color::Color;
use crate::formats::{Import, ImportError, Overrides, Source};

pub fn read(file: &[u8], _: Overrides) -> Option<Result<Import, ImportError>> {
    let chunks = file.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"PAL ")?;
    Some(read_chunks(Bytes { rest: chunks, source: Source::Riff }))
}

fn read_chunks(mut bytes: Bytes) -> Result<Import, ImportError> {
    while &bytes.array()? != b"data" {
        let length = bytes.little_u32()?;
        bytes.take(length.saturating_add(length % 2))?;
    }
    // The chunk's length and the version.
    bytes.take(6)?;
    let mut import = Import::new(Source::Riff);
    for _ in 0..bytes.little_u16()? {
        let [red, green, blue, _flags] = bytes.array()?;
        import.add("", Color::from_codes([red, green, blue, u8::MAX]))?;
    }
    Ok(import)
}
