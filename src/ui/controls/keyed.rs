//! Keyed lists. They all go through one `For`, whose code the page would otherwise carry once for each.

use leptos::prelude::*;

/// One view for each key, built when the key appears and kept until it goes.
pub fn keyed<V: IntoView + 'static>(
    keys: impl Fn() -> Vec<u64> + Send + Sync + 'static,
    item: impl Fn(u64) -> V + Send + Sync + 'static,
) -> AnyView {
    list(Signal::derive(keys), Callback::new(move |key| item(key).into_any()))
}

/// One view for each number below `count`.
pub fn repeated<V: IntoView + 'static>(
    count: impl Fn() -> usize + Send + Sync + 'static,
    item: impl Fn(usize) -> V + Send + Sync + 'static,
) -> AnyView {
    keyed(move || (0..count() as u64).collect(), move |key| item(key as usize))
}

/// A view that is built anew when `key` changes. A plain reactive view would reuse the old elements,
/// along with their text, focus and drawing context.
pub fn fresh<V: IntoView + 'static>(
    key: impl Fn() -> u8 + Send + Sync + 'static,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    keyed(move || vec![key().into()], move |_| untrack(&view))
}

fn list(keys: Signal<Vec<u64>>, item: Callback<u64, AnyView>) -> AnyView {
    view! { <For each=move || keys.get() key=|&key| key children=move |key| item.run(key) /> }
        .into_any()
}

/// A view of `source`'s value that is built anew whenever that changes.
pub fn rebuilt<T: Clone + Send + Sync + 'static, V: IntoView + 'static>(
    source: Memo<T>,
    view: impl Fn(T) -> V + Send + Sync + 'static,
) -> AnyView {
    let turn = Memo::new(move |last: Option<&u8>| {
        source.with(|_| last.map_or(0, |last| last.wrapping_add(1)))
    });
    fresh(move || turn.get(), move || view(source.get()))
}

/// A view that is there while `condition` holds.
pub fn when<V: IntoView + 'static>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    repeated(move || holds.get().into(), move |_| untrack(&view))
}
