//! The Metal Shading Language.

use super::reserved::{C, SHADER};
use super::{Dialect, Functions};
use crate::color::Space;
use crate::formats::constructor::{HALF3, HALF4};

pub const DIALECTS: [Dialect; 2] = [FLOAT, HALF];

const HEAD: &str = "#include <metal_stdlib>\nusing namespace metal;";

const FLOAT: Dialect = Dialect {
    flavor: "float",
    advice,
    head: HEAD,
    functions: Some(&FUNCTIONS),
    constant: "constant $type $name = $value;",
    integer: "constant int $name = $value;",
    array: ["constant $type $name[$count] = {", "};"],
    // One `constant` initialized from another can need a global constructor, which Metal refuses.
    array_of_names: false,
    encode: Some(
        "inline float3 encodeSrgb(float3 rgb) {
    rgb = saturate(rgb);
    float3 curve = 1.055 * pow(rgb, float3(1.0 / 2.4)) - 0.055;
    return mix(12.92 * rgb, curve, step(float3(0.0031308), rgb));
}",
    ),
    reserved: &[
        C,
        SHADER,
        "access address bfloat# bias cbrt constant coord copysign depth2d* depthcube* device divide \
         fabs fast fdim fmax fmin fragment kernel level median3 mesh metal object packed_* powr ray_data \
         rint simd sincos thread threadgroup uchar# vertex visible",
    ],
    ..Dialect::C_LIKE
};

const HALF: Dialect = Dialect {
    flavor: "half",
    types: ["half3", "half4"],
    constructors: [&HALF3, &HALF4],
    suffix: "h",
    // Halves are too coarse for the way out of Oklab, so only the result is one.
    functions: Some(&Functions {
        signatures: [
            "inline half3 palette(float t)",
            "inline half3 paletteDithered(float t, float2 pixel)",
        ],
        result: "half3(color)",
        call: "float3(palette(t))",
        ..FUNCTIONS
    }),
    encode: Some(
        "inline half3 encodeSrgb(half3 rgb) {
    rgb = saturate(rgb);
    half3 curve = 1.055h * pow(rgb, half3(1.0h / 2.4h)) - 0.055h;
    return mix(12.92h * rgb, curve, step(half3(0.0031308h), rgb));
}",
    ),
    ..FLOAT
};

const FUNCTIONS: Functions = Functions {
    head: HEAD,
    signatures: [
        "inline float3 palette(float t)",
        "inline float3 paletteDithered(float t, float2 pixel)",
    ],
    splat: "float3($value)",
    ..Functions::C_LIKE
};

/// The `MTKView` pixel format and the layer's color space that show these numbers as they are meant.
fn advice(space: Space) -> &'static str {
    match space {
        Space::LinearSrgb => "Pixel format: .bgra8Unorm_srgb\nLayer color space: CGColorSpace.sRGB",
        Space::Srgb => "Pixel format: .bgra8Unorm\nLayer color space: CGColorSpace.sRGB",
        Space::LinearP3 => {
            "Pixel format: .rgba16Float\nLayer color space: CGColorSpace.extendedLinearDisplayP3"
        }
        Space::P3 => "Pixel format: .bgra8Unorm\nLayer color space: CGColorSpace.displayP3",
        Space::LinearRec2020 => {
            "Pixel format: .rgba16Float\nLayer color space: CGColorSpace.extendedLinearITUR_2020"
        }
        Space::Acescg => "Pixel format: .rgba16Float\nLayer color space: CGColorSpace.acescgLinear",
    }
}
