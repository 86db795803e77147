//! A button that opens a small panel beside it.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::ui::icons::{self, Icon};

/// A click outside or Escape closes it, and so does a click inside if it `closes_on_click`.
#[component]
pub fn Menu(
    class: &'static str,
    label: &'static str,
    test_id: &'static str,
    #[prop(optional)] closes_on_click: bool,
    /// Shown in place of the label.
    #[prop(optional)]
    icon: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let details = NodeRef::<leptos::html::Details>::new();
    let summary = NodeRef::<leptos::html::Summary>::new();
    let close = move || details.get_untracked().iter().for_each(|details| details.set_open(false));
    let is_open = move || details.get_untracked().is_some_and(|details| details.open());
    let close_and_focus = move || {
        close();
        summary.get_untracked().iter().for_each(|summary| drop(summary.focus()));
    };
    let close_if_outside = move |target: Option<web_sys::EventTarget>| {
        let target = target.as_ref().and_then(JsCast::dyn_ref);
        if target.is_some()
            && details.get_untracked().is_some_and(|details| !details.contains(target))
        {
            close();
        }
    };
    let listener =
        window_event_listener(ev::pointerdown, move |event| close_if_outside(event.target()));
    on_cleanup(move || listener.remove());
    view! {
        <details
            class="menu"
            node_ref=details
            on:keydown=move |event| {
                if event.key() == "Escape" && is_open() {
                    // It is not for a dialog around the menu.
                    event.prevent_default();
                    close_and_focus()
                }
            }
            on:focusout=move |event| close_if_outside(event.related_target())
        >
            <summary
                class=class
                data-testid=test_id
                title=icon.map(|_| label)
                aria-label=label
                node_ref=summary
            >
                {icon.is_none().then_some(label)}
                <Icon path=icon.unwrap_or(icons::CHEVRON) />
            </summary>
            <div
                class="menu-panel"
                on:click=move |_| {
                    if closes_on_click {
                        close_and_focus()
                    }
                }
            >
                {children()}
            </div>
        </details>
    }
}
