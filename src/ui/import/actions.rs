//! What to do with the colors that were found.

use leptos::prelude::*;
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

pub fn swatches<'a>(found: impl Iterator<Item = &'a Found>, beside: &Palette) -> Vec<Swatch> {
    let mut swatches: Vec<_> =
        found.map(|found| Swatch { name: found.name.clone(), color: found.color }).collect();
    name_the_nameless(&mut swatches, beside);
    swatches
}

/// The name that the input gives itself, or else its file's.
pub fn title(importer: Importer) -> String {
    let given = importer.import.read().as_ref().map(|import| import.title.clone());
    let stem = || Some(importer.origin.get()?.rsplit_once('.')?.0.chars().take(100).collect());
    given
        .filter(|title| !title.is_empty())
        .or_else(stem)
        .unwrap_or_else(|| words::imported_title().into())
}

/// Makes a new palette of each list, named after the input.
pub fn create(importer: Importer, lists: Vec<Vec<Swatch>>) {
    let app = importer.app;
    let title = app.catalog.unique_title(&untrack(|| title(importer)));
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
