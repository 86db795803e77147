//! All that the emitter needs to know about a language.

use crate::color::Space;
use crate::formats::constructor::{Constructor, FLOAT3, FLOAT4};
use crate::formats::{Case, Parts};

/// Templates hold `$type`, `$name`, `$value` and `$count`. Pairs are for three and for four
/// components.
pub struct Dialect {
    /// Its name among the other dialects of the same format.
    pub flavor: &'static str,
    pub comment: &'static str,
    /// The header's lines on where these numbers belong.
    pub advice: fn(Space) -> &'static str,
    /// What comes before the declarations.
    pub head: &'static str,
    /// What comes after them. It may also hold `$array`, `$title` and `$labels`.
    pub tail: &'static str,
    /// The indentation of the declarations, and what one more level adds.
    pub indent: [&'static str; 2],

    pub types: [&'static str; 2],
    pub constructors: [&'static Constructor; 2],
    /// Used instead for a color outside sRGB or above 1.
    pub beyond_srgb: Option<&'static Constructor>,
    /// Ends each float literal.
    pub suffix: &'static str,

    /// What it can be asked for, the default first.
    pub parts: &'static [Parts],
    pub constant: &'static str,
    pub integer: &'static str,
    /// The array's first and last line.
    pub array: [&'static str; 2],
    /// Whether the array's last element is followed by a comma.
    pub trailing_comma: bool,
    /// Whether the array may refer to the constants, rather than repeat their values.
    pub array_of_names: bool,
    /// The function from linear to encoded numbers.
    pub encode: Option<&'static str>,
    /// Declares the light that `$surface` reflects of `$light`, which comes to `$value`.
    pub reflection: &'static str,
    /// How it writes a gradient, if it can.
    pub functions: Option<&'static Functions>,

    pub case: Case,
    pub prefix: &'static str,
    /// The words that name the array, and those that name its length.
    pub array_names: [&'static str; 2],
    /// Lists of names that a constant cannot have, separated by spaces.
    pub reserved: &'static [&'static str],
}

impl Dialect {
    /// What most languages share with C.
    pub const C_LIKE: Self = Self {
        flavor: "",
        comment: "//",
        advice: |_| "",
        head: "",
        tail: "",
        indent: ["", "    "],
        types: ["float3", "float4"],
        constructors: [&FLOAT3, &FLOAT4],
        beyond_srgb: None,
        suffix: "",
        parts: &Parts::ALL,
        constant: "const $type $name = $value;",
        integer: "const int $name = $value;",
        array: ["const $type $name[$count] = {", "};"],
        trailing_comma: true,
        array_of_names: true,
        encode: None,
        reflection: "$type lit = $surface * $light;",
        functions: None,
        case: Case::Camel,
        prefix: "k",
        array_names: ["palette", "palette count"],
        reserved: &[],
    };
}

/// How a language spells the body of a function on three channels.
pub struct Functions {
    pub head: &'static str,
    /// It may hold `$call`, which gives the color at `t`, and `$drift`, which moves a loop along.
    pub tail: &'static str,
    /// Those of `palette` and of its dithered twin.
    pub signatures: [&'static str; 2],
    /// Of a number, a vector, and a vector that changes.
    pub declarations: [&'static str; 3],
    pub vector: &'static str,
    pub splat: &'static str,
    pub saturate: &'static str,
    /// What `palette` returns, and how its twin gets that back as a vector.
    pub result: &'static str,
    pub call: &'static str,
    /// Whether arithmetic works on whole vectors.
    pub has_vectors: bool,
    /// Ends each float literal.
    pub suffix: &'static str,
    /// Its own words for those of GLSL.
    pub spellings: &'static [(&'static str, &'static str)],
    /// What it must define before it can make each of these calls.
    pub helpers: &'static [(&'static str, &'static str)],
}

impl Functions {
    /// What HLSL and MSL share.
    pub const C_LIKE: Self = Self {
        head: "",
        tail: "",
        signatures: ["float3 palette(float t)", "float3 paletteDithered(float t, float2 pixel)"],
        declarations: ["float $name = $value;", "float3 $name = $value;", "float3 $name = $value;"],
        vector: "float3($value)",
        splat: "$value",
        saturate: "saturate($value)",
        result: "color",
        call: "palette(t)",
        has_vectors: true,
        suffix: "",
        spellings: &[],
        helpers: &[],
    };
}
