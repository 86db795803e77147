// Discs, triangles and turning stars, from signed distances.

const TAU = 6.2831853;

fn turned(p: vec2f, angle: f32) -> vec2f {
    return mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle)) * p;
}

// With tips at 1. Notches at 0.5 make three tips a triangle.
fn star(p: vec2f, tips: f32, notch: f32) -> f32 {
    let wedge = TAU / tips;
    let angle = abs(fract(atan2(p.x, p.y) / wedge + 0.5) - 0.5) * wedge;
    let q = length(p) * vec2f(cos(angle), sin(angle)) - vec2f(1.0, 0.0);
    let edge = notch * vec2f(cos(wedge / 2.0), sin(wedge / 2.0)) - vec2f(1.0, 0.0);
    let gap = q - edge * saturate(dot(q, edge) / dot(edge, edge));
    return length(gap) * sign(q.x * edge.y - q.y * edge.x);
}

fn shade(pixel: vec2f) -> vec3f {
    let size = min(inputs.resolution.x, inputs.resolution.y) / 5.0;
    let grid = (pixel - inputs.resolution / 2.0) / size + 0.5;
    let cell = vec2i(floor(grid));
    let p = (fract(grid) - 0.5) / 0.42;

    var outside = length(p) - 0.85;
    let kind = (cell.x + cell.y + 300) % 3;
    if kind == 1 {
        outside = star(p + vec2f(0.0, 0.2), 3.0, 0.5) - 0.04;
    } else if kind == 2 {
        outside = star(turned(p, inputs.time * 0.6), 5.0, 0.45);
    }

    // The edge is one pixel wide.
    let cover = saturate(0.5 - outside * size * 0.42);
    return mix(backdrop(vec3f(0.015)), slot(cell.x + 2 - 5 * (cell.y - 2)), cover);
}
