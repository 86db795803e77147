//! The buttons above the slots: for the selected one, and for them all.

use leptos::prelude::*;
use soleil::document::{Edit, MAX_SLOTS, Order};

use super::actions::{Action, perform, shuffle};
use crate::ui::app::{Handles, use_app};
use crate::ui::controls::{Button, Look, Menu, focus_soon};
use crate::ui::{icons, words};

#[component]
pub fn Toolbar() -> impl IntoView {
    let app = use_app();
    let count = Memo::new(move |_| app.palette.read().slots.len());
    let is_empty = Memo::new(move |_| count.get() == 0);
    let is_locked =
        Memo::new(move |_| app.selected.read().as_ref().is_some_and(|slot| slot.locked));
    let is_on_wheel = Memo::new(move |_| app.handles.get() != Handles::Harmony);
    Effect::new(move |_| is_empty.get().then(|| app.handles.set(Handles::Harmony)));

    let slot_button = move |action, icon, label: &'static str, test_id| {
        view! {
            <Button
                look=Look::QuietIcon
                icon
                label
                test_id
                disabled=is_empty
                on_press=move || perform(app, action)
            />
        }
    };
    let sort_buttons = [Order::Hue, Order::Lightness, Order::Reverse].map(|order| {
        view! {
            <Button
                look=Look::Quiet
                label=words::order(order)
                disabled=is_empty
                on_press=move || app.edit(Edit::Sort(order))
            />
        }
    });
    let toggle_wheel = move || {
        let was_on_wheel = is_on_wheel.get_untracked();
        app.handles.set(if was_on_wheel { Handles::Harmony } else { Handles::EachSlot });
        if !was_on_wheel {
            // On a phone, this also scrolls the wheel into view.
            focus_soon(".wheel-handle.active".into());
        }
    };
    let clear = move || {
        app.edit(Edit::Clear);
        app.toasts.offer_undo(words::cleared().into());
        focus_soon(".vacancy button".into());
    };
    view! {
        <h2>{words::palette()}</h2>
        <span class="palette-count">{move || words::count_of(count.get(), MAX_SLOTS)}</span>
        <div class="slot-actions" role="group" aria-label=words::selected_color()>
            {slot_button(Action::Change, icons::SLIDERS, words::change(), "slot-change")}
            {slot_button(Action::Rename, icons::PENCIL, words::rename(), "slot-rename")}
            <Button
                look=Look::QuietIcon
                icon=icons::LOCK
                label=words::lock()
                test_id="slot-lock"
                disabled=is_empty
                pressed=is_locked
                on_press=move || perform(app, Action::Lock)
            />
            {slot_button(Action::Duplicate, icons::DUPLICATE, words::duplicate(), "slot-duplicate")}
            {slot_button(Action::Copy, icons::COPY, words::copy_hex(), "slot-copy")}
            {slot_button(Action::Delete, icons::TRASH, words::delete(), "slot-delete")}
        </div>
        <div class="palette-actions">
            <Button
                look=Look::Quiet
                label=words::shuffle()
                test_id="shuffle"
                disabled=is_empty
                on_press=move || shuffle(app)
            />
            <Menu class="button quiet" label=words::sort() test_id="sort" closes_on_click=true>
                {sort_buttons}
            </Menu>
            <Button
                look=Look::Quiet
                label=words::edit_on_wheel()
                test_id="edit-on-wheel"
                disabled=is_empty
                pressed=is_on_wheel
                on_press=toggle_wheel
            />
            <Button
                look=Look::Quiet
                label=words::clear()
                test_id="clear"
                disabled=is_empty
                on_press=clear
            />
        </div>
    }
}
