//! A summary of every palette, read a few at a time so that no library holds up the page.

use std::time::Duration;

use leptos::prelude::*;
use soleil::color::Color;
use soleil::document::saved::ReadError;
use soleil::document::{Palette, PaletteId, unique_name};

use crate::platform::browser::now;
use crate::ui::app::App;

/// How long one task may spend reading, in milliseconds.
const SLICE: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Catalog {
    /// Newest first.
    entries: RwSignal<Vec<(PaletteId, Result<Summary, ReadError>)>>,
    stale: StoredValue<Vec<PaletteId>>,
}

#[derive(Clone, PartialEq)]
pub struct Summary {
    pub name: String,
    pub colors: Vec<Color>,
    /// Its name and its colors' names and hex, in lowercase.
    keywords: String,
}

impl From<Palette> for Summary {
    fn from(palette: Palette) -> Self {
        let mut keywords = palette.name.clone();
        for slot in &palette.slots {
            keywords.extend([" ", &slot.name, " ", &slot.color().hex()]);
        }
        Self {
            colors: palette.slots.iter().map(|slot| slot.color()).collect(),
            name: palette.name,
            keywords: searchable(&keywords),
        }
    }
}

/// Without case or accents, so that "ete" finds "Été".
fn searchable(text: &str) -> String {
    let plain = js_sys::JsString::from(text).normalize("NFD").to_lower_case();
    String::from(plain).replace(|letter| ('\u{300}'..='\u{36F}').contains(&letter), "")
}

impl Catalog {
    pub fn new() -> Self {
        Self { entries: RwSignal::default(), stale: StoredValue::default() }
    }

    /// Reads these palettes again, soon.
    pub fn refresh(self, app: App, ids: Vec<PaletteId>) {
        if self.stale.read_value().is_empty() && !ids.is_empty() {
            set_timeout(move || self.read_some(app), Duration::ZERO);
        }
        self.stale.write_value().extend(ids.into_iter().rev());
    }

    fn read_some(self, app: App) {
        let deadline = now() + SLICE;
        let (mut entries, mut stale) = (self.entries.write(), self.stale.write_value());
        while now() < deadline
            && let Some(id) = stale.pop()
        {
            let summary = app
                .with_library(|library| library.get(id))
                .map(|record| record.map(|record| record.document.palette.into()));
            let place = entries.partition_point(|entry| entry.0 > id);
            let known = usize::from(entries.get(place).is_some_and(|entry| entry.0 == id));
            entries.splice(place..place + known, summary.map(|summary| (id, summary)));
        }
        if !stale.is_empty() {
            set_timeout(move || self.read_some(app), Duration::ZERO);
        }
    }

    pub fn get(self, id: PaletteId) -> Option<Result<Summary, ReadError>> {
        self.entries.read().iter().find(|entry| entry.0 == id).map(|entry| entry.1.clone())
    }

    /// The palettes that have every word of `query`. Without one, the unreadable come first.
    pub fn search(self, query: &str) -> Vec<PaletteId> {
        let (entries, query) = (self.entries.read(), searchable(query));
        let unreadable = entries.iter().filter(|entry| entry.1.is_err() && query.is_empty());
        let has_words = |summary: &Summary| {
            query.split_whitespace().all(|word| summary.keywords.contains(word))
        };
        unreadable
            .chain(entries.iter().filter(|entry| entry.1.as_ref().is_ok_and(has_words)))
            .map(|entry| entry.0)
            .collect()
    }

    pub fn first_problem(self) -> Option<ReadError> {
        self.entries.read().iter().find_map(|entry| entry.1.as_ref().err().copied())
    }

    /// `title`, numbered if a palette has it.
    pub fn unique_title(self, title: &str) -> String {
        let entries = self.entries.read_untracked();
        let taken: Vec<_> =
            entries.iter().filter_map(|entry| Some(entry.1.as_ref().ok()?.name.as_str())).collect();
        unique_name(title, &taken)
    }
}
