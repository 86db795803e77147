use soleil::color::{
    Color, Family, Gamut, Model, Notation, Paint, Space, Spot, Tone, representatives, suggest,
};

use crate::support::{assert_near, hex};

#[test]
fn one_color_has_its_published_numbers_in_every_space() {
    let expected = [
        [1.0, 0.11444, 0.01370],
        [1.0, 0.37255, 0.12157],
        [0.84278, 0.14383, 0.03784],
        [0.92743, 0.41528, 0.21462],
        [0.66568, 0.17448, 0.03873],
        [0.65260, 0.17524, 0.04507],
    ];
    for (space, channels) in Space::ALL.into_iter().zip(expected) {
        assert_near(hex("#FF5F1F").channels(space), channels, 1e-5);
        assert_eq!(Color::new(space, channels).hex(), "#FF5F1F");
    }
}

#[test]
fn the_curve_is_mirrored_below_zero() {
    let red = Color::new(Space::P3, [1.0, 0.0, 0.0]);
    assert_near(red.channels(Space::LinearSrgb), [1.22494, -0.04206, -0.01964], 1e-5);
    assert_near(red.channels(Space::Srgb), [1.09307, -0.22674, -0.15013], 1e-5);
    assert_eq!((red.gamut(), red.hex().as_str()), (Some(Gamut::P3), "#FF0000"));
}

#[test]
fn white_and_pure_red_are_exact() {
    assert_eq!(Space::ALL.map(|space| hex("fff").channels(space)), [[1.0; 3]; 6]);
    assert_eq!(hex("f00").channels(Space::LinearSrgb), [1.0, 0.0, 0.0]);
}

#[test]
fn linear_half_is_not_middle_gray() {
    assert_eq!(Color::linear([0.5; 3]).hex(), "#BCBCBC");
    assert_eq!(Color::new(Space::Srgb, [0.5; 3]).hex(), "#808080");
    assert_near(hex("#808080").channels(Space::LinearSrgb), [0.215861; 3], 1e-6);
}

#[test]
fn hex_has_four_lengths_and_nothing_else() {
    assert_eq!(
        ["f80", "#F808", "ff8800", "#ff880080"].map(|text| hex(text).hex()),
        ["#FF8800", "#FF880088", "#FF8800", "#FF880080"]
    );
    for text in ["", "#", "#12", "#12345", "#ggg", "+ff", "éé", "##fff", "ff ff "] {
        assert_eq!(Color::from_hex(text), None, "{text}");
    }
}

#[test]
fn a_color_is_finite_whatever_it_is_made_of() {
    let color = Color::new(Space::P3, [f32::NAN, f32::INFINITY, f32::MIN]).with_alpha(f32::NAN);
    assert!(color.rgba(Space::LinearSrgb).iter().all(|value| value.is_finite()));
}

#[test]
fn clipping_and_gamut_mapping_differ_as_in_css() {
    let color = Color::from_oklch([0.43, 0.373, 52.0]);
    assert_eq!(color.hex(), "#CF0000");
    assert_eq!(color.fit_to_srgb().hex(), "#853300");
    assert_eq!(hex("#12AB34").fit_to_srgb(), hex("#12AB34"));
}

#[test]
fn a_bright_color_is_kept_and_split_into_surface_and_stops() {
    let paint = Paint::from(Color::linear([3.0, 8.0, 1.0]));
    assert_eq!(paint.color().channels(Space::LinearSrgb), [3.0, 8.0, 1.0]);
    assert_eq!(
        (paint.stops(), paint.gamut(), paint.color().is_clipped()),
        (3.0, Gamut::Srgb, true)
    );
    assert_eq!(paint.with_stops(0.0).color().channels(Space::LinearSrgb), [0.375, 1.0, 0.125]);
}

#[test]
fn gray_and_black_keep_their_hue_in_every_notation() {
    for (notation, hue, emptied) in
        [(Notation::Hsv, 0, 1), (Notation::Hsv, 0, 2), (Notation::Oklch, 2, 1)]
    {
        let start = notation.write(hex("#C08050").into(), hue, 25.0);
        let back = notation.write(
            notation.write(start, emptied, 0.0),
            emptied,
            notation.read(start)[emptied],
        );
        assert_near(notation.read(back), notation.read(start), 0.01);
    }
}

#[test]
fn moving_on_a_wheel_keeps_alpha_intensity_and_wide_gamut() {
    let paint = Paint::from(Color::new(Space::P3, [1.0, 0.0, 0.0]).with_alpha(0.5)).with_stops(2.0);
    let turned = paint.moved(Model::Rgb, Spot { angle: 120.0, ..paint.spot(Model::Rgb) });
    assert_near(turned.color().rgba(Space::LinearP3), [0.0, 4.0, 0.0, 0.5], 1e-4);
}

#[test]
fn names_are_the_ones_that_css_gives_its_own_colors() {
    use {Family::*, Tone::*};
    let cases = [
        ("#000000", Plain, Black),
        ("#808080", Plain, Gray),
        ("#FFFFFF", Plain, White),
        ("#FF0000", Plain, Red),
        ("#8B0000", Dark, Red),
        ("#FFA500", Plain, Orange),
        ("#FFFF00", Plain, Yellow),
        ("#808000", Plain, Olive),
        ("#006400", Dark, Green),
        ("#90EE90", Light, Green),
        ("#008080", Plain, Teal),
        ("#00FFFF", Plain, Cyan),
        ("#0000FF", Plain, Blue),
        ("#00008B", Dark, Blue),
        ("#87CEFA", Light, Blue),
        ("#8A2BE2", Plain, Violet),
        ("#FF00FF", Plain, Magenta),
        ("#FF69B4", Plain, Pink),
        ("#8B4513", Plain, Brown),
        ("#F5F5DC", Plain, Beige),
    ];
    for (code, tone, family) in cases {
        let description = hex(code).describe();
        assert_eq!((description.tone, description.family), (tone, family), "{code}");
    }
}

#[test]
fn suggestions_stay_distinct_even_in_a_full_palette() {
    for seed in 0..50 {
        let kept = [hex("#264653"), hex("#E9C46A")];
        let all = [&kept[..], &suggest(&kept, 18, &mut fastrand::Rng::with_seed(seed))].concat();
        for (at, color) in all.iter().enumerate() {
            // Three times the just noticeable difference.
            assert!(all[..at].iter().all(|other| other.distance(*color) > 0.06), "seed {seed}");
        }
    }
}

#[test]
fn representatives_come_one_from_each_family() {
    let colors =
        ["#FF0000", "#F00808", "#E81010", "#0000FF", "#0808F0", "#00C000", "#08C808", "#04C404"]
            .map(hex);
    let chosen = representatives(&colors, 3);
    assert!(chosen[0] < 3 && (3..5).contains(&chosen[1]) && chosen[2] >= 5, "{chosen:?}");
}
