//! The service worker, which keeps the site for use without a network.

use leptos::prelude::window;

use super::browser::property;

/// Keeps the site, with the preview's worker of this name. A page that is served without HTTPS is
/// offered no service worker, and a debug build must never come from a cache.
pub fn keep(preview: &str) {
    if !cfg!(debug_assertions) && property(&window().navigator(), "serviceWorker").is_some() {
        let registering = window()
            .navigator()
            .service_worker()
            .register(&format!("offline.js?preview={preview}"));
        // It fails where storage is blocked, and the page then works online as before.
        leptos::task::spawn_local(async { drop(registering.await) });
    }
}
