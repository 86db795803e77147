//! A color as it is edited.

use serde::{Deserialize, Serialize};

use super::{Color, Gamut, Model, Spot};
use crate::is_default;

/// A color, and what its controls must remember that the color alone does not tell.
///
/// Only [`Self::color`] is ever shown or exported.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paint {
    color: Color,
    /// How much of the color is intensity: it is [`Self::surface`] times two to this power.
    #[serde(default, skip_serializing_if = "is_default")]
    stops: f32,
    /// The gamut that it moves in on a wheel, so that a P3 color stays one.
    #[serde(default, skip_serializing_if = "is_default")]
    gamut: Gamut,
    #[serde(default, skip_serializing_if = "is_default")]
    undertone: Option<Undertone>,
}

/// Where a gray, black or white was reached from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Undertone {
    /// Any color of that hue: unlike an angle, it means the same on every wheel.
    hue: Color,
    radius: f32,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::with_excess(color, color.excess_stops())
    }
}

impl Paint {
    /// The most intensity that [`Self::with_stops`] gives, which keeps it under [`Color::LIMIT`].
    pub const MAX_STOPS: f32 = 15.0;

    fn with_excess(color: Color, stops: f32) -> Self {
        let gamut = color.scaled((-stops).exp2()).gamut().unwrap_or(Gamut::Rec2020);
        Self { color, stops, gamut, undertone: None }
    }

    /// The opaque paint at `spot` on a wheel.
    pub fn at(model: Model, spot: Spot) -> Self {
        Self::from(Color::BLACK).moved(model, spot)
    }

    pub fn color(self) -> Color {
        self.color
    }

    pub fn stops(self) -> f32 {
        self.stops
    }

    pub fn gamut(self) -> Gamut {
        self.gamut
    }

    /// The color before intensity.
    pub fn surface(self) -> Color {
        self.color.scaled((-self.stops).exp2())
    }

    pub fn with_stops(self, stops: f32) -> Self {
        let stops = stops.clamp(0.0, Self::MAX_STOPS);
        Self { color: self.color.scaled((stops - self.stops).exp2()), stops, ..self }
    }

    pub fn with_alpha(self, alpha: f32) -> Self {
        Self { color: self.color.with_alpha(alpha), ..self }
    }

    /// Another surface under this alpha and intensity.
    pub fn with_surface(self, surface: Color) -> Self {
        self.recolored(surface.scaled(self.stops.exp2()), self.stops)
    }

    /// Exactly `color` under this alpha. The intensity rises if the color needs more.
    pub fn with_color(self, color: Color) -> Self {
        self.recolored(color, self.stops.max(color.excess_stops()))
    }

    fn recolored(self, color: Color, stops: f32) -> Self {
        let hue = self.undertone.map_or(self.surface(), |undertone| undertone.hue);
        let loses_hue = color.is_gray() && !hue.is_gray();
        let undertone = loses_hue.then_some(Undertone { hue, radius: 0.0 });
        Self { undertone, ..Self::with_excess(color.with_alpha(self.color.alpha()), stops) }
    }

    /// Where it stands on a wheel.
    pub fn spot(self, model: Model) -> Spot {
        let surface = self.surface();
        let spot = model.locate(surface, self.gamut);
        let at_a_pole = spot.level < 1e-4 || (model.is_perceptual() && spot.level > 1.0 - 1e-4);
        match self.undertone {
            Some(Undertone { hue, radius }) => Spot {
                angle: model.locate(hue, self.gamut).angle,
                radius: if at_a_pole { radius.clamp(0.0, 1.0) } else { 0.0 },
                ..spot
            },
            None if surface.is_gray() => Spot { angle: 0.0, radius: 0.0, ..spot },
            None => spot,
        }
    }

    /// Moved to `spot` on a wheel, with its alpha, intensity and gamut.
    pub fn moved(self, model: Model, spot: Spot) -> Self {
        let spot = spot.normalized();
        let moved = self.with_surface(model.color(spot, self.gamut));
        let undertone = moved.color.is_gray().then(|| Undertone {
            hue: model.color(Spot { radius: 0.7, level: 0.7, ..spot }, self.gamut),
            radius: spot.radius,
        });
        Self { undertone, gamut: self.gamut.max(moved.gamut), ..moved }
    }

    /// Turned around a wheel by this many degrees. Of a gray, only the undertone turns.
    pub fn turned(self, model: Model, degrees: f32) -> Self {
        let spot = self.spot(model);
        let turned = self.moved(model, Spot { angle: spot.angle + degrees, ..spot });
        if self.color.is_gray() { Self { undertone: turned.undertone, ..self } } else { turned }
    }

    /// Fitted into sRGB, with its intensity.
    pub fn fit_to_srgb(self) -> Self {
        self.with_surface(self.surface().fit_to_srgb())
    }
}
