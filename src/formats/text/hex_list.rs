//! One hex code to a line. The scanner reads it back.

use crate::document::Palette;
use crate::formats::{Lines, Options};

pub fn write(palette: &Palette, _: &Options) -> Lines {
    let mut lines = Lines::default();
    for (at, slot) in palette.slots.iter().enumerate() {
        lines.define(at, slot.color().hex());
    }
    lines
}
