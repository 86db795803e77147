//! The keys that work anywhere, and the list of all keys.

use leptos::ev;
use leptos::prelude::*;

use super::app::{App, Dialog};
use super::controls::{Modal, is_typing};
use super::words;

pub fn listen(app: App) {
    window_event_listener(ev::keydown, move |event| {
        if is_typing(&event) {
            return;
        }
        let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        match event.key().to_ascii_lowercase().as_str() {
            "z" if is_command && event.shift_key() => app.redo(),
            "z" if is_command => app.undo(),
            "y" if is_command => app.redo(),
            "?" if app.dialog.get_untracked().is_none() => app.dialog.set(Some(Dialog::Shortcuts)),
            _ => return,
        }
        event.prevent_default();
    });
}

#[component]
pub fn ShortcutsDialog() -> impl IntoView {
    let row = |(keys, action): &(&'static str, &'static str)| {
        view! {
            <dt>
                <kbd>{*keys}</kbd>
            </dt>
            <dd>{*action}</dd>
        }
    };
    let group = |(title, rows): (&'static str, Vec<_>)| {
        view! {
            <section>
                <h3>{title}</h3>
                <dl>{rows.iter().map(row).collect_view()}</dl>
            </section>
        }
    };
    let groups = words::shortcut_groups().map(group);
    view! {
        <Modal title=words::shortcuts()>
            <div class="shortcuts">{groups}</div>
        </Modal>
    }
}
