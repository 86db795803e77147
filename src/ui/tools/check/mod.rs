//! The Check tab: four questions about how colors will look.

mod contrast;
mod diagnosis;
mod light;
mod vision;

use leptos::prelude::*;
use soleil::color::Color;

use crate::ui::app::{App, use_app};
use crate::ui::controls::{Button, Choice, Chooser, Look, fresh};
use crate::ui::{icons, words};

const TEST_IDS: [&str; 4] = ["check-light", "check-vision", "check-contrast", "check-diagnose"];

#[component]
pub fn CheckTab() -> impl IntoView {
    let question = use_app().question;
    let describe =
        |at: u8| Choice::new(TEST_IDS[usize::from(at)], words::questions()[usize::from(at)].0);
    let panel = move || match question.get() {
        0 => light::Light().into_any(),
        1 => vision::Eyes().into_any(),
        2 => contrast::Contrast().into_any(),
        _ => diagnosis::Diagnosis().into_any(),
    };
    view! {
        {Chooser::new([0, 1, 2, 3], describe, move || question.get(), move |at| question.set(at))
            .segments(words::checks())}
        <div class="tab-body check" tabindex="0" role="group" aria-labelledby="question">
            <h2 id="question">{move || words::questions()[usize::from(question.get())].1}</h2>
            {fresh(move || question.get(), panel)}
        </div>
    }
}

/// The name and the color of the slot at a position.
fn slot_at(app: App, position: usize) -> Memo<(String, Color)> {
    Memo::new(move |_| match app.palette.read().slots.get(position) {
        Some(slot) => (words::slot_mention(&slot.name, position), slot.color()),
        None => (String::new(), Color::BLACK),
    })
}

fn slot_count(app: App) -> impl Fn() -> usize + Copy {
    let count = Memo::new(move |_| app.palette.read().slots.len());
    move || count.get()
}

fn selected_color(app: App) -> Memo<Color> {
    Memo::new(move |_| app.selected.read().as_ref().map_or(Color::WHITE, |slot| slot.color()))
}

/// A line of code, and a button that copies it.
#[component]
fn Snippet(test_id: &'static str, #[prop(into)] code: Signal<String>) -> impl IntoView {
    let toasts = use_app().toasts;
    let copy = move || toasts.copy(code.get_untracked(), words::copied(&code.read_untracked()));
    view! {
        <div class="snippet">
            <code data-testid=test_id>{code}</code>
            <Button look=Look::QuietIcon icon=icons::COPY label=words::copy() on_press=copy />
        </div>
    }
}
