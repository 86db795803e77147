//! Which screens can show a color.

use serde::{Deserialize, Serialize};

use super::{Color, Space};

/// Each gamut holds the ones before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gamut {
    #[default]
    Srgb,
    P3,
    Rec2020,
}

/// How far a linear channel may stray and still be inside. It covers numbers that were rounded to
/// five decimals in another space, and is under half an 8-bit code even at black.
const TOLERANCE: f32 = 1e-4;

impl Gamut {
    const ALL: [Self; 3] = [Self::Srgb, Self::P3, Self::Rec2020];

    pub fn linear(self) -> Space {
        match self {
            Self::Srgb => Space::LinearSrgb,
            Self::P3 => Space::LinearP3,
            Self::Rec2020 => Space::LinearRec2020,
        }
    }

    pub fn contains(self, color: Color) -> bool {
        let inside = |channel: &f32| (-TOLERANCE..=1.0 + TOLERANCE).contains(channel);
        color.channels(self.linear()).iter().all(inside)
    }

    /// Whether the primaries can mix the color, given enough light.
    pub fn can_mix(self, color: Color) -> bool {
        let floor = -TOLERANCE * self.peak(color).max(1.0);
        color.channels(self.linear()).iter().all(|&channel| channel >= floor)
    }

    /// The color's largest linear channel in this gamut.
    pub fn peak(self, color: Color) -> f32 {
        color.channels(self.linear()).into_iter().fold(0.0, f32::max)
    }
}

impl Color {
    /// The narrowest gamut that contains the color. `None` is beyond Rec.2020, or brighter.
    pub fn gamut(self) -> Option<Gamut> {
        Gamut::ALL.into_iter().find(|gamut| gamut.contains(self))
    }

    /// Whether hex and other 8-bit sRGB forms show another color than this one.
    pub fn is_clipped(self) -> bool {
        !Gamut::Srgb.contains(self)
    }

    /// How many stops the color is brighter than white allows: 0 for any that a gamut contains.
    pub fn excess_stops(self) -> f32 {
        if self.gamut().is_some() {
            return 0.0;
        }
        let mixer = Gamut::ALL.into_iter().find(|gamut| gamut.can_mix(self));
        mixer.unwrap_or(Gamut::Rec2020).peak(self).max(1.0).log2()
    }
}
