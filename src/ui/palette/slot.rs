//! One slot: its swatch, its name and its hex.

use leptos::prelude::*;
use soleil::color::Color;
use soleil::document::{Edit, SlotId};

use super::actions::{Action, perform};
use super::reorder::Reorder;
use crate::ui::app::use_app;
use crate::ui::controls::{TextField, no_fling};
use crate::ui::icons::{self, Icon};
use crate::ui::words;

#[component]
pub fn SlotView(id: SlotId, reorder: Reorder) -> impl IntoView {
    let app = use_app();
    let name = Memo::new(move |_| {
        app.palette.read().slot(id).map(|slot| slot.name.clone()).unwrap_or_default()
    });
    let color =
        Memo::new(move |_| app.palette.read().slot(id).map_or(Color::BLACK, |slot| slot.color()));
    let hex = Memo::new(move |_| color.get().hex());
    let is_locked = Memo::new(move |_| app.palette.read().slot(id).is_some_and(|slot| slot.locked));
    let is_clipped = Memo::new(move |_| color.get().is_clipped());
    let is_selected =
        Memo::new(move |_| app.selected.read().as_ref().is_some_and(|slot| slot.id == id));
    let select = move || app.chosen.set(Some(id));

    view! {
        <li
            class=move || if is_selected.get() { "slot selected" } else { "slot" }
            data-testid="slot"
            data-hex=hex
            data-name=name
            style=move || reorder.style(|| app.palette.read().position(id))
            on:focusin=move |_| select()
            on:pointerdown=move |_| select()
        >
            <button
                class="swatch"
                title=name
                aria-label=move || words::slot_label(&name.read(), &hex.read(), is_locked.get())
                aria-pressed=move || if is_selected.get() { "true" } else { "false" }
                tabindex=move || if is_selected.get() { "0" } else { "-1" }
                style=move || app.fill(color.get())
                on:pointerdown=move |event| reorder.press(id, &event)
                on:pointermove=move |event| reorder.follow(&event)
                on:touchmove=no_fling
                on:pointerup=move |_| reorder.release()
                on:pointercancel=move |_| reorder.cancel()
                on:dblclick=move |_| perform(app, Action::Change)
            >
                {move || is_locked.get().then(|| view! { <Icon path=icons::LOCK /> })}
            </button>
            <TextField
                class="inline slot-name"
                test_id=Some("slot-name")
                label=words::color_name_label()
                value=name
                skipped=Signal::derive(move || !is_selected.get())
                on_enter=move |name: String| app.edit(Edit::Rename(id, name))
            />
            <button
                class=move || if is_clipped.get() { "inline hex clipped" } else { "inline hex" }
                tabindex="-1"
                title=move || {
                    if is_clipped.get() { words::copy_clipped_hex() } else { words::copy_hex() }
                }
                on:click=move |_| perform(app, Action::Copy)
            >
                {hex}
            </button>
        </li>
    }
}
