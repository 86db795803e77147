// The gradient: plain above, and dithered below, where its bands are gone.

fn shade(pixel: vec2f) -> vec3f {
    let place = pixel / inputs.resolution;
    let color = palette(place.x);
    if abs(pixel.y - inputs.resolution.y / 2.0) < 2.0 {
        return vec3f(0.0);
    }
    if place.y > 0.5 {
        return color;
    }

    // Half an 8-bit code of noise. Codes are encoded, so in linear
    // light their size follows the slope of the sRGB curve.
    let grain = fract(dot(pixel, vec2f(0.754878, 0.56984))) - 0.5;
    let slope = max(2.275 * pow(abs(color), vec3f(0.5833)), vec3f(0.0774));
    return color + grain * slope / 255.0;
}
