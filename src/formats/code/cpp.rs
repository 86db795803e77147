//! C++17, with Apple's simd types, glm, or no library at all.

use super::Dialect;
use super::reserved::C;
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
    reserved: &[C, "encodeSrgb glm simd"],
    ..Dialect::C_LIKE
};

/// glm's constructors are `constexpr` only in some of its configurations.
const GLM: Dialect = Dialect {
    flavor: "glm",
    head: "#include <cmath>\n#include <glm/glm.hpp>\n\nnamespace colors {\n\n",
    types: ["glm::vec3", "glm::vec4"],
    constructors: [&GLM3, &GLM4],
    constant: "inline const $type $name = $value;",
    array: ["inline const $type $name[$count] = {", "};"],
    ..SIMD
};

const PLAIN: Dialect = Dialect {
    flavor: "std::array",
    head: "#include <array>\n#include <cmath>\n\nnamespace colors {\n\n",
    types: ["std::array<float, 3>", "std::array<float, 4>"],
    constructors: [&BRACES, &BRACES],
    ..SIMD
};
