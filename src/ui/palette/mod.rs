//! The palette's panel.

mod actions;
mod reorder;
mod slot;
mod toolbar;

use leptos::prelude::*;
use soleil::document::{MAX_SLOTS, SlotId};

use self::reorder::Reorder;
use self::slot::SlotView;
use self::toolbar::Toolbar;
use super::app::use_app;
use super::controls::{Button, Look, keyed, repeated};
use super::{icons, words};

#[component]
pub fn PalettePanel() -> impl IntoView {
    let app = use_app();
    let reorder = Reorder::new(app);
    let ids = Memo::new(move |_| {
        app.palette.read().slots.iter().map(|slot| u64::from(slot.id)).collect::<Vec<_>>()
    });
    let add = move || {
        let handles = app.wheel.read_untracked().handles();
        app.add_colors(
            &[handles[app.active_handle.get_untracked().min(handles.len() - 1)].color()],
        );
    };
    let vacancy = move |position: usize| {
        let button = (position == 0).then(|| {
            view! {
                <Button
                    look=Look::QuietIcon
                    icon=icons::PLUS
                    label=words::add_wheel_color()
                    test_id="slot-add"
                    on_press=add
                />
            }
        });
        view! {
            <li class="vacancy" aria-hidden=(position > 0).then_some("true")>
                {button}
            </li>
        }
    };
    view! {
        <section class="panel palette" aria-label=words::palette()>
            <div class="palette-bar">{lazy!(panels, palette_bar: Toolbar())}</div>
            <ol
                class=move || if reorder.is_active() { "slots reordering" } else { "slots" }
                on:keydown=move |event| actions::on_key(app, &event)
            >
                {keyed(move || ids.get(), move |id| view! { <SlotView id=id as SlotId reorder /> })}
                {repeated(move || MAX_SLOTS - ids.read().len(), vacancy)}
            </ol>
        </section>
    }
}
