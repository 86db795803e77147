//! Reads a CSS gradient.

use std::ops::Range;

use crate::color::{Blend, Color, Ramp, Stop, Style, simplify};
use crate::document::{Gradient, MAX_STOPS};
use crate::formats::Reason;
use crate::formats::text::css;

/// Where the first gradient function stands, with its arguments. One that is cut off runs to the end.
pub fn find(text: &str) -> Option<Range<usize>> {
    let is_name = |letter: char| letter.is_ascii_alphabetic() || letter == '-';
    let open = text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text.get(at.wrapping_sub(9)..at).is_some_and(|name| name.eq_ignore_ascii_case("-gradient"))
    })?;
    let mut depth = 0;
    let close = text[open..].find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    Some(text[..open].trim_end_matches(is_name).len()..close.map_or(text.len(), |at| open + at + 1))
}

/// A color, or with none a hint, which says where the blend around it is half done.
type Mark = (Option<Color>, Option<f32>);

/// Reads what [`find`] found.
pub fn read(function: &str) -> Result<Gradient, Reason> {
    let function = function.to_ascii_lowercase();
    let (name, rest) = function.split_once('(').ok_or(Reason::BadCss)?;
    let arguments = split(rest.strip_suffix(')').ok_or(Reason::CutOff)?, |letter| letter == ',');
    let mut marks: Vec<Mark> = Vec::new();
    let (mut blend, mut is_legacy) = (None, true);
    for (index, argument) in arguments.iter().enumerate() {
        let words = split(argument, char::is_whitespace);
        let colored = words
            .iter()
            .enumerate()
            .find_map(|(at, word)| Some((at, css::parse_unless_number(word)?)));
        match (colored, &words[..]) {
            (Some((at, color)), _) => {
                is_legacy &=
                    !["lab(", "lch(", "color("].iter().any(|modern| words[at].contains(modern));
                let places = words.iter().enumerate().filter(|&(other, _)| other != at);
                for (_, word) in places {
                    marks.push((Some(color), Some(position(word)?)));
                }
                marks.extend((words.len() == 1).then_some((Some(color), None)));
            }
            (None, _) if index == 0 && !argument.contains(['#', '(']) => {
                blend = interpolation(&words)?
            }
            (None, [hint]) if hint.ends_with('%') && !marks.is_empty() => {
                marks.push((None, Some(position(hint)?)))
            }
            (None, _) => return Err(Reason::BadCss),
        }
    }
    let blend = blend.unwrap_or(if is_legacy { Blend::Srgb } else { Blend::Oklab });
    let looping = name.contains("repeating");
    let (stops, hints) = place(&marks, looping)?;
    if stops.len() > 2 * MAX_STOPS {
        return Err(Reason::TooManyStops);
    }
    let style = Style { blend, looping, ..Style::default() };
    if hints.is_empty()
        && stops.len() <= MAX_STOPS
        && stops.iter().all(|stop| (0.0..=1.0).contains(&stop.position))
    {
        return Ok(Gradient::of(stops, style));
    }
    let ramp = Ramp::new(&stops, Style { looping: false, ..style }).ok_or(Reason::BadCss)?;
    let hinted = |Stop { position, .. }| Stop {
        position,
        color: ramp.within(follow_hints(position, &stops, &hints)),
    };
    let samples: Vec<_> = ramp.samples(1020).into_iter().map(hinted).collect();
    Ok(Gradient::of(
        simplify(&samples, Blend::Srgb, MAX_STOPS),
        Style { blend: Blend::Srgb, ..style },
    ))
}

/// The pieces between the separators that are outside any parentheses.
fn split(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0;
    let pieces = text.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && is_separator(letter)
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

fn interpolation(words: &[&str]) -> Result<Option<Blend>, Reason> {
    let Some(at) = words.iter().position(|&word| word == "in") else { return Ok(None) };
    Ok(Some(match words[at + 1..] {
        ["oklab", ..] => Blend::Oklab,
        ["oklch", "longer", ..] => Blend::OklchLonger,
        ["oklch", "increasing" | "decreasing", ..] => return Err(Reason::BlendSpace),
        ["oklch", ..] => Blend::OklchShorter,
        ["srgb", ..] => Blend::Srgb,
        ["srgb-linear" | "display-p3-linear" | "xyz" | "xyz-d50" | "xyz-d65", ..] => Blend::Linear,
        _ => return Err(Reason::BlendSpace),
    }))
}

/// A length means nothing without the box that it is in.
fn position(word: &str) -> Result<f32, Reason> {
    let scaled =
        |(unit, whole): (&str, f32)| Some(word.strip_suffix(unit)?.parse::<f32>().ok()? / whole);
    let zero = (word.trim_end_matches(char::is_alphabetic) == "0").then_some(0.0);
    let share = [("%", 100.0), ("deg", 360.0), ("turn", 1.0)].into_iter().find_map(scaled).or(zero);
    share.filter(|share| share.abs() < 1e3).ok_or(Reason::StopPosition)
}

/// The stops and the hints, placed as CSS Images 4 says. A repeating gradient is cut to one period.
fn place(marks: &[Mark], looping: bool) -> Result<(Vec<Stop>, Vec<f32>), Reason> {
    let last = marks.len().checked_sub(1).ok_or(Reason::BadCss)?;
    let mut known: Vec<(usize, f32)> = Vec::new();
    for (at, mark) in marks.iter().enumerate() {
        let end = (at == 0).then_some(0.0).or((at == last).then_some(1.0));
        known.extend(
            mark.1
                .or(end)
                .map(|place| (at, known.last().map_or(place, |before| place.max(before.1)))),
        );
    }
    let (start, end) = (known[0].1, known[known.len() - 1].1);
    let (mut stops, mut hints) = (Vec::new(), Vec::new());
    for (at, mark) in marks.iter().enumerate() {
        let next = known.partition_point(|&(index, _)| index < at);
        let ((from, low), (to, high)) = (known[next.saturating_sub(1)], known[next]);
        let mut position = high - (high - low) * (to - at) as f32 / (to - from).max(1) as f32;
        if looping && end > start {
            position = (position - start) / (end - start);
        }
        match mark.0 {
            Some(color) => stops.push(Stop { position, color }),
            None => hints.push(position),
        }
    }
    Ok((stops, hints))
}

/// Where a ramp without the hints has the color that one with them has at `t`.
fn follow_hints(t: f32, stops: &[Stop], hints: &[f32]) -> f32 {
    let warp = |[from, to]: &[Stop; 2]| {
        let span = from.position..to.position;
        let hint = hints
            .iter()
            .find(|&&hint| hint > span.start && hint < span.end && span.contains(&t))?;
        let share = |place: f32| (place - span.start) / (span.end - span.start);
        Some(span.start + (span.end - span.start) * share(t).powf(0.5_f32.log(share(*hint))))
    };
    stops.array_windows().find_map(warp).unwrap_or(t)
}
