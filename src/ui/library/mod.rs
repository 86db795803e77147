//! The library's dialog: every palette, to open, copy, rename, delete and back up.

mod card;
mod catalog;
mod transfer;

use std::time::Duration;

pub use catalog::Catalog;
use leptos::prelude::*;
use soleil::document::{Palette, Session};
pub use transfer::{back_up, follow_links, open_link, restore};

use self::card::Card;
use super::app::use_app;
use super::controls::{Button, FileButton, Look, Modal, keyed};
use super::words;
use crate::platform::browser;

/// Cards are built this many at a time, as the list is scrolled.
const PAGE: usize = 24;
/// Of those, this many in one task, so that none is long.
const BATCH: usize = 6;

#[component]
pub fn LibraryDialog() -> impl IntoView {
    let app = use_app();
    let (query, limit) = (RwSignal::new(String::new()), RwSignal::new(PAGE));
    let matches = Memo::new(move |_| app.catalog.search(&query.read()));
    let built = RwSignal::new(0);
    Effect::new(move || {
        if built.get() < limit.get() {
            set_timeout(move || built.update(|built| *built += BATCH), Duration::ZERO);
        }
    });
    let shown = move || matches.read().iter().take(built.get()).copied().collect::<Vec<_>>();
    let search = move |event| {
        query.set(event_target_value(&event));
        limit.set(PAGE);
        built.set(BATCH);
    };
    let load_more = move |event| {
        let list = event_target::<web_sys::Element>(&event);
        if list.scroll_height() - list.scroll_top() < 2 * list.client_height()
            && limit.get_untracked() < matches.read_untracked().len()
        {
            *limit.write() += PAGE;
        }
    };
    let create = move || {
        let palette = Palette::new(app.catalog.unique_title(words::new_title()), []);
        app.run(|session: &mut Session| session.create(vec![palette.into()]));
        app.dialog.set(None);
    };
    view! {
        <Modal title=words::library()>
            <div class="row library-bar">
                <input
                    class="field"
                    type="search"
                    data-testid="library-search"
                    placeholder=words::search()
                    aria-label=words::search()
                    autofocus=!browser::is_touched()
                    on:input=search
                />
                <Button
                    look=Look::Primary
                    label=words::new_palette()
                    test_id="library-new"
                    on_press=create
                />
            </div>
            <ul class="library" on:scroll=load_more>
                {keyed(shown, |id| view! { <Card id /> })}
                {move || {
                    matches
                        .read()
                        .is_empty()
                        .then(|| view! { <li class="empty">{words::no_match()}</li> })
                }}
            </ul>
            <div class="row modal-actions">
                <span class="hint" data-testid="library-count">
                    {move || words::palettes(matches.read().len())}
                </span>
                <Button
                    label=words::back_up()
                    test_id="library-backup"
                    on_press=move || back_up(app)
                />
                <FileButton
                    label=words::restore()
                    test_id="library-restore"
                    on_file=move |file| restore(app, file)
                />
            </div>
        </Modal>
    }
}
