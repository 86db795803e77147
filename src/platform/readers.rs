//! The workers that read text and files, each started on first use.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use soleil::formats::Overrides;
use soleil::formats::picture::Picture;
use soleil::formats::worker::{Reply, Request};
use wasm_bindgen::prelude::*;

use super::Worker;

pub enum Input {
    Text(JsValue),
    File(web_sys::Blob),
    Photo(Picture),
}

/// Gets `None` if the worker could not load, or crashed.
type OnReply = Box<dyn FnOnce(Option<Reply>)>;

/// It reads one input at a time, and of those that arrive meanwhile only the last, so that typing
/// never builds up a queue.
#[derive(Default)]
struct Reader {
    worker: Option<Worker>,
    busy: Option<OnReply>,
    next: Option<(JsValue, OnReply)>,
}

const PROGRAMS: [&str; 2] = ["read_text", "read_file"];

thread_local! {
    static READERS: RefCell<[Reader; 2]> = RefCell::default();
}

/// Starts loading the reader of text, which is about to be needed.
pub fn prepare() {
    advance(0);
}

/// `on_reply` is not called if another input overtakes this one before it is started.
pub fn read(input: Input, overrides: Overrides, on_reply: impl FnOnce(Option<Reply>) + 'static) {
    let (program, payload, picture) = match input {
        Input::Text(text) => (0, text, None),
        Input::File(file) => (1, file.into(), None),
        Input::Photo(picture) => (1, JsValue::NULL, Some(picture)),
    };
    let request =
        postcard::to_allocvec(&Request { overrides, picture }).expect("requests are plain data");
    let message = Array::of2(&Uint8Array::from(&*request), &payload);
    READERS.with_borrow_mut(|readers| {
        readers[program].next = Some((message.into(), Box::new(on_reply)))
    });
    advance(program);
}

fn advance(program: usize) {
    READERS.with_borrow_mut(|readers| {
        let Reader { worker, busy, next } = &mut readers[program];
        let worker = worker.get_or_insert_with(|| {
            Worker::start(PROGRAMS[program], move |message| receive(program, message))
        });
        if let Some((message, on_reply)) = next.take_if(|_| busy.is_none()) {
            worker.post(message);
            *busy = Some(on_reply);
        }
    });
}

fn receive(program: usize, message: JsValue) {
    let reply = message
        .dyn_into()
        .ok()
        .and_then(|bytes: Uint8Array| postcard::from_bytes(&bytes.to_vec()).ok());
    let (on_reply, has_next) = READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[program];
        // The next input starts a fresh worker.
        reader.worker.take_if(|_| reply.is_none());
        (reader.busy.take(), reader.next.is_some())
    });
    if has_next {
        advance(program);
    }
    if let Some(on_reply) = on_reply {
        on_reply(reply);
    }
}
