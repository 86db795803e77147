// What every scene shares. Colors are linear sRGB, and y is up.

struct Inputs {
    colors: array<vec4f, 20>,
    sun_direction: vec3f,
    time: f32,
    sun_color: vec3f,
    count: u32,
    resolution: vec2f,
    pointer: vec2f,
    tilt: vec2f,
    microphone: f32,
    pressed: f32,
    // The rest is the renderer's own.
    view_projection: mat4x4f,
    display: mat4x4f,
    backdrop: vec4f,
    mark: vec4f,
    eye: vec3f,
    shading: u32,
    daylight: vec3f,
    exposure: f32,
    sun_on_screen: vec2f,
    horizon: f32,
    is_simulated: u32,
    looping: u32,
    selected: u32,
}

@group(0) @binding(0) var<uniform> inputs: Inputs;
// The gradient's lookup texture, or in the cubes' last pass their picture.
@group(0) @binding(1) var soleil_texture: texture_2d<f32>;

// A surface under the chosen shading: 0 is Sun, 1 Glossy and 2 Unlit.
fn lit(color: vec3f, normal: vec3f, to_eye: vec3f, sunlit: f32) -> vec3f {
    let facing = dot(normal, inputs.sun_direction);
    let sun = inputs.sun_color * sunlit;
    var result = color * (0.15 + max(facing, 0.0) * sun);
    if inputs.shading == 1u && facing > 0.0 {
        result += sun * pow(max(dot(normal, normalize(inputs.sun_direction + to_eye)), 0.0), 100.0);
    }
    return select(result, color, inputs.shading == 2u);
}

// From the scene's light to the target's linear channels, through any simulated vision.
fn soleil_display(rgb: vec3f) -> vec3f {
    return (inputs.display * vec4f(select(rgb, saturate(rgb), inputs.is_simulated == 1u), 0.0)).rgb;
}

// The sRGB curve, on clipped channels.
fn soleil_encode(rgb: vec3f) -> vec3f {
    let clipped = saturate(rgb);
    let curve = 1.055 * pow(clipped, vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, 12.92 * clipped, clipped <= vec3f(0.0031308));
}

// One triangle that covers the target.
@vertex
fn soleil_cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return vec4f(f32(vertex & 1u) * 4.0 - 1.0, f32(vertex >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}
