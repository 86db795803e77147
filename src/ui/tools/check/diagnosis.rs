//! Why a color looks wrong.

use leptos::prelude::*;
use soleil::color::{Cause, Color, Space, diagnose};
use soleil::formats::{Format, Options, Overrides};

use super::Snippet;
use crate::platform::Program;
use crate::ui::app::use_app;
use crate::ui::controls::{Button, read_color, rebuilt, when};
use crate::ui::settings::Tab;
use crate::ui::tools::target::Target;
use crate::ui::turns::Turns;
use crate::ui::{css, words};

/// What was typed: nothing yet, a color, or what is wrong with it.
type Entry = RwSignal<Option<Result<Color, String>>>;

#[component]
pub fn Diagnosis() -> impl IntoView {
    Program::ReadText.start();
    let [wanted, seen]: [Entry; 2] = [(); 2].map(|()| RwSignal::new(None));
    let colors = Memo::new(move |_| Some((wanted.get()?.ok()?, seen.get()?.ok()?)));
    let verdict = move |colors: Option<(Color, Color)>| {
        let note = |test_id, text| {
            view! {
                <p class="note" data-testid=test_id>
                    {text}
                </p>
            }
            .into_any()
        };
        let Some((wanted, seen)) = colors else {
            return view! { <p class="hint">{words::diagnosis_hint()}</p> }.into_any();
        };
        match diagnose(wanted, seen) {
            None => note("check-same", words::same_color()),
            Some(causes) if causes.is_empty() => note("check-none", words::no_cause()),
            Some(causes) => view! {
                {(causes.len() > 1)
                    .then(|| view! { <p class="hint">{words::several_causes()}</p> })}
                {causes.into_iter().map(|cause| view! { <Finding cause wanted /> }).collect_view()}
            }
            .into_any(),
        }
    };
    view! {
        <div class="diagnosis-fields">
            <Field id="check-wanted" label=words::color_wanted() example="#00BCD4" entry=wanted />
            <Field id="check-seen" label=words::color_seen() example="#00DFEB" entry=seen />
        </div>
        <div class="diagnosis" role="status">
            {rebuilt(colors, verdict)}
        </div>
    }
}

#[component]
fn Field(
    id: &'static str,
    label: &'static str,
    example: &'static str,
    entry: Entry,
) -> impl IntoView {
    let turns = Turns::default();
    let read = move |event: web_sys::Event| {
        let (is_latest, text) = (turns.take(), event_target_value(&event));
        if text.trim().is_empty() {
            return entry.set(None);
        }
        read_color(&text, Overrides::default(), move |result| {
            if is_latest() {
                entry.set(Some(result));
            }
        });
    };
    let problem = move || entry.get().and_then(Result::err);
    view! {
        <div>
            <span class="swatch" style=move || entry.get().and_then(Result::ok).map(css::fill) />
            <label for=id>{label}</label>
            <input
                class="field hex"
                id=id
                data-testid=id
                placeholder=example
                spellcheck="false"
                autocomplete="off"
                aria-invalid=move || problem().map(|_| "true")
                on:input=read
            />
            {when(move || problem().is_some(), move || view! { <p class="hint">{problem}</p> })}
        </div>
    }
}

#[component]
fn Finding(cause: Cause, wanted: Color) -> impl IntoView {
    let app = use_app();
    // Only bare numbers have a destination to get wrong.
    let target = Target::new(app, |format| {
        let has_choice = |format: &&Format| format.choices().space;
        [format, format.for_gradients()]
            .into_iter()
            .find(has_choice)
            .or(Format::find("glsl"))
            .unwrap_or(format)
    });
    let code = Memo::new(move |_| {
        let options = target.options.get();
        let remedy = cause.remedy(wanted);
        match cause {
            Cause::ReadAlphaFirst | Cause::ReadAlphaLast => {
                format!("0x{:08X}", u32::from_be_bytes(remedy.codes()))
            }
            _ => target.format.get().literal(
                remedy,
                &Options { space: cause.destination().unwrap_or(options.space), ..options },
            ),
        }
    });
    let choose = move |space: Space| {
        let open = move || {
            let id = target.format.get_untracked().id;
            target.change(&|options| options.space = space);
            app.settings.change(&|preferences| {
                (preferences.format, preferences.tab) = (id.into(), Tab::Export)
            });
        };
        view! {
            <Button
                label=words::export_as(words::space(space))
                test_id="check-destination"
                on_press=open
            />
        }
    };
    let (title, advice) = words::cause(cause);
    view! {
        <article class="note finding" data-testid="check-cause">
            <h3>{title}</h3>
            <p>{advice}</p>
            <Snippet test_id="check-literal" code />
            {cause.destination().map(choose)}
        </article>
    }
}
