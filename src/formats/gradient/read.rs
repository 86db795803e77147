//! Finds a gradient in pasted text: a CSS gradient, a color curve, or Soleil's exact function.

use super::function::{EXACT, describe};
use super::{formula, read_css};
use crate::color::{Blend, Color, Easing, Space, Stop, Style, simplify};
use crate::document::{Gradient, MAX_STOPS};
use crate::formats::code::Header;
use crate::formats::scan::scan;
use crate::formats::text::css;
use crate::formats::{Because, Guess, Import, ImportError, Overrides, Source};

/// A longer text is a whole program or style sheet, and its colors are what is wanted.
const LONGEST: usize = 32_000;
/// How many colors a curve gives the palette.
const CURVE_STEPS: usize = 8;

pub fn read(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    (text.len() <= LONGEST).then_some(())?;
    exact(text).or_else(|| from_css(text, overrides)).or_else(|| curve(text, overrides))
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

fn header(text: &str) -> Option<Header<'_>> {
    text.lines().find_map(|line| Header::parse(line.trim().strip_prefix("//")?))
}

/// Its comments give the style and each stop.
fn exact(text: &str) -> Option<Result<Import, ImportError>> {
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
                (import.source, import.gradient) = (Source::CssGradient, Some(gradient))
            }
            Err(reason) => {
                import.skip(Some(text[..span.start].matches('\n').count() + 1), &text[span], reason)
            }
        }
        import
    }))
}

fn curve(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    let formula = formula::find(text)?;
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

    // In a whole shader, the other colors are wanted too, and the curve comes beside them.
    let whole = scan(text, overrides).ok().filter(|import| {
        let coefficients = match &formula {
            formula::Formula::Polynomial(terms) => terms.len(),
            formula::Formula::Wave(_) => 4,
        };
        stated.is_none() && import.colors.len() > coefficients
    });
    if let Some(import) = whole {
        return Some(Ok(Import { gradient: Some(gradient), ..import }));
    }
    Some(with_colors(Source::Curve, gradient, &colors).map(|mut import| {
        import.title = stated.map_or("", |header| header.title).into();
        import.guess(Guess::Space(space, because));
        import
    }))
}
