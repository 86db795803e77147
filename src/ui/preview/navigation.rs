//! The pointer and the keys on the canvas: orbiting, zooming, flying and picking.

use leptos::prelude::*;
use soleil::preview::Stage;
use soleil::preview::message::Request;
use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

use super::Preview;
use crate::platform::browser;
use crate::ui::controls::capture_pointer;

const DEGREES_PER_PIXEL: f32 = 0.35;
/// A press that moves fewer CSS pixels than this is a click.
const CLICK: f32 = 5.0;
/// In cube edges a second.
const SPEED: f32 = 6.0;
/// By their place on the keyboard, whatever they are marked with: left and right, down and up, back and ahead.
const FLIGHT_KEYS: [&str; 6] = ["KeyA", "KeyD", "KeyQ", "KeyE", "KeyS", "KeyW"];

#[derive(Clone, Copy)]
pub struct Navigation {
    preview: Preview,
    hands: StoredValue<Hands>,
}

#[derive(Default)]
struct Hands {
    /// Each pointer that is down, and where it is.
    pointers: Vec<(i32, [f32; 2])>,
    /// How far they have moved since the first came down.
    travel: f32,
    keys: [bool; FLIGHT_KEYS.len()],
    is_flying: bool,
}

impl Navigation {
    pub fn new(preview: Preview) -> Self {
        Self { preview, hands: StoredValue::default() }
    }

    fn has_camera(self) -> bool {
        self.preview.stage.get_untracked() == Stage::Cubes
    }

    pub fn press(self, event: &PointerEvent) {
        if event.button() == 0 {
            capture_pointer(event);
            self.hands.update_value(|hands| {
                hands.travel = if hands.pointers.is_empty() { 0.0 } else { CLICK };
                hands.pointers.push((event.pointer_id(), position(event)));
            });
            self.sense(event);
        }
    }

    pub fn follow(self, event: &PointerEvent) {
        self.sense(event);
        let mut hands = self.hands.write_value();
        let Some(index) = hands.pointers.iter().position(|pointer| pointer.0 == event.pointer_id())
        else {
            return;
        };
        let to = position(event);
        let from = std::mem::replace(&mut hands.pointers[index].1, to);
        hands.travel += distance(from, to);
        if hands.travel >= CLICK && self.has_camera() {
            let other = hands.pointers.iter().find(|pointer| pointer.0 != event.pointer_id());
            self.preview.view.update(|view| match other {
                Some(&(_, pivot)) => {
                    view.zoom(distance(to, pivot).max(1.0) / distance(from, pivot).max(1.0))
                }
                None => view.orbit(
                    (from[0] - to[0]) * DEGREES_PER_PIXEL,
                    (to[1] - from[1]) * DEGREES_PER_PIXEL,
                ),
            });
        }
    }

    pub fn release(self, event: &PointerEvent) {
        self.sense(event);
        let mut hands = self.hands.write_value();
        let is_click =
            hands.pointers.len() == 1 && hands.travel < CLICK && event.type_() == "pointerup";
        hands.pointers.retain(|pointer| pointer.0 != event.pointer_id());
        if is_click && self.has_camera() {
            self.preview.send(&Request::Pick(place(event)));
        }
    }

    /// Tells a scene's shader of the pointer.
    fn sense(self, event: &PointerEvent) {
        if !self.has_camera() {
            self.preview.senses.update(|senses| {
                (senses.pointer, senses.is_pressed) = (place(event), event.buttons() & 1 == 1)
            });
        }
    }

    /// Where the page scrolls, the wheel is left to it until the canvas has the focus. A pinch on a
    /// trackpad comes as a wheel with Ctrl.
    pub fn scroll(self, event: &WheelEvent) {
        let scrolls = document()
            .document_element()
            .is_some_and(|root| root.scroll_height() > root.client_height());
        let has_focus = document().active_element().map(Into::into) == event.target();
        if self.has_camera() && (event.ctrl_key() || has_focus || !scrolls) {
            event.prevent_default();
            let pixels = event.delta_y() as f32
                * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
            let rate = if event.ctrl_key() { 0.012 } else { 0.002 };
            self.preview.view.update(|view| view.zoom((-pixels * rate).clamp(-0.5, 0.5).exp2()));
        }
    }

    pub fn key(self, event: &KeyboardEvent, is_down: bool) {
        if !self.has_camera() || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return self.land();
        }
        let view = self.preview.view;
        match (FLIGHT_KEYS.iter().position(|&code| code == event.code()), event.key().as_str()) {
            (Some(index), _) => {
                self.hands.write_value().keys[index] = is_down;
                if is_down && !std::mem::replace(&mut self.hands.write_value().is_flying, true) {
                    self.fly(browser::now() - 30.0);
                }
            }
            _ if !is_down => return,
            (_, "ArrowLeft") => view.write().orbit(-6.0, 0.0),
            (_, "ArrowRight") => view.write().orbit(6.0, 0.0),
            (_, "ArrowUp") => view.write().orbit(0.0, 6.0),
            (_, "ArrowDown") => view.write().orbit(0.0, -6.0),
            (_, "+" | "=") => view.write().zoom(1.15),
            (_, "-") => view.write().zoom(1.0 / 1.15),
            (_, "Home") => view.set(Default::default()),
            _ => return,
        }
        event.prevent_default();
    }

    /// Lets go of the keys, whose release may now go unheard.
    pub fn land(self) {
        self.hands.try_update_value(|hands| hands.keys = Default::default());
    }

    /// Moves for the time since `then`, and again at each frame while a key is held.
    fn fly(self, then: f64) {
        let Some(mut hands) = self.hands.try_write_value() else { return };
        hands.is_flying = hands.keys.contains(&true);
        if hands.is_flying {
            let now = browser::now();
            let step = SPEED * ((now - then) as f32 / 1000.0).min(0.1);
            let along = |axis: usize| {
                (f32::from(hands.keys[2 * axis + 1]) - f32::from(hands.keys[2 * axis])) * step
            };
            self.preview.view.write().fly([0, 1, 2].map(along));
            request_animation_frame(move || self.fly(now));
        }
    }
}

fn position(event: &PointerEvent) -> [f32; 2] {
    [event.client_x() as f32, event.client_y() as f32]
}

/// On the canvas, from 0 to 1 across and up.
fn place(event: &PointerEvent) -> [f32; 2] {
    let canvas = event_target::<web_sys::Element>(event);
    [
        event.offset_x() as f32 / canvas.client_width() as f32,
        1.0 - event.offset_y() as f32 / canvas.client_height() as f32,
    ]
}

fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}
