use soleil::color::curve::{Form, fit};
use soleil::color::{Blend, Color, Easing, Ramp, Space, Stop, Style};
use soleil::document::{Document, Palette, Swatch};
use soleil::formats::gradient::Subject;
use soleil::formats::{FORMATS, Format, Options, Reason};

use crate::support::{hex, read};

#[track_caller]
fn opened(text: &str) -> Ramp {
    let gradient = read(text).gradient.unwrap_or_else(|| panic!("no gradient in {text}"));
    gradient.ramp(gradient.own()).unwrap()
}

/// The worst difference in codes, away from hard edges at round numbers.
fn gap(ramp: &Ramp, expected: impl Fn(f32) -> Color) -> u8 {
    let at =
        |t| ramp.at(t).codes().into_iter().zip(expected(t).codes()).map(|(a, b)| a.abs_diff(b));
    (0..97).flat_map(|step| at((step as f32 + 0.37) / 97.0)).max().unwrap()
}

#[test]
fn a_css_gradient_opens_with_its_stops_and_its_blend() {
    let cases = [
        ("linear-gradient(red, blue)", "Srgb #FF0000@0 #0000FF@100"),
        (
            "  background: LINEAR-GRADIENT( 90deg , #F00 0% ,#00F 100% ) ;\r\n",
            "Srgb #FF0000@0 #0000FF@100",
        ),
        (
            "linear-gradient(to right in oklch longer hue, red, lime, blue 80%)",
            "OklchLonger #FF0000@0 #00FF00@40 #0000FF@80",
        ),
        ("linear-gradient(oklab(0 0 0), white)", "Oklab #000000@0 #FFFFFF@100"),
        (
            "radial-gradient(circle at 50% 50%, red 0 30%, blue 30% 100%)",
            "Srgb #FF0000@0 #FF0000@30 #0000FF@30 #0000FF@100",
        ),
        (
            "conic-gradient(from 90deg, red, blue 90deg, lime 0.5turn)",
            "Srgb #FF0000@0 #0000FF@25 #00FF00@50",
        ),
        ("linear-gradient(red 50%, blue 20%)", "Srgb #FF0000@50 #0000FF@50"),
        (
            "background: #020024;\nbackground: linear-gradient(90deg, rgba(2,0,36,1) 0%, rgba(0, 212, 255, 0.2) 100%);",
            "Srgb #020024@0 #00D4FF33@100",
        ),
    ];
    for (text, expected) in cases {
        let gradient = read(text).gradient.expect(text);
        let stops = gradient
            .own()
            .iter()
            .map(|pin| format!(" {}@{:.0}", pin.color.hex(), pin.position * 100.0));
        assert_eq!(format!("{:?}{}", gradient.style.blend, String::from_iter(stops)), expected);
    }
}

#[test]
fn a_css_hint_moves_the_middle() {
    let ramp = opened("linear-gradient(black, 25%, white)");
    assert!(gap(&ramp, |t| Color::new(Space::Srgb, [t.sqrt(); 3])) <= 1);
}

#[test]
fn a_css_gradient_that_cannot_be_followed_gives_its_colors_and_the_cause() {
    for (text, reason) in [
        ("linear-gradient(#f00 10px, #00f 40px)", Reason::StopPosition),
        ("linear-gradient(in hsl, #f00, #00f)", Reason::BlendSpace),
        ("linear-gradient(#f00, #00f 4", Reason::CutOff),
    ] {
        let import = read(text);
        assert_eq!((import.gradient, import.colors.len()), (None, 2), "{text}");
        assert_eq!(import.skipped[0].reason, reason);
    }
}

#[test]
fn cosine_coefficients_open_however_they_are_written() {
    let expected = |t: f32| {
        let channel = |(cycles, phase): (f32, f32)| {
            0.5 + 0.4 * (std::f32::consts::TAU * (cycles * t + phase)).cos()
        };
        Color::new(Space::Srgb, [(1.0, 0.0), (0.7, 0.15), (0.4, 0.2)].map(channel))
    };
    for text in [
        "vec3 a = vec3(0.5); vec3 b = vec3(0.4, 0.4, 0.4);\nvec3 c = vec3(1.0, 0.7, 0.4);\nvec3 d = vec3(0.0, 0.15, 0.20);\nreturn a + b*cos(6.28318*(c*t+d));",
        "vec3 a = vec3(0.5, 0.5, 0.5);\r\nvec3 b = vec3(0.4, 0.4, 0.4);\r\nvec3 c = vec3(1.0, 0.7, 0.4);\r\nvec3 d = vec3(0.0, 0.15, 0.2);",
        "col = pal( p.x, vec3(0.5,0.5,0.5),vec3(0.4,0.4,0.4),vec3(1.0,0.7,0.4),vec3(0.0,0.15,0.20) );",
        "[[0.500 0.500 0.500] [0.400 0.400 0.400] [1.000 0.700 0.400] [0.000 0.150 0.200]]",
        "[[0.5, 0.5, 0.5], [0.4, 0.4, 0.4], [1.0, 0.7, 0.4], [0.0, 0.15, 0.2]] // cosine palette",
        "0.5, 0.5, 0.5\t0.4, 0.4, 0.4\t1.0, 0.7, 0.4\t0.00, 0.15, 0.20",
        "a\tb\tc\td\r\n0.5, 0.5, 0.5  0.4, 0.4, 0.4  1.0, 0.7, 0.4  0.00, 0.15, 0.20\r\n",
        "float3 color = .5 + .4 * cos(2. * PI * (float3(1, .7, .4) * x + float3(0, .15, .2)));",
        "return vec3f(0.5) + vec3f(0.4) * cos(TAU * (vec3f(1.0, 0.7, 0.4) * t + vec3f(0.0, 0.15, 0.2)));",
    ] {
        assert!(gap(&opened(text), expected) <= 1, "{text}");
        assert_eq!(read(text).colors.len(), 8, "coefficients are no colors: {text}");
    }
}

#[test]
fn a_cosine_of_time_and_place_opens_over_one_period() {
    let expected = |t: f32| {
        let channel = |phase: f32| 0.5 + 0.5 * (std::f32::consts::TAU * t + phase).cos();
        Color::new(Space::Srgb, [0.0, 2.0, 4.0].map(channel))
    };
    for angle in ["t", "uv.x", "iTime+uv.xyx", "uv.x - iTime"] {
        let text = format!(
            "void mainImage(out vec4 color, in vec2 pixel) {{\n  vec2 uv = pixel / iResolution.xy;\n  vec3 col = 0.5 + 0.5*cos({angle} + vec3(0,2,4));\n  color = vec4(col, 1.0);\n}}"
        );
        assert!(gap(&opened(&text), expected) <= 1, "{angle}");
    }
}

#[test]
fn four_plain_colors_are_not_taken_for_coefficients() {
    let text = "vec3 a = vec3(1.0, 0.2, 0.1);\nvec3 b = vec3(0.1, 0.8, 0.3);\nvec3 c = vec3(0.2, 0.3, 0.9);\nvec3 d = vec3(0.9, 0.9, 0.2);";
    assert_eq!((read(text).gradient, read(text).colors.len()), (None, 4));
}

#[test]
fn a_color_that_pulses_with_time_and_place_is_no_gradient() {
    let import = read("vec3 col = vec3(0.2, 0.4, 0.8) + 0.1 * sin(iTime + uv.x);");
    assert_eq!((import.gradient, import.colors.len()), (None, 1));
}

#[test]
fn every_gradient_that_soleil_writes_as_text_opens_again() {
    let stops = [(0.1, "#264653"), (0.4, "#808080"), (0.4, "#E9C46A"), (0.9, "#E76F51")]
        .map(|(position, color)| Stop { position, color: hex(color) });
    let formats = FORMATS.iter().filter(|format| format.has_functions() || format.id == "css");
    for (format, blend) in formats.flat_map(|format| Blend::ALL.map(|blend| (format, blend))) {
        for (easing, looping) in Easing::ALL.into_iter().zip([false, true, true]) {
            let ramp = Ramp::new(&stops, Style { blend, easing, looping }).unwrap();
            for flavor in 0..format.choices().flavors.len().max(1) {
                let options = Options { flavor, ..format.defaults() };
                let reopened = |fit| {
                    let subject = Subject { title: "Harbor", ramp: &ramp, fit, dither: looping };
                    let text = format.write_gradient(&subject, &options).lines.text();
                    assert!(
                        read(&text)
                            .colors
                            .iter()
                            .all(|found| found.name.is_empty() || format.id == "css"),
                        "{text}"
                    );
                    opened(&text)
                };
                let context = format!("{} {flavor} {:?}", format.id, ramp.style());
                let allowed = if format.id == "css" && easing == Easing::Smooth { 3 } else { 0 };
                assert!(gap(&reopened(None), |t| ramp.at(t)) <= allowed, "{context}");
                if format.has_functions() && blend == Blend::Oklab {
                    for fit in &[Form::Cosine, Form::Polynomial(6)]
                        .map(|form| fit(&ramp, form, options.space).unwrap())
                    {
                        let expected = |t| fit.curve.color(t, options.space);
                        assert!(gap(&reopened(Some(fit)), expected) <= 1, "{context} {fit:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn named_colors_are_kept_when_their_arithmetic_is_a_curve() {
    for blend in ["sky + sun * d * d", "sky + sun * (0.5 + 0.5 * sin(iTime))"] {
        let import = read(&format!(
            "vec3 sky = vec3(0.2, 0.4, 0.8); vec3 sun = vec3(1.0, 0.6, 0.2); vec3 col = {blend};"
        ));
        assert_eq!(Vec::from_iter(import.colors.iter().map(|found| &found.name)), ["sky", "sun"]);
    }
}

#[test]
fn a_file_with_the_palette_and_its_gradient_gives_both() {
    let swatches = [("deep", "#264653"), ("sand", "#E9C46A"), ("coral", "#E76F51")];
    let palette = Palette::new(
        "Harbor",
        swatches.map(|(name, color)| Swatch { name: name.into(), color: hex(color) }),
    );
    let ramp = Document::from(palette.clone()).ramp().unwrap();
    for format in ["msl", "glsl", "wgsl", "cpp"].map(|id| Format::find(id).unwrap()) {
        let options = format.defaults();
        let constants =
            String::from_utf8(format.write(&palette, &options).unwrap().into_bytes()).unwrap();
        for fit in [None, fit(&ramp, Form::Cosine, options.space)] {
            let subject = Subject { title: "Harbor", ramp: &ramp, fit: fit.as_ref(), dither: true };
            let function = format.write_gradient(&subject, &options).lines.text();
            for text in [format!("{constants}{function}"), format!("{function}{constants}")] {
                let import = read(&text);
                let colors: Vec<_> = import
                    .colors
                    .iter()
                    .map(|found| (found.name.as_str(), found.color.hex()))
                    .collect();
                assert_eq!(colors, swatches.map(|(name, color)| (name, color.into())), "{text}");
                assert!(import.gradient.is_some(), "{text}");
            }
        }
    }
}

#[test]
fn repeats_of_a_css_gradient_and_further_cosines_add_no_colors() {
    let css = "background: #12c2e9;\nbackground: -webkit-linear-gradient(to right, #f64f59, #c471ed, #12c2e9);\nbackground: linear-gradient(to right, #f64f59, #c471ed, #12c2e9);";
    assert_eq!(read(css).colors.len(), 3);
    let calls = "if (y > 0.5) col = pal(x, vec3(0.5, 0.5, 0.5), vec3(0.5, 0.5, 0.5), vec3(1.0, 1.0, 1.0), vec3(0.0, 0.33, 0.67));\n";
    assert_eq!(read(&calls.repeat(7)).colors, read(calls).colors);
}
