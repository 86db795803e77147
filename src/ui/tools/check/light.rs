//! What a surface looks like under a light.

use leptos::prelude::*;
use soleil::color::{Color, Space};
use soleil::formats::number::decimal;

use super::{Snippet, selected_color, slot_at, slot_count};
use crate::ui::app::use_app;
use crate::ui::controls::repeated;
use crate::ui::pick::{Pick, Picker};
use crate::ui::tools::target::Target;
use crate::ui::words;

#[component]
pub fn Light() -> impl IntoView {
    let app = use_app();
    let selected = Signal::from(selected_color(app));
    let sun = Signal::derive(move || app.sunlight());
    let picks = [(); 2].map(|()| RwSignal::new(Pick::Natural));
    let [surface, light] = [(picks[0], selected), (picks[1], sun)].map(|(pick, natural)| {
        Memo::new(move |_| pick.get().color(app).unwrap_or_else(|| natural.get()))
    });
    let result = Memo::new(move |_| surface.get().under(light.get()));
    let target = Target::new(app, |format| format);
    let code = Memo::new(move |_| {
        target.format.get().reflection(surface.get(), light.get(), &target.options.read())
    });

    let column = move |(sign, label, color): (&'static str, &'static str, Memo<Color>)| {
        let channel = move |at: usize| {
            let value = Memo::new(move |_| color.get().channels(Space::LinearSrgb)[at]);
            let alone = move || {
                Color::linear([0, 1, 2].map(|each| if each == at { value.get() } else { 0.0 }))
            };
            view! {
                <span class="light-channel">
                    <i class="swatch" style=move || app.fill(alone()) />
                    {move || decimal(value.get(), 4)}
                </span>
            }
        };
        view! {
            <b aria-hidden="true">{sign}</b>
            <div data-testid="light-column" role="group" aria-label=label>
                <span class="swatch" style=move || app.fill(color.get()) />
                {[0, 1, 2].map(channel)}
                <span class="hint">{move || color.get().hex()}</span>
            </div>
        }
    };
    let pair = move |position: usize| {
        let slot = slot_at(app, position);
        let lit = Memo::new(move |_| slot.read().1.under(light.get()));
        view! {
            <li
                data-testid="light-slot"
                data-hex=move || lit.get().hex()
                title=move || format!("{}: {}", slot.read().0, lit.get().hex())
            >
                <span style=move || app.fill(slot.read().1) />
                <span style=move || app.fill(lit.get()) />
            </li>
        }
    };
    view! {
        <Picker
            label=words::surface()
            test_ids=["light-surface", "light-surface-hex"]
            natural=(words::selected_color(), selected)
            pick=picks[0]
            on_pick=move |pick| picks[0].set(pick)
        />
        <Picker
            label=words::light()
            test_ids=["light-source", "light-source-hex"]
            natural=(words::the_sun_now(), sun)
            pick=picks[1]
            on_pick=move |pick| picks[1].set(pick)
        />
        <div class="light-product">
            {[
                ("", words::surface(), surface),
                ("×", words::light(), light),
                ("=", words::reflected(), result),
            ]
                .map(column)}
        </div>
        <p class="hint">{words::product_hint()}</p>
        <Snippet test_id="light-code" code />
        <h3>{words::palette_under_light()}</h3>
        <ul class="light-palette">{repeated(slot_count(app), pair)}</ul>
    }
}
