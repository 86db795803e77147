//! The 120-second day.

use std::f32::consts::TAU;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::color::Color;

/// The share of its color that a face shows with no sun on it, as in `shaders/common.wgsl`.
const AMBIENT: f32 = 0.15;
/// How far from the z axis the sun rises, in degrees.
const AZIMUTH: f32 = 18.0;

const DAWN: Vec3 = Vec3::new(1.0, 0.4, 0.2);
const DAY: Vec3 = Vec3::new(1.0, 0.95, 0.9);
const NIGHT: Vec3 = Vec3::new(0.1, 0.1, 0.2);
/// The sun's color at these seconds. Smoothstep leads from each to the next.
const COLORS: [(f32, Vec3); 7] = [
    (0.0, DAWN),
    (12.0, DAY),
    (48.0, DAY),
    (60.0, DAWN),
    (78.0, NIGHT),
    (102.0, NIGHT),
    (120.0, DAWN),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sun {
    /// The unit vector toward the sun, with y up.
    pub direction: Vec3,
    /// Linear sRGB.
    pub color: Vec3,
}

impl Sun {
    /// The length of a day in seconds. The sun rises at 0 and sets at half of it.
    pub const DAY: f32 = 120.0;

    pub fn at(seconds: f32) -> Self {
        let seconds = seconds.rem_euclid(Self::DAY);
        let (height, reach) = (TAU * seconds / Self::DAY).sin_cos();
        let (across, along) = AZIMUTH.to_radians().sin_cos();
        let next =
            COLORS.iter().position(|&(until, _)| seconds < until).unwrap_or(COLORS.len() - 1);
        let ((start, from), (end, to)) = (COLORS[next - 1], COLORS[next]);
        let t = (seconds - start) / (end - start);
        Self {
            direction: Vec3::new(reach * across, height, reach * along),
            color: from.lerp(to, t * t * (3.0 - 2.0 * t)),
        }
    }
}

/// The four times of day that colors are compared at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Dawn,
    Noon,
    Dusk,
    Night,
}

impl Moment {
    pub const ALL: [Self; 4] = [Self::Dawn, Self::Noon, Self::Dusk, Self::Night];

    pub fn seconds(self) -> f32 {
        f32::from(self as u8) * Sun::DAY / 4.0
    }

    /// How a face of this color looks when it is turned to the sun.
    pub fn lit(self, surface: Color) -> Color {
        surface.under(Color::linear((Sun::at(self.seconds()).color + AMBIENT).into()))
    }
}

/// The scene's time as a function of the real time, so that the page and the worker agree on it
/// without talking. It runs on past the end of a day, so that an animation never jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// The scene's time at `epoch`.
    pub seconds: f32,
    /// Milliseconds since 1970.
    pub epoch: f64,
    /// The scene's seconds per real second: 0 while paused.
    pub speed: f32,
}

impl Clock {
    /// The scene's time at `now`, in milliseconds since 1970.
    pub fn seconds_at(self, now: f64) -> f32 {
        self.seconds + ((now - self.epoch) / 1000.0 * f64::from(self.speed)) as f32
    }
}
