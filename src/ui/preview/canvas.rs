//! The canvas, and the worker that draws on it.

use leptos::prelude::*;
use soleil::preview::Scene;
use soleil::preview::worker::DRAWN;

use crate::platform::canvas::SizeWatcher;
use crate::platform::{Worker, browser};
use crate::ui::app::set_if_changed;
use crate::ui::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    WebGpu,
    WebGl,
}

impl Backend {
    pub fn first() -> Self {
        if browser::has_webgpu() { Self::WebGpu } else { Self::WebGl }
    }

    pub fn fallback(self) -> Option<Self> {
        (self == Self::WebGpu).then_some(Self::WebGl)
    }

    /// Its id, and its name.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::WebGpu => ("webgpu", "WebGPU"),
            Self::WebGl => ("webgl", "WebGL2"),
        }
    }
}

#[component]
pub fn Canvas(
    backend: Backend,
    scene: Signal<Scene>,
    #[prop(into)] on_failure: Callback<()>,
) -> impl IntoView {
    let (id, name) = backend.names();
    let is_drawn = RwSignal::new(false);
    let on_message =
        move |message| if message == DRAWN { is_drawn.set(true) } else { on_failure.run(()) };
    let worker = StoredValue::new_local(Worker::start(&format!("preview_{id}"), on_message));

    let element = NodeRef::<leptos::html::Canvas>::new();
    let size = RwSignal::new([0; 2]);
    Effect::new(move |_: Option<Option<SizeWatcher>>| {
        let element = element.get()?;
        match element.transfer_control_to_offscreen() {
            Ok(offscreen) => worker.read_value().post(offscreen.into()),
            Err(_) => on_failure.run(()),
        }
        Some(SizeWatcher::new(&element, move |pixels| set_if_changed(size, &pixels)))
    });
    Effect::new(move || {
        let bytes = postcard::to_allocvec(&Scene { size: size.get(), ..scene.get() })
            .expect("a scene is plain data");
        worker.read_value().post(js_sys::Uint8Array::from(&*bytes).into());
    });

    view! {
        <canvas
            data-testid="preview"
            data-backend=move || is_drawn.get().then_some(id)
            role="img"
            aria-label=words::preview_picture()
            node_ref=element
        />
        {move || {
            is_drawn
                .get()
                .then(|| view! { <span class="preview-backend">{format!("{name} · sRGB")}</span> })
        }}
    }
}
