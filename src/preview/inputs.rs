//! What the shaders are told.

use bytemuck::{Pod, Zeroable};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};

use super::camera::Camera;
use super::{Scene, Shading, Sun};
use crate::color::{Color, Ramp, Space};
use crate::document::MAX_SLOTS;

/// The texels of the lookup texture behind `palette(t)`.
pub const RAMP_TEXELS: u32 = 1024;
/// Unlit colors are best judged against plain gray.
const NEUTRAL: Vec4 = Vec4::new(0.075, 0.075, 0.075, 1.0);

/// The uniforms, as `shaders/common.wgsl` declares them.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Inputs {
    colors: [[f32; 4]; MAX_SLOTS],
    sun_direction: Vec3,
    time: f32,
    sun_color: Vec3,
    count: u32,
    resolution: Vec2,
    pointer: Vec2,
    tilt: Vec2,
    microphone: f32,
    pressed: f32,

    view_projection: Mat4,
    display: Mat4,
    backdrop: Vec4,
    mark: Vec4,
    eye: Vec3,
    shading: u32,
    daylight: Vec3,
    exposure: f32,
    sun_on_screen: Vec2,
    horizon: f32,
    is_simulated: u32,
    looping: u32,
    selected: u32,
    _padding: [u32; 2],
}

impl Inputs {
    /// `mark` is the center of the selected slot's cube.
    pub fn new(scene: &Scene, seconds: f32, camera: &Camera, mark: Option<Vec3>) -> Self {
        let sun = Sun::at(seconds);
        let mut colors = [NEUTRAL.to_array(); MAX_SLOTS];
        colors.iter_mut().zip(&scene.slots).for_each(|(color, slot)| *color = slot.1);
        let resolution = Vec2::from(scene.size.map(|side| side as f32));
        let primaries =
            Vec3::AXES.map(|primary| Color::linear(primary.into()).channels(scene.gamut.linear()));
        let vision = scene.vision.matrix();
        let plain =
            scene.backdrop.map(Vec4::from).or((scene.shading == Shading::Unlit).then_some(NEUTRAL));
        Self {
            colors,
            sun_direction: sun.direction,
            time: seconds,
            sun_color: scene.light.map_or(sun.color, |light| Vec3::from_slice(&light)),
            count: scene.slots.len().max(1) as u32,
            resolution,
            pointer: Vec2::from(scene.senses.pointer) * resolution,
            tilt: scene.senses.tilt.into(),
            microphone: scene.senses.microphone,
            pressed: scene.senses.is_pressed.into(),
            view_projection: camera.view_projection,
            display: Mat4::from_mat3(
                Mat3::from_cols_array_2d(&primaries) * vision.unwrap_or_default(),
            ),
            backdrop: plain.map_or(Vec4::ZERO, |color| color.with_w(1.0)),
            mark: mark.map_or(Vec4::ZERO, |center| center.extend(1.0)),
            eye: camera.eye,
            shading: scene.shading as u32,
            daylight: sun.color,
            exposure: scene.exposure.exp2(),
            sun_on_screen: camera.on_sky(sun.direction),
            horizon: camera.horizon,
            is_simulated: vision.is_some().into(),
            looping: scene.ramp.as_ref().is_some_and(|ramp| ramp.style().looping).into(),
            selected: scene
                .slots
                .iter()
                .position(|slot| Some(slot.0) == scene.selected)
                .unwrap_or_default() as u32,
            _padding: [0; 2],
        }
    }
}

/// The lookup texture's content: linear sRGB, clipped in the scene's gamut as exported code clips it.
pub fn ramp_texels(ramp: Option<&Ramp>, space: Space) -> Vec<[f32; 4]> {
    let texel = |at: u32| {
        let color =
            |ramp: &Ramp| ramp.within(at as f32 / (RAMP_TEXELS - 1) as f32).clipped_in(space);
        ramp.map_or(NEUTRAL.into(), |ramp| color(ramp).rgba(Space::LinearSrgb))
    };
    (0..RAMP_TEXELS).map(texel).collect()
}
