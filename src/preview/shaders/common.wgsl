// What the scene's shaders share. Colors are linear sRGB, and y is up.

struct Frame {
    view_projection: mat4x4f,
    eye: vec3f,
    shading: u32,
    sun_direction: vec3f,
    aspect: f32,
    sun_color: vec3f,
}

struct Cube {
    @location(0) center: vec3f,
    @location(1) edge: f32,
    @location(2) color: vec4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;

const GLOSSY = 1u;
const UNLIT = 2u;

// A corner of the square from -1 to 1, for the six vertices of two counterclockwise triangles.
fn square_corner(vertex: u32) -> vec2f {
    let bit = vertex % 6u;
    return vec2f(f32((0x16u >> bit) & 1u), f32((0x34u >> bit) & 1u)) * 2.0 - 1.0;
}
