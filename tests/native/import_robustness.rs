//! No input may make a reader panic, or ask for memory out of proportion.

use proptest::prelude::*;
use proptest::sample::Index;
use soleil::formats::{FORMATS, Overrides, read_file, read_text};

use crate::import_files;
use crate::support::{palette, seeded};

const TEXTS: [&str; 9] = [
    "Title\n#264653, 2a9d8f; 0xe9c46a\n255 0 0 Red\n0,5;0,25;1\nrgb(1 2 3 / 50%) hsl(10, 200%, 5%) é – 青",
    "Name,R,G,B,A\n\"a, b\",1,2,3,4\n",
    "https://color.adobe.com/x?name=a b&rgbvalues=1,0,0 coolors.co/264653-2a9d8f colorhunt.co/palette/2646532a9d8f",
    "/* CSV */\n1e2d43\n/* Extended Array */\n[{\"name\":\"a\",\"hex\":\"1e2d43\"}]",
    r#"{"a":{"$type":"color","$value":"{b}"},"b":{"$value":{"colorSpace":"oklch","components":[0.5,0.1,"none"]}}}"#,
    "<palette><color name='a' rgb='593C47'/></palette>",
    "JASC-PAL\n0100\n1\n1 2 3\n",
    ";x\nFF112233\n  m_Presets:\n  - m_Name: 'a'\n    m_Color: {r: 1, g: 0, b: 1, a: 1}",
    ".a-1-hex { color: #520120; }\nfloat a[3] = {1, -(2), 3e-1f}; (R=1.0,G=0,B=0) vec4(vec3(1), 1) / 255. // x",
];

fn fixtures() -> Vec<Vec<u8>> {
    let colors = palette(&[("deep", "#264653"), ("Rosé", "#E76F5180")]);
    let exports = FORMATS
        .iter()
        .map(|format| format.write(&colors, &format.defaults()).unwrap().into_bytes());
    import_files::fixtures()
        .into_iter()
        .map(|fixture| fixture.0)
        .chain(TEXTS.map(Vec::from))
        .chain(exports)
        .collect()
}

fn assert_modest(file: &[u8]) {
    let used = allocation_counter::measure(|| drop(read_file(file, Overrides::default())));
    assert!(used.bytes_max < 4 << 20, "{} bytes for {file:?}", used.bytes_max);
}

#[test]
fn every_fixture_can_be_cut_anywhere() {
    for file in fixtures() {
        for length in 0..file.len() {
            assert_modest(&file[..length]);
        }
    }
}

#[test]
fn every_fixture_can_be_mutated() {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(b"\0\xFF\x7F(){}[],;:#/*\"'=.-%\n 01e".to_vec())
    ];
    let mutations = prop::collection::vec((any::<Index>(), byte, 0..3), 1..6);
    for file in fixtures() {
        proptest!(seeded(300), |(mutations in &mutations)| {
            let mut file = file.clone();
            for (index, byte, kind) in mutations {
                let at = index.index(file.len());
                match kind {
                    0 => file[at] = byte,
                    1 => file.insert(at, byte),
                    _ => file.splice(at..=at, []).for_each(drop),
                }
            }
            assert_modest(&file);
        });
    }
}

#[test]
fn any_jumble_of_tokens_can_be_scanned() {
    let tokens = "vec3 vec4 Color new rgb color THREE #f00 ff0000 red 0 1 0.5 255 R r é ( ) { } [ ] , ; : = . - / * % \" < > \n \t // /* */ # coolors.co/ name";
    let jumble = prop::collection::vec(
        (prop::sample::select(tokens.split(' ').collect::<Vec<_>>()), any::<bool>()),
        1..14,
    );
    proptest!(seeded(30_000), |(jumble in jumble)| {
        let text: String = jumble.into_iter().flat_map(|(token, is_spaced)| [token, if is_spaced { " " } else { "" }]).collect();
        prop_assert!(read_text(&text, Overrides::default()).map_or(true, |import| !import.colors.is_empty()));
    });
}

#[test]
fn nesting_without_end_overflows_no_stack() {
    for unit in [
        "(",
        "[",
        "{\"a\":",
        "vec4(vec3(",
        "-",
        "rgb(from ",
        "<palette>",
        "/* CSV */\n- Array\n",
        "//",
    ] {
        assert!(read_text(&unit.repeat(50_000), Overrides::default()).is_err(), "{unit}");
    }
}
