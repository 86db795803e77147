//! All that a picture depends on, besides the time.

use serde::{Deserialize, Serialize};

use super::Clock;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// A cube each, in linear sRGB and opacity.
    pub slots: Vec<[f32; 4]>,
    /// The front row of small cubes, likewise.
    pub wheel: Vec<[f32; 4]>,
    pub shading: Shading,
    pub clock: Clock,
    /// In device pixels.
    pub size: [u32; 2],
}

/// `shaders/cubes.wgsl` holds the formulas, and knows each by its position here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shading {
    #[default]
    Sun,
    Glossy,
    Unlit,
}

impl Shading {
    pub const ALL: [Self; 3] = [Self::Sun, Self::Glossy, Self::Unlit];
}

impl Scene {
    /// Whether the picture changes by itself.
    pub fn is_moving(&self) -> bool {
        self.clock.speed != 0.0 && self.shading != Shading::Unlit
    }
}
