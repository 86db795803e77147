//! Finds a gradient in pasted text: a CSS gradient, a color curve, or Soleil's exact function.

use super::function::{EXACT, describe};
use super::{read_css, read_formula};
use crate::color::{Blend, Color, Easing, Space, Stop, Style, simplify};
use crate::document::{Gradient, MAX_STOPS};
use crate::formats::code::Header;
use crate::formats::scan::scan;
use crate::formats::text::css;
use crate::formats::{Because, Found, Guess, Import, ImportError, Overrides, Source};

/// A longer text is a whole program or style sheet, and its colors are what is wanted.
const LONGEST: usize = 32_000;
/// How many colors a curve gives the palette.
const CURVE_STEPS: usize = 8;
/// What a curve's vectors are called, where that is not one letter and a number.
const COEFFICIENTS: &str =
    "amp amplitude bias brightness col color contrast freq frequency offset phase";
const MOST_COEFFICIENTS: usize = 16;

pub fn read(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    (text.len() <= LONGEST).then_some(())?;
    exact(text, overrides).or_else(|| from_css(text, overrides)).or_else(|| curve(text, overrides))
}

/// The gradient, with `colors` for the palette.
fn with_colors(
    source: Source,
    gradient: Gradient,
    colors: &[Color],
) -> Result<Import, ImportError> {
    let mut import = Import { gradient: Some(gradient), ..Import::new(source) };
    colors.iter().try_for_each(|&color| import.add("", color))?;
    Ok(import)
}

/// The colors of a text that has some besides its gradient's, as a whole shader may.
fn beside(text: &str, overrides: Overrides) -> Option<Import> {
    let is_own_color = |found: &Found| {
        let stem = found.name.trim_end_matches(|letter: char| !letter.is_alphabetic());
        stem.len() > 1
            && !stem.contains("cosine")
            && !COEFFICIENTS.split(' ').any(|name| name.eq_ignore_ascii_case(stem))
    };
    let import = scan(&without_curves(text), overrides).ok()?;
    (import.colors.iter().any(is_own_color) || import.colors.len() > MOST_COEFFICIENTS)
        .then_some(import)
}

/// The text with Soleil's own gradient functions left blank, and each call of a cosine palette.
fn without_curves(text: &str) -> String {
    let (is_soleils, mut is_inside) = (header(text).is_some(), false);
    let mut keep = |line: &str| {
        let opens =
            line.contains(" palette") && line.contains('(') && line.trim_end().ends_with('{');
        is_inside = !line.starts_with('}') && (is_inside || (is_soleils && opens));
        let is_call = line.contains("pal") && line.matches("3(").count() >= 4;
        !is_inside && !is_call
    };
    text.lines().map(|line| if keep(line) { line } else { "" }).collect::<Vec<_>>().join("\n")
}

fn header(text: &str) -> Option<Header<'_>> {
    text.lines().find_map(|line| Header::parse(line.trim().strip_prefix("//")?))
}

/// Its comments give the style and each stop.
fn exact(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    text.contains(EXACT).then_some(())?;
    let styles = Blend::ALL.into_iter().flat_map(|blend| {
        Easing::ALL
            .into_iter()
            .flat_map(move |easing| [false, true].map(|looping| Style { blend, easing, looping }))
    });
    let style = { styles }.find(|&style| text.contains(&describe(style)))?;
    let stop = |line: &str| {
        let (color, percent) =
            line.split_once("; //")?.1.trim().strip_suffix('%')?.rsplit_once(' ')?;
        let position = Some(percent.parse::<f32>().ok()? / 100.0)
            .filter(|share| (0.0..=1.0).contains(share))?;
        Some(Stop { position, color: css::parse(color)? })
    };
    let stops: Vec<_> = text.lines().filter_map(stop).collect();
    (1..=MAX_STOPS).contains(&stops.len()).then_some(())?;
    if let Some(import) = beside(text, overrides) {
        return Some(Ok(Import { gradient: Some(Gradient::of(stops, style)), ..import }));
    }
    let colors: Vec<_> = stops.iter().map(|stop| stop.color).collect();
    let title = header(text).map_or("", |header| header.title).into();
    Some(
        with_colors(Source::SoleilCode, Gradient::of(stops, style), &colors)
            .map(|import| Import { title, ..import }),
    )
}

fn from_css(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    let span = read_css::find(text)?;
    let mut rest = text.to_owned();
    while let Some(span) = read_css::find(&rest) {
        rest.replace_range(span, "none");
    }
    // One other color is a fallback. With more, this is a style sheet that also has a gradient.
    scan(&rest, overrides).ok().filter(|others| others.colors.len() <= 1)?;
    Some(scan(text, overrides).map(|mut import| {
        match read_css::read(&text[span.clone()]) {
            Ok(gradient) => {
                (import.source, import.gradient) = (Source::CssGradient, Some(gradient));
                // A fallback, or the same gradient with a vendor's prefix, repeats its colors.
                let all = std::mem::take(&mut import.colors);
                for found in all {
                    if import.colors.iter().all(|known| known.color != found.color) {
                        import.colors.push(found);
                    }
                }
            }
            Err(reason) => {
                import.skip(Some(text[..span.start].matches('\n').count() + 1), &text[span], reason)
            }
        }
        import
    }))
}

fn curve(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    let formula = read_formula::find(text)?;
    let stated = header(text);
    let (space, because) = match (overrides.space, &stated) {
        (Some(space), _) => (space, Because::Chosen),
        (None, Some(header)) => (header.space, Because::Header),
        (None, None) => (Space::Srgb, Because::Curve),
    };
    let sample = |step: u16| {
        let position = f32::from(step) / 510.0;
        let channels = formula.at(position).saturate();
        // Soleil's own curves are encoded whatever their destination.
        let is_decoded = because == Because::Header && !space.is_encoded();
        let channels = if is_decoded { channels.map(Space::decode) } else { channels };
        Stop { position, color: Color::new(space, channels.into()) }
    };
    let samples: Vec<_> = (0..=510).map(sample).collect();
    let looping = formula.at(0.0).abs_diff_eq(formula.at(1.0), 2e-3);
    let style = Style { blend: Blend::Srgb, looping, ..Style::default() };
    let colors: Vec<_> = (0..CURVE_STEPS)
        .map(|at| sample((style.even_position(at, CURVE_STEPS) * 510.0) as u16).color)
        .collect();
    let gradient = Gradient::of(simplify(&samples, Blend::Srgb, MAX_STOPS), style);

    if let Some(import) = beside(text, overrides) {
        return Some(Ok(Import { gradient: Some(gradient), ..import }));
    }
    Some(with_colors(Source::Curve, gradient, &colors).map(|mut import| {
        import.title = stated.map_or("", |header| header.title).into();
        import.guess(Guess::Space(space, because));
        import
    }))
}
