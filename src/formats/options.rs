//! The choices that shape an export.

use serde::{Deserialize, Serialize};

use super::table::Writer;
use super::{Destination, Format};
use crate::color::Space;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub space: Space,
    /// An index into [`Choices::flavors`].
    pub flavor: usize,
    /// Four components, or else three.
    pub alpha: bool,
    pub parts: Parts,
    /// Whether the array comes with a named index for each color.
    pub indices: bool,
    pub case: Case,
    pub prefix: String,
    pub decimals: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Parts {
    Both,
    Array,
    Constants,
}

/// How the words of a name are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    Camel,
    Pascal,
    Snake,
    Upper,
}

/// Which options a format listens to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub space: bool,
    /// Its variants, such as `float` and `half`, where it has several.
    pub flavors: Vec<&'static str>,
    pub alpha: bool,
    pub parts: &'static [Parts],
    pub indices: bool,
    /// Case, prefix and decimals.
    pub style: bool,
}

impl Options {
    /// Four decimals are the fewest that bring all 256 codes back, and seven all that an `f32` has.
    pub const DECIMALS: std::ops::RangeInclusive<usize> = 4..=7;
}

impl Parts {
    pub const ALL: [Self; 3] = [Self::Both, Self::Array, Self::Constants];
}

impl Case {
    pub const ALL: [Self; 4] = [Self::Camel, Self::Pascal, Self::Snake, Self::Upper];
}

impl Format {
    /// The options that follow the conventions of the format's language.
    pub fn defaults(&self) -> Options {
        let (Destination::Chosen(space) | Destination::Fixed(space)) = self.destination;
        let (case, prefix, parts) = match self.writer {
            Writer::Code([dialect, ..]) => (dialect.case, dialect.prefix, dialect.parts[0]),
            _ => (Case::Snake, "", Parts::Both),
        };
        let (alpha, prefix) = (self.capacity.alpha, prefix.into());
        Options { space, flavor: 0, alpha, parts, indices: false, case, prefix, decimals: 5 }
    }

    pub fn choices(&self) -> Choices {
        let Writer::Code(dialects @ [first, ..]) = self.writer else { return Choices::default() };
        let flavors = dialects.iter().map(|dialect| dialect.flavor).filter(|name| !name.is_empty());
        Choices {
            space: matches!(self.destination, Destination::Chosen(_)),
            flavors: flavors.collect(),
            alpha: self.capacity.alpha,
            parts: first.parts,
            indices: first.parts != [Parts::Constants],
            style: true,
        }
    }

    /// `options` with whatever this format does not offer put back to its default.
    pub fn settle(&self, options: &Options) -> Options {
        let (choices, defaults) = (self.choices(), self.defaults());
        Options {
            space: if choices.space { options.space } else { defaults.space },
            flavor: if options.flavor < choices.flavors.len() { options.flavor } else { 0 },
            alpha: if choices.alpha { options.alpha } else { defaults.alpha },
            parts: if choices.parts.contains(&options.parts) {
                options.parts
            } else {
                defaults.parts
            },
            decimals: options.decimals.clamp(*Options::DECIMALS.start(), *Options::DECIMALS.end()),
            ..options.clone()
        }
    }
}
