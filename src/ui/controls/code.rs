//! Highlighted text. The element's text is exactly that of its lines.

use leptos::prelude::*;
use soleil::formats::{Line, Lines, Syntax, highlight};

use super::repeated;

#[component]
pub fn Code(
    lines: Memo<Lines>,
    test_id: &'static str,
    /// Without one it only decorates a text area, and takes no focus.
    #[prop(optional)]
    label: Option<&'static str>,
    /// What stands before the line that defines the slot at a position.
    #[prop(optional)]
    chip: Option<Callback<usize, AnyView>>,
) -> impl IntoView {
    let count = Memo::new(move |_| lines.read().0.len());
    let line = move |number: usize| {
        let line = Memo::new(move |_| lines.read().0.get(number).cloned());
        view! { <CodeLine line chip /> }
    };
    view! {
        <pre
            class="code"
            data-testid=test_id
            tabindex=label.map(|_| "0")
            role=label.map(|_| "group")
            aria-label=label
            aria-hidden=label.is_none().then_some("true")
        >
            {repeated(move || count.get(), line)}
        </pre>
    }
}

#[component]
fn CodeLine(line: Memo<Option<Line>>, chip: Option<Callback<usize, AnyView>>) -> impl IntoView {
    let position = Memo::new(move |_| line.read().as_ref()?.slot);
    let pieces = move || {
        let piece = |(syntax, text): (Syntax, &str)| {
            let class = match syntax {
                Syntax::Plain => return text.to_owned().into_any(),
                Syntax::Comment => "comment",
                Syntax::Keyword => "keyword",
                Syntax::Number | Syntax::Text => "literal",
            };
            view! { <span class=class>{text.to_owned()}</span> }.into_any()
        };
        line.read().iter().flat_map(|line| highlight(&line.text)).map(piece).collect_view()
    };
    view! {
        <span class="code-line">{move || Some(chip?.run(position.get()?))}{pieces}</span>
        "\n"
    }
}
