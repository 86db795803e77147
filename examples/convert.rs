//! Reads any file that Soleil imports, and writes it in any format that Soleil exports.
//!
//! ```sh
//! cargo run --example convert -- palette.ase glsl [linear-p3] > palette.glsl
//! ```
//!
//! Guesses, skipped input and losses go to standard error.

use std::io::Write;
use std::process::ExitCode;

use soleil::color::Space;
use soleil::document::{Palette, Swatch};
use soleil::formats::{FORMATS, Format, Overrides, read_file};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let result = match &arguments[..] {
        [path] => convert(path, "hex", None),
        [path, format] => convert(path, format, None),
        [path, format, space] => convert(path, format, Some(space)),
        _ => Err("usage: convert FILE [FORMAT [SPACE]]".into()),
    };
    result.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn convert(path: &str, format: &str, space: Option<&str>) -> Result<(), String> {
    let format = Format::find(format)
        .ok_or_else(|| unknown(format, FORMATS.iter().map(|format| format.id)))?;
    let mut options = format.defaults();
    if let Some(id) = space {
        let known = Space::ALL.into_iter().find(|space| space.id() == id);
        options.space = known.ok_or_else(|| unknown(id, Space::ALL.into_iter().map(Space::id)))?;
        if format.settle(&options) != options {
            return Err(format!("{} is always in {}", format.name, format.defaults().space.name()));
        }
    }

    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let import =
        read_file(&bytes, Overrides::default()).map_err(|error| format!("{path}: {error:?}"))?;
    import.guesses.iter().for_each(|guess| eprintln!("guessed: {guess:?}"));
    import.skipped.iter().for_each(|skipped| eprintln!("{skipped:?}"));
    let (ticked, unticked): (Vec<_>, Vec<_>) =
        import.colors.into_iter().partition(|found| found.ticked);
    unticked
        .iter()
        .for_each(|found| eprintln!("left out on account of its name: {:?}", found.name));

    let swatches = ticked.into_iter().map(|found| Swatch { name: found.name, color: found.color });
    let palette = Palette::new(import.title, swatches);
    for (loss, positions) in format.losses(&palette, &options) {
        eprintln!("changed: {loss:?} at {positions:?}");
    }
    let export = format.write(&palette, &options).ok_or("no colors to write")?;
    std::io::stdout().write_all(&export.into_bytes()).map_err(|error| error.to_string())
}

fn unknown<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> String {
    format!("{id} is not one of: {}", known.collect::<Vec<_>>().join(", "))
}
