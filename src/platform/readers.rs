//! Hands text and files to the workers that read them.

use soleil::formats::Overrides;
use soleil::formats::picture::Picture;
use soleil::formats::worker::{Reply, Request};
use soleil::worker::{decode, encode};
use wasm_bindgen::prelude::*;

use super::Program;

pub enum Input {
    Text(JsValue),
    File(web_sys::Blob),
    Photo(Picture),
}

/// `on_reply` gets `None` if the worker could not load, or crashed. It is not called if another
/// input overtakes this one before it is started.
pub fn read(input: Input, overrides: Overrides, on_reply: impl FnOnce(Option<Reply>) + 'static) {
    let (program, payload, picture) = match input {
        Input::Text(text) => (Program::ReadText, text, None),
        Input::File(file) => (Program::ReadFile, file.into(), None),
        Input::Photo(picture) => (Program::ReadFile, JsValue::NULL, Some(picture)),
    };
    let message = js_sys::Array::of2(&encode(&Request { overrides, picture }), &payload);
    program.run(message.into(), |reply| on_reply(decode(&reply)));
}
