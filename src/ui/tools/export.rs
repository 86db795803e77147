//! The Export tab.

use leptos::prelude::*;
use soleil::document::Palette;
use soleil::formats::{Export, Lines};

use super::export_options::OptionsMenu;
use super::target::Target;
use crate::platform::files;
use crate::ui::app::use_app;
use crate::ui::controls::{Button, Code, Look, rebuilt, when};
use crate::ui::{css, words};

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    Text,
    File,
}

#[component]
pub fn ExportTab() -> impl IntoView {
    view! { <Exporter palette=use_app().palette /> }
}

/// The choice of a format, and a palette written in it.
#[component]
pub fn Exporter(#[prop(into)] palette: Signal<Palette>) -> impl IntoView {
    let app = use_app();
    let target @ Target { format, options, .. } = Target::new(app, |format| format);
    let export = Memo::new(move |_| format.get().write(&palette.read(), &options.read()));
    let content = Memo::new(move |_| match &*export.read() {
        None => Content::Nothing,
        Some(Export::Text(_)) => Content::Text,
        Some(Export::Bytes(_)) => Content::File,
    });
    let lines = Memo::new(move |_| match export.get() {
        Some(Export::Text(lines)) => lines,
        _ => Lines::default(),
    });
    let losses = Memo::new(move |_| {
        let palette = palette.read();
        let sentence = |(loss, positions): (_, Vec<usize>)| {
            let names: Vec<_> = positions
                .iter()
                .map(|&at| words::slot_mention(&palette.slots[at].name, at))
                .collect();
            format!("{} {}.", words::loss(loss), names.join(", "))
        };
        format
            .get()
            .losses(&palette, &options.read())
            .into_iter()
            .map(sentence)
            .collect::<Vec<_>>()
            .join(" ")
    });
    let file_name = move || format.get().file_name(&palette.read().name);
    let copy = move || {
        app.toasts.copy(lines.read_untracked().text(), words::copied(format.get_untracked().name))
    };
    let download = move || {
        if let Some(export) = export.get_untracked() {
            files::download(&untrack(file_name), &export.into_bytes());
        }
    };
    let stripes = move || {
        css::stripes(&palette.read().slots.iter().map(|slot| slot.color()).collect::<Vec<_>>())
    };
    let body = move |content| {
        let shown = match content {
            Content::Nothing => view! {
                <p class="empty" data-testid="export-empty">
                    {words::nothing_to_export()}
                </p>
            }
            .into_any(),
            Content::Text => {
                let chip = Callback::new(move |position| {
                    view! { <Chip target palette position /> }.into_any()
                });
                view! { <Code lines test_id="export-code" label=words::exported_code() chip /> }
                    .into_any()
            }
            Content::File => view! {
                <div class="empty">
                    <span class="swatch export-strip" style=stripes />
                    {file_name}
                </div>
            }
            .into_any(),
        };
        let disabled = content == Content::Nothing;
        let (look, copy) = match content {
            Content::File => (Look::Primary, None),
            _ => (
                Look::Plain,
                Some(view! {
                    <Button
                        look=Look::Primary
                        label=words::copy()
                        test_id="export-copy"
                        disabled
                        on_press=copy
                    />
                }),
            ),
        };
        view! {
            {shown}
            <div class="row">
                {copy}
                <Button
                    look
                    label=words::download()
                    test_id="export-download"
                    disabled
                    on_press=download
                />
            </div>
        }
    };
    let choices = Memo::new(move |_| format.get().choices());

    view! {
        <div class="row">
            {target.selects(words::format_name)}
            {rebuilt(
                choices,
                move |choices| choices.style.then(|| view! { <OptionsMenu target choices /> }),
            )}
        </div>
        <p class="hint" data-testid="export-advice">
            {move || words::export_advice(format.get(), options.read().space)}
        </p>
        {when(
            move || !losses.read().is_empty(),
            move || {
                view! {
                    <p class="note" data-testid="export-losses">
                        {losses}
                    </p>
                }
            },
        )}
        {rebuilt(content, body)}
    }
}

/// A slot's color beside its line. It copies that color alone.
#[component]
fn Chip(target: Target, palette: Signal<Palette>, position: usize) -> impl IntoView {
    let app = use_app();
    let color = Memo::new(move |_| palette.read().slots.get(position).map(|slot| slot.color()));
    // One stop for the Tab key, and not forty.
    let is_selected = Memo::new(move |_| {
        app.chosen.get().and_then(|id| palette.read().position(id)).unwrap_or_default() == position
    });
    let copy = move |_| {
        let Some(color) = color.get_untracked() else { return };
        let literal =
            target.format.get_untracked().literal(color, &target.options.read_untracked());
        app.toasts.copy(literal.clone(), words::copied(&literal));
    };
    view! {
        <button
            class="code-chip"
            data-testid="export-chip"
            tabindex=move || if is_selected.get() { "0" } else { "-1" }
            title=words::copy_literal()
            aria-label=words::copy_literal()
            style=move || color.get().map(css::fill)
            on:click=copy
        />
    }
}
