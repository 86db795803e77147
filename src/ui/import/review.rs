//! What was found: the format, each color, each guess and what was skipped.

use leptos::prelude::*;
use soleil::formats::{Found, Import};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::guesses::Guesses;
use super::importer::Importer;
use super::photo::Photo;
use crate::ui::controls::when;
use crate::ui::tools::Strip;
use crate::ui::{css, words};

/// Whole rows, at both of the numbers of columns in `import.css`.
const GROUP: usize = 48;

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
    let ramp =
        Memo::new(move |_| importer.gradient().and_then(|gradient| gradient.ramp(gradient.own())));
    let strip = move || {
        let color = Callback::new(move |t| ramp.read().as_ref().map(|ramp| ramp.within(t)));
        view! { <Strip test_id="import-strip" label=words::the_gradient() color /> }
    };
    view! {
        <h3 data-testid="import-summary">{summary}</h3>
        <Guesses importer />
        {move || is_photo.get().then(|| view! { <Photo importer /> })}
        {when(move || ramp.read().is_some(), strip)}
        <Colors importer />
        {move || {
            importer.import.read().as_ref().filter(|import| import.skipped_count > 0).map(skipped)
        }}
    }
}

/// There may be ten thousand, so they are one piece of HTML, with one listener and one effect.
#[component]
fn Colors(importer: Importer) -> impl IntoView {
    let list = NodeRef::<leptos::html::Div>::new();
    // What the boxes show, so that a click sets none of the others again.
    let checked = StoredValue::new(Vec::new());
    Effect::new(move |_| {
        let html = markup(&importer.colors.read(), &importer.ticks.read_untracked());
        list.get()?.set_inner_html(&html);
        checked.set_value(importer.ticks.get_untracked());
        Some(())
    });
    Effect::new(move |_| {
        let (ticks, mut checked) = (importer.ticks.read(), checked.write_value());
        let boxes = list.get()?.get_elements_by_tag_name("input");
        for (index, (&is_ticked, is_checked)) in (0..).zip(ticks.iter().zip(checked.iter_mut())) {
            if std::mem::replace(is_checked, is_ticked) != is_ticked {
                boxes.item(index)?.unchecked_into::<HtmlInputElement>().set_checked(is_ticked);
            }
        }
        Some(())
    });
    let toggle = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Ok(index) = input.value().parse::<usize>() {
            importer.ticks.update(|ticks| ticks[index] = input.checked());
        }
    };
    view! { <div class="import-colors" node_ref=list on:change=toggle /> }
}

/// The colors in groups, which the browser lays out only as they come into view.
fn markup(colors: &[Found], ticks: &[bool]) -> String {
    let mut html = String::new();
    for (index, (found, &is_ticked)) in colors.iter().zip(ticks).enumerate() {
        let (hex, fill) = (found.color.hex(), css::fill(found.color));
        let name = found.name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let checked = if is_ticked { "checked" } else { "" };
        let class = if found.color.is_clipped() { "clipped" } else { "" };
        html += if index % GROUP == 0 { "<div>" } else { "" };
        html += &format!(
            r#"<label data-testid="import-color" data-hex="{hex}" data-name="{name}" title="{name}"><input type="checkbox" value="{index}" {checked}><i class="swatch" style="{fill}"></i><span>{name}</span><code class="{class}">{hex}</code></label>"#
        );
        html += if index % GROUP == GROUP - 1 { "</div>" } else { "" };
    }
    html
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
