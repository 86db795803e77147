// One ball under the moving sun, with a stripe for each slot.

const TAU = 6.2831853;
// Turns the view so that it looks down a little.
const TILT = mat3x3f(1.0, 0.0, 0.0, 0.0, 0.906, -0.423, 0.0, 0.423, 0.906);

fn shade(pixel: vec2f) -> vec3f {
    let radius = 0.33 * min(inputs.resolution.x, inputs.resolution.y);
    let p = (pixel - inputs.resolution / 2.0) / radius;
    let depth = sqrt(max(1.0 - dot(p, p), 0.0));
    let normal = TILT * normalize(vec3f(p, depth));

    let turn = atan2(normal.x, normal.z) / TAU - inputs.time / 40.0;
    let stripe = turn * f32(inputs.count);
    // How much of a stripe one pixel spans, to smooth the seams.
    let span = f32(inputs.count) / (TAU * radius * length(normal.xz) * depth + 1.0);
    let index = i32(floor(stripe));
    let color = mix(slot(index - 1), slot(index), saturate(fract(stripe) / span));

    let height = pixel.y / inputs.resolution.y;
    let sky = (0.01 + 0.09 * inputs.sun_color) * mix(0.3, 1.0, height);
    let cover = saturate((1.0 - length(p)) * radius + 0.5);
    return mix(backdrop(sky), lit(color, normal, TILT[2], 1.0), cover);
}
