//! Exported text, highlighted. The element's text is exactly what Copy copies.

use leptos::prelude::*;
use soleil::formats::{Export, Line, Syntax, highlight};

use super::export::Target;
use crate::ui::app::use_app;
use crate::ui::controls::repeated;
use crate::ui::{css, words};

#[component]
pub fn Code(target: Target, export: Memo<Option<Export>>) -> impl IntoView {
    let line = move |number: usize| match &*export.read() {
        Some(Export::Text(lines)) => lines.0.get(number).cloned(),
        _ => None,
    };
    let count = Memo::new(move |_| match &*export.read() {
        Some(Export::Text(lines)) => lines.0.len(),
        _ => 0,
    });
    view! {
        <pre
            class="code"
            data-testid="export-code"
            tabindex="0"
            role="group"
            aria-label=words::exported_code()
        >
            {repeated(
                move || count.get(),
                move |number| view! { <CodeLine target line=Memo::new(move |_| line(number)) /> },
            )}
        </pre>
    }
}

#[component]
fn CodeLine(target: Target, line: Memo<Option<Line>>) -> impl IntoView {
    let app = use_app();
    let position = Memo::new(move |_| line.read().as_ref()?.slot);
    let chip = move |position: usize| {
        let color =
            Memo::new(move |_| app.palette.read().slots.get(position).map(|slot| slot.color()));
        // One stop for the Tab key, and not forty.
        let is_selected = move || {
            app.chosen.get().and_then(|id| app.palette.read().position(id)).unwrap_or_default()
                == position
        };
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
                tabindex=move || if is_selected() { "0" } else { "-1" }
                title=words::copy_literal()
                aria-label=words::copy_literal()
                style=move || color.get().map(css::fill)
                on:click=copy
            />
        }
    };
    let pieces = move || {
        let piece = |(syntax, text): (Syntax, &str)| {
            let class = match syntax {
                Syntax::Plain => "",
                Syntax::Comment => "comment",
                Syntax::Keyword => "keyword",
                Syntax::Number | Syntax::Text => "literal",
            };
            view! { <span class=class>{text.to_owned()}</span> }
        };
        line.read().iter().flat_map(|line| highlight(&line.text)).map(piece).collect_view()
    };
    view! {
        <span class="code-line">{move || position.get().map(chip)}{pieces}</span>
        "\n"
    }
}
