//! Where the cubes stand.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use super::Scene;
use super::camera::Camera;
use crate::document::SlotId;

/// From one slot's cube to the next, across and in depth. Its edge is 1.
const SPACING: [f32; 2] = [1.55, 2.05];
const SMALL_EDGE: f32 = 0.56;
const SMALL_SPACING: f32 = 0.9;
/// The seconds in which a gliding cube covers two thirds of the way.
const GLIDE: f32 = 0.09;

/// One instance, as `shaders/cubes.wgsl` declares it. Its faces are square to the axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Cube {
    pub center: Vec3,
    pub edge: f32,
    pub color: [f32; 4],
}

/// The slots in rows from the back, like lines of text, and then the wheel's row.
pub fn arrange(scene: &Scene) -> Vec<Cube> {
    let columns = match scene.slots.len() {
        count @ ..=3 => count.max(1),
        count => (count as f32 * 1.2).sqrt().ceil() as usize,
    };
    let mut cubes = Vec::new();
    let mut depth = 0.0;
    let colors: Vec<_> = scene.slots.iter().map(|slot| slot.1).collect();
    for colors in colors.chunks(columns) {
        cubes.extend(row(colors, 1.0, SPACING[0], depth));
        depth += SPACING[1];
    }
    cubes.extend(row(&scene.wheel, SMALL_EDGE, SMALL_SPACING, depth - 0.2));
    cubes
}

fn row(colors: &[[f32; 4]], edge: f32, spacing: f32, depth: f32) -> impl Iterator<Item = Cube> {
    let middle = (colors.len() as f32 - 1.0) / 2.0;
    colors.iter().enumerate().map(move |(column, &color)| Cube {
        center: Vec3::new((column as f32 - middle) * spacing, edge / 2.0, depth),
        edge,
        color,
    })
}

/// The slot whose cube is at a place in the picture, from 0 to 1 across and up.
pub fn pick(scene: &Scene, place: [f32; 2]) -> Option<SlotId> {
    let cubes = arrange(scene);
    let camera = Camera::new(&cubes, scene.aspect(), scene.view);
    let ray = camera.ray(Vec2::from(place) * 2.0 - 1.0);
    let hit = |(at, cube): (usize, &Cube)| {
        let [low, high] =
            [-0.5, 0.5].map(|side| (cube.center + side * cube.edge - camera.eye) / ray);
        let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
        (0.0 < enters && enters <= leaves).then_some((at, enters))
    };
    let (nearest, _) =
        cubes.iter().enumerate().filter_map(hit).min_by(|one, other| one.1.total_cmp(&other.1))?;
    scene.slots.get(nearest).map(|slot| slot.0)
}

/// Where the slots' cubes are on the way to their places.
#[derive(Default)]
pub struct Glide(Vec<(SlotId, Vec3)>);

impl Glide {
    /// Moves them on by `seconds`, and tells whether any has further to go.
    pub fn advance(&mut self, scene: &Scene, seconds: f32) -> bool {
        let remaining = if scene.glides { (-seconds / GLIDE).exp() } else { 0.0 };
        let mut is_moving = false;
        let step = |(&(id, _), cube): (&(SlotId, _), Cube)| {
            let way = self.center(id).map_or(Vec3::ZERO, |center| center - cube.center) * remaining;
            let has_arrived = way.length() < 0.004;
            is_moving |= !has_arrived;
            (id, if has_arrived { cube.center } else { cube.center + way })
        };
        self.0 = scene.slots.iter().zip(arrange(scene)).map(step).collect();
        is_moving
    }

    pub fn center(&self, id: SlotId) -> Option<Vec3> {
        self.0.iter().find(|known| known.0 == id).map(|known| known.1)
    }
}
