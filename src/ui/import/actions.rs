//! What to do with the colors that were found.

use leptos::prelude::*;
use soleil::color::representatives;
use soleil::document::{Document, Edit, GradientEdit, MAX_SLOTS, Palette, Session, Swatch};
use soleil::formats::Found;

use super::importer::Importer;
use crate::ui::app::name_the_nameless;
use crate::ui::controls::{Button, Look, when};
use crate::ui::settings::Tab;
use crate::ui::words;

#[component]
pub fn Actions(importer: Importer) -> impl IntoView {
    let app = importer.app;
    let ticked =
        Memo::new(move |_| importer.ticks.read().iter().filter(|&&is_ticked| is_ticked).count());
    let total =
        Memo::new(move |_| importer.colors.read().iter().filter(|found| found.ticked).count());
    // While a reading is under way, the colors on show are those of the input before.
    let is_unfit =
        Signal::derive(move || importer.is_busy.get() || !(1..=MAX_SLOTS).contains(&ticked.get()));
    let chosen = move |beside: &Palette| {
        let (colors, ticks) = (importer.colors.read_untracked(), importer.ticks.read_untracked());
        swatches(colors.iter().zip(ticks.iter()).filter(|pair| *pair.1).map(|pair| pair.0), beside)
    };
    let finish = move |edit| {
        if app.try_edit(edit) {
            app.dialog.set(None);
            app.toasts.offer_undo(words::imported(&words::colors(ticked.get_untracked())));
        }
    };
    // The gradient is part of the same step as what follows.
    let take_gradient = move || {
        if let Some(gradient) = untrack(|| importer.gradient()) {
            app.begin(Edit::Gradient(GradientEdit::Replace(gradient)));
            app.settings.change(&|preferences| preferences.tab = Tab::Gradient);
        }
    };
    let replace = move || {
        take_gradient();
        finish(Edit::Replace(chosen(&Palette::default())));
    };
    let gradient_only = move || {
        let take = move || {
            take_gradient();
            app.run(Session::commit);
            app.dialog.set(None);
            app.toasts.offer_undo(words::gradient_imported().into());
        };
        view! {
            <Button
                label=words::use_gradient()
                test_id="import-gradient"
                disabled=importer.is_busy
                on_press=take
            />
        }
    };
    let append = move || {
        let swatches = chosen(&app.palette.read_untracked());
        finish(Edit::Append(swatches));
    };
    view! {
        {move || {
            (total.get() > MAX_SLOTS).then(|| view! { <TooMany importer total=total.get() /> })
        }}
        <div class="row modal-actions">
            <span class="hint" data-testid="import-ticked">
                {move || {
                    (!importer.ticks.read().is_empty())
                        .then(|| words::ticked(ticked.get(), MAX_SLOTS))
                }}
            </span>
            {when(move || importer.gradient().is_some(), gradient_only)}
            <Button
                label=words::as_new_palette()
                test_id="import-new"
                disabled=is_unfit
                on_press=move || create(importer, vec![chosen(&Palette::default())])
            />
            <Button
                label=words::append()
                test_id="import-append"
                disabled=is_unfit
                on_press=append
            />
            <Button
                look=Look::Primary
                label=words::replace()
                test_id="import-replace"
                disabled=is_unfit
                on_press=replace
            />
        </div>
    }
}

#[component]
fn TooMany(importer: Importer, total: usize) -> impl IntoView {
    let reduce = move || {
        let found = importer.colors.read_untracked();
        let candidates: Vec<_> = (0..found.len()).filter(|&at| found[at].ticked).collect();
        let mut ticks = vec![false; found.len()];
        for at in representatives(
            &candidates.iter().map(|&at| found[at].color).collect::<Vec<_>>(),
            MAX_SLOTS,
        ) {
            ticks[candidates[at]] = true;
        }
        importer.ticks.set(ticks);
    };
    let keep_all = move || {
        let all: Vec<_> =
            importer.colors.get_untracked().into_iter().filter(|found| found.ticked).collect();
        create(
            importer,
            all.chunks(MAX_SLOTS).map(|part| swatches(part.iter(), &Palette::default())).collect(),
        );
    };
    view! {
        <div class="note import-too-many" data-testid="import-too-many">
            <span>{words::too_many(total, MAX_SLOTS)}</span>
            <Button label=words::untick_all() on_press=move || importer.ticks.write().fill(false) />
            <Button
                label=words::most_representative(MAX_SLOTS)
                test_id="import-reduce"
                on_press=reduce
            />
            <Button
                label=words::keep_all(total.div_ceil(MAX_SLOTS))
                test_id="import-split"
                on_press=keep_all
            />
        </div>
    }
}

fn swatches<'a>(found: impl Iterator<Item = &'a Found>, beside: &Palette) -> Vec<Swatch> {
    let mut swatches: Vec<_> =
        found.map(|found| Swatch { name: found.name.clone(), color: found.color }).collect();
    name_the_nameless(&mut swatches, beside);
    swatches
}

/// Makes a new palette of each list, named after the input.
fn create(importer: Importer, lists: Vec<Vec<Swatch>>) {
    let app = importer.app;
    let given = importer
        .import
        .read_untracked()
        .as_ref()
        .map(|import| import.title.clone())
        .filter(|title| !title.is_empty());
    let stem = || {
        importer
            .origin
            .get_untracked()
            .and_then(|name| Some(name.rsplit_once('.')?.0.chars().take(100).collect()))
    };
    let title = app
        .catalog
        .unique_title(&given.or_else(stem).unwrap_or_else(|| words::imported_title().into()));
    let count = lists.len();
    let document = |(number, list): (usize, _)| {
        let part = format!("{} {number}/{count}", title.chars().take(100).collect::<String>());
        let palette = Palette::new(if count > 1 { part } else { title.clone() }, list);
        Document::from(Palette {
            gradient: untrack(|| importer.gradient()).unwrap_or_default(),
            ..palette
        })
    };
    // The last to be made opens, and comes first in the library.
    let documents =
        (1..=count).zip(lists).map(document).collect::<Vec<_>>().into_iter().rev().collect();
    app.run(|session| session.create(documents));
    app.dialog.set(None);
    app.toasts.offer_undo(words::imported(&words::palettes(count)));
}
