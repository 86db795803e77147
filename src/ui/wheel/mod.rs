//! The wheel's panel.

mod backdrop;
mod disc;
mod handles;
mod swatches;

use leptos::prelude::*;
use soleil::color::{Harmony, Model, Spot};
use soleil::document::{Edit, WheelEdit};

use self::disc::Disc;
use self::handles::Board;
use self::swatches::Swatches;
use super::app::{Handles, use_app};
use super::controls::{Button, Choice, Look, Segments, Select, Slider};
use super::{css, words};

const HARMONY_IDS: [&str; 10] = [
    "analogous",
    "monochromatic",
    "complementary",
    "split-complementary",
    "triad",
    "square",
    "tetrad",
    "compound",
    "shades",
    "custom",
];
const MODEL_IDS: [&str; 4] = ["rgb", "painter", "perceptual", "perceptual-p3"];

#[component]
pub fn WheelPanel() -> impl IntoView {
    let app = use_app();
    let board = Board::new(app);
    let shows_harmony = Memo::new(move |_| app.handles.get() == Handles::Harmony);
    let models = MODEL_IDS
        .iter()
        .zip(Model::ALL)
        .map(|(id, model)| Choice::new(id, words::model(model)))
        .collect();
    view! {
        <section class="panel wheel-panel" aria-label=words::wheel()>
            <div class="row">
                {move || {
                    if shows_harmony.get() {
                        HarmonySelect().into_any()
                    } else {
                        SlotModes().into_any()
                    }
                }}
                <Select
                    label=words::wheel_kind()
                    test_id="wheel-model"
                    choices=models
                    position=Memo::new(move |_| {
                        Model::ALL.iter().position(|&model| model == board.model.get())
                    })
                    on_choose=move |at: usize| {
                        app.edit(Edit::Wheel(WheelEdit::Model(Model::ALL[at])))
                    }
                />
            </div>
            <div class="wheel-stage">
                <Disc board />
            </div>
            <LevelSlider board />
            {move || {
                if shows_harmony.get() {
                    view! { <Swatches board /> }.into_any()
                } else {
                    view! {
                        <p class="hint">
                            {move || {
                                if app.handles.get() == Handles::AllSlots {
                                    words::all_slots_hint()
                                } else {
                                    words::each_slot_hint()
                                }
                            }}
                        </p>
                        <Button
                            look=Look::Primary
                            label=words::back_to_harmony()
                            on_press=move || app.handles.set(Handles::Harmony)
                        />
                    }
                        .into_any()
                }
            }}
        </section>
    }
}

#[component]
fn HarmonySelect() -> impl IntoView {
    let app = use_app();
    let harmony = |at: usize| Harmony::ALL.get(at).copied();
    let choices = HARMONY_IDS
        .iter()
        .enumerate()
        .map(|(at, id)| Choice::new(id, words::harmony(harmony(at))))
        .collect();
    view! {
        <Select
            label=words::harmony_label()
            test_id="harmony"
            choices
            position=Memo::new(move |_| {
                (0..HARMONY_IDS.len()).find(|&at| harmony(at) == app.wheel.read().harmony())
            })
            on_choose=move |at: usize| app.edit(Edit::Wheel(WheelEdit::Harmony(harmony(at))))
        />
    }
}

#[component]
fn SlotModes() -> impl IntoView {
    const MODES: [Handles; 2] = [Handles::EachSlot, Handles::AllSlots];
    let app = use_app();
    view! {
        <Segments
            label=words::edit_on_wheel()
            choices=vec![
                Choice::new("wheel-each", words::each_slot()),
                Choice::new("wheel-all", words::all_slots()),
            ]
            position=Signal::derive(move || {
                MODES.iter().position(|&mode| mode == app.handles.get())
            })
            on_choose=move |at: usize| app.handles.set(MODES[at])
        />
    }
}

#[component]
fn LevelSlider(board: Board) -> impl IntoView {
    let label = Memo::new(move |_| {
        if board.model.get().is_perceptual() { words::lightness() } else { words::brightness() }
            .to_owned()
    });
    let track = move || {
        let (model, handle) = (board.model.get(), board.active_handle.get());
        // Brightness scales the encoded color, as a CSS gradient does, but lightness bends.
        let steps = if model.is_perceptual() { 8 } else { 1 };
        css::ramp(steps, &|level| model.color(Spot { level, ..handle.spot }, model.gamut()))
    };
    view! {
        <div class="wheel-level">
            <span>{label}</span>
            <Slider
                label
                test_id="wheel-level"
                max=100.0
                step=0.5
                value=Memo::new(move |_| {
                    (board.active_handle.get().spot.level * 1000.0).round() / 10.0
                })
                track=Signal::derive(track)
                on_slide=move |percent: f32| board.set_level(percent / 100.0)
            />
        </div>
    }
}
