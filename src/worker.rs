//! What every worker does to talk to the page.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// A worker's first message. What is sent to it before then is lost, as its code is still loading.
pub const LISTENING: &str = "listening";
/// A worker's last message, if it cannot go on.
pub const FAILED: &str = "failed";

pub(crate) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub(crate) fn listen(on_message: impl Fn(JsValue) + 'static) {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        post(&FAILED.into());
    }));
    let handler =
        Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| on_message(event.data()));
    scope().set_onmessage(Some(handler.into_js_value().unchecked_ref()));
    post(&LISTENING.into());
}

pub(crate) fn post(message: &JsValue) {
    scope().post_message(message).expect("strings and bytes can always be posted");
}

/// Posts `message` in postcard's encoding.
pub(crate) fn reply(message: &impl serde::Serialize) {
    post(&encode(message));
}

pub fn encode(message: &impl serde::Serialize) -> JsValue {
    js_sys::Uint8Array::from(&*postcard::to_allocvec(message).expect("messages are plain data"))
        .into()
}

/// `None` for anything but an encoded `T`, such as [`FAILED`].
pub fn decode<T: serde::de::DeserializeOwned>(message: &JsValue) -> Option<T> {
    postcard::from_bytes(&message.dyn_ref::<js_sys::Uint8Array>()?.to_vec()).ok()
}
