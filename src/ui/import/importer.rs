//! What is being imported, from wherever on the page it was pasted or dropped.

use leptos::ev;
use leptos::prelude::*;
use soleil::document::{Gradient, MAX_SLOTS};
use soleil::formats::worker::Reply;
use soleil::formats::{Found, Import, Overrides};
use wasm_bindgen::JsValue;
use web_sys::{DataTransfer, File};

use crate::platform::files;
use crate::platform::readers::{self, Input};
use crate::ui::app::{App, Dialog, set_if_changed};
use crate::ui::controls::is_typing;
use crate::ui::lazy::when_loaded;
use crate::ui::turns::Turns;
use crate::ui::{library, words};

/// A longer paste stays out of the text area, which is slow to lay it out.
const LONGEST_SHOWN: usize = 30_000;

#[derive(Clone, Copy)]
pub struct Importer {
    pub app: App,
    /// What the text area is filled with.
    pub pasted: RwSignal<String>,
    /// The name of the input, when it is not in the text area.
    pub origin: RwSignal<Option<String>>,
    pub is_busy: RwSignal<bool>,
    pub outcome: RwSignal<Outcome>,
    /// The latest import, without its colors.
    pub import: RwSignal<Option<Import>>,
    pub colors: RwSignal<Vec<Found>>,
    /// Which of the colors the user has ticked.
    pub ticks: RwSignal<Vec<bool>>,
    input: StoredValue<Option<Source>, LocalStorage>,
    overrides: StoredValue<Overrides>,
    readings: Turns,
}

#[derive(Clone, PartialEq)]
pub enum Outcome {
    Nothing,
    Refused(String),
    Found,
}

#[derive(Clone)]
enum Source {
    Text(JsValue),
    File(File),
}

impl Importer {
    pub fn new(app: App) -> Self {
        let importer = Self {
            app,
            pasted: RwSignal::default(),
            origin: RwSignal::default(),
            is_busy: RwSignal::default(),
            outcome: RwSignal::new(Outcome::Nothing),
            import: RwSignal::default(),
            colors: RwSignal::default(),
            ticks: RwSignal::default(),
            input: StoredValue::new_local(None),
            overrides: StoredValue::default(),
            readings: Turns::default(),
        };
        window_event_listener(ev::paste, move |event| {
            importer.receive(&event, event.clipboard_data())
        });
        window_event_listener(ev::drop, move |event| {
            importer.receive(&event, event.data_transfer())
        });
        // Without this the browser would leave the page to show a dropped file.
        window_event_listener(ev::dragover, |event| event.prevent_default());
        importer
    }

    fn receive(self, event: &web_sys::Event, transfer: Option<DataTransfer>) {
        let Some(transfer) = transfer else { return };
        let text = transfer.get_data("text").unwrap_or_default();
        // Office programs copy a picture of the cells along with their text.
        let has_cells = event.type_() == "paste" && text.contains(['\t', '\n']);
        let files = transfer.files().filter(|_| !has_cells);
        let is_importing = self.app.dialog.get_untracked() == Some(Dialog::Import);
        let file = files.as_ref().and_then(|files| files.get(0));
        let is_for_field = is_typing(event) && !(is_importing && text.len() > LONGEST_SHOWN);
        if file.is_some() || !(is_for_field || text.trim().is_empty()) {
            event.prevent_default();
            let is_one_of_many = files.is_some_and(|files| files.length() > 1);
            let loading =
                load!(tools, take: fn(Importer, Option<File>, bool, String) = Importer::take);
            when_loaded(loading, move |take| match take {
                Some(take) => take(self, file, is_one_of_many, text),
                None => self.app.toasts.warn(words::part_missing().into()),
            });
        }
    }

    fn take(self, file: Option<File>, is_one_of_many: bool, text: String) {
        if let Some(file) = file {
            if is_one_of_many {
                self.app.toasts.warn(words::one_file_at_a_time(&file.name()));
            }
            return self.read_file(file);
        }
        self.app.dialog.set(Some(Dialog::Import));
        self.read_text(&text);
        let is_shown = text.len() <= LONGEST_SHOWN;
        self.origin.set((!is_shown).then(|| words::long_paste(text.len() / 1000)));
        self.pasted.set(if is_shown { text } else { String::new() });
    }

    pub fn read_text(self, text: &str) {
        let link = Some(text)
            .filter(|text| text.len() <= LONGEST_SHOWN)
            .and_then(|text| text.split_once("#palette="))
            .map(|(page, _)| text[page.len()..].trim());
        if text.trim().is_empty() {
            self.clear();
        } else if link.is_some_and(|fragment| library::open_link(self.app, fragment)) {
            self.app.dialog.set(None);
        } else {
            self.start(Source::Text(text.into()), None);
        }
    }

    pub fn read_file(self, file: File) {
        leptos::task::spawn_local(async move {
            let start: String = files::text(&file, 64).await.split_whitespace().collect();
            if start.starts_with(r#"{"soleil":"#) {
                self.app.dialog.set(Some(Dialog::Library));
                return library::restore(self.app, file);
            }
            set_if_changed(self.app.dialog, &Some(Dialog::Import));
            self.pasted.set(String::new());
            self.start(Source::File(file.clone()), Some(file.name()));
        });
    }

    pub fn gradient(self) -> Option<Gradient> {
        self.import.read().as_ref()?.gradient.clone()
    }

    /// Reads the same input again, with a guess switched.
    pub fn switch(self, change: &dyn Fn(&mut Overrides)) {
        self.overrides.update_value(change);
        self.read();
    }

    pub fn clear(self) {
        self.pasted.set(String::new());
        self.origin.set(None);
        self.input.set_value(None);
        self.read();
    }

    fn start(self, source: Source, origin: Option<String>) {
        self.input.set_value(Some(source));
        self.origin.set(origin);
        self.overrides.set_value(Overrides::default());
        self.import
            .update_untracked(|import| import.iter_mut().for_each(|import| import.picture = None));
        self.read();
    }

    fn read(self) {
        let is_latest = self.readings.take();
        let photo = self.import.read_untracked().as_ref().and_then(|import| import.picture.clone());
        let input = match (self.input.get_value(), photo) {
            (None, _) => return self.show(Err(Outcome::Nothing)),
            (Some(_), Some(photo)) => Input::Photo(photo),
            (Some(Source::Text(text)), None) => Input::Text(text),
            (Some(Source::File(file)), None) => Input::File(file.into()),
        };
        self.is_busy.set(true);
        readers::read(input, self.overrides.get_value(), move |reply: Option<Reply>| {
            if is_latest() {
                self.show(match reply {
                    Some(reply) => {
                        reply.map_err(|error| Outcome::Refused(words::import_error(&error, true)))
                    }
                    None => Err(Outcome::Refused(words::reader_failed().into())),
                });
            }
        });
    }

    fn show(self, result: Result<Import, Outcome>) {
        let (mut import, outcome) = match result {
            Ok(import) => (Some(import), Outcome::Found),
            Err(outcome) => (None, outcome),
        };
        let colors =
            import.as_mut().map(|import| std::mem::take(&mut import.colors)).unwrap_or_default();
        let mut ticked = 0;
        let tick = |found: &Found| {
            ticked += usize::from(found.ticked);
            found.ticked && ticked <= MAX_SLOTS
        };
        self.ticks.set(colors.iter().map(tick).collect());
        self.colors.set(colors);
        self.import.set(import);
        self.is_busy.set(false);
        set_if_changed(self.outcome, &outcome);
    }
}
