// Drifting fractal value noise, through the gradient.

fn random(cell: vec2i) -> f32 {
    var bits = (u32(cell.x) * 0x9E3779B1u) ^ (u32(cell.y) * 0x85EBCA77u);
    bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
    return f32(bits >> 8u) / 16777216.0;
}

fn noise(p: vec2f) -> f32 {
    let cell = vec2i(floor(p));
    let share = smoothstep(vec2f(0.0), vec2f(1.0), fract(p));
    let below = mix(random(cell), random(cell + vec2i(1, 0)), share.x);
    let above = mix(random(cell + vec2i(0, 1)), random(cell + 1), share.x);
    return mix(below, above, share.y);
}

fn shade(pixel: vec2f) -> vec3f {
    var p = 2.6 * pixel / inputs.resolution.y;
    var sum = 0.0;
    var weight = 0.52;
    for (var octave = 0; octave < 5; octave++) {
        sum += weight * noise(p + vec2f(0.08 * inputs.time, 0.0));
        // Each octave is twice as fine, and turned so that no grid shows.
        p = mat2x2f(1.6, 1.2, -1.2, 1.6) * p + 7.0;
        weight /= 2.0;
    }
    return palette(0.5 + 1.7 * (sum - 0.5) + inputs.microphone);
}
