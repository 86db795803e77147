//! Which colors are hard to tell apart, for other eyes and at other times of day.

use leptos::prelude::*;
use soleil::color::{CONFUSABLE, Color, Pair, Vision, confusable_pairs};
use soleil::formats::number::{compact, decimal};
use soleil::preview::Moment;

use super::slot_at;
use crate::ui::app::use_app;
use crate::ui::controls::{Choice, Chooser, keyed};
use crate::ui::{css, words};

#[derive(Clone, Copy)]
enum Condition {
    Eyes(Vision),
    Time(Moment),
}

impl Condition {
    fn apply(self, color: Color) -> Color {
        match self {
            Self::Eyes(vision) => vision.see(color),
            Self::Time(moment) => moment.lit(color),
        }
    }
}

#[component]
pub fn Eyes() -> impl IntoView {
    let app = use_app();
    let colors = Memo::new(move |_| {
        app.palette.read().slots.iter().map(|slot| slot.color()).collect::<Vec<_>>()
    });
    let always = Memo::new(move |_| confusable_pairs(&colors.read()));
    let describe = |vision| {
        Choice::new(
            ["typical", "protanopia", "deuteranopia", "tritanopia", "grayscale"][vision as usize],
            words::vision(vision),
        )
    };
    let visions = Chooser::new(
        Vision::ALL,
        describe,
        move || app.vision.get(),
        move |vision| app.vision.set(vision),
    );
    let times = [Moment::Dawn, Moment::Noon, Moment::Night].map(Condition::Time);
    let conditions = Vision::ALL.map(Condition::Eyes).into_iter().chain(times);
    view! {
        <div class="row">
            <span class="hint">{words::simulate()}</span>
            {visions.select(words::simulate(), "vision-kind")}
        </div>
        <p class="hint">{words::pairs_hint(&compact(CONFUSABLE, 1))}</p>
        {conditions.map(|condition| view! { <Pairs condition colors always /> }).collect_view()}
    }
}

/// `always` is the pairs that are close as they are, which no other condition lists again.
#[component]
fn Pairs(condition: Condition, colors: Memo<Vec<Color>>, always: Memo<Vec<Pair>>) -> impl IntoView {
    let app = use_app();
    let pairs = Memo::new(move |_| {
        if let Condition::Eyes(Vision::Typical) = condition {
            return always.get();
        }
        let mut pairs = confusable_pairs(
            &colors.read().iter().map(|&color| condition.apply(color)).collect::<Vec<_>>(),
        );
        let always = always.read();
        pairs.retain(|pair| always.iter().all(|known| known.positions != pair.positions));
        pairs
    });
    let keys = Memo::new(move |_| {
        pairs
            .read()
            .iter()
            .map(|pair| (pair.positions[0] << 8 | pair.positions[1]) as u64)
            .collect::<Vec<_>>()
    });
    let row = move |key: u64| {
        let positions = [key as usize >> 8, key as usize & 0xFF];
        let [first, second] = positions.map(|position| slot_at(app, position));
        let difference = Memo::new(move |_| {
            pairs
                .read()
                .iter()
                .find(|pair| pair.positions == positions)
                .map(|pair| decimal(pair.difference, 1))
        });
        view! {
            <li data-testid="vision-pair">
                <i
                    class="swatch"
                    style=move || css::stripes(
                        &[first, second].map(|slot| condition.apply(slot.read().1)),
                    )
                />
                <span>{move || format!("{} · {}", first.read().0, second.read().0)}</span>
                <code>{difference}</code>
            </li>
        }
    };
    let title = match condition {
        Condition::Eyes(vision) => words::vision(vision),
        Condition::Time(moment) => words::moment(moment),
    };
    view! {
        <section class="pairs" data-testid="vision-pairs">
            <h3>
                {title} <span class="hint">{move || words::pair_count(keys.read().len())}</span>
            </h3>
            <ul>{keyed(move || keys.get(), row)}</ul>
        </section>
    }
}
