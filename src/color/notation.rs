//! The sets of three numbers that a color is edited by.

use super::{Color, Model, Paint, Space, Spot};

/// Linear floats are the color itself. The others describe it before intensity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Encoded sRGB, 0 to 255.
    Rgb,
    /// Degrees and percentages, of the paint's own gamut.
    Hsv,
    Oklch,
    /// Linear sRGB.
    Linear,
}

/// One of a notation's numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Channel {
    pub symbol: &'static str,
    /// The usual range runs from 0 to here. A typed value may lie outside it.
    pub max: f32,
    pub step: f32,
    pub decimals: usize,
}

impl Notation {
    pub const ALL: [Self; 4] = [Self::Rgb, Self::Hsv, Self::Oklch, Self::Linear];

    pub fn channels(self) -> [Channel; 3] {
        let channel = |symbol, max, step, decimals| Channel { symbol, max, step, decimals };
        let rgb = |max, step, decimals| ["R", "G", "B"].map(|s| channel(s, max, step, decimals));
        let hue = channel("H", 359.0, 1.0, 2);
        match self {
            Self::Rgb => rgb(255.0, 1.0, 1),
            Self::Hsv => [hue, channel("S", 100.0, 0.5, 2), channel("V", 100.0, 0.5, 2)],
            Self::Oklch => [channel("L", 1.0, 0.005, 4), channel("C", 0.4, 0.002, 4), hue],
            Self::Linear => rgb(1.0, 0.002, 5),
        }
    }

    pub fn read(self, paint: Paint) -> [f32; 3] {
        match self {
            Self::Rgb => paint.surface().channels(Space::Srgb).map(|channel| channel * 255.0),
            Self::Hsv => {
                let Spot { angle, radius, level } = paint.spot(Model::Rgb);
                [angle, radius * 100.0, level * 100.0]
            }
            Self::Oklch if paint.color().is_gray() => {
                [paint.surface().oklch()[0], 0.0, paint.spot(Model::Perceptual).angle]
            }
            Self::Oklch => paint.surface().oklch(),
            Self::Linear => paint.color().channels(Space::LinearSrgb),
        }
    }

    /// `paint` with one of its numbers changed.
    pub fn write(self, paint: Paint, channel: usize, value: f32) -> Paint {
        let mut values = self.read(paint);
        values[channel] = value;
        let [first, second, third] = values;
        match self {
            Self::Rgb => paint.with_surface(Color::new(Space::Srgb, values.map(|v| v / 255.0))),
            Self::Hsv => {
                let spot = Spot { angle: first, radius: second / 100.0, level: third / 100.0 };
                paint.moved(Model::Rgb, spot)
            }
            Self::Oklch if second <= 0.0 => {
                paint.moved(Model::Perceptual, Spot { angle: third, radius: 0.0, level: first })
            }
            Self::Oklch => paint.with_surface(Color::from_oklch(values)),
            Self::Linear => paint.with_color(Color::linear(values)),
        }
    }
}
