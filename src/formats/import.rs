//! What reading gives: colors for review, with every guess and everything skipped.

use serde::{Deserialize, Serialize};

use super::picture::Picture;
use crate::color::{Color, Space};
use crate::document::{Gradient, MAX_NAME};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub source: Source,
    /// The palette's name, or nothing.
    pub title: String,
    pub colors: Vec<Found>,
    pub guesses: Vec<Guess>,
    /// The first [`Import::LISTED_SKIPS`] of `skipped_count`.
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    /// A small copy of a photo, for the colors' markers to move on.
    pub picture: Option<Picture>,
    pub gradient: Option<Gradient>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// Empty if the input gives none.
    pub name: String,
    pub color: Color,
    /// False for what is more likely a position or a direction.
    pub ticked: bool,
    /// Where it is in the picture, from 0 to 1 across and down.
    pub marker: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    List,
    Table,
    Css,
    CssGradient,
    /// A cosine or a polynomial.
    Curve,
    Code,
    SoleilCode,
    CoolorsLink,
    AdobeLink,
    ColorHuntLink,
    CoolorsCode,
    Xml,
    Json,
    Tokens,
    Gpl,
    Jasc,
    PaintNet,
    UnityPresets,
    Ase,
    Aseprite,
    Aco,
    Act,
    Riff,
    Procreate,
    Krita,
    Zip,
    Strip,
    Image,
    Photo,
}

/// What the input left open. [`Overrides`] switches each one that has an alternative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    /// The space of floats that have no color type.
    Space(Space, Because),
    /// Whether untyped numbers run to 255.
    Codes(bool),
    /// Whether eight bare hex digits are AARRGGBB.
    AlphaFirst(bool),
    /// Whether a raw color table has six bits a channel.
    SixBits(bool),
    /// Whether a color table's transparent index is applied.
    Transparent(bool),
    /// CMYK was converted with no profile.
    Cmyk,
    /// This many colors only repeated earlier ones in another notation.
    Repeats(usize),
    /// The text ends on a hex code that is shorter than the others.
    MaybeCutOff,
    /// Some bytes were not UTF-8, so names may be wrong.
    NotUnicode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Because {
    ShaderFloats,
    WebShader,
    Header,
    PlainNumbers,
    Curve,
    Chosen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrides {
    pub space: Option<Space>,
    pub codes: Option<bool>,
    pub alpha_first: Option<bool>,
    pub six_bits: Option<bool>,
    pub transparent: Option<bool>,
    /// How many colors a photo gives.
    pub count: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// Counted from 1. `None` where the format has no lines.
    pub line: Option<usize>,
    pub text: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    NoColor,
    BadHex,
    BadCss,
    NotConstant,
    /// Neither three nor four numbers.
    Count,
    /// A name and four numbers among rows of three, with only spaces to part them.
    NumberedName,
    OutOfRange,
    DecimalCommas,
    CutOff,
    LinkWithoutColors,
    BrokenAlias,
    /// A spot color, or a color space that is not read.
    ColorModel,
    /// A gradient that blends in a space or direction that Soleil does not have.
    BlendSpace,
    /// A gradient with a stop at a length, and not at a share.
    StopPosition,
    TooManyStops,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    Empty,
    /// No color was found, and this is the first thing that could not be read.
    Unreadable(Skipped),
    NoColors(Source),
    CutOff(Source),
    Damaged(Source),
    UnknownFile,
    Over(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// Pasted text, a palette file, or an archive's unpacked size.
    Bytes,
    ImageBytes,
    Pixels,
    Colors,
    Name,
}

impl Limit {
    pub const fn value(self) -> usize {
        match self {
            Self::Bytes => 8 << 20,
            Self::ImageBytes => 64 << 20,
            Self::Pixels => 100_000_000,
            Self::Colors => 10_000,
            Self::Name => MAX_NAME,
        }
    }

    pub fn check(self, amount: usize) -> Result<(), ImportError> {
        if amount > self.value() { Err(ImportError::Over(self)) } else { Ok(()) }
    }
}

impl Skipped {
    /// Quotes no more of `text` than fits on a line.
    pub(super) fn new(line: Option<usize>, text: &str, reason: Reason) -> Self {
        let text = text.trim();
        let text = match text.char_indices().nth(80) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.into(),
        };
        Self { line, text, reason }
    }
}

impl Import {
    pub const LISTED_SKIPS: usize = 100;

    pub(super) fn new(source: Source) -> Self {
        Self {
            source,
            title: String::new(),
            colors: Vec::new(),
            guesses: Vec::new(),
            skipped: Vec::new(),
            skipped_count: 0,
            picture: None,
            gradient: None,
        }
    }

    pub(super) fn add(&mut self, name: &str, color: Color) -> Result<(), ImportError> {
        self.push(Found { name: name.into(), color, ticked: true, marker: None })
    }

    pub(super) fn push(&mut self, found: Found) -> Result<(), ImportError> {
        let name = found.name.trim();
        Limit::Colors.check(self.colors.len() + 1)?;
        Limit::Name.check(name.chars().count())?;
        self.colors.push(Found { name: name.into(), ..found });
        Ok(())
    }

    pub(super) fn skip(&mut self, line: Option<usize>, text: &str, reason: Reason) {
        self.skipped_count += 1;
        if self.skipped.len() < Self::LISTED_SKIPS {
            self.skipped.push(Skipped::new(line, text, reason));
        }
    }

    pub(super) fn guess(&mut self, guess: Guess) {
        if !self.guesses.contains(&guess) {
            self.guesses.push(guess);
        }
    }

    /// Refuses an import with no colors, for the most telling reason at hand.
    pub(super) fn finish(mut self) -> Result<Self, ImportError> {
        self.title = self.title.trim().into();
        Limit::Name.check(self.title.chars().count())?;
        if !self.colors.is_empty() {
            return Ok(self);
        }
        let telling =
            self.skipped.into_iter().min_by_key(|skipped| skipped.reason == Reason::NoColor);
        Err(telling.map_or(ImportError::NoColors(self.source), ImportError::Unreadable))
    }
}
