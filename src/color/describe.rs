//! Plain words for a color, such as "dark teal", in no language yet.

use super::{Color, Paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub family: Family,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Black,
    Gray,
    White,
    Pink,
    Red,
    Orange,
    Brown,
    Beige,
    Yellow,
    Olive,
    Lime,
    Green,
    Teal,
    Cyan,
    Blue,
    Violet,
    Magenta,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Dark,
    Light,
    Muted,
}

impl Color {
    pub fn describe(self) -> Description {
        let [lightness, chroma, hue] = Paint::from(self).surface().oklch();
        let (family, usual_lightness) = family(lightness, chroma, hue);

        // The chroma below which a color looks grayer than its name suggests.
        let vivid = match family {
            Family::Red | Family::Green | Family::Blue | Family::Violet | Family::Magenta => 0.11,
            Family::Orange | Family::Yellow | Family::Lime => 0.09,
            Family::Pink | Family::Teal | Family::Cyan | Family::Olive => 0.055,
            Family::Black | Family::Gray | Family::White | Family::Beige | Family::Brown => 0.0,
        };
        let tone = match lightness - usual_lightness {
            _ if matches!(family, Family::Black | Family::White) => Tone::Plain,
            ..-0.13 => Tone::Dark,
            0.13.. => Tone::Light,
            _ if chroma < vivid => Tone::Muted,
            _ => Tone::Plain,
        };
        Description { family, tone }
    }
}

/// The family of an OKLCH color, and the lightness at which that family needs no adjective.
fn family(lightness: f32, chroma: f32, hue: f32) -> (Family, f32) {
    match hue {
        _ if lightness < 0.12 => (Family::Black, 0.0),
        _ if chroma < 0.02 && lightness < 0.22 => (Family::Black, 0.0),
        _ if chroma < 0.02 && lightness > 0.95 => (Family::White, 1.0),
        _ if chroma < 0.02 => (Family::Gray, 0.6),
        ..33.0 if lightness > 0.76 => (Family::Pink, 0.76),
        8.0..33.0 => (Family::Red, 0.58),
        33.0..112.0 if chroma < 0.075 && lightness > 0.7 => (Family::Beige, 0.85),
        33.0..90.0 if lightness < 0.58 || chroma < 0.09 => (Family::Brown, 0.48),
        33.0..80.0 => (Family::Orange, 0.72),
        80.0..122.0 if lightness < 0.68 => (Family::Olive, 0.56),
        80.0..116.0 => (Family::Yellow, 0.88),
        116.0..138.0 if lightness > 0.75 => (Family::Lime, 0.86),
        116.0..170.0 => (Family::Green, 0.65),
        170.0..220.0 if lightness > 0.76 => (Family::Cyan, 0.84),
        170.0..220.0 => (Family::Teal, 0.6),
        220.0..282.0 => (Family::Blue, 0.56),
        282.0..318.0 => (Family::Violet, 0.56),
        318.0..340.0 if lightness < 0.5 => (Family::Violet, 0.56),
        318.0..340.0 if lightness < 0.78 => (Family::Magenta, 0.65),
        _ if lightness < 0.55 => (Family::Magenta, 0.65),
        _ => (Family::Pink, 0.74),
    }
}
