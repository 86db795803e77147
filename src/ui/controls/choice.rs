//! One of a few. Both controls deal in positions, so that one copy of their code serves every type.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

#[derive(Clone)]
pub struct Choice {
    /// An option's `value`, or a segment's test id.
    pub id: String,
    pub label: String,
    /// Consecutive options of one group stand under its heading.
    pub group: &'static str,
}

impl Choice {
    pub fn new(id: &str, label: &str) -> Self {
        Self { id: id.into(), label: label.into(), group: "" }
    }
}

#[component]
pub fn Select(
    label: &'static str,
    test_id: &'static str,
    choices: Vec<Choice>,
    #[prop(into)] position: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let group = |choices: &[Choice]| {
        let option = |choice: &Choice| view! { <option value=choice.id.clone()>{choice.label.clone()}</option> };
        let options = choices.iter().map(option).collect_view();
        match choices[0].group {
            "" => options.into_any(),
            heading => view! { <optgroup label=heading>{options}</optgroup> }.into_any(),
        }
    };
    let select = NodeRef::<leptos::html::Select>::new();
    // This must wait until the options exist.
    Effect::new(move |_| {
        select
            .get()
            .map(|select| select.set_selected_index(position.get().unwrap_or_default() as i32))
    });
    let choose = move |event: web_sys::Event| {
        on_choose.run((event_target::<HtmlSelectElement>(&event).selected_index() as usize,))
    };
    view! {
        <select
            class="select"
            aria-label=label
            title=label
            data-testid=test_id
            node_ref=select
            on:change=choose
        >
            {choices.chunk_by(|one, other| one.group == other.group).map(group).collect_view()}
        </select>
    }
}

#[component]
pub fn Segments(
    label: &'static str,
    choices: Vec<Choice>,
    #[prop(into)] position: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let segment = move |(at, choice): (usize, Choice)| {
        let pressed = move || if position.get() == Some(at) { "true" } else { "false" };
        view! {
            <button
                data-testid=choice.id
                aria-pressed=pressed
                on:click=move |_| on_choose.run((at,))
            >
                {choice.label}
            </button>
        }
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            {choices.into_iter().enumerate().map(segment).collect_view()}
        </div>
    }
}

/// One of the values of a type, which can be shown as either control.
pub struct Chooser {
    choices: Vec<Choice>,
    position: Signal<Option<usize>>,
    on_choose: Callback<(usize,)>,
}

impl Chooser {
    pub fn new<T: Copy + PartialEq + Send + Sync + 'static>(
        values: impl Into<Vec<T>>,
        describe: impl Fn(T) -> Choice,
        current: impl Fn() -> T + Send + Sync + 'static,
        choose: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        let values = values.into();
        let offered = values.clone();
        Self {
            choices: values.iter().copied().map(describe).collect(),
            position: Signal::derive(move || {
                let current = current();
                values.iter().position(|&value| value == current)
            }),
            on_choose: Callback::new(move |(at,): (usize,)| choose(offered[at])),
        }
    }

    pub fn select(self, label: &'static str, test_id: &'static str) -> AnyView {
        let Self { choices, position, on_choose } = self;
        view! { <Select label test_id choices position on_choose /> }.into_any()
    }

    pub fn segments(self, label: &'static str) -> AnyView {
        let Self { choices, position, on_choose } = self;
        view! { <Segments label choices position on_choose /> }.into_any()
    }
}
