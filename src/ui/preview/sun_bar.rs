//! Play, pause, speed and the time of day.

use std::time::Duration;

use leptos::prelude::*;
use soleil::color::Color;
use soleil::preview::{Clock, Sun};

use crate::platform::browser::now;
use crate::ui::app::use_app;
use crate::ui::controls::{Choice, Select, Slider};
use crate::ui::icons::{self, Icon};
use crate::ui::{css, words};

const SPEEDS: [(f32, &str); 5] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (8.0, "8×")];
/// How far the day goes, in its seconds, between two moves of the slider: about one pixel.
const TICK: f32 = 0.3;

#[component]
pub fn SunBar(clock: RwSignal<Clock>) -> impl IntoView {
    let app = use_app();
    let playing = app.settings.watch(|preferences| preferences.playing);
    let speed = app.settings.watch(|preferences| preferences.speed);
    // The worker keeps its own time. This is only what the slider shows.
    let seconds = RwSignal::new(clock.get_untracked().seconds);
    let set_clock = move |time: f32| {
        clock.set(Clock {
            seconds: time,
            epoch: now(),
            speed: if playing.get_untracked() { speed.get_untracked() } else { 0.0 },
        });
        seconds.set(time);
    };
    Effect::new(move || {
        let (is_playing, speed) = (playing.get(), speed.get().max(0.1));
        set_clock(clock.get_untracked().seconds_at(now()));
        let tick = move || seconds.set(clock.get_untracked().seconds_at(now()));
        if is_playing
            && let Ok(timer) = set_interval_with_handle(
                tick,
                Duration::from_millis((1000.0 * TICK / speed) as u64),
            )
        {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move |_| {
        let next = !playing.get_untracked();
        app.settings.change(&|preferences| preferences.playing = next);
    };

    view! {
        <div class="sun-bar">
            <button
                class="button square quiet"
                data-testid="sun-play"
                aria-label=words::move_the_sun()
                title=words::move_the_sun()
                aria-pressed=move || if playing.get() { "true" } else { "false" }
                on:click=toggle
            >
                {move || {
                    view! { <Icon path=if playing.get() { icons::PAUSE } else { icons::PLAY } /> }
                }}
            </button>
            <Slider
                label=words::time_of_day()
                test_id="sun-time"
                max=Sun::DAY
                step=0.0
                value=seconds
                track=css::ramp(40, &|share| Color::linear(Sun::at(share * Sun::DAY).color.into()))
                on_slide=set_clock
            />
            <span class="sun-clock">{move || wall_clock(seconds.get())}</span>
            <Select
                label=words::speed()
                test_id="sun-speed"
                choices=SPEEDS.iter().map(|(_, label)| Choice::new(label, label)).collect()
                position=Signal::derive(move || {
                    SPEEDS.iter().position(|&(each, _)| each == speed.get())
                })
                on_choose=move |at: usize| {
                    app.settings.change(&|preferences| preferences.speed = SPEEDS[at].0)
                }
            />
        </div>
    }
}

/// The sun rises at 06:00.
fn wall_clock(seconds: f32) -> String {
    let minutes = (seconds / Sun::DAY * 1440.0).round() as u32 + 360;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}
