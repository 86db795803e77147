//! C++17, with Apple's simd types, glm, or no library at all.

use super::reserved::C;
use super::{Dialect, Functions};
use crate::formats::constructor::{BRACES, GLM3, GLM4, SIMD3, SIMD4};

pub const DIALECTS: [Dialect; 3] = [SIMD, GLM, PLAIN];

const SIMD: Dialect = Dialect {
    flavor: "simd",
    head: "#include <cmath>\n#include <simd/simd.h>\n\nnamespace colors {\n\n",
    tail: "\n} // namespace colors",
    types: ["simd::float3", "simd::float4"],
    constructors: [&SIMD3, &SIMD4],
    suffix: "f",
    constant: "inline constexpr $type $name = $value;",
    integer: "inline constexpr int $name = $value;",
    array: ["inline constexpr $type $name[$count] = {", "};"],
    encode: Some(
        "inline float encodeSrgb(float channel) {
    if (channel <= 0.0031308f) return 12.92f * channel;
    return 1.055f * std::pow(channel, 1.0f / 2.4f) - 0.055f;
}",
    ),
    functions: Some(&FUNCTIONS),
    reserved: &[C, "encodeSrgb glm palette paletteDithered simd Rgb"],
    ..Dialect::C_LIKE
};

/// glm's constructors are `constexpr` only in some of its configurations.
const GLM: Dialect = Dialect {
    flavor: "glm",
    head: "#include <cmath>\n#include <glm/glm.hpp>\n\nnamespace colors {\n\n",
    types: ["glm::vec3", "glm::vec4"],
    constructors: [&GLM3, &GLM4],
    functions: Some(&Functions {
        head: "#include <algorithm>\n#include <cmath>\n#include <glm/glm.hpp>\n\nnamespace colors {",
        signatures: [
            "inline glm::vec3 palette(float t)",
            "inline glm::vec3 paletteDithered(float t, glm::vec2 pixel)",
        ],
        declarations: [
            "const float $name = $value;",
            "const glm::vec3 $name = $value;",
            "glm::vec3 $name = $value;",
        ],
        vector: "glm::vec3($value)",
        ..FUNCTIONS
    }),
    constant: "inline const $type $name = $value;",
    array: ["inline const $type $name[$count] = {", "};"],
    ..SIMD
};

const PLAIN: Dialect = Dialect {
    flavor: "std::array",
    head: "#include <array>\n#include <cmath>\n\nnamespace colors {\n\n",
    types: ["std::array<float, 3>", "std::array<float, 4>"],
    constructors: [&BRACES, &BRACES],
    // An array has no arithmetic.
    reflection: "$type lit = $value;",
    functions: Some(&Functions {
        head: "#include <algorithm>\n#include <array>\n#include <cmath>\n\nnamespace colors {\n\nusing Rgb = std::array<float, 3>;",
        signatures: [
            "inline Rgb palette(float t)",
            "inline Rgb paletteDithered(float t, std::array<float, 2> pixel)",
        ],
        declarations: [
            "const float $name = $value;",
            "const Rgb $name = $value;",
            "Rgb $name = $value;",
        ],
        vector: "Rgb{$value}",
        ..FUNCTIONS
    }),
    ..SIMD
};

/// It asks nothing of a vector but an index, which all three kinds have.
const FUNCTIONS: Functions = Functions {
    head: "#include <algorithm>\n#include <cmath>\n#include <simd/simd.h>\n\nnamespace colors {",
    tail: "\n} // namespace colors",
    signatures: [
        "inline simd::float3 palette(float t)",
        "inline simd::float3 paletteDithered(float t, simd::float2 pixel)",
    ],
    declarations: [
        "const float $name = $value;",
        "const simd::float3 $name = $value;",
        "simd::float3 $name = $value;",
    ],
    vector: "simd::float3{$value}",
    saturate: "std::clamp($value, 0.0, 1.0)",
    has_vectors: false,
    suffix: "f",
    spellings: &[
        ("abs", "std::abs"),
        ("cos", "std::cos"),
        ("max", "std::max"),
        ("pow", "std::pow"),
        ("sin", "std::sin"),
    ],
    helpers: &[
        ("fract(", "const auto fract = [](float x) { return x - std::floor(x); };"),
        ("sign(", "const auto sign = [](float x) { return std::copysign(1.0f, x); };"),
        ("step(", "const auto step = [](float edge, float x) { return x < edge ? 0.0f : 1.0f; };"),
        (
            "mix(",
            "const auto mix = [](float a, float b, float x) { return a * (1.0f - x) + b * x; };",
        ),
        (
            "smoothstep(",
            "const auto smoothstep = [](float start, float end, float x) {
    x = std::clamp((x - start) / (end - start), 0.0f, 1.0f);
    return x * x * (3.0f - 2.0f * x);
};",
        ),
        (
            "blend(",
            "const auto blend = [](auto from, auto to, float share) {
    for (int i = 0; i < 3; ++i) from[i] = from[i] * (1.0f - share) + to[i] * share;
    return from;
};",
        ),
    ],
    ..Functions::C_LIKE
};
