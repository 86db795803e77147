//! A camera that frames any number of cubes in a picture of any shape.

use glam::camera::rh::{proj::directx::perspective, view::look_at_mat4};
use glam::{BVec3, Mat4, Vec2, Vec3};

use super::View;
use super::layout::Cube;

/// In degrees, from top to bottom.
const FIELD_OF_VIEW: f32 = 32.0;
/// The share of the picture's width and height that the cubes may fill. The rest is for the sky
/// and the controls.
const FILL: Vec2 = Vec2::new(0.88, 0.6);
/// How far below the picture's middle the cubes are centered, as a share of half its height.
const DROP: f32 = 0.1;
/// Keeps one or two cubes from filling the picture.
const NEAREST: f32 = 11.0;

/// How high the horizon may stand until the camera looks down more steeply than at first.
const HIGHEST_HORIZON: f32 = 0.66;

pub struct Camera {
    pub eye: Vec3,
    /// From the world to clip space.
    pub view_projection: Mat4,
    /// The horizon's height in the picture, from -1 to 1. The true one would be far above it, so it
    /// is drawn in, as on a small planet.
    pub horizon: f32,
    view: View,
    tangent: Vec2,
}

impl Camera {
    pub fn new(cubes: &[Cube], aspect: f32, view: View) -> Self {
        let tangent = Vec2::new(aspect, 1.0) * (FIELD_OF_VIEW.to_radians() / 2.0).tan();
        let (target, distance) = Self::framing(cubes, tangent);
        let eye = target + Vec3::from(view.offset) + view.backward() * distance * view.distance;
        let projection = perspective(FIELD_OF_VIEW.to_radians(), aspect, 0.2, 300.0);
        let looking = look_at_mat4(eye, eye - view.backward(), Vec3::Y);
        let [slope, first_slope] =
            [view, View::default()].map(|view| view.pitch.to_radians().tan());
        let drawn_in = HIGHEST_HORIZON * (slope / tangent.y / HIGHEST_HORIZON).tanh();
        Self {
            eye,
            view_projection: Mat4::from_translation(Vec3::NEG_Y * DROP) * projection * looking,
            horizon: drawn_in + (slope - first_slope).max(0.0) - DROP,
            view,
            tangent,
        }
    }

    /// The direction from the eye through a place in the picture, from -1 to 1 across and up.
    pub fn ray(&self, place: Vec2) -> Vec3 {
        let (backward, right) = (self.view.backward(), self.view.right());
        let slopes = (place + Vec2::Y * DROP) * self.tangent;
        right * slopes.x + backward.cross(right) * slopes.y - backward
    }

    /// Where the sky shows a direction. Left, right and height are true, but what is behind the
    /// camera is folded to the front, so that the sun is always in sight.
    pub fn on_sky(&self, direction: Vec3) -> Vec2 {
        let rise = if direction.y > 0.0 { 0.24 } else { 1.15 };
        Vec2::new(
            0.85 * (5.0 * direction.dot(self.view.right())).tanh(),
            self.horizon + rise * direction.y,
        )
    }

    /// What the camera first looks at, and from how far.
    fn framing(cubes: &[Cube], tangent: Vec2) -> (Vec3, f32) {
        let (backward, right) = (View::default().backward(), View::default().right());
        let up = backward.cross(right);

        // Along each screen axis, slide both sides of the view inward until they touch a corner.
        let fit = |axis: Vec3, slope: f32| {
            let reach = |side: f32| {
                let reaches = corners(cubes)
                    .map(|corner| side * corner.dot(axis) + slope * corner.dot(backward));
                reaches.reduce(f32::max).unwrap_or_default()
            };
            let (low, high) = (reach(-1.0), reach(1.0));
            ((high - low) / 2.0, (high + low) / (2.0 * slope))
        };
        let ((x, back_for_width), (y, back_for_height)) =
            (fit(right, tangent.x * FILL.x), fit(up, tangent.y * FILL.y));
        let nearest = corners(cubes).map(|corner| corner.dot(backward)).fold(0.0, f32::max);
        let back = back_for_width.max(back_for_height).max(nearest + NEAREST);
        let middle = cubes.iter().map(|cube| cube.center.dot(backward)).sum::<f32>()
            / cubes.len().max(1) as f32;
        (right * x + up * y + backward * middle, back - middle)
    }
}

fn corners(cubes: &[Cube]) -> impl Iterator<Item = Vec3> {
    let corner = |cube: &Cube, bits: u8| {
        let is_high = BVec3::new(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
        cube.center + Vec3::select(is_high, Vec3::ONE, Vec3::NEG_ONE) * cube.edge / 2.0
    };
    cubes.iter().flat_map(move |cube| (0..8).map(move |bits| corner(cube, bits)))
}
