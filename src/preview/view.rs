//! Where the user has taken the camera.

use glam::Vec3;
use serde::{Deserialize, Serialize};

/// It is relative to the place from which all the cubes are in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// In degrees: how far the camera stands to the right, and how steeply it looks down.
    pub(super) yaw: f32,
    pub(super) pitch: f32,
    /// Multiplies the camera's distance.
    pub(super) distance: f32,
    /// How far it has flown, in cube edges.
    pub(super) offset: [f32; 3],
}

impl Default for View {
    fn default() -> Self {
        Self { yaw: 24.0, pitch: 35.0, distance: 1.0, offset: [0.0; 3] }
    }
}

impl View {
    /// Goes around the cubes, by degrees to the right and upward.
    pub fn orbit(&mut self, right: f32, up: f32) {
        self.yaw += right;
        self.pitch = (self.pitch + up).clamp(-60.0, 88.0);
    }

    /// A `factor` above 1 makes the cubes larger.
    pub fn zoom(&mut self, factor: f32) {
        self.distance = (self.distance / factor).clamp(0.15, 4.0);
    }

    /// Moves by cube edges: to the right, straight up, and ahead.
    pub fn fly(&mut self, [right, up, ahead]: [f32; 3]) {
        let moved =
            Vec3::from(self.offset) + self.right() * right + Vec3::Y * up - self.backward() * ahead;
        self.offset = moved.clamp_length_max(60.0).into();
    }

    pub(super) fn backward(&self) -> Vec3 {
        let (yaw, pitch) = (self.yaw.to_radians(), self.pitch.to_radians());
        Vec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos())
    }

    pub(super) fn right(&self) -> Vec3 {
        Vec3::Y.cross(self.backward()).normalize()
    }
}
