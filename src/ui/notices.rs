//! Messages: toasts that pass, and banners that last as long as their cause.

use std::time::Duration;

use leptos::prelude::*;
use soleil::color::Vision;

use super::app::{Dialog, use_app};
use super::controls::{Button, Look, when};
use super::{icons, library, words};
use crate::platform::clipboard;

#[derive(Clone, Copy)]
pub struct Toasts {
    current: RwSignal<Option<(Kind, String)>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// For screen readers alone, of a change that others can see.
    Spoken,
    Plain,
    Undoable,
    Warning,
}

impl Toasts {
    pub fn new() -> Self {
        Self { current: RwSignal::new(None), timer: StoredValue::new(None) }
    }

    pub fn announce(self, text: String) {
        self.show(Kind::Spoken, text);
    }

    pub fn tell(self, text: String) {
        self.show(Kind::Plain, text);
    }

    /// Tells of the step that was just made, with a button that undoes it.
    pub fn offer_undo(self, text: String) {
        self.show(Kind::Undoable, text);
    }

    /// Takes the button away once it would undo another step than the one that it names.
    pub fn withdraw_undo(self) {
        if matches!(*self.current.read_untracked(), Some((Kind::Undoable, _))) {
            self.current.set(None);
        }
    }

    pub fn warn(self, text: String) {
        self.show(Kind::Warning, text);
    }

    /// Copies `text`, and says `done` if that worked.
    pub fn copy(self, text: String, done: String) {
        leptos::task::spawn_local(async move {
            if clipboard::write(&text).await {
                self.tell(done)
            } else {
                self.warn(words::copy_failed().into())
            }
        });
    }

    fn show(self, kind: Kind, text: String) {
        self.current.set(Some((kind, text)));
        let seconds = if matches!(kind, Kind::Warning | Kind::Undoable) { 8 } else { 3 };
        let timer =
            set_timeout_with_handle(move || self.current.set(None), Duration::from_secs(seconds))
                .ok();
        std::mem::replace(&mut *self.timer.write_value(), timer)
            .iter()
            .for_each(TimeoutHandle::clear);
    }
}

#[component]
pub fn Toast() -> impl IntoView {
    let app = use_app();
    let content = move |(kind, text)| {
        let class = match kind {
            Kind::Spoken => "unseen",
            Kind::Warning => "toast toast-warning",
            Kind::Plain | Kind::Undoable => "toast",
        };
        let undo = (kind == Kind::Undoable)
            .then(|| view! { <Button label=words::undo() on_press=move || app.undo() /> });
        view! {
            <div class=class data-testid="toast">
                <span>{text}</span>
                {undo}
            </div>
        }
    };
    view! {
        <div class="toasts" role="status">
            {move || app.toasts.current.get().map(content)}
        </div>
    }
}

#[component]
pub fn Banners() -> impl IntoView {
    let app = use_app();
    let failure = Memo::new(move |_| app.status.get().failure);
    let is_dismissed = RwSignal::new(false);
    let unreadable =
        Memo::new(move |_| app.catalog.first_problem().filter(|_| !is_dismissed.get()));
    let simulation = move || {
        view! {
            <div class="banner" role="status" data-testid="simulation">
                <span>{move || words::simulating(words::vision(app.vision.get()))}</span>
                <Button
                    label=words::stop_simulating()
                    on_press=move || app.vision.set(Vision::Typical)
                />
            </div>
        }
    };
    view! {
        {when(move || app.vision.get() != Vision::Typical, simulation)}
        {move || {
            failure
                .get()
                .map(|failure| {
                    view! {
                        <div class="banner" role="alert" data-testid="not-saved">
                            <span>{words::save_error(failure)}</span>
                            <Button
                                look=Look::Primary
                                label=words::download_backup()
                                on_press=move || library::back_up(app)
                            />
                        </div>
                    }
                })
        }}
        {move || {
            unreadable
                .get()
                .map(|problem| {
                    view! {
                        <div class="banner" role="alert" data-testid="unreadable">
                            <span>{words::unreadable_palette(problem)}</span>
                            <Button
                                label=words::show_in_library()
                                on_press=move || app.dialog.set(Some(Dialog::Library))
                            />
                            <Button
                                look=Look::QuietIcon
                                icon=icons::CLOSE
                                label=words::close()
                                on_press=move || is_dismissed.set(true)
                            />
                        </div>
                    }
                })
        }}
    }
}
