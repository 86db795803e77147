//! Zip archives, which Procreate and Krita keep their palettes in.

use std::io::{Cursor, Read};

use super::{krita, procreate};
use crate::formats::{Import, ImportError, Limit, Overrides, Source};

type Reader = fn(&str) -> Result<Import, ImportError>;

/// The entry that makes an archive a palette, and its reader.
const ENTRIES: [(&str, Reader); 2] =
    [("Swatches.json", procreate::read), ("colorset.xml", krita::read)];

pub fn read(file: &[u8], _: Overrides) -> Option<Result<Import, ImportError>> {
    file.starts_with(b"PK\x03\x04").then(|| unpack(file))
}

fn unpack(file: &[u8]) -> Result<Import, ImportError> {
    // The directory is at the end, so it is what a cut takes first.
    let mut archive =
        zip::ZipArchive::new(Cursor::new(file)).map_err(|_| ImportError::CutOff(Source::Zip))?;
    Limit::Bytes.check(
        archive.decompressed_size().and_then(|size| size.try_into().ok()).unwrap_or_default(),
    )?;
    let find = |&(name, read): &(&str, Reader)| Some((archive.index_for_name(name)?, read));
    let (index, read) = ENTRIES.iter().find_map(find).ok_or(ImportError::NoColors(Source::Zip))?;

    let entry = archive.by_index(index).map_err(|_| ImportError::Damaged(Source::Zip))?;
    let mut bytes = Vec::new();
    // The sizes in the directory may lie.
    entry
        .take(Limit::Bytes.value() as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| ImportError::Damaged(Source::Zip))?;
    Limit::Bytes.check(bytes.len())?;
    read(&encoding_rs::UTF_8.decode(&bytes).0)
}
