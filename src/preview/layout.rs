//! Where the cubes stand.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

use super::Scene;

/// From one slot's cube to the next, across and in depth. Its edge is 1.
const SPACING: [f32; 2] = [1.55, 2.05];
const SMALL_EDGE: f32 = 0.56;
const SMALL_SPACING: f32 = 0.9;

/// One instance, as `shaders/common.wgsl` declares it. Its faces are square to the axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Cube {
    pub center: Vec3,
    pub edge: f32,
    pub color: [f32; 4],
}

/// The slots in rows from the back, like lines of text, and then the wheel's row. That is also
/// the order in which translucent cubes must be drawn.
pub fn arrange(scene: &Scene) -> Vec<Cube> {
    let columns = match scene.slots.len() {
        count @ ..=3 => count.max(1),
        count => (count as f32 * 1.2).sqrt().ceil() as usize,
    };
    let mut cubes = Vec::new();
    let mut depth = 0.0;
    for colors in scene.slots.chunks(columns) {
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
