//! Linear 0.5 is #BC and encoded 0.5 is #80, so a color's hex tells which space it was read in.

use soleil::color::Space;
use soleil::formats::{Because, Guess};

use crate::support::{assert_near, assert_reads, read};

#[test]
fn shader_floats_are_linear() {
    let literals = [
        "float3(1.0, 0.5, 0.0)",
        "half4(1.0h, .5h, 0.h, 1.h)",
        "vec3(1., 5e-1, 0)",
        "vec4f(1, 0.5, 0, 1)",
        "vec3<f32>(1.0, 0.5, 0.0)",
        "simd::float4{1.0f, 0.5f, 0.0f, 1.0f}",
        "SIMD4<Float>(1, 0.5, 0, 1)",
        "{ 1.0f, 0.5f, 0.0f }",
        "(1.0, 0.5, 0.0, 1.0)",
        "[1.000000, 0.500000, 0.000000, 1.000000]",
        "vec3(255.0, 127.5, 0.0) / 255.0",
        "float3(255.0/255.0, 127.5 / 255., -0.0)",
        "vec3(255, 127.5, 0) * (1.0 / 255.0)",
        "vec4(vec3(1.0, 0.5, 0.0), 1.0)",
        "vec4(vec3(255, 127.5, 0) / 255.0, 1.0)",
        "vec3(255, 127.5, 0) / vec3(255)",
        "(1. / 255.) * vec3(255, 127.5, 0)",
        "Color((1.0, 0.5, 0.0))",
        "vec3(\n  1.0, /* green */ 0.5,\n  0.0\n)",
    ];
    assert_reads(&literals.map(|text| (text, "#FFBC00")));
    assert_reads(&[
        ("vec3(0.5)", "#BCBCBC"),
        ("vec4(0.5)", "#BCBCBC80"),
        ("vec4(vec3(0.5), 1.0)", "#BCBCBC"),
    ]);
}

#[test]
fn an_engines_type_tells_its_space() {
    let linear = [
        "FLinearColor(1.0f, 0.5f, 0.0f)",
        "(R=1.000000,G=0.500000,B=0.000000,A=1.000000)",
        "Color::linear_rgb(1.0, 0.5, 0.0)",
        "LinearRgba::new(1.0, 0.5, 0.0, 1.0)",
        "LinearRgba { red: 1.0, green: 0.5, blue: 0.0, alpha: 1.0 }",
        "new THREE.Color(1, 0.5, 0)",
        "new Color(1, 0.5, 0)",
        "material.color.setRGB(1, 0.5, 0)",
        "Color(.sRGBLinear, red: 1, green: 0.5, blue: 0)",
        "new Color(1f, 0.5f, 0f).gamma",
    ];
    let encoded = [
        "new Color(1f, 0.5f, 0f)",
        "new Color(1f, 0.5f, 0f, 1f).linear",
        "new Color32(255, 128, 0, 255)",
        "RGBA(1.000, 0.500, 0.000, 1.000)",
        "FColor(255, 128, 0)",
        "(B=0,G=128,R=255,A=255)",
        "Color(1, 0.5, 0)",
        "Color.from_rgba8(255, 128, 0)",
        "Color(\"#ff8000\")",
        "Color::srgb(1.0, 0.5, 0.0)",
        "Color::srgb_u8(255, 128, 0)",
        "Color::rgb(1.0, 0.5, 0.0)",
        "new THREE.Color(0xff8000)",
        "color.setRGB(1, 0.5, 0, THREE.SRGBColorSpace)",
        "Color(red: 1, green: 0.5, blue: 0, opacity: 1)",
        "UIColor(red: 255/255, green: 128/255, blue: 0, alpha: 1)",
        "Color(0xFFFF8000)",
        "[UIColor colorWithRed:1.0 green:0.5 blue:0.0 alpha:1.0]",
        "#colorLiteral(red: 1, green: 0.5, blue: 0, alpha: 1)",
        "SKColor(red: 1, green: 0.5, blue: 0, alpha: 1)",
        "Srgba { red: 1.0, green: 0.5, blue: 0.0, alpha: 1.0 }",
        "IM_COL32(255, 128, 0, 255)",
        "rgb(1.0, 0.5, 0.0)",
    ];
    assert_reads(&linear.map(|text| (text, "#FFBC00")));
    assert_reads(&encoded.map(|text| (text, "#FF8000")));
    assert_near(
        read("Color(.displayP3, red: 1, green: 0, blue: 0)").colors[0]
            .color
            .channels(Space::LinearSrgb),
        [1.22494, -0.04206, -0.01964],
        1e-5,
    );
}

#[test]
fn a_float_constructor_is_never_0_to_255() {
    for text in [
        "float4(3, 7, 1, 1)",
        "float4 glow = {3, 7, 1, 1};",
        "{3.0f, 7.0f, 1.0f}",
        "(3.0, 7.0, 1.0)",
    ] {
        assert_eq!(
            read(text).colors[0].color.channels(Space::LinearSrgb),
            [3.0, 7.0, 1.0],
            "{text}"
        );
    }
    assert_reads(&[("SKY = (0, 128, 255)\nINK = (1, 1, 1)", "SKY=#0080FF INK=#010101")]);
}

#[test]
fn a_web_shaders_floats_are_encoded() {
    let import =
        read("void mainImage(out vec4 o, vec2 p) { vec3 sky = vec3(0.5); o = vec4(sky, 1); }");
    assert_eq!(
        (import.colors[0].color.hex().as_str(), &import.guesses[..]),
        ("#808080", &[Guess::Space(Space::Srgb, Because::WebShader)][..])
    );
    assert_reads(&[(
        "uniform vec3 sky : source_color = vec3(0.5);\nconst vec3 fog = vec3(0.5);",
        "sky=#808080 fog=#BCBCBC",
    )]);
}

#[test]
fn a_color_is_named_by_its_identifier_or_its_comment() {
    assert_reads(&[
        ("constant float3 kSkyBlue = float3(0, 0, 1); // not this", "SkyBlue=#0000FF"),
        ("#define SKY vec3(0, 0, 1)\n#define INK vec3(0)", "SKY=#0000FF INK=#000000"),
        ("pub const SKY: Color = Color::srgb(0.0, 0.0, 1.0);", "SKY=#0000FF"),
        ("const sky: vec3<f32> =\n    vec3<f32>(0.0, 0.0, 1.0);", "sky=#0000FF"),
        ("const SKY := Color(0, 0, 1) # blue", "SKY=#0000FF"),
        (
            "static const FLinearColor Sky(0, 0, 1);\nglm::vec3 ink{0, 0, 0};",
            "Sky=#0000FF ink=#000000",
        ),
        ("float sky[3] = {0, 0, 1};\nint indices[] = {0, 1, 2};", "sky=#0000FF"),
        ("vec3 a = vec3(0, 0, 1), b = vec3(0);", "a=#0000FF b=#000000"),
        (
            "const sky = new THREE.Color('#00f'), ink = new THREE.Color('black');",
            "sky=#0000FF ink=#000000",
        ),
        (
            "float3 all[] = {\n  {0, 0, 1}, // sky\n  float3(0, 0, 1), /* sea */\n  {0, 0, 0}\n};",
            "sky=#0000FF sea=#0000FF #000000",
        ),
        ("sky = (0.0, 0.0, 1.0, 1.0)\ncolors = [sky, (0.0, 0.0, 1.0, 1.0)]", "sky=#0000FF"),
    ]);
}

#[test]
fn positions_directions_and_normals_start_unticked() {
    let shader = "
        vec3 lightDir = normalize(vec3(1, 1, 0));
        vec3 camera_pos = vec3(0, 0, 1);
        vec3 normals[2] = vec3[2](vec3(0, 1, 0), vec3(1, 0, 0));
        vec3 upColor = vec3(0, 0, 1);
        uint seed = (x * 0x9E3779B9) & 0xFFFFFF;
        float d = sdBox(p, 1.0, 2.0, 3.0);";
    assert_reads(&[(shader, "?#FFFF00 ?camera_pos=#0000FF ?#00FF00 ?#FF0000 upColor=#0000FF")]);
}

#[test]
fn a_declared_type_gives_bare_numbers_their_meaning() {
    assert_reads(&[
        (
            "Color Orange = new(1f, 0.5f, 0f);\nColor32 ink = new(1, 2, 3, 255);\nLog(\"step three\");",
            "Orange=#FF8000 ink=#010203",
        ),
        (
            "_Tint (\"Tint\", Color) = (1, 0.5, 0, 1)\n_Wind (\"Wind\", Vector) = (1, 0, 0, 0)",
            "_Tint=#FF8000",
        ),
        (
            "const int pal[2][3] = {{255, 128, 0}, {1, 2, 3}};\nFVector Spawn{0.f, 0.f, 100.f};",
            "#FF8000 #010203",
        ),
        (
            "bl_info = {\"blender\": (2, 80, 0)}\nn.inputs[\"Base Color\"].default_value = (1, 0.5, 0, 1)",
            "?blender=#FFFF00 Base Color=#FFBC00",
        ),
        ("a = Color(0x80000000)\nb = Color(0xFF6200EE)", "a=#00000080 b=#6200EE"),
        ("<resources><color name=\"x\">#FF6200EE</color></resources>", "#6200EE"),
        (
            "bg = \"#000000\"\nall = [\"264653\", \"2a9d8f\"]\nconst uint SKY = 0x010203u; h &= 0x7fffff;",
            "bg=#000000 #264653 #2A9D8F SKY=#010203",
        ),
    ]);
}

#[test]
fn vectors_in_arithmetic_start_unticked_and_colors_with_such_words_do_not() {
    let shader = "
        float y = dot(c.rgb, vec3(1, 1, 0));
        pos += vec3(0, 1, 0);
        vec3 lightdir = -vec3(1, 0, 0);
        col = pow(col, vec3(1.0));
        float d = sdBox(p - vec3(0, 1, 1), s);
        vec3 eyeWhite = vec3(1), skyUp = vec3(0, 0, 1);
        col = mix(col, vec3(1, 0, 1), fog);";
    assert_reads(&[(
        shader,
        "?#FFFF00 ?pos=#00FF00 ?#FF0000 ?#FFFFFF ?#00FFFF eyeWhite=#FFFFFF skyUp=#0000FF #FF00FF",
    )]);
}
