// What a scene can call, and what calls its `shade`. A blank line ends each helper.

// The gradient at t, clamped or looping as it is set to.
fn palette(t: f32) -> vec3f {
    let last = i32(textureDimensions(soleil_texture).x) - 1;
    let place = select(saturate(t), fract(t), inputs.looping == 1u) * f32(last);
    let below = textureLoad(soleil_texture, vec2i(i32(place), 0), 0).rgb;
    let above = textureLoad(soleil_texture, vec2i(min(i32(place) + 1, last), 0), 0).rgb;
    return mix(below, above, fract(place));
}

// The color of a slot. Any index wraps around the palette.
fn slot(index: i32) -> vec3f {
    let count = f32(inputs.count);
    return inputs.colors[u32(f32(index) - count * floor((f32(index) + 0.5) / count))].rgb;
}

// The backdrop that the user chose, or else this.
fn backdrop(sky: vec3f) -> vec3f {
    return mix(sky, inputs.backdrop.rgb / inputs.exposure, inputs.backdrop.a);
}

@fragment
fn soleil_stage(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let color = shade(vec2f(pixel.x, inputs.resolution.y - pixel.y));
    return vec4f(soleil_encode(soleil_display(color * inputs.exposure)), 1.0);
}
