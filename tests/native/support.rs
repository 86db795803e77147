use std::rc::Rc;

use proptest::test_runner::{Config, RngSeed};
use soleil::color::Color;
use soleil::document::{Edit, MemoryStore, Palette, Session, Swatch};
use soleil::formats::{Import, Overrides, read_text};

pub fn hex(text: &str) -> Color {
    Color::from_hex(text).unwrap()
}

pub fn swatch(name: &str, color: &str) -> Swatch {
    Swatch { name: name.into(), color: hex(color) }
}

pub fn palette(colors: &[(&str, &str)]) -> Palette {
    Palette::new("Harbor", colors.iter().map(|(name, color)| swatch(name, color)))
}

/// A tab on `store`, which opens on three colors if that is empty.
pub fn tab(store: &MemoryStore, seed: u64) -> Session {
    let starter = palette(&[("red", "#FF0000"), ("green", "#00FF00"), ("blue", "#0000FF")]);
    Session::start(Rc::new(store.clone()), None, starter, seed)
}

pub fn step(session: &mut Session, edit: Edit) {
    session.adjust(edit).unwrap();
    session.commit();
}

pub fn names(session: &Session) -> Vec<&str> {
    session.document().palette.names().collect()
}

#[track_caller]
pub fn read(text: &str) -> Import {
    read_text(text, Overrides::default()).unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
}

/// Each color as `name=#HEX`, or `#HEX` if it has no name, with `?` in front if it is unticked.
pub fn summary(import: &Import) -> String {
    let color = |found: &soleil::formats::Found| {
        let mark = if found.ticked { "" } else { "?" };
        format!(
            "{mark}{}{}{}",
            found.name,
            if found.name.is_empty() { "" } else { "=" },
            found.color.hex()
        )
    };
    import.colors.iter().map(color).collect::<Vec<_>>().join(" ")
}

/// Checks every case before failing, so that one run shows them all.
#[track_caller]
pub fn assert_reads(cases: &[(&str, &str)]) {
    let fault = |&(text, expected): &(&str, &str)| {
        let found = read_text(text, Overrides::default()).map(|import| summary(&import));
        (found.as_deref() != Ok(expected))
            .then(|| format!("{text:?}\n    gave {found:?}\n    not  {expected:?}"))
    };
    let faults: Vec<_> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[track_caller]
pub fn assert_near<const N: usize>(actual: [f32; N], expected: [f32; N], tolerance: f32) {
    let is_near = actual
        .iter()
        .zip(expected)
        .all(|(actual, expected)| (actual - expected).abs() <= tolerance);
    assert!(is_near, "{actual:?} is not within {tolerance} of {expected:?}");
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}
