//! The tabs of tools.

mod code;
mod color;
mod convert;
mod export;
mod export_options;

use leptos::prelude::*;

use self::color::ColorTab;
use self::convert::ConvertTab;
use self::export::ExportTab;
use super::app::use_app;
use super::controls::{Choice, Segments, fresh};
use super::settings::Tab;
use super::words;

const TABS: [(Tab, &str); 3] =
    [(Tab::Color, "tab-color"), (Tab::Convert, "tab-convert"), (Tab::Export, "tab-export")];

#[component]
pub fn ToolsPanel() -> impl IntoView {
    let app = use_app();
    let tab = app.settings.watch(|preferences| preferences.tab);
    view! {
        <section class="panel tools" aria-label=words::tools()>
            <Segments
                label=words::tools()
                choices=TABS.iter().map(|&(tab, id)| Choice::new(id, words::tab(tab))).collect()
                position=Signal::derive(move || {
                    TABS.iter().position(|&(each, _)| each == tab.get())
                })
                on_choose=move |at: usize| {
                    app.settings.change(&|preferences| preferences.tab = TABS[at].0)
                }
            />
            {fresh(
                move || tab.get() as u8,
                move || match tab.get() {
                    Tab::Color => view! { <ColorTab /> }.into_any(),
                    Tab::Convert => view! { <ConvertTab /> }.into_any(),
                    Tab::Export => view! { <ExportTab /> }.into_any(),
                },
            )}
        </section>
    }
}
