//! The RGB spaces that numbers are read from and written in.

use glam::Vec3;
use palette::encoding::{FromLinear, IntoLinear, Srgb};
use serde::{Deserialize, Serialize};

/// In each space, 0 to 1 spans the gamut and `(1, 1, 1)` is white.
///
/// There is no encoded Rec.2020: browsers and libraries disagree on its curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Space {
    LinearSrgb,
    Srgb,
    LinearP3,
    P3,
    LinearRec2020,
    Acescg,
}

struct Record {
    id: &'static str,
    name: &'static str,
    /// Whether the sRGB curve is applied.
    encoded: bool,
    /// `None` for those of sRGB, so that such numbers pass through untouched.
    primaries: Option<&'static Primaries>,
}

/// Rows of the matrices from and to linear sRGB.
///
/// They follow from the chromaticities in CSS Color 4. Those of `palette` rest on another D65,
/// which moves the fourth decimal.
struct Primaries {
    from_srgb: [[f64; 3]; 3],
    to_srgb: [[f64; 3]; 3],
}

const DISPLAY_P3: Primaries = Primaries {
    from_srgb: [
        [0.8224619687, 0.1775380313, 0.0],
        [0.0331941989, 0.9668058011, 0.0],
        [0.0170826307, 0.0723974407, 0.9105199286],
    ],
    to_srgb: [
        [1.2249401763, -0.2249401763, 0.0],
        [-0.0420569547, 1.0420569547, 0.0],
        [-0.0196375546, -0.0786360456, 1.0982736001],
    ],
};

const REC_2020: Primaries = Primaries {
    from_srgb: [
        [0.6274038959, 0.3292830384, 0.0433130657],
        [0.0690972894, 0.9195403951, 0.0113623156],
        [0.0163914389, 0.0880133079, 0.8955952532],
    ],
    to_srgb: [
        [1.6604910021, -0.5876411388, -0.0728498633],
        [-0.1245504745, 1.1328998971, -0.0083494226],
        [-0.0181507634, -0.1005788980, 1.1187296614],
    ],
};

/// The AP1 primaries, with the ACES white adapted to D65 by Bradford's method.
const ACES_AP1: Primaries = Primaries {
    from_srgb: [
        [0.6130974024, 0.3395231462, 0.0473794514],
        [0.0701937225, 0.9163538791, 0.0134523985],
        [0.0206155929, 0.1095697729, 0.8698146342],
    ],
    to_srgb: [
        [1.7050509927, -0.6217921207, -0.0832588720],
        [-0.1302564175, 1.1408047366, -0.0105483191],
        [-0.0240033568, -0.1289689761, 1.1529723329],
    ],
};

impl Space {
    pub const ALL: [Self; 6] =
        [Self::LinearSrgb, Self::Srgb, Self::LinearP3, Self::P3, Self::LinearRec2020, Self::Acescg];

    fn record(self) -> Record {
        let (id, name, encoded, primaries) = match self {
            Self::LinearSrgb => ("linear-srgb", "linear sRGB", false, None),
            Self::Srgb => ("srgb", "sRGB", true, None),
            Self::LinearP3 => ("linear-p3", "linear Display P3", false, Some(&DISPLAY_P3)),
            Self::P3 => ("p3", "Display P3", true, Some(&DISPLAY_P3)),
            Self::LinearRec2020 => ("linear-rec2020", "linear Rec.2020", false, Some(&REC_2020)),
            Self::Acescg => ("acescg", "ACEScg", false, Some(&ACES_AP1)),
        };
        Record { id, name, encoded, primaries }
    }

    pub fn id(self) -> &'static str {
        self.record().id
    }

    /// The name that exported code gives the space.
    pub fn name(self) -> &'static str {
        self.record().name
    }

    pub fn is_encoded(self) -> bool {
        self.record().encoded
    }

    /// The space with the same primaries and no curve.
    pub fn linear(self) -> Self {
        match self {
            Self::Srgb => Self::LinearSrgb,
            Self::P3 => Self::LinearP3,
            linear => linear,
        }
    }

    /// The sRGB curve, mirrored below zero as in CSS.
    pub fn encode(linear: f32) -> f32 {
        mirrored(Srgb::from_linear, linear)
    }

    pub fn decode(encoded: f32) -> f32 {
        mirrored(Srgb::into_linear, encoded)
    }

    /// From channels in this space to linear sRGB.
    pub(super) fn read(self, channels: Vec3) -> Vec3 {
        let Record { encoded, primaries, .. } = self.record();
        let linear = if encoded { channels.map(Self::decode) } else { channels };
        primaries.map_or(linear, |primaries| multiply(&primaries.to_srgb, linear))
    }

    /// From linear sRGB to channels in this space.
    pub(super) fn write(self, rgb: Vec3) -> Vec3 {
        let Record { encoded, primaries, .. } = self.record();
        let linear = primaries.map_or(rgb, |primaries| multiply(&primaries.from_srgb, rgb));
        if encoded { linear.map(Self::encode) } else { linear }
    }
}

/// Here and in [`multiply`], working in `f64` keeps white at exactly 1.
fn mirrored(curve: fn(f64) -> f64, channel: f32) -> f32 {
    (curve(f64::from(channel.abs())) as f32).copysign(channel)
}

pub(super) fn multiply(rows: &[[f64; 3]; 3], rgb: Vec3) -> Vec3 {
    let [red, green, blue] = rgb.to_array().map(f64::from);
    rows.map(|row| (row[0] * red + row[1] * green + row[2] * blue) as f32).into()
}
