//! The one color type.

use glam::Vec3;
use palette::convert::FromColorUnclamped;
use palette::{LinSrgb, Oklab, Oklch};
use serde::{Deserialize, Serialize};

use super::{Gamut, Space};

/// Linear sRGB and opacity, always finite. A channel may be negative (outside sRGB) or above 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Color {
    rgb: Vec3,
    alpha: f32,
}

impl Color {
    /// The largest channel: that of a 16-bit float, so that every color fits a `half` literal.
    pub const LIMIT: f32 = 65504.0;
    pub const BLACK: Self = Self { rgb: Vec3::ZERO, alpha: 1.0 };
    pub const WHITE: Self = Self { rgb: Vec3::ONE, alpha: 1.0 };

    /// An opaque color from its channels in `space`. NaN reads as 0, and [`Self::LIMIT`] caps.
    pub fn new(space: Space, channels: [f32; 3]) -> Self {
        let finite = |rgb: Vec3| rgb.map(|channel| bounded(channel, -Self::LIMIT, Self::LIMIT));
        Self { rgb: finite(space.read(finite(channels.into()))), alpha: 1.0 }
    }

    pub fn linear(channels: [f32; 3]) -> Self {
        Self::new(Space::LinearSrgb, channels)
    }

    /// From encoded sRGB codes and opacity, each 0 to 255.
    pub fn from_codes(codes: [u8; 4]) -> Self {
        let [red, green, blue, alpha] = codes.map(|code| f32::from(code) / 255.0);
        Self::new(Space::Srgb, [red, green, blue]).with_alpha(alpha)
    }

    /// From Oklab's lightness (0 to 1), a and b.
    pub fn from_oklab(lab: Vec3) -> Self {
        Self::linear(LinSrgb::from_color_unclamped(Oklab::new(lab.x, lab.y, lab.z)).into())
    }

    /// From Oklab's lightness (0 to 1), chroma and hue in degrees.
    pub fn from_oklch([lightness, chroma, hue]: [f32; 3]) -> Self {
        let lab = Oklab::from_color_unclamped(Oklch::new(lightness, chroma, hue));
        Self::from_oklab(Vec3::from_array(lab.into()))
    }

    pub fn with_alpha(self, alpha: f32) -> Self {
        Self { alpha: bounded(alpha, 0.0, 1.0), ..self }
    }

    /// The same color with `factor` times the light.
    pub fn scaled(self, factor: f32) -> Self {
        Self::linear((self.rgb * factor).into()).with_alpha(self.alpha)
    }

    /// What this surface reflects of `light`: their product in each linear sRGB channel.
    pub fn under(self, light: Self) -> Self {
        Self::linear((self.rgb * light.rgb).into()).with_alpha(self.alpha)
    }

    /// Opacity, 0 to 1. It is never encoded.
    pub fn alpha(self) -> f32 {
        self.alpha
    }

    /// The channels in `space`, unclipped.
    pub fn channels(self, space: Space) -> [f32; 3] {
        space.write(self.rgb).into()
    }

    /// The channels in `space`, unclipped, then alpha.
    pub fn rgba(self, space: Space) -> [f32; 4] {
        space.write(self.rgb).extend(self.alpha).into()
    }

    pub fn oklab(self) -> Vec3 {
        Vec3::from_array(Oklab::from_color_unclamped(LinSrgb::from(self.rgb.to_array())).into())
    }

    /// Oklab's lightness, chroma and hue in degrees from 0 to 360.
    pub fn oklch(self) -> [f32; 3] {
        let lch = Oklch::from_color_unclamped(Oklab::from(self.oklab().to_array()));
        [lch.l, lch.chroma, lch.hue.into_positive_degrees()]
    }

    /// The distance in Oklab, on which 0.02 is just noticeable.
    pub fn distance(self, other: Self) -> f32 {
        self.oklab().distance(other.oklab())
    }

    /// Whether the channels are equal up to rounding, so that the color has no hue of its own.
    pub fn is_gray(self) -> bool {
        self.rgb.max_element() - self.rgb.min_element() <= 1e-5 * self.rgb.abs().max_element()
    }

    /// What a target with this gamut shows: each channel clipped, as a GPU does. Swatches, hex and
    /// 8-bit exports all come from here.
    pub fn shown(self, gamut: Gamut) -> Self {
        self.clipped_in(gamut.linear())
    }

    /// The same as [`Self::shown`], for a target in any space.
    pub fn clipped_in(self, space: Space) -> Self {
        let clipped = self.channels(space.linear()).map(|channel| channel.clamp(0.0, 1.0));
        Self::new(space.linear(), clipped).with_alpha(self.alpha)
    }

    /// The encoded sRGB codes of the shown color, then opacity, each 0 to 255.
    pub fn codes(self) -> [u8; 4] {
        // The nudge sends an encoded 0.5 to 128 whichever way the curve's rounding left it.
        self.shown(Gamut::Srgb).rgba(Space::Srgb).map(|value| (value * 255.0 + 0.5001) as u8)
    }
}

fn bounded(value: f32, low: f32, high: f32) -> f32 {
    // Adding zero turns -0 into 0, which would otherwise be written with its sign.
    if value.is_nan() { 0.0 } else { value.clamp(low, high) + 0.0 }
}

/// A color as it is saved: its hex where that gives back the very same floats, or else the floats.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    Hex(String),
    Linear([f32; 4]),
}

impl From<Color> for Written {
    fn from(color: Color) -> Self {
        if Color::from_codes(color.codes()) == color {
            Self::Hex(color.hex())
        } else {
            Self::Linear(color.rgba(Space::LinearSrgb))
        }
    }
}

impl TryFrom<Written> for Color {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        match written {
            Written::Hex(hex) => Self::from_hex(&hex).ok_or("not a hex color"),
            Written::Linear([red, green, blue, alpha]) => {
                Ok(Self::linear([red, green, blue]).with_alpha(alpha))
            }
        }
    }
}
