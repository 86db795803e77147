//! GLSL, to paste below a shader's own `#version` line, and a whole Shadertoy shader.

use super::reserved::{C, SHADER};
use super::{Dialect, Functions};
use crate::formats::Parts;
use crate::formats::constructor::{VEC3, VEC4};

pub const DESKTOP: Dialect = Dialect {
    types: ["vec3", "vec4"],
    constructors: [&VEC3, &VEC4],
    array: ["const $type $name[$count] = $type[$count](", ");"],
    trailing_comma: false,
    functions: Some(&FUNCTIONS),
    encode: Some(
        "vec3 encodeSrgb(vec3 rgb) {
    rgb = clamp(rgb, 0.0, 1.0);
    vec3 curve = 1.055 * pow(rgb, vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * rgb, curve, step(0.0031308, rgb));
}",
    ),
    reserved: &[C, SHADER, "fragColor fragCoord ftransform EmitVertex EndPrimitive VULKAN"],
    ..Dialect::C_LIKE
};

/// Each declaration has its own precision, so that it may stand above a `precision` statement.
pub const ES: Dialect = Dialect {
    functions: Some(&Functions { head: "precision highp float;", ..FUNCTIONS }),
    constant: "const highp $type $name = $value;",
    array: ["const highp $type $name[$count] = $type[$count](", ");"],
    encode: Some(
        "highp vec3 encodeSrgb(highp vec3 rgb) {
    rgb = clamp(rgb, 0.0, 1.0);
    highp vec3 curve = 1.055 * pow(rgb, vec3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * rgb, curve, step(0.0031308, rgb));
}",
    ),
    ..DESKTOP
};

pub const SHADERTOY: Dialect = Dialect {
    advice: |_| "Shadertoy shows fragColor as it is, so these numbers are already encoded.",
    functions: Some(&Functions {
        tail: "
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float t = fragCoord.x / iResolution.x$drift;
    fragColor = vec4($call, 1.0);
}",
        ..FUNCTIONS
    }),
    parts: &[Parts::Both, Parts::Array],
    tail: "
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    int stripe = int(fragCoord.x / iResolution.x * float($count));
    fragColor = vec4($array[stripe].rgb, 1.0);
}",
    reserved: &[
        C,
        SHADER,
        "fragColor fragCoord iChannel* iDate iFrame iFrameRate iMouse iResolution iSampleRate iTime \
         iTimeDelta mainImage HW_PERFORMANCE",
    ],
    ..DESKTOP
};

const FUNCTIONS: Functions = Functions {
    signatures: ["vec3 palette(float t)", "vec3 paletteDithered(float t, vec2 pixel)"],
    declarations: ["float $name = $value;", "vec3 $name = $value;", "vec3 $name = $value;"],
    vector: "vec3($value)",
    splat: "vec3($value)",
    saturate: "clamp($value, 0.0, 1.0)",
    ..Functions::C_LIKE
};
