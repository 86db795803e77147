//! How each language spells a color, and what its numbers mean. Writing and reading share this.

use crate::color::{Color, Space};

#[derive(Debug, PartialEq)]
pub struct Constructor {
    /// Everything before the first number.
    pub open: &'static str,
    /// What stands before each number.
    pub labels: [&'static str; 4],
    pub close: &'static str,
    pub numbers: Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Floats whose space only the render target decides.
    Bare,
    Floats(Space),
    /// Encoded sRGB floats, but with the curve's straight part carried on below zero, as Godot has it.
    Unmirrored,
    /// Encoded sRGB, 0 to 255.
    Codes,
}

/// The slope of the sRGB curve at black.
const TOE: f32 = 12.92;

impl Numbers {
    /// The space that the type implies.
    pub fn space(self) -> Option<Space> {
        match self {
            Self::Bare => None,
            Self::Floats(space) => Some(space),
            Self::Unmirrored | Self::Codes => Some(Space::Srgb),
        }
    }

    /// A color's red, green, blue and alpha. `bare` is the space for [`Self::Bare`].
    pub fn write(self, color: Color, bare: Space) -> [f32; 4] {
        let mut values = color.rgba(self.space().unwrap_or(bare));
        for (value, linear) in values.iter_mut().zip(color.rgba(Space::LinearSrgb)) {
            match self {
                Self::Codes => *value *= 255.0,
                Self::Unmirrored if linear < 0.0 => *value = linear * TOE,
                _ => {}
            }
        }
        values
    }

    /// The inverse of [`Self::write`]. Without `alpha` the color is opaque.
    pub fn read(self, rgb: [f32; 3], alpha: Option<f32>, bare: Space) -> Color {
        let scale = if self == Self::Codes { 255.0 } else { 1.0 };
        let mut color = Color::new(self.space().unwrap_or(bare), rgb.map(|value| value / scale));
        if self == Self::Unmirrored {
            let linear = color.channels(Space::LinearSrgb);
            color = Color::linear(
                [0, 1, 2].map(|at| if rgb[at] < 0.0 { rgb[at] / TOE } else { linear[at] }),
            );
        }
        color.with_alpha(alpha.map_or(1.0, |alpha| alpha / scale))
    }
}

const LINEAR: Numbers = Numbers::Floats(Space::LinearSrgb);
const ENCODED: Numbers = Numbers::Floats(Space::Srgb);

const fn call(open: &'static str, numbers: Numbers) -> Constructor {
    Constructor { open, labels: [""; 4], close: ")", numbers }
}

pub const BRACES: Constructor = Constructor { close: "}", ..call("{", Numbers::Bare) };
pub const TUPLE: Constructor = call("(", LINEAR);
pub const FLOAT3: Constructor = call("float3(", Numbers::Bare);
pub const FLOAT4: Constructor = call("float4(", Numbers::Bare);
pub const HALF3: Constructor = call("half3(", Numbers::Bare);
pub const HALF4: Constructor = call("half4(", Numbers::Bare);
pub const VEC3: Constructor = call("vec3(", Numbers::Bare);
pub const VEC4: Constructor = call("vec4(", Numbers::Bare);
pub const VEC3F: Constructor = call("vec3f(", Numbers::Bare);
pub const VEC4F: Constructor = call("vec4f(", Numbers::Bare);
pub const SIMD3: Constructor = Constructor { open: "simd::float3{", ..BRACES };
pub const SIMD4: Constructor = Constructor { open: "simd::float4{", ..BRACES };
pub const GLM3: Constructor = call("glm::vec3(", Numbers::Bare);
pub const GLM4: Constructor = call("glm::vec4(", Numbers::Bare);
pub const UNITY: Constructor = call("new Color(", ENCODED);
/// Unity's curve is not sRGB's outside 0 to 1, so there it is left to Unity to apply.
pub const UNITY_LINEAR: Constructor =
    Constructor { close: ").gamma", ..call("new Color(", LINEAR) };
pub const UNREAL: Constructor = call("FLinearColor(", LINEAR);
pub const GODOT: Constructor = call("Color(", Numbers::Unmirrored);
pub const GODOT3: Constructor = call("vec3(", Numbers::Unmirrored);
pub const GODOT4: Constructor = call("vec4(", Numbers::Unmirrored);
pub const BEVY3: Constructor = call("Color::linear_rgb(", LINEAR);
pub const BEVY4: Constructor = call("Color::linear_rgba(", LINEAR);
pub const THREE: Constructor = call("new THREE.Color(", LINEAR);
pub const SWIFT: Constructor = Constructor {
    labels: ["red: ", "green: ", "blue: ", "opacity: "],
    ..call("Color(.sRGBLinear, ", LINEAR)
};

/// What a reader looks a call up in, by [`Constructor::name`]. A plain `Color` is not here: only
/// the text around it tells whose it is.
pub const READABLE: &[Constructor] = &[
    FLOAT3,
    FLOAT4,
    HALF3,
    HALF4,
    VEC3,
    VEC4,
    VEC3F,
    VEC4F,
    UNREAL,
    BEVY3,
    BEVY4,
    THREE,
    call("vec3h(", Numbers::Bare),
    call("vec4h(", Numbers::Bare),
    call("min16float3(", Numbers::Bare),
    call("min16float4(", Numbers::Bare),
    call("ImVec4(", Numbers::Bare),
    call("IM_COL32(", Numbers::Codes),
    call("Srgba(", ENCODED),
    call("fixed3(", Numbers::Bare),
    call("fixed4(", Numbers::Bare),
    call("simd_float3(", Numbers::Bare),
    call("simd_float4(", Numbers::Bare),
    call("simd_make_float3(", Numbers::Bare),
    call("simd_make_float4(", Numbers::Bare),
    call("make_float3(", Numbers::Bare),
    call("make_float4(", Numbers::Bare),
    call("vector_float3(", Numbers::Bare),
    call("vector_float4(", Numbers::Bare),
    call("packed_float3(", Numbers::Bare),
    call("SIMD3(", Numbers::Bare),
    call("SIMD4(", Numbers::Bare),
    call("XMFLOAT3(", Numbers::Bare),
    call("XMFLOAT4(", Numbers::Bare),
    call("Vec3::new(", Numbers::Bare),
    call("Vec4::new(", Numbers::Bare),
    call("MTLClearColor(", Numbers::Bare),
    call("MTLClearColorMake(", Numbers::Bare),
    call("glClearColor(", Numbers::Bare),
    call("Color32(", Numbers::Codes),
    call("FColor(", Numbers::Codes),
    call("Color8(", Numbers::Codes),
    call("from_rgba8(", Numbers::Codes),
    call("Color::srgb(", ENCODED),
    call("Color::srgba(", ENCODED),
    call("Color::rgb(", ENCODED),
    call("Color::rgba(", ENCODED),
    call("Srgba::new(", ENCODED),
    call("Srgba::rgb(", ENCODED),
    call("srgb_u8(", Numbers::Codes),
    call("srgba_u8(", Numbers::Codes),
    call("rgb_u8(", Numbers::Codes),
    call("rgba_u8(", Numbers::Codes),
    call("LinearRgba(", LINEAR),
    call("LinearRgba::new(", LINEAR),
    call("LinearRgba::rgb(", LINEAR),
    call("setRGB(", LINEAR),
    call("UIColor(", ENCODED),
    call("NSColor(", ENCODED),
    call("CGColor(", ENCODED),
    call("colorLiteral(", ENCODED),
];

impl Constructor {
    /// The type or function alone, such as `float4` or `Color::srgb`.
    pub fn name(&self) -> &'static str {
        let call = self.open.trim_start_matches("new ");
        call.split(['(', '{']).next().unwrap_or(call)
    }
}
