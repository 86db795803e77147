//! What the browser and its screen are, and can do.

use js_sys::{Array, Function, Promise, Reflect};
use leptos::prelude::window;
use soleil::color::Gamut;
use wasm_bindgen::prelude::*;

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether focusing a text field would raise a keyboard over the page.
pub fn is_touched() -> bool {
    matches("(pointer: coarse)")
}

pub fn prefers_stillness() -> bool {
    matches("(prefers-reduced-motion)")
}

pub fn screen_gamut() -> Gamut {
    if matches("(color-gamut: p3)") { Gamut::P3 } else { Gamut::Srgb }
}

/// The user's languages as BCP 47 tags, the preferred one first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn has_webgpu() -> bool {
    property(&window().navigator(), "gpu").is_some()
}

pub fn has_eyedropper() -> bool {
    property(&window(), "EyeDropper").is_some()
}

/// The CSS color of the pixel that the user picks, or `None` if they back out.
pub async fn eyedrop() -> Option<String> {
    let class: Function = property(&window(), "EyeDropper")?.unchecked_into();
    let dropper = Reflect::construct(&class, &Array::new()).ok()?;
    let open: Function = property(&dropper, "open")?.unchecked_into();
    let picked = open.call0(&dropper).ok()?.unchecked_into::<Promise>().await.ok()?;
    property(&picked, "sRGBHex")?.as_string()
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub(super) fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}
