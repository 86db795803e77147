//! Text that is edited in place. Enter or leaving the field enters it, and Escape takes it back.

use leptos::prelude::*;
use soleil::color::Color;
use soleil::formats::Overrides;
use soleil::formats::number::compact;
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use crate::platform::readers::{self, Input};
use crate::ui::app::{App, use_app};
use crate::ui::lazy::when_loaded;
use crate::ui::words;

/// After `on_enter`, it shows `value` again, whatever became of the text.
#[component]
pub fn TextField(
    class: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_enter: Callback<(String,)>,
    #[prop(optional_no_strip)] test_id: Option<&'static str>,
    /// Takes it out of the tab order.
    #[prop(optional, into)]
    skipped: Signal<bool>,
) -> impl IntoView {
    // Setting the same value again would wipe what is being typed.
    let value = Memo::new(move |_| value.get());
    let reset = move |event: &web_sys::Event| {
        if let Some(value) = value.try_get_untracked() {
            event_target::<HtmlInputElement>(event).set_value(&value);
        }
    };
    let is_edited = StoredValue::new(false);
    let enter = move |event: web_sys::Event| {
        if is_edited.try_update_value(std::mem::take) == Some(true) {
            on_enter.run((event_target_value(&event).trim().into(),));
        }
        reset(&event);
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" && event_target_value(&event) != value.get_untracked() {
            // This time it is not for the dialog around the field.
            event.prevent_default();
            is_edited.set_value(false);
            reset(&event);
        }
    };
    view! {
        <input
            class=class
            aria-label=label
            data-testid=test_id
            tabindex=move || skipped.get().then_some("-1")
            spellcheck="false"
            autocomplete="off"
            prop:value=value
            on:input=move |_| is_edited.set_value(true)
            on:change=enter
            on:focus=select_all
            on:keydown=escape
        />
    }
}

#[component]
pub fn NumberField(
    label: String,
    #[prop(into)] value: Signal<f32>,
    decimals: usize,
    #[prop(into)] on_enter: Callback<(f32,)>,
    #[prop(optional)] test_id: Option<&'static str>,
) -> impl IntoView {
    let app = use_app();
    let enter = move |text: String| {
        // A single number can have no other comma than a decimal one.
        let digits = text.trim_end_matches(['%', '°', 'f', ' ']).replace(',', ".");
        match JsValue::from(&digits).unchecked_into_f64() as f32 {
            number if number.is_finite() && !digits.is_empty() => on_enter.run((number,)),
            _ => app.toasts.warn(words::not_a_number(&text)),
        }
    };
    view! {
        <TextField
            class="field number"
            test_id
            label
            value=Signal::derive(move || compact(value.get(), decimals))
            on_enter=enter
        />
    }
}

/// Gives `done` the color that was entered, or tells the user what is wrong with it.
pub fn enter_color(app: App, text: &str, done: impl FnOnce(Color) + 'static) {
    read_color(text, Overrides::default(), move |color| {
        color.map_or_else(|message| app.toasts.warn(message), done)
    });
}

/// Gives `done` the one color in `text`, or a message that quotes it. Hex is read at once, and
/// anything else by the importer's worker.
pub fn read_color(
    text: &str,
    overrides: Overrides,
    done: impl FnOnce(Result<Color, String>) + 'static,
) {
    if let Some(color) = Color::from_hex(text.trim()) {
        return done(Ok(color));
    }
    let (text, done): (JsValue, Done) = (text.into(), Box::new(done));
    when_loaded(load!(tools, reader: fn(JsValue, Overrides, Done) = ask_reader), move |ask| {
        match ask {
            Some(ask) => ask(text, overrides, done),
            None => done(Err(words::part_missing().into())),
        }
    });
}

type Done = Box<dyn FnOnce(Result<Color, String>)>;

fn ask_reader(text: JsValue, overrides: Overrides, done: Done) {
    readers::read(Input::Text(text), overrides, |reply| {
        done(match reply {
            Some(Ok(import)) => match (&import.colors[..], import.skipped.first()) {
                ([found], None) => Ok(found.color),
                (_, Some(skipped)) => Err(words::skipped(skipped)),
                (several, None) => Err(words::several_colors(several.len())),
            },
            Some(Err(error)) => Err(words::import_error(&error, false)),
            None => Err(words::reader_failed().into()),
        });
    });
}
