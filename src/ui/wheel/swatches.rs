//! The harmony's colors, where they are chosen, typed and sent to the palette.

use leptos::prelude::*;
use soleil::document::{Edit, Wheel, WheelEdit};

use super::handles::Board;
use crate::ui::controls::{Button, Look, TextField, enter_color, repeated};
use crate::ui::{icons, words};

#[component]
pub fn Swatches(board: Board) -> impl IntoView {
    let app = board.app;
    let is_custom = Memo::new(move |_| app.wheel.read().harmony().is_none());
    let add_all = move || {
        let colors: Vec<_> =
            board.handles.read_untracked().iter().map(|handle| handle.color).collect();
        app.add_colors(&colors);
    };
    let add_handle = move || {
        app.edit(Edit::Wheel(WheelEdit::AddHandle));
        board.activate(board.count.get_untracked() - 1);
    };
    let remove_handle =
        move || app.edit(Edit::Wheel(WheelEdit::RemoveHandle(board.active.get_untracked())));
    view! {
        <div class="harmony">
            {repeated(move || board.count.get(), move |index| view! { <Swatch board index /> })}
        </div>
        <div class="row">
            <Button
                look=Look::Primary
                test_id="harmony-add"
                label=Signal::derive(move || words::add_harmony(board.count.get()))
                on_press=add_all
            />
            {move || {
                is_custom
                    .get()
                    .then(|| {
                        view! {
                            <Button
                                look=Look::Icon
                                icon=icons::MINUS
                                label=words::remove_handle()
                                test_id="handle-remove"
                                disabled=Signal::derive(move || {
                                    board.count.get() <= Wheel::MIN_HANDLES
                                })
                                on_press=remove_handle
                            />
                            <Button
                                look=Look::Icon
                                icon=icons::PLUS
                                label=words::add_handle()
                                test_id="handle-add"
                                disabled=Signal::derive(move || {
                                    board.count.get() >= Wheel::MAX_HANDLES
                                })
                                on_press=add_handle
                            />
                        }
                    })
            }}
        </div>
    }
}

#[component]
fn Swatch(board: Board, index: usize) -> impl IntoView {
    let app = board.app;
    let handle = board.handle(index);
    let color = Signal::derive(move || handle.get().color);
    let name = words::handle(index);
    let enter = move |text: String| {
        board.activate(index);
        enter_color(app, &text, move |color| {
            app.edit(Edit::Wheel(WheelEdit::Type { handle: index, color }))
        });
    };
    view! {
        <div class="harmony-color">
            <button
                class="swatch"
                data-testid="harmony-swatch"
                aria-label=name.clone()
                aria-pressed=move || if board.active.get() == index { "true" } else { "false" }
                style=move || app.fill(color.get())
                on:click=move |_| board.activate(index)
            />
            <Button
                look=Look::Icon
                icon=icons::PLUS
                label=words::add_one(&name)
                test_id="harmony-add-one"
                on_press=move || app.add_colors(&[color.get_untracked()])
            />
            <TextField
                class="inline hex"
                test_id=Some("harmony-hex")
                label=words::hex_of(&name)
                value=Signal::derive(move || color.get().hex())
                skipped=Signal::derive(move || board.active.get() != index)
                on_enter=enter
            />
        </div>
    }
}
