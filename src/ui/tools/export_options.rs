//! The few options of an export.

use leptos::prelude::*;
use soleil::formats::{Case, Choices, Options, Parts};

use super::target::Target;
use crate::ui::controls::{Button, Choice, Look, Menu, Segments, TextField};
use crate::ui::words;

#[component]
pub fn OptionsMenu(target: Target, choices: Choices) -> impl IntoView {
    // Each option is a position in a list of labels.
    let row = move |label: &'static str,
                    id: &str,
                    labels: Vec<String>,
                    get: fn(&Options) -> usize,
                    set: fn(&mut Options, usize)| {
        let choices = labels
            .iter()
            .enumerate()
            .map(|(at, label)| Choice::new(&format!("export-{id}-{at}"), label))
            .collect();
        view! {
            <span>{label}</span>
            <Segments
                label
                choices
                position=Signal::derive(move || Some(get(&target.options.read())))
                on_choose=move |at: usize| target.change(&|options| set(options, at))
            />
        }
    };
    let owned = |labels: &[&str]| labels.iter().map(|&label| label.to_owned()).collect::<Vec<_>>();
    let parts: Vec<_> = choices.parts.iter().map(|&parts| words::parts(parts)).collect();
    let rows = [
        (!choices.flavors.is_empty()).then(|| {
            row(
                words::number_type(),
                "flavor",
                owned(&choices.flavors),
                |options| options.flavor,
                |options, at| options.flavor = at,
            )
        }),
        choices.alpha.then(|| {
            row(
                words::components(),
                "alpha",
                owned(&["RGB", "RGBA"]),
                |options| options.alpha.into(),
                |options, at| options.alpha = at == 1,
            )
        }),
        (parts.len() > 1).then(|| {
            row(
                words::parts_label(),
                "parts",
                owned(&parts),
                |options| options.parts as usize,
                |options, at| options.parts = Parts::ALL[at],
            )
        }),
        choices.indices.then(|| {
            row(
                words::named_indices(),
                "indices",
                owned(&[words::no(), words::yes()]),
                |options| options.indices.into(),
                |options, at| options.indices = at == 1,
            )
        }),
        Some(row(
            words::naming(),
            "case",
            owned(&["camel", "Pascal", "snake", "UPPER"]),
            |options| options.case as usize,
            |options, at| options.case = Case::ALL[at],
        )),
        Some(row(
            words::decimals(),
            "decimals",
            Options::DECIMALS.map(|decimals| decimals.to_string()).collect(),
            |options| options.decimals - Options::DECIMALS.start(),
            |options, at| options.decimals = at + Options::DECIMALS.start(),
        )),
    ];
    view! {
        <Menu class="button" label=words::options() test_id="export-options">
            <div class="export-options">
                {rows} <span>{words::prefix()}</span> <div class="row">
                    <TextField
                        class="field hex"
                        test_id=Some("export-prefix")
                        label=words::prefix()
                        value=Signal::derive(move || target.options.read().prefix.clone())
                        on_enter=move |prefix: String| {
                            target.change(&|options| options.prefix.clone_from(&prefix))
                        }
                    />
                    <Button
                        look=Look::Quiet
                        label=words::reset_options()
                        on_press=move || {
                            target
                                .change(
                                    &|options| {
                                        *options = Options {
                                            space: options.space,
                                            ..target.format.get_untracked().defaults()
                                        };
                                    },
                                )
                        }
                    />
                </div>
            </div>
        </Menu>
    }
}
