//! A palette's gradient: where its stops come from, and how they are edited.

use serde::{Deserialize, Serialize};

use super::{Document, Palette, SlotId};
use crate::color::{Color, Easing, Ramp, Stop, Style};

pub const MAX_STOPS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gradient {
    pub stops: Stops,
    pub style: Style,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stops {
    /// The slots, evenly spaced.
    #[default]
    Palette,
    /// The wheel's handles, evenly spaced.
    Harmony,
    /// In no order, so that a stop keeps its index while it is dragged past another.
    Own(Vec<Pin>),
}

/// A stop that the user has placed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pin {
    pub position: f32,
    pub color: Color,
    /// The slot whose color it has in place of its own, for as long as that exists.
    pub slot: Option<SlotId>,
}

/// Stops are counted as in [`Document::pins`]. Any edit of one makes them all the gradient's own.
#[derive(Clone, Debug, PartialEq)]
pub enum GradientEdit {
    Replace(Gradient),
    Style(Style),
    /// Two stops that follow these slots.
    Between([SlotId; 2]),
    /// Stops following the palette's order, or the harmony.
    Keep,
    /// Adds a stop of the color that is at this position.
    Add(f32),
    Move(usize, f32),
    Recolor(usize, Color),
    Remove(usize),
    Reverse,
    /// Gives each blend a length in proportion to how much it changes, in Oklab.
    SpaceEvenly,
}

impl From<Stop> for Pin {
    fn from(Stop { position, color }: Stop) -> Self {
        Self { position, color, slot: None }
    }
}

impl Gradient {
    pub fn of(stops: impl IntoIterator<Item = Stop>, style: Style) -> Self {
        Self { stops: Stops::Own(stops.into_iter().map(Pin::from).collect()), style }
    }

    /// The stops that are its own.
    pub fn own(&self) -> &[Pin] {
        match &self.stops {
            Stops::Own(pins) => pins,
            Stops::Palette | Stops::Harmony => &[],
        }
    }

    /// Changes each stop that follows a slot.
    pub(super) fn relink(&mut self, change: impl Fn(&mut Pin, SlotId)) {
        if let Stops::Own(pins) = &mut self.stops {
            for pin in pins {
                pin.slot.into_iter().for_each(|id| change(pin, id));
            }
        }
    }

    /// The ramp through `pins`, in this gradient's style.
    pub fn ramp(&self, pins: &[Pin]) -> Option<Ramp> {
        let stops: Vec<_> =
            pins.iter().map(|&Pin { position, color, .. }| Stop { position, color }).collect();
        Ramp::new(&stops, self.style)
    }
}

impl Palette {
    /// Lets each stop whose slot was in `before`, and is gone, keep that slot's last color.
    pub(super) fn release_stops(&mut self, before: &Self) {
        let slots = &self.slots;
        self.gradient.relink(|pin, id| {
            if let Some(gone) = before.slot(id).filter(|_| slots.iter().all(|slot| slot.id != id)) {
                (pin.color, pin.slot) = (gone.color(), None);
            }
        });
    }
}

impl Document {
    /// The gradient's stops with their present colors, wherever they come from.
    pub fn pins(&self) -> Vec<Pin> {
        let Palette { slots, gradient, .. } = &self.palette;
        let pin = |color, slot| Pin { position: 0.0, color, slot };
        let followed = match &gradient.stops {
            Stops::Palette => slots.iter().map(|slot| pin(slot.color(), Some(slot.id))).collect(),
            Stops::Harmony => {
                self.wheel.handles().iter().map(|paint| pin(paint.color(), None)).collect()
            }
            Stops::Own(pins) => {
                let color = |pin: &Pin| {
                    pin.slot
                        .and_then(|id| self.palette.slot(id))
                        .map_or(pin.color, |slot| slot.color())
                };
                return pins.iter().map(|pin| Pin { color: color(pin), ..*pin }).collect();
            }
        };
        spread(followed, gradient.style)
    }

    /// `None` while it follows an empty palette.
    pub fn ramp(&self) -> Option<Ramp> {
        self.palette.gradient.ramp(&self.pins())
    }

    pub(super) fn edited_gradient(&self, edit: GradientEdit) -> Gradient {
        let Gradient { stops, style } = self.palette.gradient.clone();
        let mut pins = self.pins();
        match edit {
            GradientEdit::Replace(gradient) => return gradient,
            GradientEdit::Style(next) => {
                let is_own = matches!(stops, Stops::Own(_));
                let stops = if is_own { Stops::Own(refitted(pins, style, next)) } else { stops };
                return Gradient { stops, style: next };
            }
            GradientEdit::Between(ids) => {
                let pin = |&id| {
                    Some(Pin {
                        position: 0.0,
                        color: self.palette.slot(id)?.color(),
                        slot: Some(id),
                    })
                };
                pins = spread(ids.iter().filter_map(pin).collect(), style);
            }
            GradientEdit::Keep => {}
            GradientEdit::Add(position) => {
                let color = self.ramp().map_or(Color::WHITE, |ramp| ramp.within(position));
                pins.push(Pin { position: unit(position), color, slot: None });
            }
            GradientEdit::Move(at, position) if at < pins.len() => {
                pins[at].position = unit(position)
            }
            GradientEdit::Recolor(at, color) if at < pins.len() => {
                pins[at] = Pin { color, slot: None, ..pins[at] }
            }
            GradientEdit::Remove(at) if at < pins.len() && pins.len() > 1 => drop(pins.remove(at)),
            GradientEdit::Move(..) | GradientEdit::Recolor(..) | GradientEdit::Remove(_) => {
                return Gradient { stops, style };
            }
            GradientEdit::Reverse => pins = reversed(pins, style),
            GradientEdit::SpaceEvenly => pins = spread_by_eye(pins, style),
        }
        Gradient { stops: if pins.is_empty() { stops } else { Stops::Own(pins) }, style }
    }
}

fn unit(position: f32) -> f32 {
    if position.is_nan() { 0.0 } else { position.clamp(0.0, 1.0) }
}

fn spread(mut pins: Vec<Pin>, style: Style) -> Vec<Pin> {
    let count = pins.len();
    pins.iter_mut().enumerate().for_each(|(at, pin)| pin.position = style.even_position(at, count));
    pins
}

/// Stops that fill the strip go on filling it, or else a loop or a last step would have no room.
fn refitted(mut pins: Vec<Pin>, from: Style, to: Style) -> Vec<Pin> {
    if pins == spread(pins.clone(), from) {
        return spread(pins, to);
    }
    let [end, next_end] = [from, to].map(|style| style.even_position(pins.len() - 1, pins.len()));
    let color_at = |place: f32| {
        pins.iter().find(|pin| (pin.position - place).abs() < 1e-4).map(|pin| pin.color)
    };
    let is_filled =
        matches!((color_at(0.0), color_at(end)), (Some(first), Some(last)) if first != last);
    if is_filled && pins.iter().all(|pin| pin.position < end + 1e-4) {
        pins.iter_mut().for_each(|pin| pin.position = unit(pin.position * (next_end / end)));
    }
    pins
}

fn reversed(mut pins: Vec<Pin>, style: Style) -> Vec<Pin> {
    if pins == spread(pins.clone(), style) {
        pins.reverse();
        return spread(pins, style);
    }
    crate::sort_few(&mut pins, |pin| pin.position);
    // A step holds until the next stop, so in the mirror that is where it starts.
    let mut next = pins
        .first()
        .map(|pin| pin.position)
        .filter(|&first| style.looping && first > 0.0)
        .unwrap_or(1.0);
    pins.reverse();
    for pin in &mut pins {
        let end = std::mem::replace(&mut next, pin.position);
        pin.position = 1.0 - if style.easing == Easing::Stepped { end } else { pin.position };
    }
    pins
}

fn spread_by_eye(mut pins: Vec<Pin>, style: Style) -> Vec<Pin> {
    crate::sort_few(&mut pins, |pin| pin.position);
    let length = |at: usize| {
        let (from, to) = (pins[at], pins[(at + 1) % pins.len()]);
        // A hard edge stays one.
        if from.position == to.position || (at + 1 == pins.len() && !style.looping) {
            return 0.0;
        }
        let ends =
            [(0.0, from.color), (1.0, to.color)].map(|(position, color)| Stop { position, color });
        let path = Ramp::new(&ends, Style { blend: style.blend, ..Style::default() })
            .map(|ramp| ramp.steps(33));
        let shown: Vec<_> =
            path.iter().flatten().map(|color| color.shown(crate::color::Gamut::Srgb)).collect();
        shown.array_windows().map(|[one, next]| one.distance(*next)).sum()
    };
    let lengths: Vec<f32> = (0..pins.len()).map(length).collect();
    let total: f32 = lengths.iter().sum();
    if style.easing == Easing::Stepped || total < 1e-4 {
        return spread(pins, style);
    }
    let mut covered = 0.0;
    for (pin, length) in pins.iter_mut().zip(lengths) {
        pin.position = unit(covered / total);
        covered += length;
    }
    pins
}
