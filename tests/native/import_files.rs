//! Each file here is put together byte by byte from its format's description.

use std::io::Write;

use soleil::formats::{Guess, ImportError, Limit, Overrides, Source, read_file};

use crate::support::{hex, summary};

fn utf16(name: &str) -> Vec<u8> {
    name.encode_utf16().chain([0]).flat_map(u16::to_be_bytes).collect()
}

fn ase() -> Vec<u8> {
    let named =
        |name: &str| [&(utf16(name).len() as u16 / 2).to_be_bytes()[..], &utf16(name)].concat();
    let block = |kind: u16, body: Vec<u8>| {
        [&kind.to_be_bytes()[..], &(body.len() as u32).to_be_bytes(), &body].concat()
    };
    let color = |name, model: &[u8], values: &[f32]| {
        block(
            1,
            [
                named(name),
                model.into(),
                values.iter().flat_map(|value| value.to_be_bytes()).collect(),
                vec![0, 2],
            ]
            .concat(),
        )
    };
    let blocks = [
        block(0xC001, named("Never closed")),
        color("Sun 🌞", b"RGB ", &[1.0, 0.5, 0.0]),
        block(0xC001, vec![]),
        color("", b"GRAY", &[1.0]),
        color("ink", b"CMYK", &[1.0, 0.0, 0.0, 0.0]),
        color("lab red", b"LAB ", &[0.5429, 80.81, 69.89]),
    ];
    [&b"ASEF\0\0\0\x01\0\0\0\x06"[..], &blocks.concat()].concat()
}

fn aco() -> Vec<u8> {
    let entries: [[u16; 5]; 5] = [
        [0, 65535, 32896, 0, 0],
        [1, 21845, 65535, 65535, 0],
        [2, 0, 65535, 65535, 65535],
        [8, 10000, 0, 0, 0],
        [3, 1, 2, 3, 4],
    ];
    let entry = |entry: [u16; 5]| entry.into_iter().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let named = entries.into_iter().zip(["a", "b", "c", "é", "spot"]).flat_map(|(values, name)| {
        [entry(values), (name.chars().count() as u32 + 1).to_be_bytes().into(), utf16(name)]
            .concat()
    });
    [
        vec![0, 1, 0, 5],
        entries.into_iter().flat_map(entry).collect(),
        vec![0, 2, 0, 5],
        named.collect(),
        b"8BIMphry".into(),
    ]
    .concat()
}

fn act(colors: &[u8], trailer: &[u8]) -> Vec<u8> {
    [colors, &vec![0; 768 - colors.len()], trailer].concat()
}

fn aseprite() -> Vec<u8> {
    let chunk = [
        &[44, 0, 0, 0, 0x19, 0x20, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0][..],
        &[0; 8],
        &[0, 0, 1, 2, 3, 255, 1, 0, 4, 5, 6, 128, 4, 0],
        b"haze",
    ]
    .concat();
    [&[188, 0, 0, 0, 0xE0, 0xA5][..], &[0; 122], &[60, 0, 0, 0, 0xFA, 0xF1], &[0; 10], &chunk]
        .concat()
}

fn zip(name: &str, content: &str) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    writer.write_all(content.as_bytes()).unwrap();
    writer.finish().unwrap().into_inner()
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Each file, with what it is and what it holds.
pub fn fixtures() -> Vec<(Vec<u8>, Source, &'static str)> {
    let procreate = r#"[{"name": "Dawn", "swatches": [null, {"hue": 0.5, "saturation": 1, "brightness": 1, "alpha": 0.5}]}]"#;
    let krita = r#"<ColorSet name="K">
        <ColorSetEntry name="second"><RGB space="sRGB-elle-V2-g10.icc" r="0.5" g="0.5" b="0.5"/><Position row="1" column="0"/></ColorSetEntry>
        <Group><ColorSetEntry name="third"><Gray g="1"/></ColorSetEntry></Group>
        <ColorSetEntry name="first"><sRGB r="0,5" g="0.5" b="0.5"/><Position row="0" column="9"/></ColorSetEntry></ColorSet>"#;
    let cells = [[1, 2, 3, 255], [1, 2, 3, 255], [200, 100, 50, 3]];
    vec![
        (ase(), Source::Ase, "Sun 🌞=#FF8000 #FFFFFF ink=#00FFFF lab red=#FF0000"),
        (aco(), Source::Aco, "a=#FF8000 b=#00FF00 c=#00FFFF é=#000000"),
        (act(&[0, 0, 0, 255, 128, 0], &[0, 3, 0, 0]), Source::Act, "#000000 #FF8000 #000000"),
        (act(&[0, 1, 0, 2, 0, 0, 200, 0, 0], &[]), Source::Act, "#000100 #020000 #C80000"),
        (act(&[63, 32, 0], &[]), Source::Act, "#FF8200"),
        (
            b"RIFF\x18\0\0\0PAL data\x0C\0\0\0\0\x03\x02\0\x01\x02\x03\0\x04\x05\x06\0".into(),
            Source::Riff,
            "#010203 #040506",
        ),
        (aseprite(), Source::Aseprite, "#010203 haze=#04050680"),
        (zip("Swatches.json", procreate), Source::Procreate, "#00FFFF80"),
        (zip("colorset.xml", krita), Source::Krita, "first=#808080 second=#BCBCBC third=#FFFFFF"),
        (png(24, 8, |x, _| cells[x as usize / 8]), Source::Strip, "#010203 #010203 #C8643203"),
        (
            png(9, 9, |x, y| if x == y { [9, 9, 9, 0] } else { [(x / 5) as u8, 0, 255, 255] }),
            Source::Image,
            "#0000FF #0100FF",
        ),
    ]
}

#[test]
fn each_file_is_known_by_its_content() {
    for (file, source, colors) in fixtures() {
        let import = read_file(&file, Overrides::default())
            .unwrap_or_else(|error| panic!("{source:?}: {error:?}"));
        assert_eq!((import.source, summary(&import).as_str()), (source, colors));
    }
}

#[test]
fn a_file_that_is_cut_off_says_so() {
    for (file, source, _) in fixtures().into_iter().filter(|fixture| fixture.1 != Source::Act) {
        let result = read_file(&file[..file.len() * 2 / 3], Overrides::default());
        assert!(matches!(result, Err(ImportError::CutOff(_))), "{source:?}: {result:?}");
    }
}

#[test]
fn approximate_and_skipped_colors_are_reported() {
    let import = read_file(&aco(), Overrides::default()).unwrap();
    assert_eq!(
        (&import.guesses[..], import.skipped[0].text.as_str()),
        (&[Guess::Cmyk][..], "spot")
    );
}

#[test]
fn text_gives_the_same_colors_however_it_was_saved() {
    let text = "name,hex\r\nRosé,#E76F51\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for file in [
        text.into(),
        format!("\u{FEFF}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(summary(&read_file(&file, Overrides::default()).unwrap()), "Rosé=#E76F51");
    }
    assert_eq!(
        read_file(b"name,hex\nRos\xE9,#E76F51", Overrides::default()).unwrap().guesses,
        [Guess::NotUnicode]
    );
}

#[test]
fn a_photo_gives_its_main_colors_with_markers_on_them() {
    let regions = ["#2060C0", "#E0B060", "#206020"].map(hex);
    let region = |y: f32| usize::from(y >= 0.5) + usize::from(y >= 0.8);
    let grainy = |x: u32, y: u32| match x {
        ..100 => [255, 0, 255, 0],
        _ => [0, 1, 2, 3].map(|at| {
            regions[region(y as f32 / 400.0)].codes()[at].saturating_add_signed(if at < 3 {
                ((x * 7 + y * 13) >> (2 * at) & 7) as i8 - 3
            } else {
                0
            })
        }),
    };
    let import =
        read_file(&png(600, 400, grainy), Overrides { count: Some(3), ..Default::default() })
            .unwrap();
    assert_eq!((import.source, import.colors.len()), (Source::Photo, 3));
    for (at, found) in import.colors.iter().enumerate() {
        assert!(
            found.color.distance(regions[at]) < 0.01 && region(found.marker.unwrap()[1]) == at,
            "{found:?}"
        );
    }
}

#[test]
fn a_file_over_a_limit_is_refused_before_it_is_unpacked() {
    let refusal = |file: &[u8]| read_file(file, Overrides::default()).unwrap_err();
    let mut vast = png(1, 1, |_, _| [0; 4]);
    vast[16..24].copy_from_slice(&[0, 0, 0x30, 0, 0, 0, 0x30, 0]);
    assert_eq!(refusal(&vast), ImportError::Over(Limit::Pixels));
    assert_eq!(
        refusal(&zip("Swatches.json", &" ".repeat(9 << 20))),
        ImportError::Over(Limit::Bytes)
    );
    assert_eq!(refusal(&zip("notes.txt", "#fff")), ImportError::NoColors(Source::Zip));
    assert_eq!(refusal(b"\x7FELF\x02\x01\x01\0#fff"), ImportError::UnknownFile);
    assert_eq!(refusal(b""), ImportError::Empty);
}
