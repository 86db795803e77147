//! A CSS gradient.

use super::Written;
use crate::color::curve::Deviation;
use crate::color::{Blend, Easing, Ramp, Space, Stop, Style, simplify};
use crate::document::MAX_STOPS;
use crate::formats::number::compact;
use crate::formats::{Lines, css_literal};

pub fn write(ramp: &Ramp) -> Written {
    let Style { blend, easing, .. } = ramp.style();
    let mut knots = ramp.knots().to_vec();
    // CSS lets a gray or transparent stop borrow from its neighbors by itself.
    knots.retain(|knot| {
        knot.is_stop
            || !ramp.knots().iter().any(|stop| stop.is_stop && stop.position == knot.position)
    });
    let mut stops: Vec<_> =
        knots.iter().map(|knot| Stop { position: knot.position, color: knot.color }).collect();
    let mut stand_in = None;
    let blend = match easing {
        _ if stops.len() == 1 => {
            stops = [0.0, 1.0].map(|position| Stop { position, ..stops[0] }).into();
            Blend::Srgb
        }
        Easing::Linear => blend,
        Easing::Stepped => {
            let edge = |&[from, to]: &[Stop; 2]| [Stop { position: to.position, ..from }, to];
            stops = stops.array_windows().flat_map(edge).collect();
            Blend::Srgb
        }
        // CSS has no smoothstep.
        Easing::Smooth => {
            stops = simplify(&ramp.samples(510), Blend::Srgb, MAX_STOPS);
            stops
                .iter_mut()
                .for_each(|stop| stop.color = crate::color::Color::from_codes(stop.color.codes()));
            let plain = Ramp::new(&stops, Style { blend: Blend::Srgb, ..Style::default() });
            stand_in = plain.map(|plain| {
                let error = Deviation::of(&|t| plain.at(t), ramp, Space::Srgb);
                (plain, error)
            });
            Blend::Srgb
        }
    };
    let stop = |stop: &Stop| {
        format!("  {} {}%", css_literal(stop.color), compact(stop.position * 100.0, 4))
    };
    let stops: Vec<_> = stops.iter().map(stop).collect();
    let mut lines = Lines::default();
    lines.add(&format!(
        "background: linear-gradient(\n  to right in {},\n{}\n);",
        blend.css(),
        stops.join(",\n")
    ));
    Written { lines, file: None, stand_in }
}
