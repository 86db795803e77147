//! Where code is going: the format, and its options. Every tab that writes code shares them.

use leptos::prelude::*;
use soleil::color::Space;
use soleil::formats::{FORMATS, Format, Options};

use crate::ui::app::App;
use crate::ui::controls::{Choice, Chooser, rebuilt};
use crate::ui::words;

#[derive(Clone, Copy)]
pub struct Target {
    app: App,
    /// Gives the format that this tab writes when any one is chosen.
    narrow: fn(&'static Format) -> &'static Format,
    pub format: Memo<&'static Format>,
    pub options: Memo<Options>,
}

impl Target {
    pub fn new(app: App, narrow: fn(&'static Format) -> &'static Format) -> Self {
        let format = app.settings.watch(move |preferences| narrow(preferences.format()));
        let options = app.settings.watch(move |preferences| preferences.options(format.get()));
        Self { app, narrow, format, options }
    }

    pub fn change(self, change: &dyn Fn(&mut Options)) {
        let (format, mut options) = (self.format.get_untracked(), self.options.get_untracked());
        change(&mut options);
        self.app.settings.change(&|preferences| preferences.set_options(format, options.clone()));
    }

    /// The lists of formats and of spaces. `name` is what this tab calls a format.
    pub fn selects(self, name: fn(&Format) -> &'static str) -> [AnyView; 2] {
        let Self { app, narrow, format, options } = self;
        let formats = Chooser::new(
            FORMATS.iter().filter(|&format| narrow(format) == format).collect::<Vec<_>>(),
            |format| Choice {
                group: words::format_group(format.group),
                ..Choice::new(format.id, name(format))
            },
            move || format.get(),
            move |format| app.settings.change(&|preferences| preferences.format = format.id.into()),
        );
        let space = move || options.read().space;
        let spaces = move |has_choice: bool| {
            if !has_choice {
                return view! { <span class="export-space">{move || words::space(space())}</span> }
                    .into_any();
            }
            let describe = |space: Space| Choice::new(space.id(), words::space(space));
            Chooser::new(Space::ALL, describe, space, move |space| {
                self.change(&|options| options.space = space)
            })
            .select(words::destination(), "export-space")
        };
        [
            formats.select(words::format(), "export-format"),
            rebuilt(Memo::new(move |_| format.get().choices().space), spaces),
        ]
    }
}
