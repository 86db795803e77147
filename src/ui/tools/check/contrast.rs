//! Whether text can be read on the selected color.

use leptos::prelude::*;
use soleil::color::Color;
use soleil::formats::number::decimal;

use super::{selected_color, slot_at, slot_count};
use crate::ui::app::use_app;
use crate::ui::controls::{keyed, when};
use crate::ui::words;

/// The least contrast for each mark of WCAG 2: criteria 1.4.6 and 1.4.3, then the latter's large text.
const AAA: f32 = 7.0;
const AA: f32 = 4.5;
const AA_LARGE: f32 = 3.0;

#[component]
pub fn Contrast() -> impl IntoView {
    let app = use_app();
    let selected = selected_color(app);
    // Text is judged on what the color's hex shows, with nothing behind it.
    let background = Memo::new(move |_| Color::from_codes(selected.get().with_alpha(1.0).codes()));
    let position = Memo::new(move |_| {
        app.selected.read().as_ref().and_then(|slot| app.palette.read().position(slot.id))
    });
    let count = slot_count(app);
    let others =
        move || (0..count()).filter(|&at| Some(at) != position.get()).map(|at| at as u64).collect();
    let plain = move |(name, color): (&'static str, Color)| view! { <Sample background text=Memo::new(move |_| (name.into(), color)) /> };
    view! {
        <p class="hint">{words::contrast_hint()}</p>
        {when(
            move || selected.get().alpha() < 1.0,
            || view! { <p class="note">{words::taken_as_opaque()}</p> },
        )}
        <ul class="contrast">
            {[(words::white(), Color::WHITE), (words::black(), Color::BLACK)].map(plain)}
            {keyed(
                others,
                move |at| view! { <Sample background text=slot_at(app, at as usize) /> },
            )}
        </ul>
    }
}

#[component]
fn Sample(background: Memo<Color>, text: Memo<(String, Color)>) -> impl IntoView {
    let app = use_app();
    let ratio = Memo::new(move |_| text.read().1.contrast_on(background.get()));
    let mark = Memo::new(move |_| match ratio.get() {
        AAA.. => ("AAA", "badge raised"),
        AA.. => ("AA", "badge raised"),
        AA_LARGE.. => (words::large_only(), "badge"),
        _ => (words::fails(), "badge"),
    });
    let seen = move |color| app.vision.get().see(color).hex();
    // It is rounded down, so that 4.499 never reads as a pass.
    let shown = move || format!("{}:1", decimal((ratio.get() * 100.0 + 1e-3).floor() / 100.0, 2));
    view! {
        <li data-testid="contrast-row">
            // Drawn from the style sheet, as a specimen and not as text that anyone must read.
            <i
                aria-hidden="true"
                data-sample=words::sample_text()
                style=move || {
                    format!("color:{};background:{}", seen(text.read().1), seen(background.get()))
                }
            />
            <span>{move || text.read().0.clone()}</span>
            <code>{shown}</code>
            <b class=move || mark.get().1>{move || mark.get().0}</b>
        </li>
    }
}
