//! A Python script that makes a ColorRamp, which blends only in linear light.

use super::{Subject, Written};
use crate::color::curve::Deviation;
use crate::color::{Blend, Easing, Gamut, Ramp, Space, Stop, Style, simplify};
use crate::formats::Lines;
use crate::formats::code::{Header, fill, one_line, quoted};
use crate::formats::number::{decimal, list};

/// All that a ColorRamp holds.
const MOST_STOPS: usize = 32;

pub fn write(&Subject { title, ramp, .. }: &Subject) -> Written {
    let is_inside = |position: &f32| (0.0..=1.0).contains(position);
    let mut edges: Vec<_> =
        ramp.knots().iter().map(|knot| knot.position).chain([0.0]).filter(is_inside).collect();
    edges.sort_by(f32::total_cmp);
    edges.dedup();
    let (stops, easing, interpolation) = if ramp.style().easing == Easing::Stepped
        && edges.len() <= MOST_STOPS
    {
        let held = |position| Stop { position, color: ramp.within(position).shown(Gamut::Srgb) };
        (edges.into_iter().map(held).collect(), Easing::Stepped, "CONSTANT")
    } else {
        (simplify(&ramp.samples(510), Blend::Linear, MOST_STOPS), Easing::Linear, "LINEAR")
    };
    // Blender does not premultiply, so its colors blend as opaque ones do.
    let opaque: Vec<_> =
        stops.iter().map(|&stop| Stop { color: stop.color.with_alpha(1.0), ..stop }).collect();
    let plain = Ramp::new(&opaque, Style { blend: Blend::Linear, easing, looping: false })
        .expect("a ramp has a start");
    let error = Deviation::of(&|t| plain.at(t), ramp, Space::Srgb);

    let row = |&Stop { position, color }: &Stop| {
        format!(
            "    ({}, ({})),  # {}",
            decimal(position, Ramp::DECIMALS),
            list(&color.rgba(Space::LinearSrgb), 5, ", "),
            color.hex()
        )
    };
    let values = [
        ("header", Header { title, space: Space::LinearSrgb }.to_string()),
        ("worst", decimal(error.worst, 2)),
        ("title", quoted(format!("{} gradient", one_line(title)).trim())),
        ("interpolation", quoted(interpolation)),
        ("looping", if ramp.style().looping { "True" } else { "False" }.into()),
        ("stops", stops.iter().map(row).collect::<Vec<_>>().join("\n")),
    ];
    let mut lines = Lines::default();
    lines.add(&fill(
        include_str!("blender.py"),
        &values.each_ref().map(|(key, value)| (*key, value.as_str())),
    ));
    Written { lines, file: None, stand_in: Some((plain, error)) }
}
