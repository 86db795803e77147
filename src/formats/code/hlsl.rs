//! HLSL. A global without `static` would be an input that the application must set.

use super::Dialect;
use super::reserved::{C, SHADER};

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
