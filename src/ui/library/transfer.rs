//! Palettes coming and going: backups and share links. What comes in is only ever added.

use leptos::ev;
use leptos::prelude::*;
use soleil::document::{Library, link, saved};
use soleil::formats::{ImportError, Limit};

use crate::platform::{files, url};
use crate::ui::app::App;
use crate::ui::words;

pub fn back_up(app: App) {
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    files::download(
        &format!("soleil-backup-{}.json", &today[..10]),
        app.with_library(Library::backup).as_bytes(),
    );
    if untrack(|| app.catalog.first_problem()).is_some() {
        app.toasts.warn(words::backup_leaves_out().into());
    }
}

pub fn restore(app: App, file: web_sys::File) {
    // A backup can be as large as all of storage and what did not fit in it, so it has the higher limit.
    let limit = Limit::ImageBytes.value();
    if file.size() > limit as f64 {
        return app.toasts.warn(words::import_error(&ImportError::Over(Limit::ImageBytes), false));
    }
    leptos::task::spawn_local(async move {
        match saved::read_backup(&files::text(&file, limit).await) {
            Ok(documents) => {
                let total = documents.len();
                let added = app.run(|session| session.adopt(documents));
                app.toasts.tell(words::restored(added, total - added));
            }
            Err(error) => app.toasts.warn(words::backup_error(error).into()),
        }
    });
}

/// Opens the share link in the address, now and whenever another is entered.
pub fn follow_links(app: App) {
    let follow = move || {
        // Until the palette is saved, the address is the only lasting copy.
        if open_link(app, &url::fragment()) && app.status.get_untracked().failure.is_none() {
            url::clear_fragment();
        }
    };
    follow();
    window_event_listener(ev::hashchange, move |_| follow());
}

/// Tells whether `fragment` held a palette.
pub fn open_link(app: App, fragment: &str) -> bool {
    match link::read(fragment) {
        Some(Ok(palette)) => {
            let title = words::title_or_untitled(&palette.name);
            let is_new = app.run(|session| session.adopt(vec![palette.into()])) > 0;
            app.toasts.tell(if is_new {
                words::link_added(&title)
            } else {
                words::link_known(&title)
            });
            true
        }
        Some(Err(error)) => {
            app.toasts.warn(words::link_error(error).into());
            false
        }
        None => false,
    }
}
