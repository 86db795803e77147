//! Raw tables of 256 RGB triples: Photoshop's `.act`, and many a `.pal`.

use crate::color::Color;
use crate::formats::{Guess, Import, ImportError, Overrides, Source};

pub fn read(file: &[u8], overrides: Overrides) -> Option<Result<Import, ImportError>> {
    let (table, trailer) = file.split_at_checked(768)?;
    let (mut triples, _) = table.as_chunks::<3>();
    let mut import = Import::new(Source::Act);
    let (mut transparent, mut six_bits) = (None, false);
    match *trailer {
        [count_high, count_low, index_high, index_low] => {
            let count = usize::from(u16::from_be_bytes([count_high, count_low]));
            triples = triples.get(..count).filter(|_| count > 0).unwrap_or(triples);
            let index = usize::from(u16::from_be_bytes([index_high, index_low]));
            // Several writers put 0 here for "none", so the index counts only on request.
            if index < triples.len() {
                let applies = overrides.transparent.unwrap_or(false);
                import.guess(Guess::Transparent(applies));
                transparent = applies.then_some(index);
            }
        }
        [] => {
            // With no count, the rest of the table is padded with one color.
            let padding =
                triples.iter().rev().take_while(|&triple| triple == &triples[255]).count();
            triples = &triples[..if padding > 8 { (256 - padding).max(1) } else { 256 }];
            if table.iter().all(|&byte| byte < 64) {
                six_bits = overrides.six_bits.unwrap_or(true);
                import.guess(Guess::SixBits(six_bits));
            }
        }
        _ => return None,
    }
    let read = triples.iter().enumerate().try_for_each(|(index, triple)| {
        let [red, green, blue] = triple.map(|code| {
            if six_bits { (f32::from(code) * 255.0 / 63.0).round() as u8 } else { code }
        });
        let alpha = if transparent == Some(index) { 0 } else { u8::MAX };
        import.add("", Color::from_codes([red, green, blue, alpha]))
    });
    Some(read.map(|()| import))
}
