//! Play, pause, speed and the time of day.

use std::time::Duration;

use leptos::prelude::*;
use soleil::color::Color;
use soleil::preview::{Clock, Moment, Sun};

use super::Preview;
use crate::platform::browser::now;
use crate::ui::controls::{Choice, Chooser, Slider};
use crate::ui::icons::{self, Icon};
use crate::ui::{css, words};

const SPEEDS: [(f32, &str); 5] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (8.0, "8×")];
/// How far the day goes, in its seconds, between two moves of the slider: about one pixel.
const TICK: f32 = 0.3;

#[component]
pub fn SunBar() -> impl IntoView {
    let preview @ Preview { app, clock, .. } = expect_context();
    let playing = app.settings.watch(|preferences| preferences.playing);
    let speed = app.settings.watch(|preferences| preferences.speed);
    // The worker keeps its own time. This is only what the slider shows.
    let seconds = app.seconds;
    let set_clock = move |time: f32| preview.set_time(time);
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

    let describe = |speed| {
        SPEEDS
            .iter()
            .find(|each| each.0 == speed)
            .map_or_else(|| Choice::new("", ""), |(_, label)| Choice::new(label, label))
    };
    let speeds = Chooser::new(
        SPEEDS.map(|each| each.0),
        describe,
        move || speed.get(),
        move |speed| app.settings.change(&|preferences| preferences.speed = speed),
    );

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
                value=Signal::derive(move || {
                    if seconds.get() > Sun::DAY { seconds.get() % Sun::DAY } else { seconds.get() }
                })
                track=css::ramp(40, &|share| Color::linear(Sun::at(share * Sun::DAY).color.into()))
                on_slide=set_clock
            />
            <span class="sun-clock">{move || wall_clock(seconds.get())}</span>
            {speeds.select(words::speed(), "sun-speed")}
        </div>
    }
}

impl Preview {
    fn set_time(self, seconds: f32) {
        let preferences = self.app.settings.now();
        self.clock.set(Clock {
            seconds,
            epoch: now(),
            speed: if preferences.playing { preferences.speed } else { 0.0 },
        });
        self.app.seconds.set(seconds);
    }
}

/// The selected color at four times of day, each of which takes the sun there.
#[component]
pub fn DayStrip() -> impl IntoView {
    let preview @ Preview { app, .. } = expect_context();
    let color = Memo::new(move |_| app.selected.read().as_ref().map(|slot| slot.color()));
    let moment = move |moment: Moment| {
        view! {
            <button data-testid="day-moment" on:click=move |_| preview.set_time(moment.seconds())>
                <i
                    class="swatch"
                    style=move || color.get().map(|color| app.fill(moment.lit(color)))
                />
                {words::moment(moment)}
            </button>
        }
    };
    view! {
        <div
            class="day-strip"
            role="group"
            aria-label=words::through_the_day()
            title=words::through_the_day()
        >
            {Moment::ALL.map(moment)}
        </div>
    }
}

/// The sun rises at 06:00.
fn wall_clock(seconds: f32) -> String {
    let minutes = (seconds / Sun::DAY * 1440.0).round() as u32 + 360;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}
