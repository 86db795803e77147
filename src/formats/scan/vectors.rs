//! Whether a vector is more likely something other than a color.

use heck::ToSnakeCase;

use super::cursor::Cursor;

const COLORFUL: &str = "col color colors colour colours tint rgb rgba pal palette albedo";
/// Words that make a name one of geometry, wherever they stand in it.
const GEOMETRY: &str = "pos position positions dir direction directions normal normals nor norm nrm \
    tangent axis offset origin forward velocity vertex vertices translation rotation location \
    extents dimensions children indices version blender luma weights";
/// Words that do so only among their like: `camUp` is no color, but `skyUp` may be.
const HINTS: &str = "eye up target center centre size scale grid spawn ro rd p q n l v lig ta cam \
    camera world local light ray box half vec vector k g u";
/// Functions whose vectors are no colors, or not in RGB.
const MATH: &str = "normalize dot cross length distance reflect refract pow fract floor mod sin cos \
    step smoothstep clamp mat3 mat4 float3x3 float4x4 mat3x3 mat3x3f translate rotate lookAt hsv2rgb \
    hsl2rgb hsb2rgb hsvToRgb";

fn words(name: &str) -> Vec<String> {
    let word = |word: &str| word.trim_end_matches(|digit: char| digit.is_ascii_digit()).to_owned();
    name.to_snake_case().split('_').map(word).collect()
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_colorful(name: &str) -> bool {
    words(name).iter().any(|word| lists(COLORFUL, word))
}

pub fn is_geometry(name: &str) -> bool {
    let words = words(name);
    let is_telling =
        |word: &String| lists(GEOMETRY, word) || word.ends_with("dir") || word.ends_with("pos");
    (words.iter().any(is_telling) || words.iter().all(|word| lists(HINTS, word)))
        && !is_colorful(name)
}

/// Whether the vector that starts here is passed to a function of geometry, such as `sdBox`.
pub fn is_in_math(start: Cursor) -> bool {
    let is_math = |name: &str| {
        lists(MATH, name)
            || name.strip_prefix("sd").is_some_and(|shape| shape.starts_with(char::is_uppercase))
    };
    start
        .open_brackets(40)
        .find_map(|open| open.back(1).word().filter(|_| open.is(b"(")))
        .is_some_and(is_math)
}
