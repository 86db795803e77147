//! The Color tab: the selected slot, in every notation.

use leptos::prelude::*;
use soleil::color::{Channel, Color, Gamut, Notation, Paint};
use soleil::document::Edit;

use crate::platform::browser;
use crate::ui::app::{App, use_app};
use crate::ui::controls::{Button, Look, NumberField, Slider, TextField, enter_color};
use crate::ui::{css, icons, words};

const ALPHA: Channel = Channel { symbol: "A", max: 1.0, step: 0.01, decimals: 5 };
const INTENSITY: Channel = Channel { symbol: "EV", max: 8.0, step: 0.1, decimals: 2 };

#[component]
pub fn ColorTab() -> impl IntoView {
    let app = use_app();
    let has_slot = Memo::new(move |_| app.selected.read().is_some());
    move || {
        if has_slot.get() {
            Editor().into_any()
        } else {
            view! { <p class="empty">{words::no_slot()}</p> }.into_any()
        }
    }
}

fn repaint(app: App, paint: Paint) {
    if let Some(slot) = app.selected.get_untracked() {
        app.edit(Edit::Repaint(slot.id, paint));
    }
}

#[component]
fn Editor() -> impl IntoView {
    let app = use_app();
    let paint = Memo::new(move |_| {
        app.selected.read().as_ref().map_or(Color::BLACK.into(), |slot| slot.paint)
    });
    let color = Signal::derive(move || paint.get().color());
    let name = Memo::new(move |_| {
        app.selected.read().as_ref().map(|slot| slot.name.clone()).unwrap_or_default()
    });
    // A color may arrive after the user has selected another slot.
    let enter = move |text: String| {
        let Some(slot) = app.selected.get_untracked() else { return };
        enter_color(app, &text, move |color| app.edit(Edit::Repaint(slot.id, color.into())));
    };
    let eyedrop = move || {
        let Some(slot) = app.selected.get_untracked() else { return };
        leptos::task::spawn_local(async move {
            let Some(picked) = browser::eyedrop().await else { return };
            enter_color(app, &picked, move |color| {
                app.edit(Edit::Repaint(slot.id, slot.paint.with_surface(color)))
            });
        });
    };
    let notation = move |notation: Notation| {
        let row = move |(at, channel): (usize, Channel)| {
            let label = format!("{} {}", words::notation(notation), channel.symbol);
            let value = Signal::derive(move || notation.read(paint.get())[at]);
            view! {
                <Row
                    label
                    channel
                    paint
                    value
                    write=Callback::new(move |(paint, value)| notation.write(paint, at, value))
                />
            }
        };
        let note = Memo::new(move |_| words::notation_note(notation, paint.get()));
        view! {
            <fieldset class="channels">
                <legend>{words::notation(notation)}<span>{note}</span></legend>
                {notation.channels().into_iter().enumerate().map(row).collect_view()}
            </fieldset>
        }
    };
    view! {
        <div class="color-tab">
            <div class="row">
                <span class="swatch color-sample" style=move || css::fill(color.get()) />
                <h2 class="color-name">{name}</h2>
                <TextField
                    class="field hex"
                    test_id=Some("color-hex")
                    label=words::hex_label()
                    value=Signal::derive(move || color.get().hex())
                    on_enter=enter
                />
                {browser::has_eyedropper()
                    .then(|| {
                        view! {
                            <Button
                                look=Look::Icon
                                icon=icons::EYEDROPPER
                                label=words::eyedropper()
                                test_id="eyedropper"
                                on_press=eyedrop
                            />
                        }
                    })}
            </div>
            <Badge paint />
            {Notation::ALL.map(notation)}
            <fieldset class="channels">
                <legend>{words::alpha_and_intensity()}<span>{words::in_stops()}</span></legend>
                <Row
                    label=words::alpha().into()
                    channel=ALPHA
                    paint
                    value=Signal::derive(move || color.get().alpha())
                    write=Callback::new(|(paint, alpha)| Paint::with_alpha(paint, alpha))
                />
                <Row
                    label=words::intensity().into()
                    channel=INTENSITY
                    paint
                    value=Signal::derive(move || paint.get().stops())
                    write=Callback::new(|(paint, stops)| Paint::with_stops(paint, stops))
                />
            </fieldset>
        </div>
    }
}

/// It always takes the same room, so that no slider moves from under the pointer.
#[component]
fn Badge(paint: Memo<Paint>) -> impl IntoView {
    let app = use_app();
    let gamut = Memo::new(move |_| paint.get().surface().gamut());
    let is_clipped = Memo::new(move |_| paint.get().color().is_clipped());
    let content = move || {
        let (is_wide, is_clipped) = (gamut.get() != Some(Gamut::Srgb), is_clipped.get());
        let fit = move || repaint(app, paint.get_untracked().fit_to_srgb());
        view! {
            <span class=if is_clipped { "badge raised" } else { "badge" } data-testid="color-gamut">
                {if is_clipped && !is_wide {
                    words::above_one()
                } else {
                    words::gamut(gamut.get())
                }}
            </span>
            <span class="hint">{if is_clipped { words::hex_is_clipped() } else { "" }}</span>
            {is_wide
                .then(|| {
                    view! { <Button label=words::fit_to_srgb() test_id="color-fit" on_press=fit /> }
                })}
        }
    };
    view! { <div class="row color-badge">{content}</div> }
}

/// One number of the paint. `write` gives a paint with that number changed.
#[component]
fn Row(
    label: String,
    channel: Channel,
    paint: Memo<Paint>,
    value: Signal<f32>,
    write: Callback<(Paint, f32), Paint>,
) -> impl IntoView {
    let app = use_app();
    let with = move |value: f32| write.run((paint.get_untracked(), value));
    let slide = move |value: f32| {
        if let Some(slot) = app.selected.get_untracked() {
            app.adjust(Edit::Repaint(slot.id, with(value)));
        }
    };
    let track = move || {
        // Only alpha's own track shows what is behind it.
        let paint = paint.get().with_alpha(1.0);
        let ramp = css::ramp(if channel.symbol == "H" { 12 } else { 6 }, &|share| {
            write.run((paint, share * channel.max)).color()
        });
        if channel == ALPHA { format!("{ramp},var(--check-pattern)") } else { ramp }
    };
    view! {
        <div class="channel">
            <span aria-hidden="true">{channel.symbol}</span>
            <Slider
                label=label.clone()
                max=channel.max
                step=channel.step
                value
                track=Signal::derive(track)
                on_slide=slide
            />
            <NumberField
                label
                value
                decimals=channel.decimals
                on_enter=Callback::new(move |(value,)| repaint(app, with(value)))
            />
        </div>
    }
}
