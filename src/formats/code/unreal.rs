//! A C++ header for Unreal Engine 5.

use super::Dialect;
use super::reserved::C;
use crate::formats::Case;
use crate::formats::constructor::UNREAL;

pub const DIALECT: Dialect = Dialect {
    advice: |_| "For a project with the default sRGB working color space.",
    head: "#pragma once\n\n#include \"CoreMinimal.h\"\n\nnamespace Palette\n{",
    tail: "}",
    indent: ["\t", "\t"],
    constructors: [&UNREAL, &UNREAL],
    suffix: "f",
    constant: "inline const FLinearColor $name = $value;",
    integer: "inline constexpr int32 $name = $value;",
    array: ["inline const FLinearColor $name[$count] = {", "};"],
    case: Case::Pascal,
    prefix: "",
    array_names: ["all", "count"],
    reserved: &[C, "check ensure verify DELTA FLinearColor IN OUT TEXT"],
    ..Dialect::C_LIKE
};
