//! Line icons on a 16-pixel grid.

use leptos::prelude::*;

pub const CHEVRON: &str = "m4.5 6.5 3.5 3.5 3.5-3.5";
pub const CLOSE: &str = "m4 4 8 8m0-8-8 8";
pub const CODE: &str = "m5.5 4.5-3.5 3.5 3.5 3.5m5-7L14 8l-3.5 3.5";
pub const COPY: &str = "M6 3H4.5A1.5 1.5 0 0 0 3 4.5v8A1.5 1.5 0 0 0 4.5 14h7a1.5 1.5 0 0 0 1.5-1.5v-8A1.5 1.5 0 0 0 11.5 3H10M6 2h4v2.5H6z";
pub const DOWNLOAD: &str = "M8 2.5v8m-3-3 3 3 3-3M3 13.5h10";
pub const DUPLICATE: &str = "M6.5 5.5h6a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1M2.5 10V3.5a1 1 0 0 1 1-1H10";
pub const EYEDROPPER: &str = "m8 4 4 4m-3-3 2.2-2.2a1.4 1.4 0 0 1 2 2L11 7l-6 6-2.5.5L3 11z";
pub const FULL_SCREEN: &str = "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10";
pub const HELP: &str = "M5.5 5.8a2.5 2.5 0 1 1 3.6 2.3C8.4 8.4 8 8.9 8 9.7m0 2.7v.1";
pub const LOCK: &str = "M4.5 7.5h7a1 1 0 0 1 1 1v4a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1v-4a1 1 0 0 1 1-1m1 0V5a2.5 2.5 0 0 1 5 0v2.5";
pub const MINUS: &str = "M3.5 8h9";
pub const PAUSE: &str = "M5 3.5h1v9H5zm5 0h1v9h-1z";
pub const PENCIL: &str = "m3 13 .7-3 7-7a1.6 1.6 0 0 1 2.3 2.3l-7 7z";
pub const PLAY: &str = "M5 3.2v9.6L12.5 8z";
pub const PLUS: &str = "M8 3.5v9M3.5 8h9";
pub const REDO: &str = "m10.5 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h2.5";
pub const RESET: &str = "M2.8 3v3h3m-2.7-.2A5.3 5.3 0 1 1 2.8 9";
pub const SLIDERS: &str =
    "M2.5 5h5m3 0h3M9 3.5a1.5 1.5 0 1 0 .01 0M2.5 11h2m3 0h6M6 9.5a1.5 1.5 0 1 0 .01 0";
pub const THEME: &str = "M8 2.5a5.5 5.5 0 1 0 .01 0M8 2.5v11M6.7 3v10M5.4 3.5v9M4.1 4.5v7";
pub const TRASH: &str = "M3 4.5h10m-6.5 0v-2h3v2m-5.2 0 .6 9h6.2l.6-9";
pub const UNDO: &str = "m5.5 3-3 3 3 3m-3-3H10a3.5 3.5 0 0 1 0 7H7.5";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
