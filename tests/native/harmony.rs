use soleil::color::{Color, Gamut, Harmony, Model, Space, Spot};
use soleil::document::{Document, Edit, WheelEdit};

use crate::support::{assert_near, hex};

fn after(edits: &[WheelEdit]) -> Document {
    let edit = |document: Document, &edit| {
        document.edited(Edit::Wheel(edit), &mut fastrand::Rng::with_seed(1)).unwrap()
    };
    edits.iter().fold(Document::default(), edit)
}

fn wheel(model: Model, harmony: Harmony, base: &str, more: &[WheelEdit]) -> Document {
    after(
        &[
            &[
                WheelEdit::Model(model),
                WheelEdit::Harmony(Some(harmony)),
                WheelEdit::Type { handle: 0, color: hex(base) },
            ],
            more,
        ]
        .concat(),
    )
}

fn hexes(document: &Document) -> Vec<String> {
    document.wheel.handles().iter().map(|paint| paint.color().hex()).collect()
}

fn spots(document: &Document) -> Vec<Spot> {
    document.wheel.handles().iter().map(|paint| paint.spot(document.wheel.model())).collect()
}

fn to(handle: usize, angle: f32, radius: f32, level: f32) -> WheelEdit {
    WheelEdit::Move { handle, to: Spot { angle, radius, level } }
}

#[test]
fn harmonies_of_red_have_their_textbook_hues() {
    let cases: [(_, &[_]); 5] = [
        (Harmony::Complementary, &["#00FFFF"]),
        (Harmony::Triad, &["#00FF00", "#0000FF"]),
        (Harmony::SplitComplementary, &["#00FF80", "#0080FF"]),
        (Harmony::Square, &["#80FF00", "#00FFFF", "#8000FF"]),
        (Harmony::Tetrad, &["#FFFF00", "#00FFFF", "#0000FF"]),
    ];
    for (harmony, expected) in cases {
        assert_eq!(
            hexes(&wheel(Model::Rgb, harmony, "#FF0000", &[]))[1..=expected.len()],
            *expected
        );
    }
}

#[test]
fn on_the_painters_wheel_red_faces_green_yellow_violet_and_blue_orange() {
    for (base, facing) in [("#FF0000", "#00FF00"), ("#FFFF00", "#AA00FF"), ("#0000FF", "#FF8000")] {
        assert_eq!(hexes(&wheel(Model::Painter, Harmony::Complementary, base, &[]))[1], facing);
    }
}

#[test]
fn the_painters_curve_has_no_kink_and_never_turns_back() {
    let hue = |angle: f32| {
        Model::Rgb
            .locate(
                Model::Painter.color(Spot { angle, radius: 1.0, level: 1.0 }, Gamut::Srgb),
                Gamut::Srgb,
            )
            .angle
    };
    let rises: Vec<_> = (0..=360_u16)
        .map(f32::from)
        .map(|angle| (hue(angle + 1.0) - hue(angle)).rem_euclid(360.0))
        .collect();
    assert!(
        rises.windows(2).all(|two| (0.3..3.0).contains(&two[0]) && (two[1] - two[0]).abs() < 0.12),
        "{rises:?}"
    );
}

#[test]
fn a_perceptual_harmony_keeps_its_lightness_and_stays_in_its_gamut() {
    for model in [Model::Perceptual, Model::PerceptualP3] {
        for harmony in Harmony::ALL.into_iter().filter(|harmony| !harmony.is_tonal()) {
            for paint in wheel(model, harmony, "#E76F51", &[]).wheel.handles() {
                // From colorjs.io.
                assert_near([paint.color().oklch()[0]], [0.6782], 1e-3);
                assert!(model.gamut().contains(paint.color()));
            }
        }
    }
}

#[test]
fn every_harmony_gives_five_different_colors_even_from_a_dark_base() {
    for (model, harmony) in
        Model::ALL.into_iter().flat_map(|model| Harmony::ALL.map(|harmony| (model, harmony)))
    {
        for base in ["#E76F51", "#0B3040"] {
            let colors = hexes(&wheel(model, harmony, base, &[]));
            assert!(
                (1..5).all(|at| !colors[..at].contains(&colors[at])),
                "{model:?} {harmony:?} {colors:?}"
            );
        }
    }
}

#[test]
fn a_typed_base_is_exactly_that_color_on_every_wheel() {
    let color = Color::new(Space::P3, [0.9, 0.1, 0.03]).with_alpha(0.4);
    for model in Model::ALL {
        assert_eq!(
            after(&[WheelEdit::Type { handle: 0, color }, WheelEdit::Model(model)]).wheel.handles()
                [0]
            .color(),
            color
        );
    }
}

#[test]
fn a_companion_changes_the_spread_and_its_own_saturation_only() {
    let spots = spots(&wheel(
        Model::Rgb,
        Harmony::SplitComplementary,
        "#FF0000",
        &[to(2, 230.0, 0.5, 1.0)],
    ));
    assert_near([0, 1, 2].map(|at| spots[at].angle), [0.0, 130.0, 230.0], 0.01);
    assert_near([0, 1, 2].map(|at| spots[at].radius), [1.0, 1.0, 0.5], 0.001);
}

#[test]
fn the_base_passes_through_gray_and_black_and_loses_nothing() {
    for model in Model::ALL {
        let start = [to(0, 25.0, 0.8, 0.7), to(1, 150.0, 0.3, 0.7)];
        let before = wheel(model, Harmony::SplitComplementary, "#000", &start);
        for pole in [to(0, 25.0, 0.0, 0.7), to(0, 25.0, 0.8, 0.0), to(0, 25.0, 0.8, 1.0)] {
            let there =
                wheel(model, Harmony::SplitComplementary, "#000", &[start[0], start[1], pole]);
            let WheelEdit::Move { to: Spot { radius, .. }, .. } = pole else { unreachable!() };
            assert_near([spots(&there)[0].angle, spots(&there)[0].radius], [25.0, radius], 0.01);
            assert_eq!(
                hexes(&wheel(
                    model,
                    Harmony::SplitComplementary,
                    "#000",
                    &[start[0], start[1], pole, start[0]]
                )),
                hexes(&before)
            );
        }
    }
}

#[test]
fn custom_handles_are_free_and_number_two_to_ten() {
    let free = WheelEdit::Harmony(None);
    assert_eq!(hexes(&after(&[free])), hexes(&after(&[])));
    assert_eq!(hexes(&after(&[free, to(0, 200.0, 0.5, 0.5)]))[1..], hexes(&after(&[]))[1..]);
    assert_eq!(hexes(&after(&[&[free][..], &[WheelEdit::AddHandle; 9]].concat())).len(), 10);
    assert_eq!(
        hexes(&after(&[&[free][..], &[WheelEdit::RemoveHandle(0); 9]].concat())),
        hexes(&after(&[]))[3..]
    );
}
