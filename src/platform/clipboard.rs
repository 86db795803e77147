//! The system clipboard.

use leptos::prelude::window;
use wasm_bindgen::JsCast;

use super::browser::property;

/// Tells whether it worked. Browsers offer no clipboard to a page that is served without HTTPS.
pub async fn write(text: &str) -> bool {
    match property(&window().navigator(), "clipboard") {
        Some(clipboard) => {
            clipboard.unchecked_into::<web_sys::Clipboard>().write_text(text).await.is_ok()
        }
        None => false,
    }
}
