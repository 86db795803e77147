//! The page's own address.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The address without its fragment.
pub fn page() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().into()
}

/// Removes the fragment without a reload or a step in the browser's history.
pub fn clear_fragment() {
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&page())))
        .unwrap_throw();
}
