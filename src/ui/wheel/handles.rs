//! The handles that are on the wheel now, be they a harmony's or the palette's slots.

use leptos::prelude::*;
use soleil::color::{Color, Model, Paint, Spot};
use soleil::document::{Edit, WheelEdit};

use crate::ui::app::{App, Handles};

#[derive(Clone, Copy, PartialEq)]
pub struct Handle {
    pub color: Color,
    pub spot: Spot,
}

#[derive(Clone, Copy)]
pub struct Board {
    pub app: App,
    pub model: Memo<Model>,
    pub handles: Memo<Vec<Handle>>,
    pub count: Memo<usize>,
    pub active: Memo<usize>,
    pub active_handle: Memo<Handle>,
}

/// What a handle shows for the moment between its removal and that of its element.
const GONE: Handle =
    Handle { color: Color::WHITE, spot: Spot { angle: 0.0, radius: 0.0, level: 1.0 } };

impl Board {
    pub fn new(app: App) -> Self {
        let model = Memo::new(move |_| app.wheel.read().model());
        let handles = Memo::new(move |_| {
            let paints = match app.handles.get() {
                Handles::Harmony => app.wheel.read().handles(),
                _ => app.palette.read().slots.iter().map(|slot| slot.paint).collect(),
            };
            let handle =
                |paint: Paint| Handle { color: paint.color(), spot: paint.spot(model.get()) };
            paints.into_iter().map(handle).collect::<Vec<_>>()
        });
        let count = Memo::new(move |_| handles.read().len());
        let active = Memo::new(move |_| match app.handles.get() {
            Handles::Harmony => app.active_handle.get().min(count.get() - 1),
            _ => {
                app.chosen.get().and_then(|id| app.palette.read().position(id)).unwrap_or_default()
            }
        });
        let active_handle =
            Memo::new(move |_| handles.read().get(active.get()).copied().unwrap_or(GONE));
        Self { app, model, handles, count, active, active_handle }
    }

    pub fn handle(self, index: usize) -> Memo<Handle> {
        Memo::new(move |_| self.handles.read().get(index).copied().unwrap_or(GONE))
    }

    /// Whether the first handle carries the others.
    pub fn has_base(self) -> bool {
        self.app.handles.get() == Handles::Harmony && self.app.wheel.read().harmony().is_some()
    }

    pub fn activate(self, index: usize) {
        match self.app.handles.get_untracked() {
            Handles::Harmony => self.app.active_handle.set(index),
            _ => self
                .app
                .chosen
                .set(self.app.palette.read_untracked().slots.get(index).map(|slot| slot.id)),
        }
    }

    /// Moves the active handle across the disc, as part of a gesture.
    pub fn move_to(self, to: Spot) {
        match self.app.handles.get_untracked() {
            Handles::AllSlots => self
                .app
                .adjust(Edit::Turn(to.angle - self.active_handle.get_untracked().spot.angle)),
            _ => self.place(to),
        }
    }

    pub fn set_level(self, level: f32) {
        self.place(Spot { level, ..self.active_handle.get_untracked().spot });
    }

    fn place(self, to: Spot) {
        let edit = match (self.app.handles.get_untracked(), self.app.selected.get_untracked()) {
            (Handles::Harmony, _) => {
                Edit::Wheel(WheelEdit::Move { handle: self.active.get_untracked(), to })
            }
            (_, Some(slot)) => {
                Edit::Repaint(slot.id, slot.paint.moved(self.model.get_untracked(), to))
            }
            (_, None) => return,
        };
        self.app.adjust(edit);
    }
}
