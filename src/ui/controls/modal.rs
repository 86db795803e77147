//! A dialog over the page.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Button, Look};
use crate::ui::app::use_app;
use crate::ui::notices::Toast;
use crate::ui::{icons, words};

#[component]
pub fn Modal(title: &'static str, children: Children) -> impl IntoView {
    let app = use_app();
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move |_| dialog.get().map(|dialog| dialog.show_modal().is_ok()));
    // A dialog that is removed while open does not give the focus back by itself.
    let opener = StoredValue::new_local(document().active_element());
    on_cleanup(move || {
        if let Some(opener) = opener.get_value() {
            request_animation_frame(move || {
                drop(opener.unchecked_into::<web_sys::HtmlElement>().focus())
            });
        }
    });
    let close = move || app.dialog.set(None);
    view! {
        <dialog
            class="modal"
            aria-label=title
            node_ref=dialog
            on:close=move |_| close()
            on:pointerdown=move |event| {
                if event.target() == event.current_target() {
                    close()
                }
            }
        >
            <div class="modal-body">
                <div class="modal-heading">
                    <h2>{title}</h2>
                    <Button
                        look=Look::QuietIcon
                        icon=icons::CLOSE
                        label=words::close()
                        on_press=close
                    />
                </div>
                {children()}
            </div>
            // All that is outside a modal dialog is out of reach.
            <Toast />
        </dialog>
    }
}
