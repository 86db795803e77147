//! The handles on the wheel, and how they follow each other.

use serde::{Deserialize, Serialize};

use crate::color::{Color, Harmony, Model, Paint, Role, Spot};

/// A companion that would fall below this level comes back in from the top, so that a dark base
/// still gives five different colors.
const DARKEST: f32 = 0.15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wheel {
    model: Model,
    base: Paint,
    companions: Companions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Companions {
    Ruled(Rule),
    Free(Vec<Paint>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    harmony: Harmony,
    /// In degrees.
    spread: f32,
    /// For each companion, how its radius and its level [`lean`] from what the rule gives.
    leans: [[f32; 2]; Harmony::COMPANIONS],
}

/// Handles are counted from 0, the base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WheelEdit {
    Model(Model),
    /// `None` frees the handles where they stand.
    Harmony(Option<Harmony>),
    Move {
        handle: usize,
        to: Spot,
    },
    /// Gives a handle exactly this color. No rule would keep a companion there, so it frees them.
    Type {
        handle: usize,
        color: Color,
    },
    AddHandle,
    RemoveHandle(usize),
}

impl Default for Wheel {
    fn default() -> Self {
        Self {
            model: Model::Rgb,
            base: Color::from_codes([0xF2, 0x83, 0x4A, 0xFF]).into(),
            companions: Companions::Ruled(Harmony::SplitComplementary.into()),
        }
    }
}

impl Wheel {
    pub const MIN_HANDLES: usize = 2;
    pub const MAX_HANDLES: usize = 10;

    pub fn model(&self) -> Model {
        self.model
    }

    /// `None` when the handles are free.
    pub fn harmony(&self) -> Option<Harmony> {
        match &self.companions {
            Companions::Ruled(rule) => Some(rule.harmony),
            Companions::Free(_) => None,
        }
    }

    /// The base, then its companions.
    pub fn handles(&self) -> Vec<Paint> {
        let mut handles = vec![self.base];
        match &self.companions {
            Companions::Free(paints) => handles.extend(paints),
            Companions::Ruled(rule) => {
                let base = self.base.spot(self.model);
                let paint = |index| Paint::at(self.model, rule.place(index, base, self.model));
                handles.extend((0..Harmony::COMPANIONS).map(paint));
            }
        }
        handles
    }

    pub(super) fn is_sound(&self) -> bool {
        match &self.companions {
            Companions::Free(paints) => {
                (Self::MIN_HANDLES..=Self::MAX_HANDLES).contains(&(paints.len() + 1))
            }
            Companions::Ruled(rule) => rule.spread.is_finite(),
        }
    }

    pub(super) fn apply(&mut self, edit: WheelEdit) {
        let model = self.model;
        match (edit, &mut self.companions) {
            (WheelEdit::Model(model), _) => self.model = model,
            (WheelEdit::Harmony(Some(harmony)), all) => *all = Companions::Ruled(harmony.into()),
            (WheelEdit::Harmony(None), _) => {
                self.companions = Companions::Free(self.handles().split_off(1));
            }
            (WheelEdit::Move { handle: handle @ 1.., to }, Companions::Ruled(rule)) => {
                rule.pull(handle - 1, to.normalized(), self.base.spot(model), model);
            }
            (WheelEdit::Move { handle, to }, _) => self.set(handle, Paint::at(model, to)),
            (WheelEdit::Type { handle: 1.., .. }, Companions::Ruled(_)) => {
                self.apply(WheelEdit::Harmony(None));
                self.apply(edit);
            }
            (WheelEdit::Type { handle, color }, _) => self.set(handle, color.into()),
            (WheelEdit::AddHandle, Companions::Free(paints)) => {
                if paints.len() + 1 < Self::MAX_HANDLES {
                    let last = paints.last().unwrap_or(&self.base).spot(model);
                    // The golden angle keeps every new handle clear of the ones added before.
                    let (angle, radius) = (last.angle + 137.5, last.radius.max(0.4));
                    paints.push(Paint::at(model, Spot { angle, radius, ..last }));
                }
            }
            (WheelEdit::RemoveHandle(handle), Companions::Free(paints)) => {
                if paints.len() + 1 > Self::MIN_HANDLES && handle <= paints.len() {
                    let removed = paints.remove(handle.saturating_sub(1));
                    if handle == 0 {
                        self.base = removed;
                    }
                }
            }
            (WheelEdit::AddHandle | WheelEdit::RemoveHandle(_), Companions::Ruled(_)) => {}
        }
    }

    fn set(&mut self, handle: usize, paint: Paint) {
        match &mut self.companions {
            _ if handle == 0 => self.base = paint,
            Companions::Free(paints) if handle <= paints.len() => paints[handle - 1] = paint,
            _ => {}
        }
    }
}

impl From<Harmony> for Rule {
    fn from(harmony: Harmony) -> Self {
        let leans = harmony.roles().map(|role| [-role.fade, 0.0]);
        Self { harmony, spread: harmony.spread(), leans }
    }
}

impl Rule {
    /// Where a companion stands before it leans.
    fn anchor(&self, role: Role, base: Spot, model: Model) -> Spot {
        let keeps_lightness = model.is_perceptual() && !self.harmony.is_tonal();
        let level = match base.level - role.drop {
            _ if keeps_lightness || role.drop == 0.0 => base.level,
            level if level < DARKEST => level + 1.0 - DARKEST,
            level => level,
        };
        // What may not be darker is grayer instead, to stay a color of its own.
        let radius = if keeps_lightness { base.radius * (1.0 - role.drop) } else { base.radius };
        Spot { angle: base.angle + role.turn + role.spreads * self.spread, radius, level }
    }

    fn place(&self, index: usize, base: Spot, model: Model) -> Spot {
        let Spot { angle, radius, level } = self.anchor(self.harmony.roles()[index], base, model);
        let [outward, upward] = self.leans[index];
        Spot { angle, radius: lean(radius, outward), level: lean(level, upward) }
    }

    /// Brings a companion as close to `to` as the harmony allows.
    fn pull(&mut self, index: usize, to: Spot, base: Spot, model: Model) {
        let Some(&role) = self.harmony.roles().get(index) else { return };
        let (anchor, from) = (self.anchor(role, base, model), self.place(index, base, model));
        // A lean is kept unless it is asked to change: at gray or black it cannot be worked out.
        if (to.radius - from.radius).abs() > 1e-4 {
            self.leans[index][0] = lean_between(anchor.radius, to.radius);
        }
        if (to.level - from.level).abs() > 1e-4 {
            self.leans[index][1] = lean_between(anchor.level, to.level);
        }
        if role.spreads != 0.0 {
            let turn = (to.angle - anchor.angle + 180.0).rem_euclid(360.0) - 180.0;
            self.spread += turn / role.spreads;
        }
    }
}

/// Moves `value` toward 0 (at -1) or toward 1 (at 1). Unlike an offset or a ratio, a lean never
/// runs into an end, so it survives wherever the base goes.
fn lean(value: f32, amount: f32) -> f32 {
    value + amount * if amount < 0.0 { value } else { 1.0 - value }
}

/// The amount by which `value` must [`lean`] to reach `target`.
fn lean_between(value: f32, target: f32) -> f32 {
    let room = if target < value { value } else { 1.0 - value };
    if room > 0.0 { (target - value) / room } else { 0.0 }
}
