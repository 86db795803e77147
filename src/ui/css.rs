//! Colors as inline styles.

use soleil::color::{Color, Gamut};
use soleil::formats::css_literal;
use soleil::formats::number::compact;

use crate::platform::browser::screen_gamut;

/// The color as this screen shows it.
pub fn shown(color: Color) -> String {
    css_literal(color.shown(if color.is_clipped() { screen_gamut() } else { Gamut::Srgb }))
}

/// A background of this color, over checks if it is translucent.
pub fn fill(color: Color) -> String {
    match shown(color) {
        shown if color.alpha() < 1.0 => {
            format!("background:linear-gradient({shown},{shown}),var(--checks)")
        }
        shown => format!("background:{shown}"),
    }
}

/// A gradient from left to right through `color` of 0 to 1, sampled at `steps` intervals.
pub fn ramp(steps: u8, color: &dyn Fn(f32) -> Color) -> String {
    let stops: Vec<_> =
        (0..=steps).map(|step| shown(color(f32::from(step) / f32::from(steps)))).collect();
    format!("linear-gradient(90deg,{})", stops.join(","))
}

/// A background of equal stripes.
pub fn stripes(colors: &[Color]) -> String {
    let stripe = |(at, color): (usize, &Color)| {
        format!(
            "{} 0 {}%",
            shown(*color),
            compact((at + 1) as f32 * 100.0 / colors.len() as f32, 2)
        )
    };
    let stripes: Vec<_> = colors.iter().enumerate().map(stripe).collect();
    if stripes.is_empty() {
        String::new()
    } else {
        format!("background:linear-gradient(90deg,{}),var(--checks)", stripes.join(","))
    }
}
