//! Where the keyboard's and the pointer's events go.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Focuses the element that matches `selector`, once the page has caught up with the signals.
pub fn focus_soon(selector: String) {
    leptos::task::spawn_local(async move {
        leptos::task::tick().await;
        leptos::task::tick().await;
        if let Ok(Some(element)) = document().query_selector(&selector) {
            // An element that cannot take the focus leaves it where it is.
            let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}

/// Whether an event comes from a text field, whose keys and clipboard are its own.
pub fn is_typing(event: &web_sys::Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| {
        target.matches("textarea, input:not([type]), [type=search]").unwrap_or_default()
    })
}

/// Sends the rest of a drag to the element that is handling its start, and gives that element.
pub fn capture_pointer(event: &web_sys::PointerEvent) -> web_sys::Element {
    let element: web_sys::Element =
        event.current_target().expect("the event is being handled").unchecked_into();
    // This fails only for a pointer that is already gone.
    let _ = element.set_pointer_capture(event.pointer_id());
    element
}

/// Chromium ends a quick drag with a fling even where nothing scrolls, and a fling eats the next tap.
pub fn no_fling(event: web_sys::TouchEvent) {
    event.prevent_default();
}
