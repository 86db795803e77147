//! The bar across the top.

use leptos::prelude::*;
use soleil::document::link;

use super::app::{Dialog, use_app};
use super::controls::{Button, Look, focus_soon};
use super::icons::{self, Icon};
use super::settings::Theme;
use super::words;
use crate::platform::{browser, url};

#[component]
pub fn Header() -> impl IntoView {
    let app = use_app();
    let title = Memo::new(move |_| words::title_or_untitled(&app.palette.read().name));
    Effect::new(move || document().set_title(&format!("{} · Soleil", title.read())));
    let open = move |dialog| move || app.dialog.set(Some(dialog));

    let share = move || {
        let link = format!("{}#{}", url::page(), app.with_document(link::write));
        app.toasts.copy(link, words::link_copied().into());
    };
    let other_language = words::language().other();
    let switch_language = move || {
        app.settings.change(&|preferences| preferences.language = Some(other_language));
        focus_soon("[data-testid=language]".into());
    };
    let switch_theme = move || {
        let system = if browser::matches("(prefers-color-scheme: light)") {
            Theme::Light
        } else {
            Theme::Dark
        };
        let next = if app.settings.now().theme.unwrap_or(system) == Theme::Dark {
            Theme::Light
        } else {
            Theme::Dark
        };
        app.settings
            .change(&|preferences| preferences.theme = Some(next).filter(|&next| next != system));
    };

    view! {
        <header class="header">
            <h1 class="brand">"Soleil"</h1>
            <button
                class="button header-title"
                data-testid="library-open"
                title=words::library()
                aria-haspopup="dialog"
                on:click=move |_| open(Dialog::Library)()
            >
                <span>{title}</span>
                <Icon path=icons::CHEVRON />
            </button>
            <span class="header-status">
                {move || {
                    if app.status.get().failure.is_some() {
                        words::not_saved()
                    } else {
                        words::saved()
                    }
                }}
            </span>
            <div class="header-actions">
                <Button
                    look=Look::Icon
                    icon=icons::UNDO
                    label=words::undo()
                    test_id="undo"
                    disabled=Signal::derive(move || !app.status.get().can_undo)
                    on_press=move || app.undo()
                />
                <Button
                    look=Look::Icon
                    icon=icons::REDO
                    label=words::redo()
                    test_id="redo"
                    disabled=Signal::derive(move || !app.status.get().can_redo)
                    on_press=move || app.redo()
                />
                <Button label=words::import() test_id="import-open" on_press=open(Dialog::Import) />
                <Button label=words::share() test_id="share" on_press=share />
                <Button label=other_language.name() test_id="language" on_press=switch_language />
                <Button
                    look=Look::Icon
                    icon=icons::THEME
                    label=words::switch_theme()
                    test_id="theme"
                    on_press=switch_theme
                />
                <Button
                    look=Look::Icon
                    icon=icons::HELP
                    label=words::shortcuts()
                    test_id="shortcuts-open"
                    on_press=open(Dialog::Shortcuts)
                />
            </div>
        </header>
    }
}
