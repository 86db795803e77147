// The sky and the ground. They are painted like a stage backdrop, in screen space, because the
// camera looks down too steeply to see a true horizon.

const HORIZON = 0.56;

struct BackdropVertex {
    @builtin(position) clip: vec4f,
    @location(0) screen: vec2f,
}

@vertex
fn backdrop_vertex(@builtin(vertex_index) vertex: u32) -> BackdropVertex {
    let screen = square_corner(vertex) * 2.0 + vec2f(-1.0, 1.0);
    return BackdropVertex(vec4f(screen, 0.0, 1.0), screen);
}

@fragment
fn backdrop_fragment(in: BackdropVertex) -> @location(0) vec4f {
    let above = smoothstep(-0.003, 0.003, in.screen.y - HORIZON);
    let lit = mix(ground(in.screen.y, 1.0), sky(in.screen), above);
    // Unlit colors are best judged against plain gray.
    return vec4f(select(lit, vec3f(0.075 + 0.02 * in.screen.y), frame.shading == UNLIT), 1.0);
}

// 1 by day and 0 by night.
fn daylight() -> f32 {
    return smoothstep(-0.4, 0.35, frame.sun_direction.y);
}

fn haze() -> vec3f {
    return mix(vec3f(0.012, 0.014, 0.028), vec3f(0.6, 0.66, 0.74) * frame.sun_color, daylight());
}

fn sky(screen: vec2f) -> vec3f {
    let zenith = mix(vec3f(0.002, 0.003, 0.009), vec3f(0.15, 0.26, 0.48), daylight() * daylight());
    let height = saturate((screen.y - HORIZON) / (1.0 - HORIZON));
    let air = mix(zenith, haze(), (1.0 - height) * (1.0 - height));

    let sun = vec2f(-0.75 * frame.sun_direction.z, HORIZON + 0.25 * frame.sun_direction.y);
    let gap = length((screen - sun) * vec2f(frame.aspect, 1.0));
    let glow = 1.0 - smoothstep(0.044, 0.05, gap) + 0.3 * exp(-gap * 14.0);
    return air + frame.sun_color * glow * daylight();
}

// The ground at a height on screen, where this share of the sun reaches it.
fn ground(screen_y: f32, sunlit: f32) -> vec3f {
    let sunlight = frame.sun_color * sqrt(max(frame.sun_direction.y, 0.0));
    let light = mix(0.05, 0.38, daylight()) + 0.72 * sunlit * sunlight;
    let far = saturate((screen_y + 1.0) / (HORIZON + 1.0));
    return mix(vec3f(0.3, 0.29, 0.275) * light, haze(), 0.45 * far * far * far);
}
