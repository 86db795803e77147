//! The perceptual wheel: a slice of a gamut at one Oklab lightness, stretched to fill a disc.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::{Color, Gamut, Space, Spot};

/// More chroma than any color in Rec.2020 has.
const CHROMA_BOUND: f32 = 0.5;

/// The chroma at which `gamut` ends, at an Oklab lightness and a hue in degrees.
pub fn edge_chroma(gamut: Gamut, lightness: f32, hue: f32) -> f32 {
    let direction = Vec2::from_angle(hue.to_radians());
    let (mut low, mut high) = (0.0, CHROMA_BOUND);
    for _ in 0..20 {
        let chroma = f32::midpoint(low, high);
        let channels = tinted(lightness, direction * chroma).channels(gamut.linear());
        let inside = channels.iter().all(|channel| (0.0..=1.0).contains(channel));
        if inside { low = chroma } else { high = chroma }
    }
    low
}

fn tinted(lightness: f32, tint: Vec2) -> Color {
    Color::from_oklab(Vec3::new(lightness, tint.x, tint.y))
}

/// Paints the disc. It keeps each pixel's place, which no lightness changes.
pub struct PerceptualDisc {
    /// The hue in degrees, and the offset from the center, 1 long at most.
    pixels: Vec<(f32, Vec2)>,
}

impl PerceptualDisc {
    /// Pixels along a side. The colors vary smoothly, so the picture scales up well.
    pub const SIZE: usize = 192;

    /// Rows of RGBA codes from the top, encoded in `screen`'s primaries.
    pub fn paint(&self, gamut: Gamut, lightness: f32, screen: Gamut) -> Vec<u8> {
        let edges: Vec<f32> =
            (0..=361_u16).map(|hue| edge_chroma(gamut, lightness, hue.into())).collect();
        let (codes, space) = (&*CODES, screen.linear());
        let mut bytes = Vec::with_capacity(4 * self.pixels.len());
        for &(hue, offset) in &self.pixels {
            let (before, after) = (edges[hue as usize], edges[hue as usize + 1]);
            let edge = before + (after - before) * hue.fract();
            for channel in tinted(lightness, offset * edge).channels(space) {
                bytes.push(codes[((channel * LEVELS as f32 + 0.5) as usize).min(LEVELS)]);
            }
            bytes.push(u8::MAX);
        }
        bytes
    }

    /// Where sRGB ends on the disc of `gamut`, as a closed outline.
    pub fn srgb_edge(gamut: Gamut, level: f32) -> impl Iterator<Item = Spot> {
        (0..360_u16).step_by(2).map(f32::from).map(move |angle| {
            let [inner, outer] = [Gamut::Srgb, gamut].map(|each| edge_chroma(each, level, angle));
            Spot { angle, radius: if outer > 0.0 { inner / outer } else { 1.0 }, level }
        })
    }
}

impl Default for PerceptualDisc {
    fn default() -> Self {
        let axis = |index: usize| (index as f32 + 0.5) * 2.0 / Self::SIZE as f32 - 1.0;
        let place = |index: usize| {
            let offset = Vec2::new(axis(index % Self::SIZE), -axis(index / Self::SIZE));
            (Spot::at(offset.into(), 0.0).angle, offset.clamp_length_max(1.0))
        };
        Self { pixels: (0..Self::SIZE * Self::SIZE).map(place).collect() }
    }
}

/// Enough steps of linear light to reach every 8-bit code.
const LEVELS: usize = 4095;

/// The code for each step, because the curve costs more than all else in a pixel.
static CODES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let gray = |step: usize| Color::new(Space::LinearSrgb, [step as f32 / LEVELS as f32; 3]);
    (0..=LEVELS).map(|step| gray(step).codes()[0]).collect()
});
