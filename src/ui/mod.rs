//! The Leptos components, a file or folder per panel. No color math or parsing happens here.

#[macro_use]
mod lazy;

mod app;
mod controls;
mod css;
mod gesture;
mod header;
mod icons;
mod import;
mod library;
mod notices;
mod page;
mod palette;
mod pick;
mod preview;
mod settings;
mod shortcuts;
mod tools;
mod turns;
mod wheel;
mod words;

use leptos::prelude::*;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    // `index.html` draws the empty panels until now.
    document().get_element_by_id("frame").iter().for_each(web_sys::Element::remove);
    mount_to_body(page::Root);
}

/// Fetches the rest, now that the first screen has all that it needs. `preview` names the worker
/// that draws here, if one does.
fn settle(preview: &str) {
    lazy::fetch_tools();
    crate::platform::offline::keep(preview);
}
