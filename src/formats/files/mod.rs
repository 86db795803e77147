//! Binary swatch files, recognized by their content.

mod aco;
mod act;
mod archive;
pub mod ase;
mod aseprite;
mod bytes;
mod krita;
pub mod png;
mod procreate;
mod riff;

use super::{Guess, Import, ImportError, Limit, Overrides, picture, read_text};
use crate::color::{Color, Space};

/// `None` if the bytes are not in the reader's format.
type Reader = fn(&[u8], Overrides) -> Option<Result<Import, ImportError>>;

/// The formats with no signature come last.
const READERS: [Reader; 5] = [ase::read, riff::read, archive::read, aseprite::read, aco::read];

/// The colors in any file. Of pictures it decodes PNG alone: the page leaves the rest to the browser.
pub fn read_file(bytes: &[u8], overrides: Overrides) -> Result<Import, ImportError> {
    if let Some(image) = picture::inspect(bytes)? {
        return if image.is_png {
            png::decode(bytes)?.read(overrides)
        } else {
            Err(ImportError::UnknownFile)
        };
    }
    Limit::Bytes.check(bytes.len())?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let is_binary = text.contains(|letter| matches!(letter, '\0'..='\u{8}' | '\u{E}'..='\u{19}'));
    let known = READERS.iter().find_map(|read| read(bytes, overrides));
    let import = match known {
        Some(import) => import,
        None if is_binary => act::read(bytes, overrides).unwrap_or(Err(ImportError::UnknownFile)),
        // A table of bright colors has no control bytes, but neither is it UTF-8 with colors in it.
        None => read_text(&text, overrides).or_else(|error| {
            act::read(bytes, overrides).filter(|_| is_garbled).unwrap_or(Err(error))
        }),
    };
    let mut import = import?.finish()?;
    if import.colors.iter().any(|found| found.name.contains(char::REPLACEMENT_CHARACTER)) {
        import.guess(Guess::NotUnicode);
    }
    Ok(import)
}

/// Ink from 0 to 1, converted with no profile, and so more saturated than it prints.
fn from_cmyk([cyan, magenta, yellow, black]: [f32; 4], import: &mut Import) -> Color {
    import.guess(Guess::Cmyk);
    Color::new(Space::Srgb, [cyan, magenta, yellow].map(|ink| (1.0 - ink) * (1.0 - black)))
}
