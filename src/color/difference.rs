//! How different two colors look.

use palette::Xyz;
use palette::color_difference::{Ciede2000, EuclideanDistance};
use palette::convert::FromColorUnclamped;
use palette::white_point::D50;

use super::space::multiply;
use super::{Color, Space};

/// Rows of the matrix from linear sRGB to XYZ, adapted to D50 by Bradford's method as in CSS Color 4.
const XYZ_D50: [[f64; 3]; 3] = [
    [0.4360657428, 0.3851514688, 0.1430784544],
    [0.2224931918, 0.7168870538, 0.0606197905],
    [0.0139239045, 0.0970812857, 0.7140993584],
];

/// CIELAB under D50, as CSS has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lab(palette::Lab<D50>);

impl Lab {
    pub fn new([lightness, a, b]: [f32; 3]) -> Self {
        Self(palette::Lab::new(lightness, a, b))
    }

    /// From 0 to 100.
    pub fn lightness(self) -> f32 {
        self.0.l
    }

    /// CIEDE2000, on which 1 is just noticeable.
    pub fn difference(self, other: Self) -> f32 {
        self.0.difference(other.0)
    }

    /// Whether [`Self::difference`] is at most `limit`. That is hardly ever more than 1.5 times the plain
    /// distance, which is much quicker to find.
    pub fn is_within(self, limit: f32, other: Self) -> bool {
        1.5 * self.0.distance(other.0) <= limit || self.difference(other) <= limit
    }
}

impl Color {
    pub fn lab(self) -> Lab {
        let xyz = multiply(&XYZ_D50, self.channels(Space::LinearSrgb).into());
        Lab(palette::Lab::from_color_unclamped(Xyz::<D50>::from(xyz.to_array())))
    }

    /// The WCAG 2 contrast of text in this color on an opaque `background`, from 1 to 21. It is that
    /// of their hex codes, with translucent text laid over in encoded sRGB, as browsers do.
    pub fn contrast_on(self, background: Self) -> f32 {
        let [text, behind] =
            [self, background].map(|color| glam::Vec4::from(color.codes().map(f32::from)) / 255.0);
        // WCAG's own weights, which are rounded, so that a ratio at a mark falls as in its checkers.
        let luminance = |encoded: glam::Vec4| {
            encoded.truncate().map(Space::decode).dot(glam::Vec3::new(0.2126, 0.7152, 0.0722))
                + 0.05
        };
        let ratio = luminance(behind.lerp(text, text.w)) / luminance(behind);
        ratio.max(ratio.recip())
    }
}
