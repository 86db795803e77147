//! One of the programs in `src/bin`, running in a web worker.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::document;
use soleil::worker::{FAILED, LISTENING};
use wasm_bindgen::prelude::*;

/// Dropping it stops the worker.
pub struct Worker {
    inner: web_sys::Worker,
    /// The messages that wait for the worker's code to load.
    backlog: Rc<RefCell<Option<Vec<JsValue>>>>,
    _listener: Closure<dyn Fn(web_sys::Event)>,
}

impl Worker {
    /// `on_message` gets [`FAILED`] if the worker cannot load or crashes.
    pub fn start(name: &str, on_message: impl Fn(JsValue) + 'static) -> Self {
        // The build gives the programs' folder a new name whenever they change.
        let folder = document()
            .query_selector("meta[name=programs]")
            .ok()
            .flatten()
            .and_then(|meta| meta.get_attribute("content"));
        let inner = web_sys::Worker::new(&format!("{}/{name}.js", folder.unwrap_or_default()))
            .unwrap_throw();
        let backlog = Rc::new(RefCell::new(Some(Vec::new())));
        let (worker, waiting) = (inner.clone(), backlog.clone());
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            let message =
                event.dyn_ref().map_or_else(|| FAILED.into(), web_sys::MessageEvent::data);
            if message == LISTENING {
                waiting.take().iter().flatten().for_each(|message| send(&worker, message));
            } else {
                on_message(message);
            }
        });
        inner.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        inner.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Self { inner, backlog, _listener: listener }
    }

    pub fn post(&self, message: JsValue) {
        match &mut *self.backlog.borrow_mut() {
            Some(backlog) => backlog.push(message),
            None => send(&self.inner, &message),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}

fn send(worker: &web_sys::Worker, message: &JsValue) {
    // A canvas can only be handed over.
    let sent = if message.is_instance_of::<web_sys::OffscreenCanvas>() {
        worker.post_message_with_transfer(message, &js_sys::Array::of1(message))
    } else {
        worker.post_message(message)
    };
    sent.unwrap_throw();
}
