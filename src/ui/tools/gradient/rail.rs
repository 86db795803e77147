//! The stops: their handles under the strip, and the active one's fields.

use leptos::prelude::*;
use soleil::color::Color;
use soleil::document::{Edit, GradientEdit, Pin};
use soleil::formats::number::compact;
use web_sys::{KeyboardEvent, PointerEvent};

use super::Bench;
use crate::ui::controls::{
    Button, Look, NumberField, TextField, capture_pointer, enter_color, focus_soon, no_fling,
    repeated, when,
};
use crate::ui::{icons, words};

/// How near a press must be to a handle to take hold of it, in CSS pixels.
const REACH: f32 = 11.0;
/// What a handle shows for the moment between its removal and that of its element.
const GONE: Pin = Pin { position: 0.0, color: Color::BLACK, slot: None };

impl Bench {
    fn pin(self, index: usize) -> Pin {
        self.pins.read().get(index).copied().unwrap_or(GONE)
    }

    /// Its name, counted from the left.
    fn name(self, index: usize) -> String {
        let own = (self.pin(index).position, index);
        let is_before = |(at, pin): &(usize, &Pin)| (pin.position, *at) < own;
        words::stop(self.pins.read().iter().enumerate().filter(is_before).count() + 1)
    }

    fn slide(self, position: f32) {
        self.app.adjust(Edit::Gradient(GradientEdit::Move(self.active.get_untracked(), position)));
    }

    /// Tells whether there was room for it.
    fn add(self, position: f32) -> bool {
        let count = self.pins.read_untracked().len();
        self.app.adjust(Edit::Gradient(GradientEdit::Add(position)));
        (self.pins.read_untracked().len() > count).then(|| self.focus(count)).is_some()
    }

    fn remove(self) {
        self.edit(GradientEdit::Remove(self.active.get_untracked()));
    }

    fn focus(self, index: usize) {
        self.chosen.set(index);
        focus_soon(format!(".gradient-stop:nth-of-type({})", self.active.get_untracked() + 1));
    }
}

/// It lies over the strips, so that a press anywhere on them takes a stop or adds one.
#[component]
pub fn Rail(bench: Bench) -> impl IntoView {
    // Where position 0 is for this drag, and the rail's width.
    let grip = StoredValue::new(None::<(f32, f32)>);
    let press = move |event: PointerEvent| {
        if event.button() != 0 || !event.is_primary() {
            return;
        }
        let bounds = capture_pointer(&event).get_bounding_client_rect();
        let (x, width) = (event.client_x() as f32, bounds.width() as f32);
        let (position, active) = ((x - bounds.x() as f32) / width, bench.active.get_untracked());
        // Of handles that coincide, the active one is on top.
        let gap = |&(index, pin): &(usize, Pin)| {
            (pin.position - position).abs() * width - f32::from(index == active)
        };
        let nearest = bench
            .pins
            .get_untracked()
            .into_iter()
            .enumerate()
            .min_by(|one, other| gap(one).total_cmp(&gap(other)));
        match nearest.filter(|nearest| gap(nearest) < REACH) {
            Some((index, _)) => bench.focus(index),
            None if bench.add(position) => {}
            None => return,
        }
        grip.set_value(Some((
            x - untrack(|| bench.pin(bench.active.get())).position * width,
            width,
        )));
    };
    let follow = move |event: PointerEvent| {
        if let Some((origin, width)) = grip.get_value() {
            let position = (event.client_x() as f32 - origin) / width;
            if (position - untrack(|| bench.pin(bench.active.get())).position).abs() * width >= 0.9
            {
                bench.slide((position * 1000.0).round() / 1000.0);
            }
        }
    };
    let count = Memo::new(move |_| bench.pins.read().len());
    view! {
        <div
            class="gradient-rail"
            data-testid="gradient-rail"
            title=words::add_stop_hint()
            on:pointerdown=press
            on:pointermove=follow
            on:lostpointercapture=move |_| grip.set_value(None)
            on:mousedown=|event| event.prevent_default()
            on:touchmove=no_fling
        >
            {repeated(move || count.get(), move |index| view! { <Handle bench index /> })}
        </div>
    }
}

#[component]
fn Handle(bench: Bench, index: usize) -> impl IntoView {
    let pin = Memo::new(move |_| bench.pin(index));
    let percent = move || compact(pin.get().position * 100.0, 1);
    let is_active = Memo::new(move |_| bench.active.get() == index);
    let on_key = move |event: KeyboardEvent| {
        let (position, step) =
            (pin.get_untracked().position, if event.shift_key() { 0.1 } else { 0.01 });
        match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => bench.slide(position + step),
            "ArrowLeft" | "ArrowDown" => bench.slide(position - step),
            "Home" => bench.slide(0.0),
            "End" => bench.slide(1.0),
            "Enter" => focus_soon("[data-testid=stop-hex]".into()),
            "Delete" | "Backspace" => {
                bench.remove();
                bench.focus(index);
            }
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class=move || if is_active.get() { "gradient-stop active" } else { "gradient-stop" }
            data-testid="gradient-stop"
            role="slider"
            tabindex="0"
            aria-label=Memo::new(move |_| bench.name(index))
            aria-valuenow=percent
            aria-valuetext=move || format!("{}, {}%", pin.get().color.hex(), percent())
            style=move || format!("left:{}%;{}", percent(), bench.app.fill(pin.get().color))
            on:focus=move |_| bench.chosen.set(index)
            on:keydown=on_key
        />
    }
}

#[component]
pub fn StopRow(bench: Bench) -> impl IntoView {
    let pin = Memo::new(move |_| bench.pin(bench.active.get()));
    let enter = move |text: String| {
        let index = bench.active.get_untracked();
        enter_color(bench.app, &text, move |color| bench.edit(GradientEdit::Recolor(index, color)));
    };
    // Halfway to the next stop, or after the last, halfway back.
    let add = move || {
        let (pins, own) = (bench.pins.get_untracked(), pin.get_untracked().position);
        let positions = || pins.iter().map(|pin| pin.position);
        let next = positions()
            .filter(|&other| other > own)
            .reduce(f32::min)
            .or((own < 1.0).then_some(1.0));
        bench.add(f32::midpoint(
            own,
            next.unwrap_or_else(|| positions().filter(|&other| other < own).fold(0.0, f32::max)),
        ));
    };
    let clipped = || {
        let label = words::hex_is_clipped();
        view! { <span class="clipped" role="img" title=label aria-label=label /> }
    };
    view! {
        <div class="row gradient-fields">
            <span class="hint">{move || bench.name(bench.active.get())}</span>
            {when(move || pin.get().color.is_clipped(), clipped)}
            <TextField
                class="field hex"
                test_id=Some("stop-hex")
                label=words::stop_color()
                value=Signal::derive(move || pin.get().color.hex())
                on_enter=enter
            />
            <NumberField
                label=words::stop_position().into()
                test_id="stop-position"
                value=Signal::derive(move || pin.get().position * 100.0)
                decimals=2
                on_enter=move |percent: f32| bench.slide(percent / 100.0)
            />
            <span class="hint" aria-hidden="true">
                "%"
            </span>
            <Button
                look=Look::Icon
                icon=icons::MINUS
                label=words::remove_stop()
                test_id="stop-remove"
                disabled=Signal::derive(move || bench.pins.read().len() < 2)
                on_press=move || bench.remove()
            />
            <Button
                look=Look::Icon
                icon=icons::PLUS
                label=words::add_stop()
                test_id="stop-add"
                on_press=add
            />
        </div>
    }
}
