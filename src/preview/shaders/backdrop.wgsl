// The sky and the ground. They are painted like a stage backdrop, in screen space, because the
// camera looks down too steeply to see a true horizon.

@fragment
fn backdrop_fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    if inputs.backdrop.a == 1.0 {
        return vec4f(soleil_display(inputs.backdrop.rgb), 1.0);
    }
    return scenery(pixel.xy, 1.0, 1.0);
}

// What is behind a pixel, where the ground gets these shares of the sun's light and of the sky's.
fn scenery(pixel: vec2f, sunlit: f32, open: f32) -> vec4f {
    let screen = (pixel / inputs.resolution * 2.0 - 1.0) * vec2f(1.0, -1.0);
    // The ground is gone while the sun, or the camera, is under it.
    let presence = smoothstep(-0.12, 0.03, inputs.sun_direction.y) * smoothstep(0.0, 0.4, inputs.eye.y);
    let cover = presence * smoothstep(-0.004, 0.004, inputs.horizon - screen.y);
    var color = ground(screen.y, sunlit) * open;
    if cover < 1.0 {
        color = mix(sky(screen), color, cover);
    }
    return vec4f(soleil_display(color * inputs.exposure), 1.0);
}

// 1 by day and 0 by night.
fn day() -> f32 {
    return smoothstep(-0.45, 0.35, inputs.sun_direction.y);
}

fn haze() -> vec3f {
    return mix(vec3f(0.012, 0.014, 0.032), vec3f(0.62, 0.68, 0.76) * inputs.daylight, day());
}

fn sky(screen: vec2f) -> vec3f {
    let zenith = mix(vec3f(0.002, 0.003, 0.009), vec3f(0.13, 0.25, 0.52), day() * day());
    let height = screen.y - inputs.horizon;
    let nadir = mix(vec3f(0.002, 0.003, 0.009), vec3f(0.05, 0.07, 0.14), day() * day());
    let air = mix(select(nadir, zenith, height > 0.0), haze(), exp(-abs(height) * select(3.2, 6.0, height > 0.0)));

    let aspect = vec2f(inputs.resolution.x / inputs.resolution.y, 1.0);
    let gap = length((screen - inputs.sun_on_screen) * aspect);
    let sun = 1.6 * (1.0 - smoothstep(0.044, 0.049, gap)) + 0.35 * exp(-gap * 11.0);
    return air + inputs.daylight * sun + stars(vec2f(screen.x * aspect.x, height)) * (1.0 - smoothstep(0.0, 0.25, day()));
}

// At most one in each cell of a grid.
fn stars(place: vec2f) -> f32 {
    let cell = floor(place * 14.0);
    let random = fract(sin(vec3f(dot(cell, vec2f(12.9, 78.2)), dot(cell, vec2f(39.3, 11.1)), dot(cell, vec2f(73.1, 52.7)))) * 4375.5);
    let gap = length(fract(place * 14.0) - 0.1 - 0.8 * random.xy);
    return 0.5 * pow(random.z, 9.0) * (1.0 - smoothstep(0.0, 0.07, gap));
}

fn ground(screen_y: f32, sunlit: f32) -> vec3f {
    let sunlight = inputs.sun_color * sqrt(max(inputs.sun_direction.y, 0.0));
    let light = mix(0.05, 0.38, day()) + 0.72 * sunlit * sunlight;
    let far = saturate(1.0 - 0.64 * (inputs.horizon - screen_y));
    return mix(vec3f(0.3, 0.29, 0.275) * light, haze(), 0.55 * far * far * far * far);
}
