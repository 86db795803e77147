//! The gradient as code, with how far that strays.

use leptos::prelude::*;
use soleil::color::Color;
use soleil::color::curve::{Deviation, Form};
use soleil::formats::Format;
use soleil::formats::gradient::{Subject, Written};

use super::Bench;
use super::fitting::Fitting;
use crate::platform::files;
use crate::ui::app::use_app;
use crate::ui::controls::{Button, Choice, Chooser, Code, Look, rebuilt, when};
use crate::ui::tools::target::Target;
use crate::ui::{icons, words};

#[derive(Clone, Copy)]
pub struct Writing {
    pub target: Target,
    form: Memo<Form>,
    fitting: Fitting,
    written: Memo<Written>,
    /// `None` where what is written is exact.
    pub error: Memo<Option<Deviation>>,
}

impl Writing {
    pub fn new(Bench { app, ramp, .. }: Bench) -> Self {
        let target @ Target { format, options, .. } = Target::new(app, Format::for_gradients);
        let form = app.settings.watch(move |preferences| {
            if format.get().has_functions() { preferences.form } else { Form::Exact }
        });
        let dither = app.settings.watch(|preferences| preferences.dither);
        let fitting = Fitting::new(ramp, form, Memo::new(move |_| options.read().space));
        let title = Memo::new(move |_| app.palette.read().name.clone());
        let written = Memo::new(move |_| {
            let (title, fit) = (title.read(), fitting.fit.read());
            let subject =
                |ramp| Subject { title: &title, ramp, fit: fit.as_ref(), dither: dither.get() };
            let ramp = ramp.read();
            ramp.as_ref()
                .map(|ramp| format.get().write_gradient(&subject(ramp), &options.read()))
                .unwrap_or_default()
        });
        let error = Memo::new(move |_| {
            let own = written.read().stand_in.as_ref().map(|stand_in| stand_in.1);
            own.or(fitting.fit.read().as_ref().map(|fit| fit.error))
        });
        Self { target, form, fitting, written, error }
    }

    /// The color at `t` of what is written, where that is not exact.
    pub fn stand_in(self, t: f32) -> Option<Color> {
        match &*self.fitting.fit.read() {
            Some(fit) => Some(fit.curve.color(t, self.target.options.read().space)),
            None => self.written.read().stand_in.as_ref().map(|stand_in| stand_in.0.at(t)),
        }
    }
}

#[component]
pub fn Output(writing: Writing) -> impl IntoView {
    let app = use_app();
    let Writing { target, form, fitting, written, error } = writing;
    let lines = Memo::new(move |_| written.read().lines.clone());
    let copy = move || {
        app.toasts.copy(
            lines.read_untracked().text(),
            words::copied(words::gradient_format(target.format.get_untracked())),
        )
    };
    let download = move || {
        let Written { lines, file, .. } = written.get_untracked();
        let name = target
            .format
            .get_untracked()
            .file_name(&format!("{} gradient", app.palette.read_untracked().name));
        files::download(&name, &file.unwrap_or_else(|| lines.text().into_bytes()));
    };
    let flavor = move |names: Vec<&'static str>| {
        let choose = move |at| target.change(&|options| options.flavor = at);
        let flavors = Chooser::new(
            Vec::from_iter(0..names.len()),
            |at| Choice::new(names[at], names[at]),
            move || target.options.read().flavor,
            choose,
        );
        (!names.is_empty()).then(|| flavors.select(words::number_type(), "gradient-flavor"))
    };
    let verdict = move || match (error.get(), form.get()) {
        (Some(error), _) => words::deviation(error),
        (None, Form::Shortest) => words::exact_is_shortest().into(),
        (None, _) => words::exactness(target.format.get()).into(),
    };
    view! {
        <div class="row gradient-target">
            {target.selects(words::gradient_format)}
            {rebuilt(Memo::new(move |_| target.format.get().choices().flavors), flavor)}
        </div>
        <div class="row gradient-form">
            {when(
                move || target.format.get().has_functions(),
                move || view! { <FormChoice form /> },
            )}
            <Button look=Look::Primary label=words::copy() test_id="gradient-copy" on_press=copy />
            <Button
                look=Look::Icon
                icon=icons::DOWNLOAD
                label=words::download()
                test_id="gradient-download"
                on_press=download
            />
        </div>
        <p
            class="hint gradient-error"
            data-testid="gradient-error"
            aria-busy=move || fitting.is_busy.get().then_some("true")
        >
            {verdict}
        </p>
        <Code lines test_id="gradient-code" label=words::exported_code() />
    }
}

#[component]
fn FormChoice(form: Memo<Form>) -> impl IntoView {
    let settings = use_app().settings;
    let dither = settings.watch(|preferences| preferences.dither);
    let describe = |form| match form {
        Form::Exact => Choice::new("exact", words::exact()),
        Form::Shortest => Choice::new("shortest", words::shortest()),
        Form::Cosine => Choice::new("cosine", words::cosine()),
        Form::Polynomial(degree) => Choice {
            group: words::polynomial(),
            ..Choice::new(&format!("polynomial-{degree}"), &words::of_degree(degree))
        },
    };
    let forms = Chooser::new(
        [Form::Exact, Form::Shortest, Form::Cosine]
            .into_iter()
            .chain(Form::DEGREES.map(Form::Polynomial))
            .collect::<Vec<_>>(),
        describe,
        move || form.get(),
        move |form| settings.change(&|preferences| preferences.form = form),
    );
    let toggle = move || {
        let next = !dither.get_untracked();
        settings.change(&|preferences| preferences.dither = next);
    };
    view! {
        {forms.select(words::form_label(), "gradient-form")}
        <Button
            label=words::dither()
            test_id="gradient-dither"
            pressed=Signal::from(dither)
            on_press=toggle
        />
    }
}
