//! A plain editor: a transparent text area over the same text, highlighted and numbered.

use leptos::prelude::*;
use soleil::formats::Lines;
use soleil::preview::ShaderError;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement, KeyboardEvent};

use super::Preview;
use super::sensors::Sensors;
use crate::ui::controls::{Button, Code, Look, Menu, fresh};
use crate::ui::words;

#[component]
pub fn Editor() -> impl IntoView {
    let Preview { stage, shader, .. } = expect_context();
    let text = Memo::new(move |_| {
        shader.source.get().unwrap_or_else(|| stage.get().source().unwrap_or_default().into())
    });
    let lines = Memo::new(move |_| {
        let mut lines = Lines::default();
        lines.add(&format!("{}\n", text.read()));
        lines
    });
    let area = NodeRef::<leptos::html::Textarea>::new();
    // A text that was not typed here gets a new text area. The old one's undo history would mix
    // another source into it.
    let sheet = Memo::new(move |last: Option<&u8>| {
        let is_typed =
            text.with(|text| area.get_untracked().is_some_and(|area| area.value() == *text));
        last.map_or(0, |last| last.wrapping_add((!is_typed).into()))
    });
    let text_area = move || {
        view! {
            <textarea
                data-testid="shader-source"
                aria-label=words::shader_source()
                aria-describedby="shader-error"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                wrap="off"
                node_ref=area
                prop:value=text.get()
                on:input=move |event| shader.edit(Some(event_target_value(&event)))
                on:keydown=keep_indentation
            />
        }
    };

    let can_restore = move || shader.source.read().is_none() && shader.has_discarded.get();
    let problem = move || {
        shader.error.get().map(|ShaderError { line, message }| words::shader_error(line, &message))
    };
    let entry = |(name, meaning): (&'static str, &'static str)| {
        view! {
            <dt>
                <code>{name}</code>
            </dt>
            <dd>{meaning}</dd>
        }
    };
    view! {
        <div class="editor">
            <div class="row">
                <Sensors />
                <Menu class="button quiet" label=words::shader_inputs() test_id="shader-inputs">
                    <dl>{words::shader_reference().map(entry)}</dl>
                </Menu>
                <Button
                    look=Look::Quiet
                    label=Signal::derive(move || {
                        if can_restore() { words::restore_shader() } else { words::reset_shader() }
                            .to_owned()
                    })
                    test_id="shader-reset"
                    disabled=Signal::derive(move || {
                        shader.source.read().is_none() && !can_restore()
                    })
                    on_press=move || shader.toggle_reset()
                />
            </div>
            <div class="editor-scroller">
                <div
                    class="editor-sheet"
                    style=move || {
                        shader.error.get().map(|error| format!("--error-line:{}", error.line))
                    }
                >
                    <Code lines test_id="shader-highlight" />
                    {fresh(move || sheet.get(), text_area)}
                </div>
            </div>
            <p class="editor-error" id="shader-error" data-testid="shader-error" role="status">
                {problem}
            </p>
        </div>
    }
}

/// Enter starts the new line as far in as this one, and further after a brace.
fn keep_indentation(event: KeyboardEvent) {
    let area = event_target::<HtmlTextAreaElement>(&event);
    let (true, Ok(Some(caret))) =
        (event.key() == "Enter" && !event.is_composing(), area.selection_start())
    else {
        return;
    };
    let before = String::from(js_sys::JsString::from(area.value()).slice(0, caret));
    let line = before.rsplit('\n').next().unwrap_or_default();
    let indentation = &line[..line.len() - line.trim_start().len()];
    let text = ["\n", indentation, if line.ends_with('{') { "    " } else { "" }].concat();
    // No newer call edits a text area and keeps its undo history.
    if document().unchecked_into::<HtmlDocument>().exec_command_with_show_ui_and_value(
        "insertText",
        false,
        &text,
    ) == Ok(true)
    {
        event.prevent_default();
    }
}
