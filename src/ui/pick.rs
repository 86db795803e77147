//! A color that the user picks for some role: a slot, a typed color, or what the role has by nature.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use soleil::color::Color;
use soleil::document::SlotId;

use super::app::{App, use_app};
use super::controls::{Choice, Chooser, TextField, enter_color, rebuilt};
use super::{css, words};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    /// Such as the sun for a light, or the sky for a backdrop.
    #[default]
    Natural,
    Slot(SlotId),
    Typed(Color),
}

impl Pick {
    /// `None` is the natural one, which a slot that is gone falls back to.
    pub fn color(self, app: App) -> Option<Color> {
        match self {
            Self::Natural => None,
            Self::Slot(id) => app.palette.read().slot(id).map(|slot| slot.color()),
            Self::Typed(color) => Some(color),
        }
    }
}

/// A list of the slots, after the `others`.
pub fn slot_select(
    label: &'static str,
    test_id: &'static str,
    others: Vec<(Pick, Choice)>,
    current: Signal<Pick>,
    on_pick: Callback<(Pick,)>,
) -> AnyView {
    let app = use_app();
    let slots = Memo::new(move |_| {
        app.palette.read().slots.iter().map(|slot| (slot.id, slot.name.clone())).collect::<Vec<_>>()
    });
    rebuilt(slots, move |slots| {
        let mut all = others.clone();
        for (at, (id, name)) in slots.iter().enumerate() {
            let choice = Choice::new(&format!("slot-{at}"), &words::slot_mention(name, at));
            all.push((Pick::Slot(*id), Choice { group: words::palette(), ..choice }));
        }
        let picks: Vec<_> = all.iter().map(|each| each.0).collect();
        let describe =
            |pick| all[picks.iter().position(|&each| each == pick).unwrap_or_default()].1.clone();
        Chooser::new(
            picks.clone(),
            describe,
            move || current.get(),
            move |pick| on_pick.run((pick,)),
        )
        .select(label, test_id)
    })
}

#[component]
pub fn Picker(
    label: &'static str,
    /// Those of the list and of the field.
    test_ids: [&'static str; 2],
    /// The name and the color of [`Pick::Natural`].
    natural: (&'static str, Signal<Color>),
    #[prop(into)] pick: Signal<Pick>,
    #[prop(into)] on_pick: Callback<(Pick,)>,
) -> impl IntoView {
    const TYPED: Pick = Pick::Typed(Color::BLACK);
    let app = use_app();
    let color = Memo::new(move |_| pick.get().color(app).unwrap_or_else(|| natural.1.get()));
    let others = vec![
        (Pick::Natural, Choice::new("natural", natural.0)),
        (TYPED, Choice::new("typed", words::typed_color())),
    ];
    let listed =
        Signal::derive(
            move || if matches!(pick.get(), Pick::Typed(_)) { TYPED } else { pick.get() },
        );
    let choose = move |(pick,)| {
        on_pick.run((if pick == TYPED { Pick::Typed(color.get_untracked()) } else { pick },))
    };
    let enter = move |text: String| {
        enter_color(app, &text, move |color| {
            on_pick.try_run((Pick::Typed(color),));
        });
    };
    view! {
        <div class="picker">
            <span>{label}</span>
            {slot_select(label, test_ids[0], others, listed, Callback::new(choose))}
            <span class="swatch" style=move || css::fill(color.get()) />
            <TextField
                class="field hex"
                test_id=Some(test_ids[1])
                label=words::hex_of(label)
                value=Signal::derive(move || color.get().hex())
                on_enter=enter
            />
        </div>
    }
}
