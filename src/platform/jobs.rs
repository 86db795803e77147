//! The workers that take long jobs, each started on first use.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::Worker;

#[derive(Clone, Copy)]
pub enum Program {
    ReadText,
    ReadFile,
    FitCurve,
}

/// Gets anything but bytes if the worker could not load, or crashed.
type OnReply = Box<dyn FnOnce(JsValue)>;

/// It does one job at a time, and of those that arrive meanwhile only the last, so that typing or
/// dragging never builds up a queue.
#[derive(Default)]
struct Desk {
    worker: Option<Worker>,
    busy: Option<OnReply>,
    next: Option<(JsValue, OnReply)>,
}

thread_local! {
    static DESKS: RefCell<[Desk; 3]> = RefCell::default();
}

impl Program {
    /// `on_reply` is not called if another job overtakes this one before it is started.
    pub fn run(self, message: JsValue, on_reply: impl FnOnce(JsValue) + 'static) {
        DESKS.with_borrow_mut(|desks| {
            desks[self as usize].next = Some((message, Box::new(on_reply)))
        });
        self.start();
    }

    /// Starts the worker, and the job that waits if it is free.
    pub fn start(self) {
        DESKS.with_borrow_mut(|desks| {
            let Desk { worker, busy, next } = &mut desks[self as usize];
            let name = ["read_text", "read_file", "fit_curve"][self as usize];
            let worker = worker
                .get_or_insert_with(|| Worker::start(name, move |message| self.receive(message)));
            if let Some((message, on_reply)) = next.take_if(|_| busy.is_none()) {
                worker.post(message);
                *busy = Some(on_reply);
            }
        });
    }

    fn receive(self, message: JsValue) {
        let (on_reply, has_next) = DESKS.with_borrow_mut(|desks| {
            let desk = &mut desks[self as usize];
            // After a failure, the next job starts a fresh worker.
            desk.worker.take_if(|_| !message.is_instance_of::<js_sys::Uint8Array>());
            (desk.busy.take(), desk.next.is_some())
        });
        if has_next {
            self.start();
        }
        if let Some(on_reply) = on_reply {
            on_reply(message);
        }
    }
}
