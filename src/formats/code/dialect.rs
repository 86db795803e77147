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
        case: Case::Camel,
        prefix: "k",
        array_names: ["palette", "palette count"],
        reserved: &[],
    };
}
