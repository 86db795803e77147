//! What can be done to the selected slot, by button or by key.

use leptos::prelude::*;
use soleil::document::{Edit, SlotId};
use web_sys::KeyboardEvent;

use crate::ui::app::App;
use crate::ui::controls::{focus_soon, is_typing};
use crate::ui::settings::Tab;
use crate::ui::words;

#[derive(Clone, Copy)]
pub enum Action {
    Change,
    Rename,
    Lock,
    Duplicate,
    Copy,
    Delete,
    /// Selects the slot this many places on.
    Select(isize),
    /// Moves it this many places on.
    Move(isize),
}

pub fn perform(app: App, action: Action) {
    let Some(slot) = app.selected.get_untracked() else { return };
    let position = app.palette.read_untracked().position(slot.id).unwrap_or_default();
    let choose = |position: usize| {
        let slots = &app.palette.read_untracked().slots;
        app.chosen.set(slots.get(position).or(slots.last()).map(|slot| slot.id));
    };
    match action {
        Action::Change => {
            app.settings.change(&|preferences| preferences.tab = Tab::Color);
            focus_soon("[data-testid=color-hex]".into());
        }
        Action::Rename => focus_soon(".slot.selected .slot-name".into()),
        Action::Lock => app.edit(Edit::Lock(slot.id, !slot.locked)),
        Action::Duplicate => {
            if app.try_edit(Edit::Duplicate(slot.id)) {
                choose(position + 1);
            }
        }
        Action::Copy => app.toasts.copy(slot.color().hex(), words::copied(&slot.color().hex())),
        Action::Delete => {
            app.edit(Edit::Delete(slot.id));
            choose(position);
            app.toasts.offer_undo(words::deleted(&slot.name));
        }
        Action::Select(places) => choose(position.saturating_add_signed(places)),
        Action::Move(places) => move_slot(app, slot.id, position.saturating_add_signed(places)),
    }
}

pub fn move_slot(app: App, id: SlotId, to: usize) {
    app.chosen.set(Some(id));
    app.edit(Edit::Move(id, to));
    let palette = app.palette.read_untracked();
    app.toasts
        .announce(words::moved(palette.position(id).unwrap_or_default() + 1, palette.slots.len()));
    focus_selected();
}

pub fn shuffle(app: App) {
    if app.palette.read_untracked().slots.iter().all(|slot| slot.locked) {
        app.toasts.tell(words::nothing_to_shuffle().into());
    } else {
        app.edit(Edit::Shuffle);
        app.toasts.announce(words::shuffled().into());
    }
}

/// Moving an element, or removing it, takes the focus away.
fn focus_selected() {
    focus_soon(".slot.selected .swatch, .vacancy:first-child button".into());
}

pub fn on_key(app: App, event: &KeyboardEvent) {
    let key = event.key().to_ascii_lowercase();
    if is_typing(event) {
        if key == "enter" || key == "escape" {
            focus_selected();
        }
        return;
    }
    if !event_target::<web_sys::Element>(event).class_list().contains("swatch") {
        return;
    }
    let is_command = event.ctrl_key() || event.meta_key();
    let step = if is_command || event.shift_key() || event.alt_key() {
        Action::Move
    } else {
        Action::Select
    };
    let action = match key.as_str() {
        "arrowleft" | "arrowup" => step(-1),
        "arrowright" | "arrowdown" => step(1),
        "home" => step(isize::MIN),
        "end" => step(isize::MAX),
        "c" => Action::Copy,
        _ if is_command => return,
        "enter" => Action::Change,
        "f2" | "r" => Action::Rename,
        "l" => Action::Lock,
        "d" => Action::Duplicate,
        "delete" | "backspace" => Action::Delete,
        " " => {
            event.prevent_default();
            return shuffle(app);
        }
        _ => return,
    };
    event.prevent_default();
    perform(app, action);
    if matches!(action, Action::Select(_) | Action::Duplicate | Action::Delete) {
        focus_selected();
    }
}
