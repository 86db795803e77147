//! The whole page, and what it listens to outside itself.

use leptos::ev;
use leptos::prelude::*;
use soleil::document::Library;

use super::app::{App, Dialog, use_app};
use super::controls::fresh;
use super::header::Header;
use super::import::{ImportDialog, Importer};
use super::library::{self, LibraryDialog};
use super::notices::{Banners, Toast};
use super::palette::PalettePanel;
use super::preview::PreviewPanel;
use super::settings::Theme;
use super::shortcuts::{self, ShortcutsDialog};
use super::tools::ToolsPanel;
use super::wheel::WheelPanel;
use super::words;

#[component]
pub fn Root() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    provide_context(Importer::new(app));
    app.gesture.watch(app);
    shortcuts::listen(app);
    library::follow_links(app);
    app.catalog.refresh(app, app.with_library(Library::ids));
    window_event_listener(ev::storage, move |event| match event.key() {
        Some(key) => {
            Library::id_of(&key).into_iter().for_each(|id| app.run(|session| session.notice(id)))
        }
        // Storage was cleared: what is open here may be the only copy left.
        None => app.run(|session| session.keep_open()),
    });

    let theme = app.settings.watch(|preferences| preferences.theme);
    Effect::new(move || {
        set_root(
            "data-theme",
            match theme.get() {
                Some(Theme::Dark) => "dark",
                Some(Theme::Light) => "light",
                None => "system",
            },
        );
    });
    // Building the page again in the new language spares every label a subscription.
    let language = app.settings.watch(|preferences| preferences.language);
    let speak = move || {
        let spoken = words::speak(language.get());
        set_root("lang", spoken.tag());
        spoken as u8
    };
    fresh(speak, Page)
}

fn set_root(attribute: &str, value: &str) {
    document()
        .document_element()
        .iter()
        .for_each(|root| drop(root.set_attribute(attribute, value)));
}

#[component]
fn Page() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="page">
            <Header />
            <Banners />
            <main class="panels">
                <WheelPanel />
                <section class="panel preview" aria-label=words::preview()>
                    {lazy!(panels, preview: PreviewPanel())}
                </section>
                <ToolsPanel />
                <PalettePanel />
            </main>
        </div>
        {fresh(
            move || app.dialog.get().map_or(u8::MAX, |dialog| dialog as u8),
            move || match app.dialog.get() {
                Some(Dialog::Import) => lazy!(tools, import: ImportDialog()),
                Some(Dialog::Library) => lazy!(tools, library: LibraryDialog()),
                Some(Dialog::Shortcuts) => lazy!(tools, shortcuts: ShortcutsDialog()),
                None => view! { <Toast /> }.into_any(),
            },
        )}
    }
}
