//! Gradients as code, run where that is possible, against colorjs.io's blends.

use std::process::Command;

use soleil::color::curve::{Form, fit};
use soleil::color::{Blend, Color, Easing, Ramp, Space, Stop, Style};
use soleil::formats::gradient::{Subject, Written};
use soleil::formats::{FORMATS, Format, Options};

use crate::checkers::{Depth, check};
use crate::flavors;
use crate::programs::{here, numbers, python, run, scratch};

/// With a gray, a translucent stop, a hard edge, and blends that leave sRGB.
const STOPS: [(f32, &str); 6] = [
    (0.1, "#0000FF"),
    (0.3, "#00FF00"),
    (0.45, "#808080"),
    (0.7, "#FF000080"),
    (0.7, "#FFFF00"),
    (0.9, "#264653"),
];

fn ramp(style: Style) -> Ramp {
    let stop = |(position, hex)| Stop { position, color: Color::from_hex(hex).unwrap() };
    Ramp::new(&STOPS.map(stop), style).unwrap()
}

fn write(format: &Format, ramp: &Ramp, form: Form, options: &Options) -> Written {
    let fit = fit(ramp, form, options.space);
    let subject = Subject { title: "say \"hi\" */\n\\", ramp, fit: fit.as_ref(), dither: true };
    format.write_gradient(&subject, options)
}

/// By colorjs.io: the worst gap in codes and the worst CIEDE2000 from [`STOPS`] to `colors`, which
/// are evenly spaced from 0 to 1.
fn judge(style: Style, space: Space, colors: &[Vec<f32>]) -> [f32; 2] {
    let case = serde_json::json!({ "stops": STOPS, "style": style, "space": space.id(), "colors": colors });
    serde_json::from_str(&run(Command::new("node")
        .arg(here("harness/judge.js"))
        .arg(case.to_string())))
    .unwrap()
}

/// Between them, these have every blend, easing and space.
fn cases() -> impl Iterator<Item = (Style, Space)> {
    (0..10).map(|at| {
        let style = Style {
            blend: Blend::ALL[at % 5],
            easing: Easing::ALL[at % 4 % 3],
            looping: at % 3 == 1,
        };
        (style, Space::ALL[at % 6])
    })
}

#[test]
fn every_function_compiles_and_the_exact_ones_that_can_run_give_the_gradient() {
    for format in FORMATS.iter().filter(|format| format.has_functions()) {
        for options in flavors(format) {
            let fitted = [Form::Cosine, Form::Polynomial(7)]
                .map(|form| (Style::default(), options.space, form));
            for (style, space, form) in
                cases().map(|(style, space)| (style, space, Form::Exact)).chain(fitted)
            {
                let options = format.settle(&Options { space, ..options.clone() });
                let code = write(format, &ramp(style), form, &options).lines.text();
                for reading in check(format, code.as_bytes(), Depth::Gradient) {
                    assert_eq!(reading.colors.len(), 256);
                    let [codes, difference] = judge(style, options.space, &reading.colors);
                    if form == Form::Exact {
                        assert!(codes < 0.5, "{codes} codes off:\n{code}");
                    } else {
                        assert_is_stated(difference, &code);
                    }
                }
            }
        }
    }
}

/// The statement covers more places than are measured here, so it may be a little higher.
#[track_caller]
fn assert_is_stated(measured: f32, code: &str) {
    let stated = stated(code);
    assert!((0.9 * stated - 0.05..stated + 0.05).contains(&measured), "{measured}:\n{code}");
}

fn stated(code: &str) -> f32 {
    code.split_once(" at worst").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_color_ramp_in_blender_strays_as_far_as_it_says() {
    let format = Format::find("blender").unwrap();
    for (at, (style, _)) in cases().enumerate().take(5) {
        let code = write(format, &ramp(style), Form::Exact, &format.defaults()).lines.text();
        let path = scratch().join("ramp.py");
        std::fs::write(&path, &code).unwrap();
        let colors =
            numbers(&run(
                python(["blender-5.0", "blender-4.5"][at % 2], "blender_ramp.py").arg(path)
            ));
        assert_eq!(colors.len(), 256);
        let [_, difference] = judge(style, Space::LinearSrgb, &colors);
        assert!(difference < stated(&code) + 0.05 && stated(&code) < 1.5, "{difference}:\n{code}");
    }
}
