//! A named list of named colors.

use serde::{Deserialize, Serialize};

use super::{EditError, Gradient, MAX_STOPS};
use crate::color::{Color, Paint};
use crate::is_default;

pub const MAX_SLOTS: usize = 20;
/// In characters, for slots and palettes alike.
pub const MAX_NAME: usize = 200;

/// Tells a slot from the others in its palette through every rename and move.
pub type SlotId = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub name: String,
    pub slots: Vec<Slot>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gradient: Gradient,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: SlotId,
    pub name: String,
    pub paint: Paint,
    /// Whether Shuffle leaves it alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
}

/// A color on its way into a palette.
#[derive(Clone, Debug, PartialEq)]
pub struct Swatch {
    pub name: String,
    pub color: Color,
}

impl Slot {
    pub fn new(id: SlotId, swatch: Swatch) -> Self {
        Self { id, name: swatch.name, paint: swatch.color.into(), locked: false }
    }

    pub fn color(&self) -> Color {
        self.paint.color()
    }
}

impl Palette {
    /// Does not check the limits: see [`Self::check`].
    pub fn new(name: impl Into<String>, swatches: impl IntoIterator<Item = Swatch>) -> Self {
        let slots = (1..).zip(swatches).map(|(id, swatch)| Slot::new(id, swatch)).collect();
        Self { name: name.into(), slots, gradient: Gradient::default() }
    }

    /// The palette of a first visit: red, orange, yellow, green, blue, violet, pink and white.
    pub fn starter(name: &str, color_names: [&str; 8]) -> Self {
        let colors = [
            [1.0, 0.18, 0.18],
            [1.0, 0.55, 0.0],
            [1.0, 0.92, 0.1],
            [0.15, 0.85, 0.3],
            [0.1, 0.55, 1.0],
            [0.5, 0.2, 0.9],
            [1.0, 0.35, 0.75],
            [0.9, 0.9, 0.9],
        ];
        let swatch =
            |(name, rgb): (&str, _)| Swatch { name: name.into(), color: Color::linear(rgb) };
        Self::new(name, color_names.into_iter().zip(colors).map(swatch))
    }

    pub fn slot(&self, id: SlotId) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.id == id)
    }

    pub fn position(&self, id: SlotId) -> Option<usize> {
        self.slots.iter().position(|slot| slot.id == id)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.slots.iter().map(|slot| slot.name.as_str())
    }

    /// Whether the palette keeps to the limits.
    pub fn check(&self) -> Result<(), EditError> {
        if self.slots.len() > MAX_SLOTS {
            return Err(EditError::Full { excess: self.slots.len() - MAX_SLOTS });
        }
        if self.names().chain([self.name.as_str()]).any(|name| name.chars().count() > MAX_NAME) {
            return Err(EditError::NameTooLong);
        }
        if self.gradient.own().len() > MAX_STOPS {
            return Err(EditError::TooManyStops);
        }
        Ok(())
    }
}

/// `name` if nothing in `taken` has it, or else "name 2", "name 3" and so on.
pub fn unique_name(name: &str, taken: &[&str]) -> String {
    let is_free = |name: &str| !taken.iter().any(|other| other.eq_ignore_ascii_case(name));
    // A copy of "teal 2" is "teal 3", but one of "blue 500" is not "blue 2".
    let stem = match name.rsplit_once(' ') {
        Some((stem, count)) if count.parse::<u8>().is_ok() && !is_free(stem) => stem,
        _ => name,
    };
    let stem: String = stem.chars().take(MAX_NAME - 6).collect();
    let mut candidate = name.to_owned();
    let mut count = 1;
    while !is_free(&candidate) {
        count += 1;
        candidate = format!("{stem} {count}");
    }
    candidate
}
