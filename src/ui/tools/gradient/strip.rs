//! A gradient as a picture, and its lightness as a curve.

use leptos::prelude::*;
use soleil::color::{Color, Gamut, Ramp, Space};
use soleil::formats::number::compact;

use crate::platform::browser;
use crate::platform::canvas::{self, SizeWatcher};
use crate::ui::app::{set_if_changed, use_app};
use crate::ui::words;

/// Each of the screen's pixels has the color at its own center.
#[component]
pub fn Strip(
    test_id: &'static str,
    label: &'static str,
    /// Of `t` from 0 to 1. What it reads for the first pixel is what the strip follows.
    color: Callback<f32, Option<Color>>,
) -> impl IntoView {
    let app = use_app();
    let element = NodeRef::<leptos::html::Canvas>::new();
    let width = RwSignal::new(0);
    Effect::new(move |_: Option<Option<SizeWatcher>>| {
        Some(SizeWatcher::new(&element.get()?.into(), move |[pixels, _]| {
            set_if_changed(width, &(pixels as usize))
        }))
    });
    let gamut = browser::screen_gamut();
    Effect::new(move |_| {
        let (width, vision) = (Some(width.get()).filter(|&width| width > 0)?, app.vision.get());
        let space = if gamut == Gamut::Srgb { Space::Srgb } else { Space::P3 };
        color.run(0.0)?;
        let pixel = |x: usize| {
            let seen =
                vision.see(color.run((x as f32 + 0.5) / width as f32).unwrap_or(Color::BLACK));
            seen.rgba(space).map(|channel| (channel * 255.0 + 0.5) as u8)
        };
        let pixels: Vec<_> = untrack(|| (0..width).flat_map(pixel).collect());
        canvas::put(&element.get()?, &pixels, width, gamut);
        Some(())
    });
    view! {
        <canvas
            class="gradient-strip"
            data-testid=test_id
            role="img"
            aria-label=label
            node_ref=element
        />
    }
}

#[component]
pub fn Lightness(ramp: Memo<Option<Ramp>>) -> impl IntoView {
    let points = move || {
        let samples = ramp.read().as_ref().map(|ramp| ramp.samples(48)).unwrap_or_default();
        let point = |sample: &soleil::color::Stop| {
            let lightness = sample.color.shown(Gamut::Srgb).oklab().x;
            [sample.position, 1.0 - lightness].map(|share| compact(share, 3)).join(",")
        };
        samples.iter().map(point).collect::<Vec<_>>().join(" ")
    };
    view! {
        <svg
            class="gradient-lightness"
            data-testid="gradient-lightness"
            viewBox="0 0 1 1"
            preserveAspectRatio="none"
            role="img"
            aria-label=words::lightness_curve()
        >
            <polyline points=points />
        </svg>
    }
}
