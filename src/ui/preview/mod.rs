//! The preview's panel.

mod canvas;
mod sun_bar;

use leptos::prelude::*;
use soleil::color::Space;
use soleil::preview::{Clock, Scene, Shading};

use self::canvas::{Backend, Canvas};
use self::sun_bar::SunBar;
use super::app::{Handles, use_app};
use super::controls::{Choice, Segments, fresh};
use super::words;

/// The time of day that the page opens at: morning, with the light just turned white.
const OPENING: f32 = 12.0;
const SHADING_IDS: [&str; 3] = ["shading-sun", "shading-glossy", "shading-unlit"];

#[component]
pub fn PreviewPanel() -> impl IntoView {
    let app = use_app();
    let shading = app.settings.watch(|preferences| preferences.shading);
    let clock = RwSignal::new(Clock { seconds: OPENING, ..Clock::default() });
    let scene = Signal::derive(move || {
        let harmony = if app.handles.get() == Handles::Harmony {
            app.wheel.read().handles()
        } else {
            Vec::new()
        };
        Scene {
            slots: app
                .palette
                .read()
                .slots
                .iter()
                .map(|slot| slot.color().rgba(Space::LinearSrgb))
                .collect(),
            wheel: harmony.iter().map(|paint| paint.color().rgba(Space::LinearSrgb)).collect(),
            shading: shading.get(),
            clock: clock.get(),
            size: [0; 2],
        }
    });
    let backend = RwSignal::new(Some(Backend::first()));
    let has_backend = Memo::new(move |_| backend.get().is_some());
    let shadings = move || {
        SHADING_IDS
            .iter()
            .zip(Shading::ALL)
            .map(|(id, shading)| Choice::new(id, words::shading(shading)))
            .collect()
    };

    view! {
        <section class="panel preview" aria-label=words::preview()>
            // A canvas that one back end has tried is of no use to the next.
            {fresh(
                move || backend.get().map_or(u8::MAX, |backend| backend as u8),
                move || match backend.get() {
                    Some(trying) => {
                        view! {
                            <Canvas
                                backend=trying
                                scene
                                on_failure=move || backend.set(trying.fallback())
                            />
                        }
                            .into_any()
                    }
                    None => {
                        view! {
                            <p class="preview-missing" data-testid="preview-missing">
                                {words::no_gpu()}
                            </p>
                        }
                            .into_any()
                    }
                },
            )}
            {move || {
                has_backend
                    .get()
                    .then(|| {
                        view! {
                            <Segments
                                label=words::shading_label()
                                choices=shadings()
                                position=Signal::derive(move || {
                                    Shading::ALL.iter().position(|&each| each == shading.get())
                                })
                                on_choose=move |at: usize| {
                                    app.settings
                                        .change(
                                            &|preferences| preferences.shading = Shading::ALL[at],
                                        )
                                }
                            />
                            <SunBar clock />
                        }
                    })
            }}
        </section>
    }
}
