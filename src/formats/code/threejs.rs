//! A JavaScript module for three.js, whose `Color` takes three linear floats.

use super::Dialect;
use crate::formats::Case;
use crate::formats::constructor::THREE;

pub const DIALECT: Dialect = Dialect {
    advice: |_| "The renderer's default outputColorSpace encodes these.",
    head: "import * as THREE from \"three\";",
    indent: ["", "  "],
    constructors: [&THREE, &THREE],
    constant: "export const $name = $value;",
    integer: "export const $name = $value;",
    array: ["export const $name = [", "];"],
    case: Case::Upper,
    prefix: "",
    reserved: &[
        "arguments await break case catch class const continue debugger default delete do else enum \
         eval export extends false finally for function if implements import in instanceof interface \
         let new null package private protected public return static super switch this throw true try \
         typeof undefined var void while with yield THREE",
    ],
    ..Dialect::C_LIKE
};
