//! What to do with more colors than a palette holds.

use leptos::prelude::*;
use soleil::color::representatives;
use soleil::document::{MAX_SLOTS, Palette, Swatch};

use super::actions::{create, swatches, title};
use super::importer::Importer;
use crate::ui::controls::{Button, when};
use crate::ui::tools::Exporter;
use crate::ui::words;

/// An indexed picture's palette. Much longer code is slow to lay out.
const MOST_EXPORTED: usize = 256;

#[derive(Clone, Copy)]
pub struct Surplus {
    importer: Importer,
    /// Where the colors stand that began ticked.
    all: Memo<Vec<usize>>,
    wants_export: RwSignal<bool>,
}

impl Surplus {
    pub fn new(importer: Importer) -> Self {
        let all = Memo::new(move |_| {
            let colors = importer.colors.read();
            (0..colors.len()).filter(|&at| colors[at].ticked).collect()
        });
        Self { importer, all, wants_export: RwSignal::default() }
    }

    pub fn is_exporting(self) -> bool {
        self.wants_export.get() && (MAX_SLOTS + 1..=MOST_EXPORTED).contains(&self.count())
    }

    fn count(self) -> usize {
        self.all.read().len()
    }

    fn swatches_at(self, positions: &[usize]) -> Vec<Swatch> {
        let found = self.importer.colors.read();
        swatches(positions.iter().map(|&at| &found[at]), &Palette::default())
    }

    fn tick(self, positions: impl IntoIterator<Item = usize>) {
        let mut ticks = self.importer.ticks.write();
        ticks.fill(false);
        positions.into_iter().for_each(|at| ticks[at] = true);
    }

    fn reduce(self) {
        let (all, found) = (self.all.get_untracked(), self.importer.colors.read_untracked());
        let colors: Vec<_> = all.iter().map(|&at| found[at].color).collect();
        self.tick(representatives(&colors, MAX_SLOTS).into_iter().map(|at| all[at]));
    }

    fn split(self) {
        let lists = || self.all.read().chunks(MAX_SLOTS).map(|at| self.swatches_at(at)).collect();
        create(self.importer, untrack(lists));
    }
}

#[component]
pub fn Choices(surplus: Surplus) -> impl IntoView {
    let export = move || {
        let label = move || {
            if surplus.is_exporting() { words::back_to_colors() } else { words::export_all() }
        };
        view! {
            <Button
                label=Signal::derive(move || label().to_owned())
                test_id="import-export"
                on_press=move || surplus.wants_export.update(|wants| *wants = !*wants)
            />
        }
    };
    let choices = move || {
        view! {
            <div class="note import-too-many" data-testid="import-too-many">
                <span>{move || words::too_many(surplus.count(), MAX_SLOTS)}</span>
                <Button label=words::untick_all() on_press=move || surplus.tick([]) />
                <Button
                    label=words::most_representative(MAX_SLOTS)
                    test_id="import-reduce"
                    on_press=move || surplus.reduce()
                />
                <Button
                    label=Signal::derive(move || words::keep_all(
                        surplus.count().div_ceil(MAX_SLOTS),
                    ))
                    test_id="import-split"
                    on_press=move || surplus.split()
                />
                {when(move || surplus.count() <= MOST_EXPORTED, export)}
            </div>
        }
    };
    when(move || surplus.count() > MAX_SLOTS, choices)
}

/// All the colors in one export, which is never saved and so has no limit of slots.
#[component]
pub fn WholeExport(surplus: Surplus) -> impl IntoView {
    let palette = Memo::new(move |_| {
        let all = surplus.all.read();
        let exported = &all[..all.len().min(MOST_EXPORTED)];
        Palette::new(title(surplus.importer), surplus.swatches_at(exported))
    });
    view! {
        <div class="import-export">
            <Exporter palette />
        </div>
    }
}
