//! What was found: the format, each color, each guess and what was skipped.

use leptos::prelude::*;
use soleil::formats::{Found, Import};
use web_sys::HtmlInputElement;

use super::guesses::Guesses;
use super::importer::Importer;
use super::photo::Photo;
use crate::ui::{css, words};

#[component]
pub fn Review(importer: Importer) -> impl IntoView {
    let summary = move || {
        let import = importer.import.read();
        import.as_ref().map(|import| {
            format!(
                "{} · {}",
                words::source(import.source),
                words::colors(importer.colors.read().len())
            )
        })
    };
    let is_photo = Memo::new(move |_| {
        importer.import.read().as_ref().is_some_and(|import| import.picture.is_some())
    });
    view! {
        <h3 data-testid="import-summary">{summary}</h3>
        <Guesses importer />
        {move || is_photo.get().then(|| view! { <Photo importer /> })}
        <Colors importer />
        {move || importer.import.read().as_ref().filter(|import| import.skipped_count > 0).map(skipped)}
    }
}

/// There may be thousands, so they share one listener and one effect.
#[component]
fn Colors(importer: Importer) -> impl IntoView {
    let list = NodeRef::<leptos::html::Div>::new();
    let color = move |(index, found): (usize, &Found)| {
        let is_ticked = importer.ticks.read_untracked().get(index) == Some(&true);
        view! {
            <label data-testid="import-color" data-hex=found.color.hex() data-name=found.name.clone() title=found.name.clone()>
                <input type="checkbox" value=index prop:checked=is_ticked />
                <span class="swatch" style=css::fill(found.color) />
                <span>{found.name.clone()}</span>
                <code class=if found.color.is_clipped() { "clipped" } else { "" }>{found.color.hex()}</code>
            </label>
        }
    };
    Effect::new(move |_| {
        let boxes = list.get()?.get_elements_by_tag_name("input");
        for (index, &is_ticked) in (0..).zip(importer.ticks.read().iter()) {
            wasm_bindgen::JsCast::unchecked_into::<HtmlInputElement>(boxes.item(index)?)
                .set_checked(is_ticked);
        }
        Some(())
    });
    let toggle = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Ok(index) = input.value().parse::<usize>() {
            importer.ticks.update(|ticks| ticks[index] = input.checked());
        }
    };
    view! { <div class="import-colors" node_ref=list on:change=toggle>{move || importer.colors.read().iter().enumerate().map(color).collect_view()}</div> }
}

fn skipped(import: &Import) -> impl IntoView + use<> {
    let unlisted = import.skipped_count - import.skipped.len();
    let lines = import
        .skipped
        .iter()
        .map(words::skipped_at_line)
        .chain((unlisted > 0).then(|| words::and_more(unlisted)));
    view! {
        <details class="import-skipped" data-testid="import-skipped" open=import.skipped_count <= 5>
            <summary>{words::skipped_count(import.skipped_count)}</summary>
            <ul>{lines.map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        </details>
    }
}
