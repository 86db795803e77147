//! The colors under the handles, at the active handle's level.

use leptos::prelude::*;
use soleil::color::{Gamut, Model, PerceptualDisc, Spot};
use soleil::formats::number::compact;

use super::handles::Board;
use crate::platform::{browser, canvas};
use crate::ui::controls::fresh;
use crate::ui::words;

#[component]
pub fn Backdrop(board: Board) -> impl IntoView {
    // Rounding hides the last digits, which wander as a handle moves across the disc.
    let level =
        Memo::new(move |_| (board.active_handle.get().spot.level * 2000.0).round() / 2000.0);
    fresh(
        move || board.model.get() as u8,
        move || match board.model.get() {
            model if model.is_perceptual() => {
                provide_context(Cut { gamut: model.gamut(), level });
                lazy!(panels, slice: Slice())
            }
            model => view! { <Gradients model level /> }.into_any(),
        },
    )
}

/// CSS blends encoded sRGB, so hues around, white toward the center and black over both are
/// exactly HSV, at any size and with nothing to redraw.
#[component]
fn Gradients(model: Model, level: Memo<f32>) -> impl IntoView {
    // CSS goes clockwise.
    let rim = |degrees: u16| {
        model
            .color(Spot { angle: 360.0 - f32::from(degrees), radius: 1.0, level: 1.0 }, Gamut::Srgb)
            .hex()
    };
    let hues: Vec<_> =
        (0..=360).step_by(if model == Model::Rgb { 60 } else { 1 }).map(rim).collect();
    view! {
        <div class="wheel-disc" style=format!("--hues:{}", hues.join(",")) />
        <div
            class="wheel-shade"
            style=move || format!("opacity:{}", compact(1.0 - level.get(), 4))
        />
    }
}

/// Where a perceptual wheel cuts through its gamut.
#[derive(Clone)]
struct Cut {
    gamut: Gamut,
    level: Memo<f32>,
}

#[component]
fn Slice() -> impl IntoView {
    let Cut { gamut, level } = expect_context();
    let element = NodeRef::<leptos::html::Canvas>::new();
    let (disc, screen) = (PerceptualDisc::default(), gamut.min(browser::screen_gamut()));
    Effect::new(move || {
        let pixels = disc.paint(gamut, level.get(), screen);
        element
            .get()
            .iter()
            .for_each(|element| canvas::put(element, &pixels, PerceptualDisc::SIZE, screen));
    });
    let edge = move || {
        let point = |spot: Spot| spot.offset().map(|share| compact(share, 3)).join(",");
        PerceptualDisc::srgb_edge(gamut, level.get()).map(point).collect::<Vec<_>>().join(" ")
    };
    view! {
        <canvas class="wheel-slice" node_ref=element />
        {(gamut != Gamut::Srgb)
            .then(|| {
                view! {
                    <svg
                        class="wheel-edge"
                        viewBox="-1 -1 2 2"
                        role="img"
                        aria-label=words::srgb_edge()
                        data-testid="srgb-edge"
                    >
                        <polygon points=edge />
                    </svg>
                    <span class="wheel-legend">"sRGB"</span>
                }
            })}
    }
}
