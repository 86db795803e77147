//! The kinds of wheel: how a place on the disc maps to a color.

use glam::Vec2;
use palette::convert::FromColorUnclamped;
use palette::{Hsv, Srgb};
use serde::{Deserialize, Serialize};

use super::perceptual::edge_chroma;
use super::{Color, Gamut, Space, painter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    /// HSV: red faces cyan.
    #[default]
    Rgb,
    /// HSV with the hues respaced: red faces green.
    Painter,
    /// Oklab's hue and lightness, with chroma as a share of what sRGB allows.
    Perceptual,
    /// The same, reaching out to Display P3.
    PerceptualP3,
}

/// A place on a wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Degrees counterclockwise from the right.
    pub angle: f32,
    /// 0 at the gray center, 1 on the rim.
    pub radius: f32,
    /// Brightness or lightness, 0 to 1.
    pub level: f32,
}

impl Spot {
    /// The spot nearest to an offset from the center of the unit disc, with y up.
    pub fn at([x, y]: [f32; 2], level: f32) -> Self {
        Self { angle: y.atan2(x).to_degrees(), radius: x.hypot(y), level }.normalized()
    }

    /// The offset from the center of the unit disc, with y up.
    pub fn offset(self) -> [f32; 2] {
        (Vec2::from_angle(self.angle.to_radians()) * self.radius).into()
    }

    pub fn normalized(self) -> Self {
        Self {
            // A tiny negative angle rounds up to 360 in `rem_euclid`.
            angle: self.angle.rem_euclid(360.0) % 360.0,
            radius: self.radius.clamp(0.0, 1.0),
            level: self.level.clamp(0.0, 1.0),
        }
    }
}

impl Model {
    pub const ALL: [Self; 4] = [Self::Rgb, Self::Painter, Self::Perceptual, Self::PerceptualP3];

    pub fn is_perceptual(self) -> bool {
        matches!(self, Self::Perceptual | Self::PerceptualP3)
    }

    /// The gamut that the disc spans.
    pub fn gamut(self) -> Gamut {
        if self == Self::PerceptualP3 { Gamut::P3 } else { Gamut::Srgb }
    }

    /// The color at `spot` on this wheel, stretched over `gamut` if that is wider than its own.
    pub fn color(self, spot: Spot, gamut: Gamut) -> Color {
        let Spot { angle, radius, level } = spot.normalized();
        let gamut = gamut.max(self.gamut());
        if self.is_perceptual() {
            // At white and black, rounding would leave a trace of hue.
            let edge = if level % 1.0 == 0.0 { 0.0 } else { edge_chroma(gamut, level, angle) };
            return Color::from_oklch([level, radius * edge, angle]);
        }
        let hue = if self == Self::Painter { painter::hue(angle) } else { angle };
        let encoded = Srgb::from_color_unclamped(Hsv::new_srgb(hue, radius, level));
        let linear = Color::new(Space::Srgb, encoded.into()).channels(Space::LinearSrgb);
        Color::new(gamut.linear(), linear)
    }

    /// The inverse of [`Self::color`]. A color beyond the gamut lands on the rim.
    pub fn locate(self, color: Color, gamut: Gamut) -> Spot {
        let gamut = gamut.max(self.gamut());
        let spot = if self.is_perceptual() {
            let [level, chroma, angle] = color.oklch();
            let edge = edge_chroma(gamut, level, angle).max(f32::MIN_POSITIVE);
            Spot { angle, radius: chroma / edge, level }
        } else {
            let encoded = Color::linear(color.channels(gamut.linear())).channels(Space::Srgb);
            let hsv = Hsv::from_color_unclamped(Srgb::from(encoded));
            let hue = hsv.hue.into_positive_degrees();
            let angle = if self == Self::Painter { painter::angle(hue) } else { hue };
            Spot { angle, radius: hsv.saturation, level: hsv.value }
        };
        spot.normalized()
    }
}
