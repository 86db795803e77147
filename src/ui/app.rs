//! The state that the panels share: the session, mirrored in signals that change only when their
//! value does, so that a drag touches only the nodes that it must.

use std::rc::Rc;

use leptos::prelude::*;
use soleil::color::{Color, Ramp, Vision};
use soleil::document::{
    Document, Edit, Library, Palette, PaletteId, Pin, SaveError, Session, Slot, SlotId, Stops,
    Swatch, Wheel, unique_name,
};
use soleil::preview::Sun;

use super::gesture::Gesture;
use super::library::Catalog;
use super::notices::Toasts;
use super::settings::{Preferences, Settings};
use super::{css, words};
use crate::platform::browser;
use crate::platform::storage::{self, BrowserStore};

/// The time of day that the page opens at: morning, with the light just turned white.
const OPENING: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct App {
    session: StoredValue<Session, LocalStorage>,
    pub palette: RwSignal<Palette>,
    pub wheel: RwSignal<Wheel>,
    pub status: RwSignal<Status>,
    /// The slot that the user chose last. [`Self::selected`] is that, if it still exists.
    pub chosen: RwSignal<Option<SlotId>>,
    pub selected: Memo<Option<Slot>>,
    pub handles: RwSignal<Handles>,
    /// The harmony's handle that the brightness slider moves.
    pub active_handle: RwSignal<usize>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The eyes that swatches and the preview are shown for. It is not saved, so that no visit
    /// starts with false colors.
    pub vision: RwSignal<Vision>,
    /// Which of the Check tab's questions is open.
    pub question: RwSignal<u8>,
    /// The scene's time, as the sun's slider last showed it.
    pub seconds: RwSignal<f32>,
    pub settings: Settings,
    pub catalog: Catalog,
    pub toasts: Toasts,
    pub gesture: Gesture,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    pub open: PaletteId,
    pub can_undo: bool,
    pub can_redo: bool,
    pub failure: Option<SaveError>,
}

/// What the handles on the wheel stand for.
#[derive(Clone, Copy, PartialEq)]
pub enum Handles {
    Harmony,
    EachSlot,
    AllSlots,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Import,
    Library,
    Shortcuts,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn new() -> Self {
        let store = Rc::new(BrowserStore::open());
        let settings = Settings::load(store.clone());
        let Preferences { language, open, .. } = settings.now();
        words::speak(language);
        let starter = Palette::starter(words::starter_title(), words::starter_names());
        let session =
            Session::start(store, storage::tab_palette().or(open), starter, browser::random_seed());

        let (palette, chosen) = (RwSignal::new(Palette::default()), RwSignal::new(None));
        let selected = Memo::new(move |_| {
            let palette = palette.read();
            chosen.get().and_then(|id| palette.slot(id)).or(palette.slots.first()).cloned()
        });
        let app = Self {
            session: StoredValue::new_local(session),
            palette,
            wheel: RwSignal::default(),
            status: RwSignal::default(),
            chosen,
            selected,
            handles: RwSignal::new(Handles::Harmony),
            active_handle: RwSignal::new(0),
            dialog: RwSignal::new(None),
            vision: RwSignal::default(),
            question: RwSignal::default(),
            seconds: RwSignal::new(OPENING),
            settings,
            catalog: Catalog::new(),
            toasts: Toasts::new(),
            gesture: Gesture::new(),
        };
        app.publish();
        app
    }

    /// Does something to the session, and brings the signals up to date.
    pub fn run<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        let result = action(&mut self.session.write_value());
        self.publish();
        result
    }

    pub fn with_library<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(self.session.read_value().library())
    }

    pub fn with_document<T>(self, read: impl FnOnce(&Document) -> T) -> T {
        read(self.session.read_value().document())
    }

    /// The gradient's stops, which a caller then follows.
    pub fn pins(self) -> Vec<Pin> {
        if self.palette.read().gradient.stops == Stops::Harmony {
            self.wheel.track();
        }
        self.with_document(Document::pins)
    }

    pub fn ramp(self) -> Option<Ramp> {
        let pins = self.pins();
        self.palette.read().gradient.ramp(&pins)
    }

    /// The sun's color at the time that its slider shows.
    pub fn sunlight(self) -> Color {
        Color::linear(Sun::at(self.seconds.get()).color.into())
    }

    /// A swatch's style, under any simulated vision.
    pub fn fill(self, color: Color) -> String {
        css::fill(self.vision.get().see(color))
    }

    /// Makes an edit as one step. If it is refused, the user is told why.
    pub fn edit(self, edit: Edit) {
        self.try_edit(edit);
    }

    /// The same as [`Self::edit`], and tells whether it was allowed.
    pub fn try_edit(self, edit: Edit) -> bool {
        let result = self.run(|session| session.adjust(edit).map(|()| session.commit()));
        result.map_err(|error| self.toasts.warn(words::edit_error(error))).is_ok()
    }

    /// Makes an edit as part of a gesture, which is one step once the pointer or key is let go.
    pub fn adjust(self, edit: Edit) {
        if !self.gesture.is_held() {
            self.edit(edit);
        } else if !self.gesture.is_cancelled() {
            self.begin(edit);
        }
    }

    /// Makes an edit as part of the step that is made next.
    pub fn begin(self, edit: Edit) {
        if let Err(error) = self.run(|session| session.adjust(edit)) {
            self.toasts.warn(words::edit_error(error));
        }
    }

    pub fn undo(self) {
        self.travel(Session::undo);
    }

    pub fn redo(self) {
        self.travel(Session::redo);
    }

    /// History covers the whole library, so the user must be told when a step opens another palette.
    fn travel(self, step: fn(&mut Session)) {
        let open = self.status.get_untracked().open;
        self.run(step);
        if self.status.get_untracked().open != open {
            let title = words::title_or_untitled(&self.palette.read_untracked().name);
            self.toasts.tell(words::step_opened(&title));
        }
    }

    /// Adds colors to the palette under descriptive names, and selects the last.
    pub fn add_colors(self, colors: &[Color]) {
        let mut swatches: Vec<_> =
            colors.iter().map(|&color| Swatch { name: String::new(), color }).collect();
        name_the_nameless(&mut swatches, &self.palette.read_untracked());
        if self.try_edit(Edit::Append(swatches)) {
            self.chosen.set(self.palette.read_untracked().slots.last().map(|slot| slot.id));
            self.toasts.announce(words::added(&words::colors(colors.len())));
        }
    }

    fn publish(self) {
        let touched = self.session.write_value().take_touched();
        let session = self.session.read_value();
        let status = Status {
            open: session.open_id(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            failure: session.library().failure(),
        };
        if status.open != self.status.get_untracked().open {
            storage::set_tab_palette(status.open);
            self.settings.change(&|preferences| preferences.open = Some(status.open));
        }
        set_if_changed(self.palette, &session.document().palette);
        set_if_changed(self.wheel, &session.document().wheel);
        set_if_changed(self.status, &status);
        drop(session);
        if !touched.is_empty() {
            self.toasts.withdraw_undo();
        }
        self.catalog.refresh(self, touched);
    }
}

/// Gives each swatch without a name one such as "dark teal", which no other and no slot of
/// `beside` has.
pub fn name_the_nameless(swatches: &mut [Swatch], beside: &Palette) {
    for at in 0..swatches.len() {
        if swatches[at].name.is_empty() {
            let taken: Vec<_> =
                beside.names().chain(swatches.iter().map(|swatch| swatch.name.as_str())).collect();
            swatches[at].name =
                unique_name(&words::color_name(swatches[at].color.describe()), &taken);
        }
    }
}

pub fn set_if_changed<T: Clone + PartialEq + Send + Sync + 'static>(
    signal: RwSignal<T>,
    value: &T,
) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}
