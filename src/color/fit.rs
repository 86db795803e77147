//! Gamut mapping by binary search with local MINDE, from CSS Color 4.

use super::{Color, Gamut};

/// A just noticeable difference in Oklab.
const NOTICEABLE: f32 = 0.02;
const PRECISION: f32 = 1e-4;

impl Color {
    /// The closest-looking sRGB color: chroma drops at constant Oklab lightness and hue, until
    /// clipping the rest would go unnoticed.
    pub fn fit_to_srgb(self) -> Self {
        let [lightness, chroma, hue] = self.oklch();
        let clipped = self.shown(Gamut::Srgb);
        let fitted = if lightness >= 1.0 {
            Self::WHITE
        } else if lightness <= 0.0 {
            Self::BLACK
        } else if clipped.distance(self) < NOTICEABLE {
            clipped
        } else {
            reduce_chroma(lightness, chroma, hue, clipped)
        };
        fitted.with_alpha(self.alpha())
    }
}

fn reduce_chroma(lightness: f32, mut high: f32, hue: f32, mut clipped: Color) -> Color {
    let mut low = 0.0;
    let mut low_is_inside = true;
    while high - low > PRECISION {
        let chroma = f32::midpoint(low, high);
        let candidate = Color::from_oklch([lightness, chroma, hue]);
        if low_is_inside && Gamut::Srgb.contains(candidate) {
            low = chroma;
            continue;
        }
        clipped = candidate.shown(Gamut::Srgb);
        match NOTICEABLE - clipped.distance(candidate) {
            margin if margin <= 0.0 => high = chroma,
            margin if margin < PRECISION => break,
            _ => (low, low_is_inside) = (chroma, false),
        }
    }
    clipped
}
