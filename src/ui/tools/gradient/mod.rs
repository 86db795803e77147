//! The Gradient tab: the palette's gradient, edited on a strip and written as code.

mod fitting;
mod output;
mod rail;
mod settings;
mod strip;

use leptos::prelude::*;
use soleil::color::{Ramp, Style};
use soleil::document::{Edit, GradientEdit, Pin};

use self::output::{Output, Writing};
use self::rail::{Rail, StopRow};
use self::settings::{Actions, SourceRow};
use self::strip::Lightness;
pub use self::strip::Strip;
use crate::ui::app::{App, use_app};
use crate::ui::controls::when;
use crate::ui::words;

/// What the tab's parts share.
#[derive(Clone, Copy)]
struct Bench {
    app: App,
    pins: Memo<Vec<Pin>>,
    ramp: Memo<Option<Ramp>>,
    style: Memo<Style>,
    /// The stop that the user chose last. [`Self::active`] is that, if it still exists.
    chosen: RwSignal<usize>,
    active: Memo<usize>,
}

impl Bench {
    fn edit(self, edit: GradientEdit) {
        self.app.edit(Edit::Gradient(edit));
    }
}

#[component]
pub fn GradientTab() -> impl IntoView {
    let app = use_app();
    let (pins, chosen) = (Memo::new(move |_| app.pins()), RwSignal::new(0));
    let bench = Bench {
        app,
        pins,
        ramp: Memo::new(move |_| app.ramp()),
        style: Memo::new(move |_| app.palette.read().gradient.style),
        chosen,
        active: Memo::new(move |_| chosen.get().min(pins.read().len().saturating_sub(1))),
    };
    let has_stops = move || !pins.read().is_empty();
    view! {
        <div class="tab-body gradient">
            <SourceRow bench />
            {when(has_stops, move || view! { <Editor bench /> })}
            {when(move || !has_stops(), || view! { <p class="empty">{words::no_gradient()}</p> })}
        </div>
    }
}

#[component]
fn Editor(bench: Bench) -> impl IntoView {
    let writing = Writing::new(bench);
    // The strip clips where the code will.
    let space = Memo::new(move |_| writing.target.options.read().space);
    let original = Callback::new(move |t| {
        bench.ramp.read().as_ref().map(|ramp| ramp.within(t).clipped_in(space.get()))
    });
    let stand_in = move || {
        view! {
            <Strip
                test_id="gradient-fit"
                label=words::fitted_gradient()
                color=Callback::new(move |t| writing.stand_in(t))
            />
        }
    };
    view! {
        <div class="gradient-strips">
            <Strip test_id="gradient-strip" label=words::the_gradient() color=original />
            {when(move || writing.error.get().is_some(), stand_in)}
            <Lightness ramp=bench.ramp />
            <Rail bench />
        </div>
        <StopRow bench />
        <Actions bench />
        <Output writing />
    }
}
