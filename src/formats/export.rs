//! Writing a palette in a format, and saying what the format could not hold.

use super::code::{Emitter, fold_to_ascii};
use super::table::Writer;
use super::{Format, Options};
use crate::color::{Color, Gamut, Space};
use crate::document::Palette;

#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    Text(Lines),
    Bytes(Vec<u8>),
}

/// Text whose lines know which slot they define.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines(pub Vec<Line>);

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// The slot's position in the palette.
    pub slot: Option<usize>,
}

/// What becomes of a color that a format, or its destination, cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Clipped to this gamut.
    Gamut(Gamut),
    /// Clipped at 1.
    Intensity,
    /// Made opaque.
    Alpha,
    /// Written whole, but with a negative number, which the chosen target will clip.
    BeyondTarget,
}

impl Format {
    /// `None` for an empty palette, which no language has an array for.
    pub fn write(&self, palette: &Palette, options: &Options) -> Option<Export> {
        let options = self.settle(options);
        (!palette.slots.is_empty()).then(|| match self.writer {
            Writer::Code(dialects) => {
                Export::Text(Emitter::new(&dialects[options.flavor], &options).file(palette))
            }
            Writer::Text(write) => Export::Text(write(palette, &options)),
            Writer::Bytes(write) => Export::Bytes(write(palette)),
        })
    }

    /// One color as an expression of the format's language, or else as CSS.
    pub fn literal(&self, color: Color, options: &Options) -> String {
        let options = self.settle(options);
        match self.writer {
            Writer::Code(dialects) => {
                Emitter::new(&dialects[options.flavor], &options).literal(color)
            }
            _ if self.capacity.intensity => super::text::css::literal(color),
            _ => color.hex(),
        }
    }

    /// A line of shader code for a surface under a light. Light multiplies only as linear numbers.
    pub fn reflection(&self, surface: Color, light: Color, options: &Options) -> String {
        let shader = self.for_gradients();
        let Writer::Code(dialects) = shader.writer else {
            return self.literal(surface.under(light), options);
        };
        let flavor = if shader == self { self.settle(options).flavor } else { 0 };
        let options = Options { space: Space::LinearSrgb, alpha: false, ..options.clone() };
        Emitter::new(&dialects[flavor], &options).reflection(surface, light)
    }

    /// Each kind of change that writing makes, with the positions of the slots that it affects.
    pub fn losses(&self, palette: &Palette, options: &Options) -> Vec<(Loss, Vec<usize>)> {
        let gamut = self.capacity.gamut.unwrap_or_default();
        let (options, has_target) = (self.settle(options), self.choices().space);
        let suffers = |loss, color: Color| match loss {
            Loss::Gamut(_) => self.capacity.gamut.is_some() && !gamut.can_mix(color),
            Loss::Intensity => {
                !self.capacity.intensity && gamut.can_mix(color) && !gamut.contains(color)
            }
            Loss::Alpha => !options.alpha && color.alpha() < 1.0,
            Loss::BeyondTarget => {
                has_target && color.channels(options.space).iter().any(|&channel| channel < -0.002)
            }
        };
        let victims = |loss| {
            let positions = 0..palette.slots.len();
            (loss, positions.filter(|&at| suffers(loss, palette.slots[at].color())).collect())
        };
        let mut losses: Vec<(_, Vec<_>)> =
            [Loss::Gamut(gamut), Loss::Intensity, Loss::Alpha, Loss::BeyondTarget]
                .map(victims)
                .into();
        losses.retain(|(_, positions)| !positions.is_empty());
        losses
    }

    pub fn file_name(&self, title: &str) -> String {
        let stem = heck::ToKebabCase::to_kebab_case(fold_to_ascii(title).as_str());
        format!("{}.{}", if stem.is_empty() { "palette" } else { &stem }, self.extension)
    }
}

impl Export {
    /// The content of the downloaded file.
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Text(lines) => lines.text().into_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl Lines {
    /// Every line, each followed by a line feed.
    pub fn text(&self) -> String {
        self.0.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect()
    }

    /// Adds each line of `text`.
    pub fn add(&mut self, text: &str) {
        self.0.extend(text.lines().map(|line| Line { text: line.into(), slot: None }));
    }

    /// Adds the line that defines a slot.
    pub(super) fn define(&mut self, slot: usize, text: String) {
        self.0.push(Line { text, slot: Some(slot) });
    }

    /// Makes sure that one blank line comes before what follows, unless a block has just opened.
    pub(super) fn paragraph(&mut self) {
        if self.0.last().is_some_and(|line| !line.text.is_empty() && !line.text.ends_with('{')) {
            self.add("\n");
        }
    }
}
