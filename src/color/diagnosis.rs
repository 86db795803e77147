//! Why a color that was wanted shows as another.

use super::{Color, Space};

/// How many codes a cause's result may miss by: a GPU may round one way, and a screenshot another.
const TOLERANCE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Numbers in one space reach a target that expects another.
    Misread {
        written: Space,
        expected: Space,
    },
    /// `pow(x, 1/2.2)` stands in for the sRGB curve.
    EncodedByPower,
    /// `pow(x, 2.2)` stands in for its inverse.
    DecodedByPower,
    RedBlueSwapped,
    /// RRGGBBAA is read as AARRGGBB.
    ReadAlphaFirst,
    /// AARRGGBB is read as RRGGBBAA.
    ReadAlphaLast,
}

impl Cause {
    pub const ALL: [Self; 11] = [
        Self::Misread { written: Space::Srgb, expected: Space::LinearSrgb },
        Self::Misread { written: Space::LinearSrgb, expected: Space::Srgb },
        Self::EncodedByPower,
        Self::DecodedByPower,
        Self::Misread { written: Space::P3, expected: Space::Srgb },
        Self::Misread { written: Space::Srgb, expected: Space::P3 },
        Self::Misread { written: Space::LinearRec2020, expected: Space::LinearSrgb },
        Self::Misread { written: Space::LinearSrgb, expected: Space::LinearRec2020 },
        Self::RedBlueSwapped,
        Self::ReadAlphaFirst,
        Self::ReadAlphaLast,
    ];

    /// What shows in place of `wanted`.
    pub fn apply(self, wanted: Color) -> Color {
        let power = |space, exponent| {
            wanted.channels(space).map(|channel: f32| channel.max(0.0).powf(exponent))
        };
        let [red, green, blue, alpha] = wanted.codes();
        match self {
            Self::Misread { written, expected } => {
                Color::new(expected, wanted.channels(written)).with_alpha(wanted.alpha())
            }
            Self::EncodedByPower => Color::new(Space::Srgb, power(Space::LinearSrgb, 1.0 / 2.2))
                .with_alpha(wanted.alpha()),
            Self::DecodedByPower => {
                Color::linear(power(Space::Srgb, 2.2)).with_alpha(wanted.alpha())
            }
            Self::RedBlueSwapped => Color::from_codes([blue, green, red, alpha]),
            Self::ReadAlphaFirst => Color::from_codes([green, blue, alpha, red]),
            Self::ReadAlphaLast => Color::from_codes([alpha, red, green, blue]),
        }
    }

    /// The space to write numbers in. `None` where the numbers are right, and their order is not.
    pub fn destination(self) -> Option<Space> {
        match self {
            Self::Misread { expected, .. } => Some(expected),
            // Encoded numbers need no encoding, and linear ones no decoding.
            Self::EncodedByPower => Some(Space::Srgb),
            Self::DecodedByPower => Some(Space::LinearSrgb),
            Self::RedBlueSwapped | Self::ReadAlphaFirst | Self::ReadAlphaLast => None,
        }
    }

    /// The color whose channels to write, in the order RGBA, so that `wanted` shows.
    pub fn remedy(self, wanted: Color) -> Color {
        match self {
            Self::RedBlueSwapped => self.apply(wanted),
            Self::ReadAlphaFirst => Self::ReadAlphaLast.apply(wanted),
            _ => wanted,
        }
    }
}

/// The causes that turn `wanted` into `seen`, the closest first. `None` if there is nothing to explain.
pub fn diagnose(wanted: Color, seen: Color) -> Option<Vec<Cause>> {
    // A screen shows no alpha, so that counts only where the user gives it.
    let channels = if seen.alpha() < 1.0 { 4 } else { 3 };
    let miss = |color: Color| {
        let gaps = color
            .codes()
            .into_iter()
            .zip(seen.codes())
            .take(channels)
            .map(|(one, other)| one.abs_diff(other));
        gaps.max().unwrap_or_default()
    };
    // A cause must come closer than no cause at all does.
    let closest = TOLERANCE.min(miss(wanted).checked_sub(1)?);
    let with_miss =
        |gap| Cause::ALL.into_iter().filter(move |cause| miss(cause.apply(wanted)) == gap);
    Some((0..=closest).flat_map(with_miss).collect())
}
