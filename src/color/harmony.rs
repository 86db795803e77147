//! The rules that place four companions around a base color.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harmony {
    Analogous,
    Monochromatic,
    Complementary,
    SplitComplementary,
    Triad,
    Square,
    Tetrad,
    Compound,
    Shades,
}

/// Where a companion stands relative to the base.
#[derive(Clone, Copy, Debug)]
pub struct Role {
    /// Degrees from the base, before any spread.
    pub turn: f32,
    /// How many times the harmony's spread is added to that.
    pub spreads: f32,
    /// The share of the base's saturation that it gives up.
    pub fade: f32,
    /// How far below the base's level it lies.
    pub drop: f32,
}

impl Harmony {
    pub const COMPANIONS: usize = 4;
    pub const ALL: [Self; 9] = [
        Self::Analogous,
        Self::Monochromatic,
        Self::Complementary,
        Self::SplitComplementary,
        Self::Triad,
        Self::Square,
        Self::Tetrad,
        Self::Compound,
        Self::Shades,
    ];

    /// The hues that name the harmony come first, and quieter variations of them fill it up.
    pub fn roles(self) -> [Role; Self::COMPANIONS] {
        let pure = |turn, spreads| Role { turn, spreads, fade: 0.0, drop: 0.0 };
        let deep = |turn, spreads| Role { turn, spreads, fade: 0.3, drop: 0.35 };
        let soft = |turn, spreads| Role { turn, spreads, fade: 0.6, drop: 0.0 };
        let tone = |fade, drop| Role { turn: 0.0, spreads: 0.0, fade, drop };
        match self {
            Self::Analogous => [-2.0, -1.0, 1.0, 2.0].map(|spreads| pure(0.0, spreads)),
            Self::Monochromatic => {
                [tone(0.35, 0.0), tone(0.7, 0.0), tone(0.15, 0.3), tone(0.5, 0.5)]
            }
            Self::Complementary => {
                [pure(180.0, 0.0), deep(180.0, 0.0), deep(0.0, 0.0), soft(0.0, 0.0)]
            }
            Self::SplitComplementary => {
                [pure(180.0, -1.0), pure(180.0, 1.0), deep(180.0, 1.0), deep(0.0, 0.0)]
            }
            Self::Triad => [pure(120.0, 0.0), pure(240.0, 0.0), deep(240.0, 0.0), deep(0.0, 0.0)],
            Self::Square => [pure(90.0, 0.0), pure(180.0, 0.0), pure(270.0, 0.0), deep(0.0, 0.0)],
            Self::Tetrad => [pure(0.0, 1.0), pure(180.0, 0.0), pure(180.0, 1.0), deep(0.0, 0.0)],
            Self::Compound => [pure(0.0, 1.0), soft(0.0, 1.0), pure(180.0, -1.0), deep(180.0, 0.0)],
            Self::Shades => [0.17, 0.34, 0.51, 0.68].map(|drop| tone(0.0, drop)),
        }
    }

    /// The spread that the harmony opens with, in degrees.
    pub fn spread(self) -> f32 {
        match self {
            Self::Analogous => 18.0,
            Self::Tetrad => 60.0,
            _ => 30.0,
        }
    }

    /// Whether it has one hue, so that only level and saturation tell its colors apart.
    pub fn is_tonal(self) -> bool {
        matches!(self, Self::Monochromatic | Self::Shades)
    }
}
