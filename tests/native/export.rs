use soleil::color::{Color, Gamut, Space};
use soleil::document::{Palette, Swatch};
use soleil::formats::{
    Case, Export, FORMATS, Format, Loss, Options, Overrides, Parts, highlight, read_file,
};

use crate::support::{assert_near, hex, palette};

fn text(id: &str, palette: &Palette, change: impl FnOnce(&mut Options)) -> String {
    let format = Format::find(id).unwrap();
    let mut options = format.defaults();
    change(&mut options);
    String::from_utf8(format.write(palette, &options).unwrap().into_bytes()).unwrap()
}

/// An sRGB color, a translucent one, a P3 one and an emissive one.
fn demanding() -> Palette {
    let colors = [
        hex("#264653"),
        hex("#E76F5180"),
        Color::new(Space::P3, [1.0, 0.0, 0.2]),
        Color::linear([3.0, 7.0, 1.0]),
    ];
    let swatch = |(name, color): (&str, _)| Swatch { name: name.into(), color };
    Palette::new(
        "Harbor",
        ["deep teal", "Rosé", "2 wide", "青"].into_iter().zip(colors).map(swatch),
    )
}

#[test]
fn metal_reads_as_if_written_by_hand() {
    let code = text("msl", &palette(&[("red", "#FF0000"), ("Hot Coal", "#FF5F1F")]), |options| {
        (options.space, options.indices) = (Space::P3, true)
    });
    assert_eq!(
        code,
        "\
// Harbor (Soleil, Display P3)
// Pixel format: .bgra8Unorm
// Layer color space: CGColorSpace.displayP3

#include <metal_stdlib>
using namespace metal;

constant float4 kRed = float4(0.91749, 0.20029, 0.13856, 1.0); // #FF0000
constant float4 kHotCoal = float4(0.92743, 0.41528, 0.21462, 1.0); // #FF5F1F Hot Coal

constant int kPaletteCount = 2;
constant float4 kPalette[2] = {
    float4(0.91749, 0.20029, 0.13856, 1.0), // #FF0000 red
    float4(0.92743, 0.41528, 0.21462, 1.0), // #FF5F1F Hot Coal
};

constant int kRedIndex = 0;
constant int kHotCoalIndex = 1;
"
    );
}

#[test]
fn a_single_color_is_a_literal_of_its_language() {
    let cases = [
        ("glsl", "vec4(1.0, 0.11444, 0.0137, 1.0)"),
        ("glsl-es", "vec4(1.0, 0.37255, 0.12157, 1.0)"),
        ("unity", "new Color(1.0f, 0.37255f, 0.12157f, 1.0f)"),
        ("unreal", "FLinearColor(1.0f, 0.11444f, 0.0137f, 1.0f)"),
        ("godot", "Color(1.0, 0.37255, 0.12157, 1.0)"),
        ("threejs", "new THREE.Color(1.0, 0.11444, 0.0137)"),
        ("swiftui", "Color(.sRGBLinear, red: 1.0, green: 0.11444, blue: 0.0137, opacity: 1.0)"),
        ("css", "#FF5F1F"),
    ];
    for (id, literal) in cases {
        let format = Format::find(id).unwrap();
        assert_eq!(format.literal(hex("#FF5F1F"), &format.defaults()), literal);
    }
}

#[test]
fn any_name_becomes_a_valid_identifier_of_its_own() {
    let names = [
        "Rosé",
        "2 blue",
        "float",
        "tan",
        "青",
        "",
        "red",
        "Red",
        "red 2",
        "gl position",
        "palette",
        "cœur d’été",
    ];
    let code = text("glsl", &palette(&names.map(|name| (name, "#000"))), |options| {
        (options.case, options.prefix, options.parts) =
            (Case::Snake, String::new(), Parts::Constants)
    });
    let identifiers: Vec<_> = code
        .lines()
        .filter_map(|line| line.strip_prefix("const vec4 ")?.split(' ').next())
        .collect();
    assert_eq!(
        identifiers,
        [
            "rose",
            "color_2_blue",
            "float_color",
            "tan_color",
            "color_5",
            "color_6",
            "red",
            "red_3",
            "red_2",
            "color_gl_position",
            "palette_2",
            "coeur_dete"
        ]
    );
}

#[test]
fn every_gray_code_survives_every_format_and_space() {
    for (format, space) in FORMATS.iter().flat_map(|format| Space::ALL.map(|space| (format, space)))
    {
        let grays: Vec<_> = (0..=255)
            .map(|code| Swatch {
                name: "gray".into(),
                color: Color::from_codes([code, code, code, 255]),
            })
            .collect();
        for grays in grays.chunks(20).filter(|_| format.choices().space || space == Space::Srgb) {
            let file = format
                .write(&Palette::new("", grays.to_vec()), &Options { space, ..format.defaults() })
                .unwrap();
            let found = read_file(&file.into_bytes(), Overrides::default()).unwrap().colors;
            let codes =
                |colors: Vec<Color>| colors.into_iter().map(Color::codes).collect::<Vec<_>>();
            assert_eq!(
                codes(found.iter().map(|found| found.color).collect()),
                codes(grays.iter().map(|gray| gray.color).collect()),
                "{}",
                format.id
            );
        }
    }
}

#[test]
fn every_export_reads_back_with_all_that_its_format_carries() {
    let palette = demanding();
    for format in &FORMATS {
        let choices = format.choices();
        let variants = (0..choices.flavors.len().max(1)).flat_map(|flavor| {
            Parts::ALL
                .into_iter()
                .flat_map(move |parts| Space::ALL.map(|space| (flavor, parts, space)))
        });
        for (flavor, parts, space) in variants {
            let options = Options { flavor, parts, space, indices: true, ..format.defaults() };
            let import = read_file(
                &format.write(&palette, &options).unwrap().into_bytes(),
                Overrides::default(),
            )
            .unwrap();
            let changed: Vec<_> = format
                .losses(&palette, &options)
                .into_iter()
                .filter(|loss| loss.0 != Loss::BeyondTarget)
                .flat_map(|loss| loss.1)
                .collect();
            assert_eq!(
                (import.colors.len(), import.skipped_count),
                (4, 0),
                "{} {options:?} {import:?}",
                format.id
            );
            for (at, (found, slot)) in import.colors.iter().zip(&palette.slots).enumerate() {
                assert!(
                    found.ticked
                        && (found.name == slot.name
                            || ["hex", "coolors", "png"].contains(&format.id)),
                    "{} {found:?}",
                    format.id
                );
                if !changed.contains(&at) {
                    assert_near(
                        found.color.rgba(Space::LinearSrgb),
                        slot.color().rgba(Space::LinearSrgb),
                        2e-4,
                    );
                }
            }
        }
    }
}

#[test]
fn a_format_says_which_slots_it_changed() {
    let losses = |id, alpha| {
        Format::find(id)
            .map(|format| format.losses(&demanding(), &Options { alpha, ..format.defaults() }))
            .unwrap()
    };
    assert_eq!(losses("msl", true), [(Loss::BeyondTarget, vec![2])]);
    assert_eq!(losses("unreal", true), []);
    assert_eq!(losses("unreal", false), [(Loss::Alpha, vec![1])]);
    assert_eq!(losses("threejs", true), [(Loss::Alpha, vec![1])]);
    assert_eq!(losses("tokens", true), [(Loss::Intensity, vec![3])]);
    assert_eq!(
        losses("ase", true),
        [(Loss::Gamut(Gamut::Srgb), vec![2]), (Loss::Intensity, vec![3]), (Loss::Alpha, vec![1])]
    );
}

#[test]
fn an_empty_palette_gives_no_file() {
    assert!(
        FORMATS
            .iter()
            .all(|format| format.write(&Palette::default(), &format.defaults()).is_none())
    );
}

#[test]
fn highlighting_changes_no_character() {
    for format in &FORMATS {
        if let Some(Export::Text(lines)) = format.write(&demanding(), &format.defaults()) {
            for line in lines.0 {
                assert_eq!(
                    highlight(&line.text).into_iter().map(|piece| piece.1).collect::<String>(),
                    line.text
                );
            }
        }
    }
}

#[test]
fn a_file_is_named_after_its_palette() {
    let name = |title: &str| Format::find("msl").unwrap().file_name(title);
    assert_eq!([name("Été / at Dusk"), name("../青")], ["ete-at-dusk.metal", "palette.metal"]);
}
