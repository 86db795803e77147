//! CSS colors, and a palette as custom properties.

use crate::color::{Color, Gamut, Space};
use crate::document::Palette;
use crate::formats::code::{Header, Namer, remark, spoken};
use crate::formats::number::{decimal, list};
use crate::formats::{Case, Lines, Options};

const DECIMALS: usize = 5;

pub fn write(palette: &Palette, _: &Options) -> Lines {
    let mut lines = Lines::default();
    lines.add(&format!("/* {} */\n:root {{", Header { title: &palette.name, space: Space::Srgb }));
    let names = Namer::new(Case::Snake, "", &[]).claim_slots(palette, "");
    for (at, (slot, name)) in palette.slots.iter().zip(names).enumerate() {
        let (color, is_spoken) = (slot.color(), spoken(&name) == slot.name);
        let declaration = format!("  --{}: {};", name.replace('_', "-"), literal(color));
        let remark = remark(color, if is_spoken { "" } else { &slot.name });
        let needs_remark = color.is_clipped() || !is_spoken;
        lines.define(
            at,
            if needs_remark { format!("{declaration} /* {remark} */") } else { declaration },
        );
    }
    lines.add("}");
    lines
}

/// Hex for an sRGB color, and for any other the `color()` that holds it unclipped.
pub fn literal(color: Color) -> String {
    match color.gamut() {
        Some(Gamut::Srgb) => color.hex(),
        Some(Gamut::P3) => function("display-p3", color.shown(Gamut::P3), Space::P3),
        _ => function("srgb-linear", color, Space::LinearSrgb),
    }
}

fn function(name: &str, color: Color, space: Space) -> String {
    let alpha = if color.alpha() < 1.0 {
        format!(" / {}", decimal(color.alpha(), DECIMALS))
    } else {
        String::new()
    };
    format!("color({name} {}{alpha})", list(&color.channels(space), DECIMALS, " "))
}

/// Reads any CSS color, and hex without its `#`.
pub fn parse(text: &str) -> Option<Color> {
    let text = text.trim();
    if let Some(color) = Color::from_hex(text) {
        return Some(color);
    }
    let function = text.split_once('(').map_or("", |(name, _)| name).to_ascii_lowercase();
    let parsed = match function.as_str() {
        "rgb" | "rgba" => csscolorparser::parse(text).ok()?.clamp(),
        "hsl" | "hsla" if text.contains(',') => parse_hsl(text)?.clamp(),
        "hsl" | "hsla" => parse_hsl(text)?,
        _ => csscolorparser::parse(text).ok()?,
    };
    Some(from_parsed(parsed))
}

/// The same as [`parse`], but "100" is a number, and not the hex #100.
pub fn parse_unless_number(text: &str) -> Option<Color> {
    parse(text).filter(|_| text.len() > 4 || !text.bytes().all(|digit| digit.is_ascii_digit()))
}

/// CIELAB under D50, as CSS and Adobe have it. Lightness runs to 100.
pub fn from_lab([lightness, a, b]: [f32; 3]) -> Color {
    from_parsed(csscolorparser::Color::from_laba(lightness, a, b, 1.0))
}

fn from_parsed(csscolorparser::Color { r, g, b, a }: csscolorparser::Color) -> Color {
    Color::new(Space::Srgb, [r, g, b]).with_alpha(a)
}

/// The parser differs from browsers where saturation is outside 0 to 100%: they hold it at 0, and
/// at 100% only in the form with commas.
fn parse_hsl(text: &str) -> Option<csscolorparser::Color> {
    let saturation = text.split([',', ' ', '(']).filter(|part| !part.is_empty()).nth(2)?;
    match saturation.strip_suffix('%').and_then(|percent| percent.parse::<f32>().ok()) {
        Some(percent) if !(0.0..=100.0).contains(&percent) => {
            let [gray, full] = ["0%", "100%"]
                .map(|end| csscolorparser::parse(&text.replacen(saturation, end, 1)).ok());
            let most = if text.contains(',') { 1.0 } else { f32::MAX };
            Some(gray?.interpolate_rgb(&full?, (percent / 100.0).clamp(0.0, most)))
        }
        _ => csscolorparser::parse(text).ok(),
    }
}
