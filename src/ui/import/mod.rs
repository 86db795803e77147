//! The import dialog, where what was found is reviewed before anything changes.

mod actions;
mod guesses;
mod importer;
mod photo;
mod review;
mod surplus;

pub use importer::Importer;
use leptos::prelude::*;

use self::actions::Actions;
use self::importer::Outcome;
use self::review::Review;
use self::surplus::{Choices, Surplus, WholeExport};
use super::controls::{FileButton, Modal, fresh};
use super::words;
use crate::platform::{Program, browser};

#[component]
pub fn ImportDialog() -> impl IntoView {
    let importer: Importer = expect_context();
    Program::ReadText.start();
    on_cleanup(move || importer.clear());
    let typed = move |event: web_sys::Event| importer.read_text(&event_target_value(&event));
    let surplus = Surplus::new(importer);
    let found = move || {
        if surplus.is_exporting() {
            view! { <WholeExport surplus /> }.into_any()
        } else {
            view! { <Review importer /> }.into_any()
        }
    };
    view! {
        <Modal title=words::import_title()>
            <textarea
                class="field import-text"
                data-testid="import-text"
                aria-label=words::import_text_label()
                placeholder=words::import_placeholder()
                spellcheck="false"
                wrap="off"
                autofocus=!browser::is_touched()
                prop:value=importer.pasted
                on:input=typed
            />
            <div class="row">
                <FileButton
                    label=words::choose_file()
                    test_id="import-file"
                    on_file=move |file| importer.read_file(file)
                />
                <span class="hint import-origin">
                    {move || importer.origin.get().unwrap_or_else(|| words::drop_hint().into())}
                </span>
            </div>
            <div class="import-result" aria-busy=move || importer.is_busy.get().then_some("true")>
                {move || match importer.outcome.get() {
                    Outcome::Nothing => {
                        view! { <p class="empty">{words::import_kinds()}</p> }.into_any()
                    }
                    Outcome::Refused(message) => {
                        view! {
                            <p class="note warning" role="alert" data-testid="import-error">
                                {message}
                            </p>
                        }
                            .into_any()
                    }
                    Outcome::Found => fresh(move || surplus.is_exporting().into(), found),
                }}
            </div>
            <Choices surplus />
            <Actions importer />
        </Modal>
    }
}
