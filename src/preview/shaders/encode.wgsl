// Copies the cubes' linear picture onto a plain unorm target through the sRGB curve.

@fragment
fn encode(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(soleil_encode(textureLoad(soleil_texture, vec2i(pixel.xy), 0).rgb), 1.0);
}
