//! WGSL.

use super::reserved::{C, SHADER};
use super::{Dialect, Functions};
use crate::formats::Case;
use crate::formats::constructor::{VEC3F, VEC4F};

pub const DIALECT: Dialect = Dialect {
    types: ["vec3f", "vec4f"],
    constructors: [&VEC3F, &VEC4F],
    constant: "const $name = $value;",
    integer: "const $name = $value;",
    array: ["const $name = array<$type, $count>(", ");"],
    encode: Some(
        "fn encode_srgb(rgb: vec3f) -> vec3f {
    let clipped = saturate(rgb);
    let curve = 1.055 * pow(clipped, vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, 12.92 * clipped, clipped <= vec3f(0.0031308));
}",
    ),
    reflection: "let lit = $surface * $light;",
    functions: Some(&Functions {
        signatures: [
            "fn palette(t: f32) -> vec3f",
            "fn palette_dithered(t: f32, pixel: vec2f) -> vec3f",
        ],
        declarations: ["let $name = $value;", "let $name = $value;", "var $name = $value;"],
        vector: "vec3f($value)",
        splat: "vec3f($value)",
        ..Functions::C_LIKE
    }),
    case: Case::Upper,
    prefix: "",
    reserved: &[
        C,
        SHADER,
        "abstract alias as async await become bitcast column_major compile const_assert continuing \
         crate debugger demote diagnostic enable encode_srgb extends f16 f32 fallthrough final finally \
         fn from function fxgroup get groupshared i32 impl implements import instanceof let loop macro \
         macro_rules match meta module move mut nil nointerpolation null of override package pass \
         pixelfragment premerge priv ptr pub read ref regardless require self set snorm storage super \
         target trait type u32 unless unorm unsafe unsized use var wgsl where with workgroup write \
         yield Self",
    ],
    ..Dialect::C_LIKE
};
