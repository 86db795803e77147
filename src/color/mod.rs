//! Color math: spaces, gamuts, wheels and harmonies.
//!
//! Linear sRGB is the hub. Converting never clips: clipping is [`Color::shown`], and gamut mapping
//! is [`Color::fit_to_srgb`]. ICC profiles and print color are out of scope.

mod cluster;
pub mod curve;
mod describe;
mod diagnosis;
mod difference;
mod fit;
mod gamut;
mod harmony;
mod hex;
mod model;
mod notation;
mod paint;
mod painter;
mod perceptual;
mod ramp;
mod simplify;
mod space;
mod suggest;
mod value;
mod vision;

pub use cluster::{Weighted, cluster, representatives};
pub use describe::{Description, Family, Tone};
pub use diagnosis::{Cause, diagnose};
pub use difference::Lab;
pub use gamut::Gamut;
pub use harmony::{Harmony, Role};
pub use model::{Model, Spot};
pub use notation::{Channel, Notation};
pub use paint::Paint;
pub use perceptual::PerceptualDisc;
pub use ramp::{Blend, Easing, Knot, Ramp, Stop, Style};
pub use simplify::simplify;
pub use space::Space;
pub use suggest::suggest;
pub use value::Color;
pub use vision::{CONFUSABLE, Pair, Vision, confusable_pairs};
