// Copies the linear scene onto a plain unorm target through the sRGB curve.

@group(0) @binding(0) var scene: texture_2d<f32>;

// One triangle that covers the target.
@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return vec4f(f32(vertex & 1u) * 4.0 - 1.0, f32(vertex >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn encode(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let rgb = textureLoad(scene, vec2i(pixel.xy), 0).rgb;
    let curve = 1.055 * pow(rgb, vec3f(1.0 / 2.4)) - 0.055;
    return vec4f(select(curve, 12.92 * rgb, rgb <= vec3f(0.0031308)), 1.0);
}
