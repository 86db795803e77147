//! Views whose code is fetched apart from the page's, so that the wheel need not wait for it.
//!
//! `scripts/lib/finish-site` moves all that only such a view reaches into a file for its part:
//! `panels` is fetched at once, and `tools` when it is first needed or the preview has drawn.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::controls::fresh;
use super::words;

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

/// `load!(part, name: Type = value)` gives a [`Loading`] of a function that lives in that part.
macro_rules! load {
    ($part:ident, $name:ident: $type:ty = $function:expr) => {{
        #[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split($part, fallible))]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($function)
        }
        #[cfg(debug_assertions)]
        let $name = || std::future::ready($name());
        Box::pin($name()) as $crate::ui::lazy::Loading<$type>
    }};
}

/// `lazy!(part, name: view)` is the view, once that part is there.
macro_rules! lazy {
    ($part:ident, $name:ident: $view:expr) => {
        $crate::ui::lazy::deferred(load!($part, $name: fn() -> AnyView = || $view.into_any()))
    };
}

/// Calls `then` at once if the part is there, and else when it is. `None` if it cannot be fetched.
pub fn when_loaded<T: 'static>(mut loading: Loading<T>, then: impl FnOnce(Option<T>) + 'static) {
    match loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => then(result.ok()),
        Poll::Pending => leptos::task::spawn_local(async move { then(loading.await.ok()) }),
    }
}

pub fn deferred(loading: Loading<fn() -> AnyView>) -> AnyView {
    let build = RwSignal::new(None);
    let missing = || {
        view! {
            <p class="empty part-missing" role="alert">
                {words::part_missing()}
            </p>
        }
        .into_any()
    };
    when_loaded(loading, move |view| build.set(Some(view.unwrap_or(missing))));
    fresh(move || build.read().is_some().into(), move || build.get().map(|build| build()))
}

pub fn fetch_tools() {
    when_loaded(load!(tools, nothing: fn() = || ()), |_| ());
}
