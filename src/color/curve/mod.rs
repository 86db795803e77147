//! Short formulas that stand in for a ramp.
//!
//! A curve gives channels with the sRGB curve applied, in the primaries of its destination. Fitted
//! to linear channels, it would spend its few coefficients on the lights and miss the darks.

mod family;
mod minimax;
mod search;
#[cfg(target_arch = "wasm32")]
pub mod worker;

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub use self::search::fit;
use super::{Color, Ramp, Space};

/// The kind of code that a ramp is written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    #[default]
    Exact,
    Cosine,
    /// Of this degree.
    Polynomial(u8),
    /// The form with the fewest constants that looks the same.
    Shortest,
}

impl Form {
    /// Beyond these, 32-bit floats lose more than another term gains.
    pub const DEGREES: std::ops::RangeInclusive<u8> = 1..=12;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Curve {
    /// `a + b·cos(2π(c·t + d))`.
    Cosine([[f32; 3]; 4]),
    /// The coefficients of the rising powers of `2t − 1`, which stay small where those of `t` would not.
    Polynomial(Vec<[f32; 3]>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub curve: Curve,
    pub error: Deviation,
}

/// How far a stand-in strays from a ramp.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deviation {
    /// CIEDE2000.
    pub worst: f32,
    pub mean: f32,
    /// The worst difference in any encoded channel, in 8-bit codes.
    pub codes: f32,
}

impl Curve {
    /// Coefficients are rounded to this before their error is measured.
    pub const DECIMALS: usize = 5;

    /// The color at `t` from 0 to 1, clamped in `space`.
    pub fn color(&self, t: f32, space: Space) -> Color {
        let channels = match self {
            Self::Cosine(coefficients) => {
                let [a, b, c, d] = coefficients.map(Vec3::from);
                a + b * (TAU * (c * t + d)).map(f32::cos)
            }
            Self::Polynomial(terms) => terms
                .iter()
                .rev()
                .fold(Vec3::ZERO, |sum, &term| sum * (2.0 * t - 1.0) + Vec3::from(term)),
        };
        decoded(channels, space)
    }
}

impl Deviation {
    /// Measures `stand_in` at 1,021 even places and at the stops, with both clipped in `space`.
    pub fn of(stand_in: &dyn Fn(f32) -> Color, ramp: &Ramp, space: Space) -> Self {
        let samples = ramp.samples(4 * 255);
        let mut error = Self { worst: 0.0, mean: 0.0, codes: 0.0 };
        for sample in &samples {
            let [wanted, given] =
                [sample.color, stand_in(sample.position)].map(|color| color.clipped_in(space));
            let difference = wanted.lab().difference(given.lab());
            let gap = (encoded(wanted, space) - encoded(given, space)).abs().max_element();
            error.worst = error.worst.max(difference);
            error.mean += difference / samples.len() as f32;
            error.codes = error.codes.max(gap * 255.0);
        }
        error
    }
}

/// A color's channels as a curve gives them.
fn encoded(color: Color, space: Space) -> Vec3 {
    Vec3::from(color.channels(space.linear())).saturate().map(Space::encode)
}

fn decoded(channels: Vec3, space: Space) -> Color {
    Color::new(space.linear(), channels.saturate().map(Space::decode).into())
}
