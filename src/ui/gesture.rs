//! A gesture lasts as long as a pointer or a key is held. It is one step, and Escape cancels it.

use leptos::prelude::*;
use soleil::document::Session;
use wasm_bindgen::prelude::*;

use super::app::App;

#[derive(Clone, Copy)]
pub struct Gesture(StoredValue<Held>);

#[derive(Default)]
struct Held {
    pointer: bool,
    key: bool,
    cancelled: bool,
}

impl Gesture {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    pub fn is_held(self) -> bool {
        self.0.with_value(|held| held.pointer || held.key)
    }

    pub fn is_cancelled(self) -> bool {
        self.0.read_value().cancelled
    }

    /// Follows the pointer and the keys for as long as the page lives.
    pub fn watch(self, app: App) {
        let listener = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            let key = event.dyn_ref().map(web_sys::KeyboardEvent::key);
            match (event.type_().as_str(), key.as_deref()) {
                ("pointerdown", _) => {
                    enter_focused_field(&event);
                    self.0.set_value(Held { pointer: true, ..Held::default() });
                }
                ("keydown", Some("Escape")) if self.is_held() => {
                    self.0.write_value().cancelled = true;
                    app.run(Session::cancel);
                }
                ("keydown", _) => self.0.write_value().key = true,
                ("keyup", _) if self.0.read_value().pointer => {}
                ("blur", _) if event.target() != Some(window().into()) => {}
                (name, _) => {
                    if name == "pagehide" {
                        enter_focused_field(&event);
                    }
                    self.0.set_value(Held::default());
                    app.run(Session::commit);
                }
            }
        });
        let listener = listener.into_js_value();
        // Listening on the way down means that a gesture has begun before any control hears of it.
        for event in
            ["pointerdown", "pointerup", "pointercancel", "keydown", "keyup", "blur", "pagehide"]
        {
            window()
                .add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true)
                .unwrap_throw();
        }
    }
}

/// Enters the text being typed before `event` takes the user elsewhere. A closing page never tells
/// the field, and a press may select another color for it to land on before it does.
fn enter_focused_field(event: &web_sys::Event) {
    let field = document().query_selector("input:not([type]):focus").ok().flatten();
    if let Some(field) = field.filter(|field| event.target().as_ref() != Some(field)) {
        web_sys::Event::new("change")
            .and_then(|change| field.dispatch_event(&change))
            .unwrap_throw();
    }
}
