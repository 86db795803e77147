//! C# for Unity, whose `Color` is encoded.

use super::Dialect;
use super::reserved::C;
use crate::formats::Case;
use crate::formats::constructor::{UNITY, UNITY_LINEAR};

pub const DIALECT: Dialect = Dialect {
    advice: |_| "Material.SetColor converts these. For SetVector or a buffer, pass color.linear.",
    head: "using UnityEngine;\n\npublic static class Palette\n{",
    tail: "}",
    indent: ["    ", "    "],
    constructors: [&UNITY, &UNITY],
    beyond_srgb: Some(&UNITY_LINEAR),
    suffix: "f",
    constant: "public static readonly Color $name = $value;",
    integer: "public const int $name = $value;",
    array: ["public static readonly Color[] $name = {", "};"],
    case: Case::Pascal,
    prefix: "",
    array_names: ["all", "count"],
    reserved: &[
        C,
        "abstract as async await base byte checked decimal delegate event finally fixed foreach implicit in \
         interface internal is lock null object out override params readonly ref sbyte sealed \
         stackalloc string uint ulong unchecked unsafe ushort Color Equals GetHashCode GetType Palette \
         ToString",
    ],
    ..Dialect::C_LIKE
};
