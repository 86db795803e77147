//! Real palette files and CSS colors, against what independent readers make of them.
//!
//! The corpus is other people's work and is not in this repository. `SOLEIL_CORPUS` names its folder.

use std::path::PathBuf;

use serde_json::Value;
use soleil::color::{Color, Lab, Space};
use soleil::formats::{Overrides, read_file, read_text};

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var("SOLEIL_CORPUS").expect("SOLEIL_CORPUS names the corpus"))
        .join(name)
}

fn json(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(path(name)).unwrap()).unwrap()
}

fn is_near(color: Color, hex: &Value, tolerance: u8) -> bool {
    let digits = format!("{:F<8}", &hex.as_str().unwrap()[1..]);
    let expected = u32::from_str_radix(&digits, 16).unwrap().to_be_bytes();
    color.codes().iter().zip(expected).all(|(code, expected)| code.abs_diff(expected) <= tolerance)
}

#[test]
fn every_palette_file_gives_its_colors_and_names_in_order() {
    let files = json("palettes/expected.json");
    let mut faults = Vec::new();
    for case in files.as_array().unwrap() {
        let file = case["file"].as_str().unwrap();
        let expected = case["colors"].as_array().unwrap();
        let found = match read_file(
            &std::fs::read(path("palettes").join(file)).unwrap(),
            Overrides::default(),
        ) {
            Ok(import) if import.colors.len() == expected.len() => import.colors,
            other => {
                faults.push(format!(
                    "{file}: {:?}, not {} colors",
                    other.map(|import| import.colors.len()),
                    expected.len()
                ));
                continue;
            }
        };
        for (found, expected) in found.iter().zip(expected) {
            let name = expected["name"].as_str().unwrap_or_default().trim();
            let tolerance = case["tolerance"].as_u64().unwrap() as u8;
            if !is_near(found.color, &expected["hex"], tolerance)
                || found.name != name
                || !found.ticked
            {
                faults.push(format!(
                    "{file}: {:?} {}, not {expected}",
                    found.name,
                    found.color.hex()
                ));
            }
        }
    }
    assert_eq!(files.as_array().unwrap().len(), 40);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_valid_css_color_reads_as_chromium_reads_it() {
    let table = json("css-colors.json");
    let mut faults = Vec::new();
    for case in table["valid"].as_array().unwrap() {
        let colors = read_text(case["input"].as_str().unwrap(), Overrides::default())
            .map(|import| import.colors);
        let is_unclipped = |color: Color| {
            let expected =
                case["srgb"].as_array().unwrap().iter().map(|value| value.as_f64().unwrap() as f32);
            color.channels(Space::Srgb).into_iter().zip(expected).all(|(channel, expected)| {
                (channel - expected).abs() < expected.abs().max(1.0) / 255.0
            })
        };
        match colors.as_deref() {
            Ok([found]) if is_near(found.color, &case["hex"], 1) && is_unclipped(found.color) => {}
            other => faults.push(format!(
                "{case}: {:?}",
                other.map(|all| all
                    .iter()
                    .map(|found| found.color.rgba(Space::Srgb))
                    .collect::<Vec<_>>())
            )),
        }
    }
    assert_eq!(table["valid"].as_array().unwrap().len(), 1131);
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn disputed_css_colors_are_read() {
    for case in json("css-colors.json")["disputed"].as_array().unwrap() {
        let import = read_text(case["input"].as_str().unwrap(), Overrides::default());
        assert_eq!(import.map(|import| import.colors.len()), Ok(1), "{case}");
    }
}

#[test]
fn invalid_css_colors_are_refused_unless_their_meaning_is_plain() {
    let table = json("css-colors.json");
    let inputs = table["invalid"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case.as_str().or(case["input"].as_str()).unwrap());
    let accepted: Vec<_> =
        inputs.filter(|input| read_text(input, Overrides::default()).is_ok()).collect();
    // A paste box may forgive hex without its `#`, mixed units, `hwba`, and alpha without its slash.
    let is_plain = |input: &&str| {
        ["123", "rgb(10%, 20, 30%)", "rgba(-2, 300, 400%, -0.5)"].contains(input)
            || input.starts_with("hwba(")
            || (!input.contains(['/', ','])
                && input.split(' ').count() == 4 + usize::from(input.starts_with("color(")))
    };
    assert_eq!(accepted.into_iter().filter(|input| !is_plain(input)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn ciede2000_reproduces_the_pairs_of_sharma_wu_and_dalal() {
    let rows = csv::Reader::from_path(path("ciede2000.csv")).unwrap().into_deserialize();
    let pairs: Vec<(u8, [f32; 3], [f32; 3], f32)> = rows.map(Result::unwrap).collect();
    assert_eq!(pairs.len(), 34);
    for (pair, one, other, expected) in pairs {
        for [from, to] in [[one, other], [other, one]] {
            let difference = Lab::new(from).difference(Lab::new(to));
            assert!(
                (difference - expected).abs() < 1e-4,
                "pair {pair}: {difference}, not {expected}"
            );
        }
    }
}
