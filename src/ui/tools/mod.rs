//! The tabs of tools.

mod check;
mod color;
mod convert;
mod export;
mod export_options;
mod gradient;
mod target;

use leptos::prelude::*;

pub use self::export::Exporter;
pub use self::gradient::Strip;
use super::app::use_app;
use super::controls::{Choice, Chooser, fresh};
use super::settings::Tab;
use super::words;

const TABS: [Tab; 5] = [Tab::Color, Tab::Convert, Tab::Gradient, Tab::Check, Tab::Export];
const TEST_IDS: [&str; 5] = ["tab-color", "tab-convert", "tab-gradient", "tab-check", "tab-export"];

#[component]
pub fn ToolsPanel() -> impl IntoView {
    let app = use_app();
    let tab = app.settings.watch(|preferences| preferences.tab);
    let tabs = Chooser::new(
        TABS,
        |tab| Choice::new(TEST_IDS[tab as usize], words::tab(tab)),
        move || tab.get(),
        move |tab| app.settings.change(&|preferences| preferences.tab = tab),
    );
    let content = move || match tab.get() {
        Tab::Color => lazy!(tools, color_tab: color::ColorTab()),
        Tab::Convert => lazy!(tools, convert_tab: convert::ConvertTab()),
        Tab::Gradient => lazy!(tools, gradient_tab: gradient::GradientTab()),
        Tab::Check => lazy!(tools, check_tab: check::CheckTab()),
        Tab::Export => lazy!(panels, export_tab: export::ExportTab()),
    };
    view! {
        <section class="panel tools" aria-label=words::tools()>
            {tabs.segments(words::tools())}
            {fresh(move || tab.get() as u8, content)}
        </section>
    }
}
