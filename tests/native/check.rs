use palette::{FromColor, Hsv, Srgb};
use soleil::color::{Cause, Color, Space, Vision, confusable_pairs, diagnose};
use soleil::formats::Format;

use crate::support::{assert_near, hex};

#[test]
fn reflection_is_a_product_per_channel() {
    let [surface, light] = [[0.96, 0.64, 0.29], [0.78, 0.57, 0.92]].map(Color::linear);
    assert_near(surface.under(light).channels(Space::LinearSrgb), [0.7488, 0.3648, 0.2668], 1e-6);
    assert_eq!(surface.under(light).hex(), "#E0A38D");
    let glsl = Format::find("glsl").unwrap();
    assert!(glsl.reflection(surface, light, &glsl.defaults()).contains("0.96, 0.64, 0.29"));
}

#[test]
fn contrast_is_that_of_wcag_2() {
    // #767676 is the lightest gray that passes AA on white, and #777777 just fails.
    for (text, ratio) in [("#000", 21.0), ("#767676", 4.542), ("#777", 4.478), ("#00F", 8.592)] {
        assert_near([hex(text).contrast_on(Color::WHITE)], [ratio], 1e-3);
        assert_near([Color::WHITE.contrast_on(hex(text))], [ratio], 1e-3);
    }
    assert_near([hex("#00000088").contrast_on(Color::WHITE)], [4.478], 1e-3);
}

#[test]
fn a_red_and_a_green_merge_for_a_deuteranope_and_not_for_a_tritanope() {
    let pairs = |vision: Vision| {
        let seen = ["#0000FF", "#D62728", "#5C8A00"].map(|color| vision.see(hex(color)));
        confusable_pairs(&seen).iter().map(|pair| pair.positions).collect::<Vec<_>>()
    };
    assert_eq!(pairs(Vision::Deuteranopia), [[1, 2]]);
    assert_eq!([pairs(Vision::Typical).len(), pairs(Vision::Tritanopia).len()], [0, 0]);
}

type Channels = [f64; 3];

fn encode(channels: Channels) -> Channels {
    channels.map(|x| if x <= 0.0031308 { 12.92 * x } else { 1.055 * x.powf(1.0 / 2.4) - 0.055 })
}

fn decode(channels: Channels) -> Channels {
    channels.map(|x| if x <= 0.04045 { x / 12.92 } else { ((x + 0.055) / 1.055).powf(2.4) })
}

/// What each mistake does to encoded channels, with the matrices of SMPTE EG 432-1 and BT.2087.
fn mistakes(wanted: Channels) -> [Channels; 11] {
    let [p3, rec2020] = [
        [[0.8225, 0.1775, 0.0], [0.0332, 0.9668, 0.0], [0.0171, 0.0724, 0.9105]],
        [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]],
    ]
    .map(|rows| glam::DMat3::from_cols_array_2d(&rows).transpose());
    let through = |matrix: glam::DMat3| encode((matrix * glam::DVec3::from(decode(wanted))).into());
    let [red, green, blue] = wanted;
    [
        encode(wanted),
        decode(wanted),
        decode(wanted).map(|x| x.powf(1.0 / 2.2)),
        encode(wanted.map(|x| x.powf(2.2))),
        through(p3),
        through(p3.inverse()),
        through(rec2020),
        through(rec2020.inverse()),
        [blue, green, red],
        [green, blue, 1.0],
        [1.0, red, green],
    ]
}

fn on_screen(channels: Channels) -> Color {
    let [red, green, blue] = channels.map(|channel| (channel * 255.0).round() as u8);
    Color::from_codes([red, green, blue, 255])
}

#[test]
fn the_planted_cause_is_found_for_95_in_100_saturated_colors() {
    let mut random = fastrand::Rng::with_seed(2027);
    let mut found = [0; Cause::ALL.len()];
    for _ in 0..1000 {
        let [hue, saturation, value] = [(); 3].map(|()| random.f64());
        let color =
            Srgb::from_color(Hsv::new(360.0 * hue, 0.6 + 0.4 * saturation, 0.4 + 0.6 * value));
        let wanted = <[f64; 3]>::from(color).map(|channel| (channel * 255.0).round() / 255.0);
        for (at, seen) in mistakes(wanted).into_iter().enumerate() {
            // A mistake that changes no code leaves nothing to find.
            let causes = diagnose(on_screen(wanted), on_screen(seen));
            found[at] += usize::from(causes.is_none_or(|causes| causes.contains(&Cause::ALL[at])));
        }
    }
    println!("found, of 1000: {found:?}");
    assert!(found.iter().all(|&count| count >= 950), "{found:?}");
}

#[test]
fn no_cause_is_given_for_95_in_100_unrelated_pairs() {
    let mut random = fastrand::Rng::with_seed(2027);
    let mut color = || on_screen([(); 3].map(|()| random.f64()));
    let explained = (0..10_000).filter(|_| diagnose(color(), color()) != Some(Vec::new())).count();
    println!("explained, of 10000: {explained}");
    assert!(explained <= 500);
}

#[test]
fn a_color_that_shows_as_wanted_needs_no_cause() {
    assert_eq!(diagnose(hex("#00BCD4"), hex("#00BCD4")), None);
    assert_eq!(
        diagnose(hex("#00BCD4"), hex("#00DFEB")),
        Some(vec![Cause::Misread { written: Space::Srgb, expected: Space::LinearSrgb }])
    );
}
