//! Each guess that reading made, with its switch.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use leptos::prelude::*;
use soleil::color::Space;
use soleil::formats::{Guess, Overrides};

use super::importer::Importer;
use crate::ui::controls::{Choice, Select, keyed};
use crate::ui::words;

#[component]
pub fn Guesses(importer: Importer) -> impl IntoView {
    let guesses = Memo::new(move |_| {
        importer.import.read().as_ref().map(|import| import.guesses.clone()).unwrap_or_default()
    });
    // Keyed by kind, so that a switch keeps the focus while its guess changes.
    let kinds = move || guesses.read().iter().map(kind).collect();
    let row = move |key| {
        let guess = Memo::new(move |last: Option<&Guess>| {
            let current = guesses.read().iter().copied().find(|guess| kind(guess) == key);
            current.or(last.copied()).unwrap_or(Guess::Cmyk)
        });
        view! {
            <li data-testid="import-guess">
                <span>{move || words::guess(guess.get())}</span>
                {switch(importer, guess)}
            </li>
        }
    };
    view! { <ul class="import-guesses">{keyed(kinds, row)}</ul> }
}

fn kind(guess: &Guess) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(std::mem::discriminant(guess))
}

fn switch(importer: Importer, guess: Memo<Guess>) -> Option<impl IntoView> {
    let either = |[no, yes]: [&str; 2]| vec![Choice::new("no", no), Choice::new("yes", yes)];
    let (test_id, choices, set): (_, _, fn(&mut Overrides, usize)) = match guess.get_untracked() {
        Guess::Space(..) => (
            "import-space",
            Space::ALL.map(|space| Choice::new(space.id(), words::space(space))).into(),
            |all, at| all.space = Some(Space::ALL[at]),
        ),
        Guess::Codes(_) => {
            ("import-codes", either(["0–1", "0–255"]), |all, at| all.codes = Some(at == 1))
        }
        Guess::AlphaFirst(_) => {
            ("import-alpha-first", either(["RRGGBBAA", "AARRGGBB"]), |all, at| {
                all.alpha_first = Some(at == 1)
            })
        }
        Guess::SixBits(_) => ("import-six-bits", either(["0–255", "0–63 (VGA)"]), |all, at| {
            all.six_bits = Some(at == 1)
        }),
        Guess::Transparent(_) => {
            ("import-transparent", either([words::no(), words::yes()]), |all, at| {
                all.transparent = Some(at == 1)
            })
        }
        Guess::Cmyk | Guess::Repeats(_) | Guess::MaybeCutOff | Guess::NotUnicode => return None,
    };
    let position = move || match guess.get() {
        Guess::Space(space, _) => Space::ALL.iter().position(|&each| each == space),
        Guess::Codes(yes)
        | Guess::AlphaFirst(yes)
        | Guess::SixBits(yes)
        | Guess::Transparent(yes) => Some(yes.into()),
        Guess::Cmyk | Guess::Repeats(_) | Guess::MaybeCutOff | Guess::NotUnicode => None,
    };
    Some(view! {
        <Select
            label=words::read_as()
            test_id
            choices
            position=Signal::derive(position)
            on_choose=move |at: usize| importer.switch(&|all| set(all, at))
        />
    })
}
