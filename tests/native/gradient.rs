use soleil::color::curve::{Curve, Form, fit};
use soleil::color::{Blend, Easing, Ramp, Space, Stop, Style};
use soleil::document::{Edit, GradientEdit, MemoryStore, Session, link};

use crate::support::{assert_near, hex, step, tab};

fn ramp(colors: &str, style: Style) -> Ramp {
    let count = colors.split(' ').count();
    let stop = |(at, color)| Stop { position: style.even_position(at, count), color: hex(color) };
    Ramp::new(&colors.split(' ').enumerate().map(stop).collect::<Vec<_>>(), style).unwrap()
}

fn blended(blend: Blend) -> Style {
    Style { blend, ..Style::default() }
}

fn stops(session: &Session) -> String {
    let pins = session.document().pins();
    let words = pins.iter().map(|pin| format!("{}@{:.2}", pin.color.hex(), pin.position));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn blue_to_yellow_has_each_spaces_own_middle() {
    for (blend, middle) in
        [(Blend::Srgb, "#808080"), (Blend::Linear, "#BCBCBC"), (Blend::Oklab, "#6CABC7")]
    {
        let color = ramp("#00F #FF0", blended(blend)).at(0.5);
        assert!(color.codes().iter().zip(hex(middle).codes()).all(|(a, b)| a.abs_diff(b) <= 1));
    }
}

#[test]
fn a_transparent_stop_fades_without_tinting() {
    for blend in [Blend::Oklab, Blend::Linear, Blend::Srgb] {
        assert_eq!(ramp("#FF0000 #0000FF00", blended(blend)).at(0.8).hex(), "#FF000033");
    }
}

#[test]
fn a_loop_wraps_and_steps_hold_and_smooth_eases() {
    let srgb = blended(Blend::Srgb);
    let at = |style, places: [f32; 4]| places.map(|t| ramp("#000 #FFF", style).at(t).codes()[0]);
    assert_eq!(at(srgb, [-1.0, 0.2, 0.8, 2.0]), [0, 51, 204, 255]);
    assert_eq!(at(Style { looping: true, ..srgb }, [-0.1, 0.5, 0.6, 1.1]), [51, 255, 204, 51]);
    assert_eq!(
        at(Style { easing: Easing::Stepped, ..srgb }, [0.0, 0.49, 0.5, 1.0]),
        [0, 0, 255, 255]
    );
    assert_eq!(
        at(Style { easing: Easing::Smooth, ..srgb }, [0.0, 0.25, 0.75, 1.0]),
        [0, 40, 215, 255]
    );
}

#[test]
fn a_moved_stop_follows_its_slot_and_outlives_it() {
    let store = MemoryStore::default();
    let mut session = tab(&store, 1);
    assert_eq!(stops(&session), "#FF0000@0.00 #00FF00@0.50 #0000FF@1.00");
    step(&mut session, Edit::Gradient(GradientEdit::Move(1, 0.25)));
    let green = session.document().palette.slots[1].id;
    step(&mut session, Edit::Repaint(green, hex("#FFFF00").into()));
    step(&mut session, Edit::Delete(green));
    let expected = "#FF0000@0.00 #FFFF00@0.25 #0000FF@1.00";
    assert_eq!(stops(&session), expected);
    assert_eq!(stops(&tab(&store, 2)), expected, "it is saved");
    (0..3).for_each(|_| session.undo());
    assert_eq!(stops(&session), "#FF0000@0.00 #00FF00@0.50 #0000FF@1.00");
}

#[test]
fn a_link_carries_the_gradient_whatever_it_follows() {
    let mut session = tab(&MemoryStore::default(), 1);
    let ids = [2, 0].map(|at| session.document().palette.slots[at].id);
    let style = Style { blend: Blend::OklchLonger, easing: Easing::Smooth, looping: true };
    let harmony = soleil::document::Gradient { stops: soleil::document::Stops::Harmony, style };
    for edit in
        [GradientEdit::Style(style), GradientEdit::Between(ids), GradientEdit::Replace(harmony)]
    {
        step(&mut session, Edit::Gradient(edit));
        let opened = link::read(&link::write(session.document())).unwrap().unwrap();
        assert_eq!(soleil::document::Document::from(opened).ramp(), session.document().ramp());
    }
}

#[test]
fn even_spacing_gives_a_gray_the_place_of_its_lightness() {
    let mut session = tab(&MemoryStore::default(), 1);
    for (at, color) in ["#000", "#BCBCBC", "#FFF"].into_iter().enumerate() {
        step(&mut session, Edit::Gradient(GradientEdit::Recolor(at, hex(color))));
    }
    step(&mut session, Edit::Gradient(GradientEdit::SpaceEvenly));
    // A gray's Oklab lightness is the cube root of its light, which here is a half.
    assert_near([session.document().pins()[1].position], [0.5_f32.cbrt()], 3e-3);
}

#[test]
fn fits_stray_less_than_least_squares_does() {
    let ramp = ramp("#264653 #2a9d8f #e9c46a #f4a261 #e76f51", Style::default());
    for (form, least_squares) in [(Form::Cosine, 42.0), (Form::Polynomial(6), 23.0)] {
        let error = fit(&ramp, form, Space::Srgb).unwrap().error;
        assert!(error.codes < 0.75 * least_squares, "{form:?}: {error:?}");
    }
}

#[test]
fn the_shortest_form_is_a_line_for_a_line_and_exact_for_steps() {
    let shortest = |colors, style| fit(&ramp(colors, style), Form::Shortest, Space::Srgb);
    let line = shortest("#000000 #402010 #804020", blended(Blend::Srgb)).unwrap();
    assert!(matches!(line.curve, Curve::Polynomial(terms) if terms.len() == 2));
    assert!(shortest("#264653 #2a9d8f", Style::default()).unwrap().error.worst < 1.0);
    assert_eq!(
        shortest("#F00 #0F0 #00F", Style { easing: Easing::Stepped, ..Style::default() }),
        None
    );
}

#[test]
fn a_fitted_loop_has_no_seam() {
    let ramp = ramp("#264653 #2a9d8f #e9c46a #e76f51", Style { looping: true, ..Style::default() });
    for form in [Form::Cosine, Form::Polynomial(5), Form::Polynomial(8)] {
        let curve = fit(&ramp, form, Space::Srgb).unwrap().curve;
        let [start, end] = [0.0, 1.0].map(|t| curve.color(t, Space::Srgb).channels(Space::Srgb));
        assert_near(start, end, 1e-3);
    }
}

#[test]
fn reversing_mirrors_the_strip() {
    for (easing, looping) in
        Easing::ALL.into_iter().flat_map(|easing| [(easing, false), (easing, true)])
    {
        let mut session = tab(&MemoryStore::default(), 1);
        let style = GradientEdit::Style(Style { easing, looping, ..Style::default() });
        for edit in [
            style,
            GradientEdit::Move(0, 0.1),
            GradientEdit::Move(1, 0.3),
            GradientEdit::Move(2, 0.8),
        ] {
            step(&mut session, Edit::Gradient(edit));
        }
        let before = session.document().ramp().unwrap();
        step(&mut session, Edit::Gradient(GradientEdit::Reverse));
        let after = session.document().ramp().unwrap();
        for t in [0.05, 0.15, 0.25, 0.5, 0.75, 0.85, 0.95] {
            assert_near(
                after.at(t).rgba(Space::LinearSrgb),
                before.at(1.0 - t).rgba(Space::LinearSrgb),
                1e-3,
            );
        }
    }
}

#[test]
fn undoing_a_blend_leaves_the_stops_that_another_tab_placed() {
    let store = MemoryStore::default();
    let mut first = tab(&store, 1);
    step(&mut first, Edit::Gradient(GradientEdit::Style(blended(Blend::Srgb))));
    step(&mut tab(&store, 2), Edit::Gradient(GradientEdit::Move(1, 0.25)));
    first.undo();
    assert_eq!(stops(&first), "#FF0000@0.00 #00FF00@0.25 #0000FF@1.00");
    assert_eq!(first.document().palette.gradient.style.blend, Blend::Oklab);
}

#[test]
fn undoing_a_new_stop_leaves_one_that_another_tab_moved() {
    let store = MemoryStore::default();
    let mut first = tab(&store, 1);
    for edit in [GradientEdit::Keep, GradientEdit::Add(0.1)] {
        step(&mut first, Edit::Gradient(edit));
    }
    step(&mut tab(&store, 2), Edit::Gradient(GradientEdit::Move(1, 0.7)));
    first.undo();
    assert_eq!(stops(&first), "#FF0000@0.00 #00FF00@0.70 #0000FF@1.00");
}

#[test]
fn uneven_stops_make_room_for_a_loop_and_take_it_back() {
    let mut session = tab(&MemoryStore::default(), 1);
    step(&mut session, Edit::Gradient(GradientEdit::Move(1, 0.3)));
    for (looping, expected) in [
        (true, "#FF0000@0.00 #00FF00@0.20 #0000FF@0.67"),
        (false, "#FF0000@0.00 #00FF00@0.30 #0000FF@1.00"),
    ] {
        step(
            &mut session,
            Edit::Gradient(GradientEdit::Style(Style { looping, ..Style::default() })),
        );
        assert_eq!(stops(&session), expected);
    }
}
