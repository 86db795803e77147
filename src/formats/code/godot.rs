//! Godot 4, whose `Color` and `source_color` uniforms are encoded.

use super::Dialect;
use super::reserved::{C, SHADER as SHADER_WORDS};
use crate::formats::constructor::{GODOT, GODOT3, GODOT4};
use crate::formats::{Case, Parts};

pub const SCRIPT: Dialect = Dialect {
    comment: "#",
    advice: |_| "Materials and source_color uniforms convert these. Elsewhere in 3D, call srgb_to_linear().",
    indent: ["", "\t"],
    constructors: [&GODOT, &GODOT],
    constant: "const $name := $value",
    integer: "const $name := $value",
    array: ["const $name: Array[Color] = [", "]"],
    case: Case::Upper,
    prefix: "",
    reserved: &[
        "and as assert await bool break breakpoint class class_name const continue elif else enum \
         extends false float for func get if in int is match namespace not null or pass preload return self set \
         signal static super trait true var void when while yield AABB Array Basis Callable Color \
         Dictionary INF NAN Node Object PI Plane Quaternion RID Signal String TAU Variant Vector#",
    ],
    ..Dialect::C_LIKE
};

/// There is no array: Godot has not converted the colors of a uniform array reliably.
pub const SHADER: Dialect = Dialect {
    advice: |_| "Godot converts source_color uniforms wherever it renders in linear light.",
    types: ["vec3", "vec4"],
    constructors: [&GODOT3, &GODOT4],
    parts: &[Parts::Constants],
    constant: "uniform $type $name : source_color = $value;",
    case: Case::Snake,
    prefix: "",
    reserved: &[
        C,
        SHADER_WORDS,
        "fog fragment global group_uniforms hint_* instance light process render_mode shader_type sky \
         source_color start vertex ALBEDO ALPHA AO COLOR DEPTH E EMISSION FOG LIGHT METALLIC NORMAL \
         POSITION RIM ROUGHNESS SPECULAR TAU TEXTURE TIME UV# VERTEX VIEW",
    ],
    ..Dialect::C_LIKE
};
