//! Every export, put through the compiler or program that it is meant for. `scripts/prove` installs
//! those, and a missing one fails the test.

mod checkers;
mod gradients;
mod palettes;
mod programs;
mod vision;

use checkers::{Depth, check, reference};
use soleil::color::Space;
use soleil::document::Palette;
use soleil::formats::{Case, FORMATS, Format, Loss, Options, Parts};

fn file(format: &Format, palette: &Palette, options: &Options) -> Vec<u8> {
    format.write(palette, options).unwrap().into_bytes()
}

/// The default options, in each of the format's flavors.
fn flavors(format: &Format) -> impl Iterator<Item = Options> {
    (0..format.choices().flavors.len().max(1)).map(|flavor| Options { flavor, ..format.defaults() })
}

#[test]
fn every_format_gives_the_values_that_colorjs_gives() {
    for format in &FORMATS {
        for options in flavors(format) {
            let mut runs =
                vec![(palettes::hostile(), options.clone()), (palettes::single(), options.clone())];
            runs.push((
                palettes::hostile(),
                Options { alpha: false, parts: Parts::Array, indices: true, ..options.clone() },
            ));
            let spaces = Space::ALL
                .into_iter()
                .filter(|&space| format.choices().space || space == options.space);
            runs.extend(
                spaces.map(|space| (palettes::ordinary(), Options { space, ..options.clone() })),
            );

            for (palette, options) in runs {
                let options = format.settle(&options);
                let changed: Vec<_> = format
                    .losses(&palette, &options)
                    .into_iter()
                    .filter(|loss| loss.0 != Loss::BeyondTarget)
                    .flat_map(|loss| loss.1)
                    .collect();
                for reading in check(format, &file(format, &palette, &options), Depth::Run) {
                    let context = format!(
                        "{} in {:?}, {:?}, {options:?}",
                        format.id, reading.space, palette.name
                    );
                    let expected = reference(&palette, reading.space.unwrap_or(options.space));
                    assert_eq!(reading.colors.len(), expected.len(), "{context}");
                    for (at, (actual, expected)) in reading.colors.iter().zip(expected).enumerate()
                    {
                        let is_near = actual.iter().zip(expected).all(|(actual, expected)| {
                            (actual - expected).abs() <= reading.tolerance * expected.abs().max(1.0)
                        });
                        assert!(
                            (is_near && actual.len() >= 3 + usize::from(options.alpha))
                                || changed.contains(&at),
                            "{context}: slot {at} is {actual:?}, not {expected:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn no_reserved_word_breaks_any_language_in_any_naming_style() {
    let mut faults = Vec::new();
    for format in FORMATS.iter().filter(|format| format.choices().style) {
        for options in flavors(format) {
            let styles = Case::ALL.map(|case| (case, "", Parts::Both)).into_iter().chain([
                (Case::Snake, "gl", Parts::Constants),
                (Case::Camel, "9 é*/", Parts::Both),
            ]);
            for (case, prefix, parts) in styles {
                let options = Options {
                    case,
                    prefix: prefix.into(),
                    parts,
                    indices: true,
                    ..options.clone()
                };
                let code = file(format, &palettes::reserved(), &options);
                if std::panic::catch_unwind(|| check(format, &code, Depth::Compile)).is_err() {
                    faults.push(format!("{} {case:?} {prefix:?}", format.id));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_checker_refuses_what_is_broken() {
    for format in &FORMATS {
        let mut broken = file(format, &palettes::single(), &format.defaults());
        broken.splice(..0, *b"} ( \"broken\n");
        assert!(
            std::panic::catch_unwind(|| check(format, &broken, Depth::Run)).is_err(),
            "{}",
            format.id
        );
    }
}
