//! The Export tab.

use leptos::prelude::*;
use soleil::color::Space;
use soleil::formats::{Export, FORMATS, Format, Options};

use super::code::Code;
use super::export_options::OptionsMenu;
use crate::platform::files;
use crate::ui::app::{App, use_app};
use crate::ui::controls::{Button, Choice, Look, Select};
use crate::ui::{css, words};

/// The chosen format and its options.
#[derive(Clone, Copy)]
pub struct Target {
    app: App,
    pub format: Memo<&'static Format>,
    pub options: Memo<Options>,
}

impl Target {
    pub fn change(self, change: &dyn Fn(&mut Options)) {
        let mut options = self.options.get_untracked();
        change(&mut options);
        self.app.settings.change(&|preferences| {
            preferences.set_options(self.format.get_untracked(), options.clone())
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    Text,
    File,
}

#[component]
pub fn ExportTab() -> impl IntoView {
    let app = use_app();
    let (format, options) = (
        app.settings.watch(|preferences| preferences.export().0),
        app.settings.watch(|preferences| preferences.export().1),
    );
    let target = Target { app, format, options };
    let export = Memo::new(move |_| format.get().write(&app.palette.read(), &options.read()));
    let content = Memo::new(move |_| match &*export.read() {
        None => Content::Nothing,
        Some(Export::Text(_)) => Content::Text,
        Some(Export::Bytes(_)) => Content::File,
    });
    let losses = Memo::new(move |_| {
        let palette = app.palette.read();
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
    let file_name = move || format.get().file_name(&app.palette.read());
    let copy = move || {
        if let Some(Export::Text(lines)) = &*export.read_untracked() {
            app.toasts.copy(lines.text(), words::copied(format.get_untracked().name));
        }
    };
    let download = move || {
        export
            .get_untracked()
            .into_iter()
            .for_each(|export| files::download(&untrack(file_name), &export.into_bytes()))
    };

    view! {
        <Destination target />
        <p class="hint" data-testid="export-advice">
            {move || words::export_advice(format.get(), options.read().space)}
        </p>
        {move || {
            Some(losses.get())
                .filter(|text| !text.is_empty())
                .map(|text| {
                    view! {
                        <p class="note" data-testid="export-losses">
                            {text}
                        </p>
                    }
                })
        }}
        {move || match content.get() {
            Content::Nothing => {
                view! {
                    <p class="empty" data-testid="export-empty">
                        {words::nothing_to_export()}
                    </p>
                }
                    .into_any()
            }
            Content::Text => view! { <Code target export /> }.into_any(),
            Content::File => {
                let stripes = move || css::stripes(
                    &app.palette.read().slots.iter().map(|slot| slot.color()).collect::<Vec<_>>(),
                );
                view! {
                    <div class="empty">
                        <span class="swatch export-strip" style=stripes />
                        {file_name}
                    </div>
                }
                    .into_any()
            }
        }}
        <div class="row">
            {move || {
                (content.get() != Content::File)
                    .then(|| {
                        view! {
                            <Button
                                look=Look::Primary
                                label=words::copy()
                                test_id="export-copy"
                                disabled=content.get() == Content::Nothing
                                on_press=copy
                            />
                        }
                    })
            }}
            {move || {
                view! {
                    <Button
                        look=if content.get() == Content::File {
                            Look::Primary
                        } else {
                            Look::Plain
                        }
                        label=words::download()
                        test_id="export-download"
                        disabled=content.get() == Content::Nothing
                        on_press=download
                    />
                }
            }}
        </div>
    }
}

/// The format, the space of its numbers, and the options.
#[component]
fn Destination(target: Target) -> impl IntoView {
    let Target { app, format, options } = target;
    let formats = FORMATS.iter().map(|format| Choice {
        group: words::format_group(format.group),
        ..Choice::new(format.id, words::format_name(format))
    });
    let has_space = Memo::new(move |_| format.get().choices().space);
    let space = move || {
        if !has_space.get() {
            return view! { <span class="export-space">{move || words::space(options.read().space)}</span> }.into_any();
        }
        view! {
            <Select
                label=words::destination()
                test_id="export-space"
                choices=Space::ALL
                    .iter()
                    .map(|&space| Choice::new(space.id(), words::space(space)))
                    .collect()
                position=Signal::derive(move || {
                    Space::ALL.iter().position(|&space| space == options.read().space)
                })
                on_choose=move |at: usize| target.change(&|options| options.space = Space::ALL[at])
            />
        }
        .into_any()
    };
    view! {
        <div class="row">
            <Select
                label=words::format()
                test_id="export-format"
                choices=formats.collect()
                position=Signal::derive(move || {
                    FORMATS.iter().position(|each| each == format.get())
                })
                on_choose=move |at: usize| {
                    app.settings.change(&|preferences| preferences.format = FORMATS[at].id.into())
                }
            />
            {space}
            {move || {
                let choices = format.get().choices();
                choices.style.then(|| view! { <OptionsMenu target choices /> })
            }}
        </div>
    }
}
