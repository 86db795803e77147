// The cubes' shadows on the ground. A cube's shadow is its footprint swept away from the sun, so
// each is one quad with the ground painted again, darker by the distance to that shape.

// How far the blur at a shadow's edge may reach, in cube edges.
const SHADOW_MARGIN = 0.6;

struct ShadowVertex {
    @builtin(position) clip: vec4f,
    // On the ground from the cube's center, in cube edges.
    @location(0) offset: vec2f,
    @location(1) opacity: f32,
}

// From the footprint to the shadow of the cube's top.
fn shadow_sweep() -> vec2f {
    return -inputs.sun_direction.xz / max(inputs.sun_direction.y, 0.3);
}

@vertex
fn shadow_vertex(@builtin(vertex_index) vertex: u32, cube: Cube) -> ShadowVertex {
    let sweep = shadow_sweep();
    let offset = 0.5 * sweep + square_corner(vertex) * (0.5 * abs(sweep) + 0.5 + SHADOW_MARGIN);
    let place = cube.center.xz + offset * cube.edge;
    let clip = inputs.view_projection * vec4f(place.x, 0.0, place.y, 1.0);
    return ShadowVertex(clip, offset, cube.color.a);
}

@fragment
fn shadow_fragment(in: ShadowVertex) -> @location(0) vec4f {
    let sweep = shadow_sweep();
    let reach = max(length(sweep), 1e-4);
    let side = vec2f(sweep.y, -sweep.x) / reach;
    let beyond_box = abs(in.offset - 0.5 * sweep) - 0.5 * abs(sweep) - 0.5;
    let beyond_sides = abs(dot(in.offset, side)) - 0.5 * (abs(side.x) + abs(side.y));
    let outside = max(max(beyond_box.x, beyond_box.y), beyond_sides);

    // A shadow blurs with the distance from what casts it.
    let from_cube = length(max(abs(in.offset) - 0.5, vec2f(0.0)));
    let blur = 0.02 + 0.11 * from_cube;
    let shadow = (1.0 - smoothstep(-blur, blur, outside)) * in.opacity;
    let contact = 0.3 * (1.0 - smoothstep(0.0, 0.22, from_cube)) * in.opacity;
    return scenery(in.clip.xy, 1.0 - shadow, 1.0 - contact);
}
