//! The disc and its handles, moved by pointer and by keyboard.

use leptos::prelude::*;
use soleil::color::Spot;
use soleil::formats::number::compact;
use web_sys::{KeyboardEvent, PointerEvent};

use super::backdrop::Backdrop;
use super::handles::Board;
use crate::ui::app::Handles;
use crate::ui::controls::{capture_pointer, focus_soon, no_fling, repeated};
use crate::ui::{css, words};

/// How near a press must be to a handle's center to take hold of it, in CSS pixels.
const REACH: f32 = 20.0;
/// Handles that are closer than this coincide.
const SAME_PLACE: f32 = 3.0;

/// The disc on screen at the start of a drag. Measuring it at each move would force a layout.
#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    /// The center, shifted so that the handle does not jump to under the pointer.
    origin: [f32; 2],
    radius: f32,
}

impl Grip {
    /// From the center of the unit disc, with y up.
    fn offset(self, event: &PointerEvent) -> [f32; 2] {
        [
            (event.client_x() as f32 - self.origin[0]) / self.radius,
            (self.origin[1] - event.client_y() as f32) / self.radius,
        ]
    }
}

#[component]
pub fn Disc(board: Board) -> impl IntoView {
    let grip = StoredValue::new(None::<Grip>);
    let follow = move |event: PointerEvent| {
        if let Some(grip) = grip.get_value().filter(|grip| grip.pointer == event.pointer_id()) {
            let from = board.active_handle.get_untracked().spot;
            let to = Spot::at(grip.offset(&event), from.level);
            // The very center has no direction.
            board.move_to(if to.radius * grip.radius < 1.5 {
                Spot { radius: 0.0, ..from }
            } else {
                to
            });
        }
    };
    let press = move |event: PointerEvent| {
        if event.button() != 0 || !event.is_primary() {
            return;
        }
        let bounds = capture_pointer(&event).get_bounding_client_rect();
        let radius = bounds.width() as f32 / 2.0;
        let mut hold = Grip {
            pointer: event.pointer_id(),
            origin: [bounds.x() as f32 + radius, bounds.y() as f32 + radius],
            radius,
        };
        let grabbed = grab(board, hold.offset(&event), radius);
        let index = grabbed.map_or_else(
            || if untrack(|| board.has_base()) { 0 } else { board.active.get_untracked() },
            |(index, _)| index,
        );
        if let Some((_, [right, up])) = grabbed {
            hold.origin = [hold.origin[0] + right, hold.origin[1] - up];
        }
        board.activate(index);
        grip.set_value(Some(hold));
        focus_soon(format!(".wheel-handle:nth-of-type({})", index + 1));
        if grabbed.is_none() {
            follow(event);
        }
    };
    view! {
        <div
            class="wheel"
            data-testid="wheel"
            on:pointerdown=press
            on:pointermove=follow
            on:lostpointercapture=move |_| grip.set_value(None)
            on:mousedown=|event| event.prevent_default()
            on:touchmove=no_fling
        >
            <Backdrop board />
            <div class="wheel-handles">
                {repeated(move || board.count.get(), move |index| view! { <Knob board index /> })}
            </div>
        </div>
    }
}

/// The handle at `offset`, and how many pixels right of it and above it that is. Of handles that
/// coincide, it is the active one.
fn grab(board: Board, offset: [f32; 2], radius: f32) -> Option<(usize, [f32; 2])> {
    let active = board.active.get_untracked();
    let handles = board.handles.read_untracked();
    let misses = handles
        .iter()
        .map(|handle| handle.spot.offset())
        .map(|[x, y]| [(offset[0] - x) * radius, (offset[1] - y) * radius]);
    let distance = |&(index, [x, y]): &(usize, [f32; 2])| {
        x.hypot(y) + index as f32 * 0.01 - if index == active { SAME_PLACE } else { 0.0 }
    };
    misses
        .enumerate()
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))
        .filter(|nearest| distance(nearest) < REACH)
}

#[component]
fn Knob(board: Board, index: usize) -> impl IntoView {
    let handle = board.handle(index);
    let is_base = Memo::new(move |_| index == 0 && board.app.handles.get() == Handles::Harmony);
    let class = move || match (is_base.get(), board.active.get() == index) {
        (true, true) => "wheel-handle base active",
        (true, false) => "wheel-handle base",
        (false, true) => "wheel-handle active",
        (false, false) => "wheel-handle",
    };
    let label = move || match board.app.handles.get() {
        Handles::Harmony => words::handle(index),
        _ => board
            .app
            .palette
            .read()
            .slots
            .get(index)
            .map(|slot| slot.name.clone())
            .unwrap_or_default(),
    };
    let place = move || {
        let [x, y] = handle.get().spot.offset().map(|share| compact(share * 50.0, 2));
        format!(
            "transform:translate({x}cqw,calc(-1*{y}cqw));{}",
            css::fill(handle.get().color.with_alpha(1.0))
        )
    };
    let spoke = move || {
        let Spot { angle, radius, .. } = handle.get().spot;
        format!("transform:rotate(-{}deg) scaleX({})", compact(angle, 2), compact(radius, 4))
    };
    view! {
        <span class="wheel-spoke" style=spoke />
        <div
            class=class
            data-testid="wheel-handle"
            role="slider"
            tabindex="0"
            aria-label=Memo::new(move |_| label())
            aria-valuemax="360"
            aria-valuenow=move || compact(handle.get().spot.angle.round(), 1)
            aria-valuetext=move || words::handle_value(handle.get().color, handle.get().spot)
            style=place
            on:keydown=move |event| nudge(board, index, &event)
        />
    }
}

fn nudge(board: Board, index: usize, event: &KeyboardEvent) {
    let step = if event.shift_key() { 10.0 } else { 1.0 };
    let key = event.key();
    if key.starts_with("Arrow") || key.starts_with("Page") {
        board.activate(index);
    }
    let spot = board.active_handle.get_untracked().spot;
    match key.as_str() {
        "ArrowRight" => board.move_to(Spot { angle: spot.angle + step, ..spot }),
        "ArrowLeft" => board.move_to(Spot { angle: spot.angle - step, ..spot }),
        "ArrowUp" => board.move_to(Spot { radius: spot.radius + step / 100.0, ..spot }),
        "ArrowDown" => board.move_to(Spot { radius: spot.radius - step / 100.0, ..spot }),
        "PageUp" => board.set_level(spot.level + step / 100.0),
        "PageDown" => board.set_level(spot.level - step / 100.0),
        _ => return,
    }
    event.prevent_default();
}
