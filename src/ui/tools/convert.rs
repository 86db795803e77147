//! The Convert tab: hex and linear floats, each following the other.

use leptos::prelude::*;
use soleil::color::{Color, Space};
use soleil::formats::{Overrides, number};

use crate::platform::Program;
use crate::ui::app::use_app;
use crate::ui::controls::{Button, Look, read_color};
use crate::ui::turns::Turns;
use crate::ui::{css, icons, words};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Hex,
    Linear,
}

fn float4(color: Color, space: Space) -> String {
    format!("float4({})", number::list(&color.rgba(space), 5, ", "))
}

#[component]
pub fn ConvertTab() -> impl IntoView {
    let app = use_app();
    Program::ReadText.start();
    let first = app.selected.get_untracked().map_or(Color::WHITE, |slot| slot.color());
    // The field that the color was typed in keeps its text as it was typed.
    let state = RwSignal::new((first, None));
    let color = Signal::derive(move || state.get().0);
    let error = RwSignal::new(None::<(Field, String)>);
    let turns = Turns::default();

    let read = move |field: Field, text: String| {
        let is_latest = turns.take();
        let overrides = match field {
            Field::Hex => Overrides::default(),
            Field::Linear => Overrides {
                space: Some(Space::LinearSrgb),
                codes: Some(false),
                ..Overrides::default()
            },
        };
        if text.trim().is_empty() {
            return error.set(None);
        }
        // Among floats, a lone number is a gray and not a short hex.
        let is_gray = field == Field::Linear
            && text.len() < 6
            && text.bytes().all(|digit| digit.is_ascii_digit() || digit == b'.');
        let text = if is_gray { format!("float3({text})") } else { text };
        read_color(&text, overrides, move |result| {
            if is_latest() {
                error.set(
                    result
                        .map(|color| state.set((color, Some(field))))
                        .err()
                        .map(|message| (field, message)),
                );
            }
        });
    };
    let copy_button = move |spell: fn(Color) -> String| {
        let copy = move || {
            app.toasts
                .copy(spell(color.get_untracked()), words::copied(&spell(color.get_untracked())))
        };
        view! { <Button look=Look::Icon icon=icons::COPY label=words::copy() on_press=copy /> }
    };
    let input =
        move |field: Field, label: &'static str, id: &'static str, spell: fn(Color) -> String| {
            let element = NodeRef::<leptos::html::Input>::new();
            Effect::new(move || {
                let (color, typed_in) = state.get();
                element
                    .get()
                    .filter(|_| typed_in != Some(field))
                    .iter()
                    .for_each(|input| input.set_value(&spell(color)));
            });
            let is_invalid = move || {
                error.read().as_ref().is_some_and(|&(wrong, _)| wrong == field).then_some("true")
            };
            view! {
                <label for=id>{label}</label>
                <div class="row">
                    <input
                        class="field hex"
                        id=id
                        data-testid=id
                        spellcheck="false"
                        autocomplete="off"
                        aria-invalid=is_invalid
                        node_ref=element
                        on:input=move |event| read(field, event_target_value(&event))
                    />
                    {copy_button(spell)}
                </div>
            }
        };

    view! {
        <div class="convert">
            <span class="swatch convert-sample" style=move || css::fill(color.get()) />
            {input(Field::Hex, words::hex_label(), "convert-hex", Color::hex)}
            {input(
                Field::Linear,
                words::linear_floats(),
                "convert-linear",
                |color| float4(color, Space::LinearSrgb),
            )}
            <label for="convert-encoded">{words::encoded_floats()}</label>
            <div class="row">
                <output class="field hex" id="convert-encoded" data-testid="convert-encoded">
                    {move || float4(color.get(), Space::Srgb)}
                </output>
                {copy_button(|color| float4(color, Space::Srgb))}
            </div>
            <div class="convert-message" role="alert">
                {move || match error.get() {
                    Some((_, message)) => {
                        view! {
                            <p class="note warning" data-testid="convert-error">
                                {message}
                            </p>
                        }
                            .into_any()
                    }
                    None if color.get().is_clipped() => {
                        view! { <p class="note">{words::convert_clipped()}</p> }.into_any()
                    }
                    None => view! { <p class="hint">{words::convert_hint()}</p> }.into_any(),
                }}
            </div>
            <Button
                look=Look::Primary
                label=words::add_to_palette()
                test_id="convert-add"
                on_press=move || app.add_colors(&[color.get_untracked()])
            />
        </div>
    }
}
