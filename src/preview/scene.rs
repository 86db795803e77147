//! All that a picture depends on, besides the time.

use serde::{Deserialize, Serialize};

use super::{Clock, Stage, View};
use crate::color::{Gamut, Ramp, Vision};
use crate::document::SlotId;

/// Colors are linear sRGB and opacity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub stage: Stage,
    /// A cube each.
    pub slots: Vec<(SlotId, [f32; 4])>,
    /// The front row of small cubes.
    pub wheel: Vec<[f32; 4]>,
    /// The slot that is marked.
    pub selected: Option<SlotId>,
    /// What `palette(t)` gives. The cubes need none.
    pub ramp: Option<Ramp>,
    pub shading: Shading,
    /// A plain color in place of the sky and the ground.
    pub backdrop: Option<[f32; 4]>,
    /// A color in place of the sun's.
    pub light: Option<[f32; 4]>,
    /// In stops.
    pub exposure: f32,
    pub vision: Vision,
    pub view: View,
    pub senses: Senses,
    pub clock: Clock,
    /// Whether cubes travel to a new place, or else jump there.
    pub glides: bool,
    /// In device pixels. Nothing is drawn while it is 0, as it is when nobody can see the picture.
    pub size: [u32; 2],
    /// The primaries of the target.
    pub gamut: Gamut,
}

/// What a user's shader can feel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Senses {
    /// From 0 to 1, across and up.
    pub pointer: [f32; 2],
    pub is_pressed: bool,
    /// From 0 in silence to 1.
    pub microphone: f32,
    /// From -1 to 1, to the right and toward the user.
    pub tilt: [f32; 2],
}

/// `shaders/common.wgsl` holds the formulas, and knows each by its position here.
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
        self.clock.speed != 0.0 && (self.stage != Stage::Cubes || self.shading != Shading::Unlit)
    }

    pub(super) fn aspect(&self) -> f32 {
        self.size[0] as f32 / self.size[1] as f32
    }
}
