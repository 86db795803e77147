//! A Python script that makes materials and a palette in Blender 4.5 and 5.0.

use super::Dialect;
use crate::formats::constructor::TUPLE;
use crate::formats::{Case, Parts};

pub const DIALECT: Dialect = Dialect {
    comment: "#",
    advice: |_| "Run this in the Text Editor. The Standard view transform shows the true colors.",
    head: "import bpy\nfrom mathutils import Color",
    tail: concat!("\n", include_str!("blender.py")),
    constructors: [&TUPLE, &TUPLE],
    parts: &[Parts::Both, Parts::Array],
    constant: "$name = $value",
    integer: "$name = $value",
    array: ["$name = [", "]"],
    reflection: "lit = [a * b for a, b in zip($surface, $light)]",
    case: Case::Upper,
    prefix: "",
    reserved: &[
        "and as assert async await break class continue def del elif else except finally for from \
         global if import in is lambda nonlocal not or pass raise return try while with yield False \
         None True",
        "bpy find_or_add main next zip Color NAMES TITLE",
    ],
    ..Dialect::C_LIKE
};
