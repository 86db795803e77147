//! The user's own version of a scene: saved as it is typed, and kept from hanging the GPU twice.
//!
//! A source is saved as unproven before the GPU sees it, and as proven once a frame with it has
//! finished. One that is found unproven does not run until the user asks.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use soleil::document::saved::Entry;
use soleil::preview::message::{Report, Request};
use soleil::preview::{ShaderError, Stage};

use crate::ui::app::{App, set_if_changed};
use crate::ui::words;

/// The pause in typing after which a source is compiled.
const PAUSE: Duration = Duration::from_millis(120);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    source: String,
    proven: bool,
}

#[derive(Clone, Copy)]
pub struct OwnShader {
    app: App,
    stage: Memo<Stage>,
    /// That of the present stage. `None` while it is the built-in one.
    pub source: RwSignal<Option<String>>,
    pub error: RwSignal<Option<ShaderError>>,
    pub is_held: RwSignal<bool>,
    pub has_discarded: RwSignal<bool>,
    is_proven: StoredValue<bool>,
    /// Counts the changes, and gives the last that is ready to be compiled.
    changes: StoredValue<u32>,
    ready: RwSignal<u32>,
}

impl OwnShader {
    pub fn new(app: App, stage: Memo<Stage>) -> Self {
        let shader = Self {
            app,
            stage,
            source: RwSignal::default(),
            error: RwSignal::default(),
            is_held: RwSignal::default(),
            has_discarded: RwSignal::default(),
            is_proven: StoredValue::default(),
            changes: StoredValue::default(),
            ready: RwSignal::default(),
        };
        Effect::new(move || {
            stage.track();
            shader.load();
        });
        // Otherwise the next key pressed here would save an old text over another tab's work.
        let listener = window_event_listener(ev::storage, move |event| {
            if event.key().is_some_and(|key| key.starts_with(&shader.key())) {
                shader.load();
            }
        });
        on_cleanup(move || listener.remove());
        shader
    }

    fn load(self) {
        let saved = self.entry().value;
        self.is_proven.set_value(saved.as_ref().is_none_or(|saved| saved.proven));
        self.is_held.set(!self.is_proven.get_value());
        self.source.set(saved.map(|saved| saved.source));
        self.has_discarded.set(self.discarded().value.is_some());
        self.error.set(None);
        self.ready.set(self.count());
    }

    /// Goes back to the built-in source, or from that to the one that was last reset.
    pub fn toggle_reset(self) {
        let mut discarded = self.discarded();
        let Some(source) = self.source.get_untracked() else { return self.edit(discarded.value) };
        discarded.value = Some(source);
        if self.keep(&discarded) {
            self.has_discarded.set(true);
            self.edit(None);
        }
    }

    /// What the worker is to draw the stage with, which a caller then follows.
    pub fn request(self) -> Request {
        let source = self.source.get_untracked().filter(|_| !self.is_held.get_untracked());
        Request::Shader(self.stage.get_untracked(), source, self.ready.get())
    }

    /// `None` goes back to the built-in source.
    pub fn edit(self, source: Option<String>) {
        self.source.set(source);
        set_if_changed(self.is_held, &false);
        self.save(false);
        let this = self.count();
        let compile = move || {
            if self.changes.try_get_value() == Some(this) {
                self.ready.set(this);
            }
        };
        set_timeout(compile, PAUSE);
    }

    /// Runs a source that was held.
    pub fn release(self) {
        self.is_held.set(false);
        self.ready.set(self.count());
    }

    /// Takes in that the GPU was lost. `is_again` if it had only just been regained.
    pub fn suspect(self, is_again: bool) {
        if self.source.read_untracked().is_some() && (is_again || !self.is_proven.get_value()) {
            self.prove(false);
            self.is_held.set(true);
        }
    }

    pub fn hear(self, report: Report) {
        match report {
            Report::Compiled(error) => set_if_changed(self.error, &error),
            Report::Survived(number)
                if number == self.changes.get_value() && !self.is_held.get_untracked() =>
            {
                self.prove(true)
            }
            Report::Stalled
                if self.source.read_untracked().is_some() && !self.is_held.get_untracked() =>
            {
                self.suspect(true);
                self.ready.set(self.count());
            }
            _ => {}
        }
    }

    /// Another tab may have saved a source since, which this says nothing about.
    fn prove(self, proven: bool) {
        let is_ours = self
            .entry()
            .value
            .is_some_and(|saved| Some(saved.source) == self.source.get_untracked());
        if is_ours && self.is_proven.get_value() != proven {
            self.save(proven);
        }
    }

    fn save(self, proven: bool) {
        self.is_proven.set_value(proven);
        let mut entry = self.entry();
        entry.value = self.source.get_untracked().map(|source| Saved { source, proven });
        self.keep(&entry);
    }

    fn keep<T: Default + Serialize + DeserializeOwned>(self, entry: &Entry<T>) -> bool {
        let result = entry.save(&*self.app.settings.store());
        result.map_err(|_| self.app.toasts.warn(words::shader_not_saved().into())).is_ok()
    }

    fn key(self) -> String {
        format!("soleil.shader.{}", self.stage.get_untracked().id())
    }

    fn entry(self) -> Entry<Option<Saved>> {
        Entry::load(&*self.app.settings.store(), &self.key())
    }

    fn discarded(self) -> Entry<Option<String>> {
        Entry::load(&*self.app.settings.store(), &format!("{}.reset", self.key()))
    }

    fn count(self) -> u32 {
        *self.changes.write_value() += 1;
        self.changes.get_value()
    }
}
