//! One palette in the library.

use leptos::prelude::*;
use soleil::document::saved::ReadError;
use soleil::document::{Edit, PaletteId};

use crate::platform::files;
use crate::ui::app::use_app;
use crate::ui::controls::{Button, Look, TextField, focus_soon};
use crate::ui::{css, icons, words};

#[component]
pub fn Card(id: PaletteId) -> impl IntoView {
    let app = use_app();
    let problem = Memo::new(move |_| app.catalog.get(id).and_then(Result::err));
    move || match problem.get() {
        None => view! { <Readable id /> }.into_any(),
        Some(problem) => view! { <Unreadable id problem /> }.into_any(),
    }
}

#[component]
fn Readable(id: PaletteId) -> impl IntoView {
    let app = use_app();
    let summary = Memo::new(move |_| app.catalog.get(id).and_then(Result::ok));
    let name = Signal::derive(move || {
        summary.read().as_ref().map(|summary| summary.name.clone()).unwrap_or_default()
    });
    let open = move |_| {
        app.run(|session| session.open(id));
        app.dialog.set(None);
    };
    let rename = move |name: String| {
        let open = app.status.get_untracked().open;
        app.run(|session| session.open(id));
        app.edit(Edit::RenamePalette(name));
        app.run(|session| session.open(open));
    };
    let duplicate = move || {
        if let Some(mut document) = app.with_library(|library| library.document(id)) {
            document.palette.name = app.catalog.unique_title(&document.palette.name);
            app.run(|session| session.create(vec![document]));
        }
    };
    let delete = move || {
        let message = words::deleted(&words::title_or_untitled(&name.get_untracked()));
        app.run(|session| session.delete(id));
        app.toasts.offer_undo(message);
        focus_soon("[data-testid=library-new]".into());
    };
    view! {
        <li class="card" data-testid="library-palette" data-name=name>
            <button
                class="swatch card-colors"
                aria-label=move || words::open_palette(&words::title_or_untitled(&name.get()))
                aria-pressed=move || if app.status.get().open == id { "true" } else { "false" }
                style=move || summary.read().as_ref().map(|summary| css::stripes(&summary.colors))
                on:click=open
            />
            <TextField
                class="inline"
                test_id=Some("library-name")
                label=words::palette_name_label()
                value=name
                on_enter=rename
            />
            <Button
                look=Look::QuietIcon
                icon=icons::DUPLICATE
                label=words::duplicate()
                test_id="library-duplicate"
                on_press=duplicate
            />
            <Button
                look=Look::QuietIcon
                icon=icons::TRASH
                label=words::delete()
                test_id="library-delete"
                on_press=delete
            />
        </li>
    }
}

/// Deleting it cannot be undone, so that is offered only once the user has a copy.
#[component]
fn Unreadable(id: PaletteId, problem: ReadError) -> impl IntoView {
    let app = use_app();
    let has_copy = RwSignal::new(false);
    let download = move || {
        let raw = app.with_library(|library| library.raw(id)).unwrap_or_default();
        files::download(&format!("soleil-palette-{id}.json"), raw.as_bytes());
        has_copy.set(true);
    };
    view! {
        <li class="card" data-testid="library-unreadable">
            <p class="card-colors card-problem">{words::unreadable_palette(problem)}</p>
            <Button
                look=Look::Quiet
                icon=icons::DOWNLOAD
                label=words::download_as_is()
                test_id="library-raw"
                on_press=download
            />
            {move || {
                (has_copy.get() && problem != ReadError::Newer)
                    .then(|| {
                        view! {
                            <Button
                                look=Look::QuietIcon
                                icon=icons::TRASH
                                label=words::delete_for_good()
                                on_press=move || app.run(|session| session.discard_unreadable(id))
                            />
                        }
                    })
            }}
        </li>
    }
}
