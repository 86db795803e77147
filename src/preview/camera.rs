//! A camera that frames any number of cubes in a picture of any shape.

use glam::camera::rh::{proj::directx::perspective, view::look_at_mat4};
use glam::{BVec3, Mat4, Vec2, Vec3};

use super::layout::Cube;

/// In degrees: how far the camera stands to the right, how steeply it looks down, and how much it
/// sees from top to bottom.
const YAW: f32 = 18.0;
const PITCH: f32 = 35.0;
const FIELD_OF_VIEW: f32 = 32.0;
/// The share of the picture's width and height that the cubes may fill. The rest is for the sky
/// and the controls.
const FILL: Vec2 = Vec2::new(0.88, 0.6);
/// How far below the picture's middle the cubes are centered, as a share of half its height.
const DROP: f32 = 0.1;
/// Keeps one or two cubes from filling the picture.
const NEAREST: f32 = 11.0;

pub struct Camera {
    pub eye: Vec3,
    /// From the world to clip space.
    pub view_projection: Mat4,
}

impl Camera {
    pub fn framing(cubes: &[Cube], aspect: f32) -> Self {
        let (yaw, pitch) = (YAW.to_radians(), PITCH.to_radians());
        let backward = Vec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let right = Vec3::Y.cross(backward).normalize();
        let up = backward.cross(right);
        let tangent = Vec2::new(aspect, 1.0) * (FIELD_OF_VIEW.to_radians() / 2.0).tan();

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
        let eye = right * x
            + up * y
            + backward * back_for_width.max(back_for_height).max(nearest + NEAREST);

        let projection = perspective(FIELD_OF_VIEW.to_radians(), aspect, 1.0, 200.0);
        let view = look_at_mat4(eye, eye - backward, Vec3::Y);
        Self {
            eye,
            view_projection: Mat4::from_translation(Vec3::NEG_Y * DROP) * projection * view,
        }
    }
}

fn corners(cubes: &[Cube]) -> impl Iterator<Item = Vec3> {
    let corner = |cube: &Cube, bits: u8| {
        let is_high = BVec3::new(bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
        cube.center + Vec3::select(is_high, Vec3::ONE, Vec3::NEG_ONE) * cube.edge / 2.0
    };
    cubes.iter().flat_map(move |cube| (0..8).map(move |bits| corner(cube, bits)))
}
