//! What the user has chosen besides colors. It is saved, but not undone.

use std::rc::Rc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use soleil::document::saved::Entry;
use soleil::document::{PaletteId, Store};
use soleil::formats::{FORMATS, Format, Options};
use soleil::preview::Shading;

use super::words::Language;
use crate::platform::browser;

const KEY: &str = "soleil.settings";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// The palette that any tab opened last.
    pub open: Option<PaletteId>,
    pub tab: Tab,
    pub shading: Shading,
    pub playing: bool,
    /// Seconds of day per real second.
    pub speed: f32,
    pub format: String,
    /// The options of each format whose options were changed, by its id.
    pub options: Vec<(String, Options)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Dark,
    Light,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    Color,
    Convert,
    Export,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            open: None,
            tab: Tab::Export,
            shading: Shading::Sun,
            playing: !browser::matches("(prefers-reduced-motion)"),
            speed: 1.0,
            format: FORMATS[0].id.into(),
            options: Vec::new(),
        }
    }
}

impl Preferences {
    /// The export format, and its options.
    pub fn export(&self) -> (&'static Format, Options) {
        let format = Format::find(&self.format).unwrap_or(&FORMATS[0]);
        let changed = self.options.iter().find(|(id, _)| id == format.id);
        (format, changed.map_or_else(|| format.defaults(), |(_, options)| format.settle(options)))
    }

    pub fn set_options(&mut self, format: &Format, options: Options) {
        self.options.retain(|(id, _)| id != format.id);
        self.options.push((format.id.into(), options));
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    preferences: RwSignal<Preferences>,
    store: StoredValue<Rc<dyn Store>, LocalStorage>,
}

impl Settings {
    pub fn load(store: Rc<dyn Store>) -> Self {
        let preferences = RwSignal::new(Entry::load(&*store, KEY).value);
        Self { preferences, store: StoredValue::new_local(store) }
    }

    /// The preferences, without subscribing to them.
    pub fn now(self) -> Preferences {
        self.preferences.get_untracked()
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        part: fn(&Preferences) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.preferences.read()))
    }

    /// Makes the change here, and again in what is stored, which another tab may have changed.
    pub fn change(self, change: &dyn Fn(&mut Preferences)) {
        self.preferences.update(change);
        let store = self.store.read_value();
        let mut entry = Entry::load(&**store, KEY);
        change(&mut entry.value);
        // A store that refuses this refuses the palette too, which is what the user is told of.
        let _ = entry.save(&**store);
    }
}
