//! Colors as other eyes see them, and which of them those cannot tell apart.

use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

use super::{Color, Gamut, Space};

/// Under this CIEDE2000, two patches that are not side by side are easily taken for each other.
pub const CONFUSABLE: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vision {
    #[default]
    Typical,
    Protanopia,
    Deuteranopia,
    Tritanopia,
    Grayscale,
}

impl Vision {
    pub const ALL: [Self; 5] =
        [Self::Typical, Self::Protanopia, Self::Deuteranopia, Self::Tritanopia, Self::Grayscale];

    /// What it does to linear sRGB. The three dichromacies are those of Machado, Oliveira and
    /// Fernandes (2009) at full severity, and gray is luminance.
    pub fn matrix(self) -> Option<Mat3> {
        let rows = match self {
            Self::Typical => return None,
            Self::Protanopia => [
                [0.152286, 1.052583, -0.204868],
                [0.114503, 0.786281, 0.099216],
                [-0.003882, -0.048116, 1.051998],
            ],
            Self::Deuteranopia => [
                [0.367322, 0.860646, -0.227968],
                [0.280085, 0.672501, 0.047413],
                [-0.011820, 0.042940, 0.968881],
            ],
            Self::Tritanopia => [
                [1.255528, -0.076749, -0.178779],
                [-0.078411, 0.930809, 0.147602],
                [0.004733, 0.691367, 0.303900],
            ],
            Self::Grayscale => [[0.212639, 0.715169, 0.072192]; 3],
        };
        Some(Mat3::from_cols_array_2d(&rows).transpose())
    }

    /// How an sRGB screen's rendering of `color` looks. Typical vision leaves it as it is.
    pub fn see(self, color: Color) -> Color {
        self.matrix().map_or(color, |matrix| {
            let shown = Vec3::from(color.shown(Gamut::Srgb).channels(Space::LinearSrgb));
            Color::linear((matrix * shown).saturate().into()).with_alpha(color.alpha())
        })
    }
}

/// Two positions in a list, and the CIEDE2000 between their colors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub positions: [usize; 2],
    pub difference: f32,
}

/// The pairs that are [`CONFUSABLE`] on an sRGB screen, the closest first.
pub fn confusable_pairs(colors: &[Color]) -> Vec<Pair> {
    let labs: Vec<_> = colors.iter().map(|color| color.shown(Gamut::Srgb).lab()).collect();
    let mut pairs: Vec<Pair> = Vec::new();
    for (first, one) in labs.iter().enumerate() {
        for (second, other) in labs.iter().enumerate().skip(first + 1) {
            // CIEDE2000 never divides a difference in lightness by more than 1.75.
            if (one.lightness() - other.lightness()).abs() < 1.75 * CONFUSABLE
                && let difference @ ..CONFUSABLE = one.difference(*other)
            {
                pairs.push(Pair { positions: [first, second], difference });
            }
        }
    }
    crate::sort_few(&mut pairs, |pair| pair.difference);
    pairs
}
