//! HLSL. A global without `static` would be an input that the application must set.

use super::reserved::{C, SHADER};
use super::{Dialect, Functions};

pub const DIALECT: Dialect = Dialect {
    constant: "static const $type $name = $value;",
    integer: "static const int $name = $value;",
    array: ["static const $type $name[$count] = {", "};"],
    encode: Some(
        "float3 encodeSrgb(float3 rgb) {
    rgb = saturate(rgb);
    float3 curve = 1.055 * pow(rgb, 1.0 / 2.4) - 0.055;
    return lerp(12.92 * rgb, curve, step(0.0031308, rgb));
}",
    ),
    functions: Some(&Functions {
        spellings: &[("mix", "lerp"), ("fract", "frac")],
        ..Functions::C_LIKE
    }),
    reserved: &[
        C,
        SHADER,
        "abort asfloat asint asuint cbuffer clip column_major compile ddx ddy dst dword# frac \
         groupshared lerp line lineadj linear lit mad min10* min12* min16* mul nointerpolation pass \
         pixelfragment point rcp row_major sincos snorm stateblock string tbuffer technique# tex1D* \
         tex2D* tex3D* triangle triangleadj unorm vertexfragment Buffer BlendState ComputeShader \
         InputPatch LineStream OutputPatch PixelShader PointStream Sampler* Texture* TriangleStream \
         VertexShader",
    ],
    ..Dialect::C_LIKE
};
