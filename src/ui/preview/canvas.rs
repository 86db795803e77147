//! The canvas, and the worker that draws on it.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use soleil::color::Gamut;
use soleil::preview::Scene;
use soleil::preview::message::{Report, Request};
use soleil::worker::decode;
use wasm_bindgen::prelude::*;

use super::Preview;
use super::navigation::Navigation;
use crate::platform::canvas::{SightWatcher, SizeWatcher};
use crate::platform::{Worker, browser, files};
use crate::ui::app::set_if_changed;
use crate::ui::words;

/// A worker that lasts this many milliseconds did not fail for the same reason as the one before.
const LASTING: f64 = 20_000.0;
/// After this many failures in a row, a back end is given up.
const MOST_FAILURES: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    WebGpu,
    WebGl,
}

impl Backend {
    pub fn first() -> Self {
        if browser::has_webgpu() { Self::WebGpu } else { Self::WebGl }
    }

    /// Its id, and its name.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::WebGpu => ("webgpu", "WebGPU"),
            Self::WebGl => ("webgl", "WebGL2"),
        }
    }
}

/// One worker's turn at drawing.
#[derive(Clone, Copy, PartialEq)]
pub struct Attempt {
    backend: Backend,
    /// How many workers of this back end have just failed.
    failures: u8,
    /// In milliseconds since 1970.
    since: f64,
}

impl Attempt {
    pub fn with(backend: Backend) -> Self {
        Self { backend, failures: 0, since: browser::now() }
    }

    /// What to try after this. A back end that has drawn has only lost its device, and can again.
    fn next(self, has_drawn: bool) -> Option<Self> {
        let failures = if browser::now() - self.since > LASTING { 1 } else { self.failures + 1 };
        if (has_drawn || self.failures > 0) && failures <= MOST_FAILURES {
            return Some(Self { failures, ..Self::with(self.backend) });
        }
        (self.backend == Backend::WebGpu).then(|| Self::with(Backend::WebGl))
    }
}

#[component]
pub fn Canvas(
    attempt: Attempt,
    #[prop(into)] on_failure: Callback<(Option<Attempt>,)>,
) -> impl IntoView {
    let preview @ Preview { app, shader, .. } = expect_context();
    let (id, name) = attempt.backend.names();
    let is_drawn = RwSignal::new(false);
    let fail = move || {
        let Some(has_drawn) = is_drawn.try_get_untracked() else { return };
        let next = attempt.next(has_drawn);
        let failures = next.map_or(0, |next| next.failures);
        if has_drawn {
            shader.suspect(failures > 1);
        }
        // A GPU that has just been reset needs a moment.
        let retry = move || {
            if !is_drawn.is_disposed() {
                on_failure.run((next,));
            }
        };
        set_timeout(retry, Duration::from_millis(250 * u64::from(failures)));
    };
    let on_message = move |message: JsValue| match decode(&message) {
        Some(Report::Drawn(gamut)) => {
            is_drawn.set(true);
            preview.label.set(format!(
                "{name} · {}",
                if gamut == Gamut::P3 { "Display P3" } else { "sRGB" }
            ));
            crate::ui::settle(&format!("preview_{id}"));
        }
        Some(Report::Picked(slot)) => app.chosen.set(Some(slot)),
        Some(report) => shader.hear(report),
        None if message.is_instance_of::<web_sys::Blob>() => files::download_part(
            &format!("soleil-{}.png", preview.stage.get_untracked().id()),
            &message,
        ),
        None => fail(),
    };
    preview.worker.set_value(Some(Worker::start(&format!("preview_{id}"), on_message)));

    let element = NodeRef::<leptos::html::Canvas>::new();
    let (size, is_in_sight, is_hidden) =
        (RwSignal::new([0; 2]), RwSignal::new(true), RwSignal::new(false));
    Effect::new(move |_: Option<Option<(SizeWatcher, SightWatcher)>>| {
        let element = element.get()?;
        match element.transfer_control_to_offscreen() {
            Ok(offscreen) => preview.worker.read_value().as_ref()?.post(offscreen.into()),
            Err(_) => fail(),
        }
        let sizes = SizeWatcher::new(&element, move |pixels| set_if_changed(size, &pixels));
        Some((sizes, SightWatcher::new(&element, move |is_seen| is_in_sight.set(is_seen))))
    });
    let listener =
        window_event_listener(ev::visibilitychange, move |_| is_hidden.set(document().hidden()));
    on_cleanup(move || listener.remove());
    // The first frame is drawn even unseen, since it tells which back end works.
    let is_wanted = Memo::new(move |_| (is_in_sight.get() && !is_hidden.get()) || !is_drawn.get());
    let scene = preview.scene();
    Effect::new(move || {
        let scene =
            if is_wanted.get() { Scene { size: size.get(), ..scene() } } else { Scene::default() };
        preview.send(&Request::Scene(Box::new(scene)));
    });
    Effect::new(move || preview.send(&shader.request()));

    let navigation = Navigation::new(preview);
    view! {
        <canvas
            data-testid="preview"
            data-backend=move || is_drawn.get().then_some(id)
            role="img"
            tabindex="0"
            aria-label=words::preview_picture()
            node_ref=element
            on:pointerdown=move |event| navigation.press(&event)
            on:pointermove=move |event| navigation.follow(&event)
            on:pointerup=move |event| navigation.release(&event)
            on:pointercancel=move |event| navigation.release(&event)
            on:wheel=move |event| navigation.scroll(&event)
            on:keydown=move |event| navigation.key(&event, true)
            on:keyup=move |event| navigation.key(&event, false)
            on:blur=move |_| navigation.land()
        />
    }
}
