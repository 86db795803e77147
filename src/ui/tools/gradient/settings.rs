//! Where the stops come from, how they blend, and what can be done with them all.

use leptos::prelude::*;
use soleil::color::{Blend, Easing, Style};
use soleil::document::{Edit, Gradient, GradientEdit, MAX_SLOTS, Pin, SlotId, Stops};
use soleil::preview::Stage;

use super::Bench;
use crate::ui::controls::{Button, Choice, Chooser, Look, Menu, NumberField, when};
use crate::ui::pick::{Pick, slot_select};
use crate::ui::words;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Palette,
    Harmony,
    TwoSlots,
    Own,
}

#[component]
pub fn SourceRow(bench: Bench) -> impl IntoView {
    let app = bench.app;
    let style = bench.style;
    let restyle = move |style| bench.edit(GradientEdit::Style(style));
    let pair = Memo::new(move |_| match *app.palette.read().gradient.own() {
        [Pin { slot: Some(first), .. }, Pin { slot: Some(second), .. }] => Some([first, second]),
        _ => None,
    });
    let source = Memo::new(move |_| match app.palette.read().gradient.stops {
        Stops::Palette => Source::Palette,
        Stops::Harmony => Source::Harmony,
        Stops::Own(_) => pair.get().map_or(Source::Own, |_| Source::TwoSlots),
    });
    let choose = move |chosen| {
        let had_own = source.get_untracked() == Source::Own;
        let follow =
            |stops| GradientEdit::Replace(Gradient { stops, style: style.get_untracked() });
        bench.edit(match chosen {
            Source::Palette => follow(Stops::Palette),
            Source::Harmony => follow(Stops::Harmony),
            Source::TwoSlots => GradientEdit::Between(first_pair(bench)),
            Source::Own => GradientEdit::Keep,
        });
        if had_own {
            app.toasts.offer_undo(words::stops_replaced().into());
        }
    };
    let describe = |source| {
        Choice::new(
            ["palette", "harmony", "slots", "own"][source as usize],
            words::stop_sources()[source as usize],
        )
    };
    let sources = Chooser::new(
        [Source::Palette, Source::Harmony, Source::TwoSlots, Source::Own],
        describe,
        move || source.get(),
        choose,
    );
    let blends = Chooser::new(
        Blend::ALL,
        |blend| Choice::new(&blend.css().replace(' ', "-"), words::blend(blend)),
        move || style.get().blend,
        move |blend| restyle(Style { blend, ..style.get_untracked() }),
    );
    let easings = Chooser::new(
        Easing::ALL,
        |easing| {
            Choice::new(["linear", "smooth", "stepped"][easing as usize], words::easing(easing))
        },
        move || style.get().easing,
        move |easing| restyle(Style { easing, ..style.get_untracked() }),
    );
    let end = move |side: usize| {
        let choose = move |(pick,)| {
            if let (Pick::Slot(id), Some(mut ids)) = (pick, pair.get_untracked()) {
                ids[side] = id;
                bench.edit(GradientEdit::Between(ids));
            }
        };
        let current =
            Signal::derive(move || pair.get().map_or(Pick::Natural, |ids| Pick::Slot(ids[side])));
        slot_select(
            [words::first_slot(), words::second_slot()][side],
            ["gradient-from", "gradient-to"][side],
            Vec::new(),
            current,
            Callback::new(choose),
        )
    };
    view! {
        <div class="row">
            {sources.select(words::stops_from(), "gradient-source")}
            {blends.select(words::blend_label(), "gradient-blend")}
            {easings.select(words::easing_label(), "gradient-easing")}
        </div>
        {when(
            move || pair.get().is_some(),
            move || view! { <div class="row">{[0, 1].map(end)}</div> },
        )}
    }
}

/// The selected slot and the one after it.
fn first_pair(bench: Bench) -> [SlotId; 2] {
    let palette = bench.app.palette.read_untracked();
    let selected =
        bench.app.chosen.get_untracked().and_then(|id| palette.position(id)).unwrap_or_default();
    [selected, selected + 1]
        .map(|at| palette.slots.iter().cycle().nth(at).map_or(0, |slot| slot.id))
}

#[component]
pub fn Actions(bench: Bench) -> impl IntoView {
    let app = bench.app;
    let style = bench.style;
    let steps = RwSignal::new(5_usize);
    let add_steps = move || {
        let colors = bench
            .ramp
            .read_untracked()
            .iter()
            .flat_map(|ramp| ramp.steps(steps.get_untracked()))
            .collect::<Vec<_>>();
        // A gradient that followed the palette would change with each color that it gave.
        let follows = app.palette.with_untracked(|palette| {
            palette.gradient.stops == Stops::Palette
                && palette.slots.len() + colors.len() <= MAX_SLOTS
        });
        if follows {
            app.begin(Edit::Gradient(GradientEdit::Keep));
        }
        app.add_colors(&colors);
    };
    let toggle_loop = move || {
        bench.edit(GradientEdit::Style(
            style.with_untracked(|&style| Style { looping: !style.looping, ..style }),
        ))
    };
    let preview = move || app.settings.change(&|preferences| preferences.stage = Stage::Gradient);
    view! {
        <div class="row gradient-actions">
            <Button
                label=words::looping()
                test_id="gradient-loop"
                pressed=Signal::derive(move || style.get().looping)
                on_press=toggle_loop
            />
            <Button
                label=words::space_evenly()
                test_id="gradient-even"
                on_press=move || bench.edit(GradientEdit::SpaceEvenly)
            />
            <Button
                label=Signal::derive(move || words::add_steps(steps.get()))
                test_id="gradient-add"
                on_press=add_steps
            />
            <NumberField
                label=words::step_count().into()
                test_id="gradient-steps"
                value=Signal::derive(move || steps.get() as f32)
                decimals=1
                on_enter=move |count: f32| steps.set((count.round() as usize).clamp(2, MAX_SLOTS))
            />
            <Menu
                class="button square"
                label=words::more()
                icon=crate::ui::icons::CHEVRON
                test_id="gradient-more"
                closes_on_click=true
            >
                <Button
                    look=Look::Quiet
                    label=words::reverse_stops()
                    test_id="gradient-reverse"
                    on_press=move || bench.edit(GradientEdit::Reverse)
                />
                <Button
                    look=Look::Quiet
                    label=words::show_in_preview()
                    test_id="gradient-preview"
                    on_press=preview
                />
            </Menu>
        </div>
    }
}
