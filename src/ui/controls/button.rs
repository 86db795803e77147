//! Buttons.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::ui::icons::Icon;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Quiet,
    /// The icon alone. The label is its tooltip, and its name for screen readers.
    Icon,
    QuietIcon,
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] test_id: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let (class, has_text) = match look {
        Look::Plain => ("button", true),
        Look::Primary => ("button primary", true),
        Look::Quiet => ("button quiet", true),
        Look::Icon => ("button square", false),
        Look::QuietIcon => ("button square quiet", false),
    };
    let name = (!has_text).then_some(label);
    view! {
        <button
            class=class
            data-testid=test_id
            title=name
            aria-label=name
            aria-pressed=pressed.map(|pressed| move || if pressed.get() { "true" } else { "false" })
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            {icon.map(|path| view! { <Icon path /> })}
            {has_text.then_some(label)}
        </button>
    }
}

#[component]
pub fn FileButton(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] on_file: Callback<(web_sys::File,)>,
) -> impl IntoView {
    let choose = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.run((file,));
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    view! {
        <label class="button">
            {label}<input class="unseen" type="file" data-testid=test_id on:change=choose />
        </label>
    }
}
