//! What the user has chosen besides colors. It is saved, but not undone.

use std::rc::Rc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use soleil::color::curve::Form;
use soleil::document::saved::Entry;
use soleil::document::{PaletteId, Store};
use soleil::formats::{FORMATS, Format, Options};
use soleil::preview::{Shading, Stage};

use super::pick::Pick;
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
    #[serde(default)]
    pub stage: Stage,
    #[serde(default)]
    pub backdrop: Pick,
    /// How a gradient is written.
    #[serde(default)]
    pub form: Form,
    #[serde(default)]
    pub dither: bool,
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
    Gradient,
    Check,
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
            playing: !browser::prefers_stillness(),
            speed: 1.0,
            format: "msl".into(),
            options: Vec::new(),
            stage: Stage::Cubes,
            backdrop: Pick::Natural,
            form: Form::Exact,
            dither: false,
        }
    }
}

impl Preferences {
    /// The export format.
    pub fn format(&self) -> &'static Format {
        Format::find(&self.format).unwrap_or(&FORMATS[0])
    }

    pub fn options(&self, format: &Format) -> Options {
        let changed = self.options.iter().find(|(id, _)| id == format.id);
        changed.map_or_else(|| format.defaults(), |(_, options)| format.settle(options))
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

    pub fn store(self) -> Rc<dyn Store> {
        self.store.get_value()
    }

    /// The preferences, without subscribing to them.
    pub fn now(self) -> Preferences {
        self.preferences.get_untracked()
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Preferences) -> T + Send + Sync + 'static,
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
