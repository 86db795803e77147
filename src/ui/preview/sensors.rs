//! The microphone and the device's tilt, for a user's shader. Only a click here asks for either.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::Preview;
use crate::platform::senses::{Microphone, allow_tilt};
use crate::ui::controls::{Button, Look};
use crate::ui::words;

/// Both stop when the editor closes, since nothing would then show that they are on.
#[component]
pub fn Sensors() -> impl IntoView {
    let Preview { app, senses, .. } = expect_context();
    let microphone = StoredValue::new_local(None::<Microphone>);
    let (hears, feels) = (RwSignal::new(false), RwSignal::new(false));
    let toggle_microphone = move || {
        leptos::task::spawn_local(async move {
            let wanted = !hears.get_untracked();
            let opened = if wanted { Microphone::open().await } else { None };
            if wanted && opened.is_none() {
                app.toasts.warn(words::microphone_refused().into());
            }
            hears.try_set(opened.is_some());
            microphone.try_set_value(opened);
        });
    };
    let toggle_tilt = move || {
        leptos::task::spawn_local(async move {
            let wanted = !feels.get_untracked();
            let is_allowed = wanted && allow_tilt().await;
            if wanted && !is_allowed {
                app.toasts.warn(words::tilt_refused().into());
            }
            feels.try_set(is_allowed);
        });
    };
    Effect::new(move || {
        let listen = move || {
            senses.write().microphone =
                microphone.read_value().as_ref().map_or(0.0, Microphone::level)
        };
        if let Some(Ok(timer)) =
            hears.get().then(|| set_interval_with_handle(listen, Duration::from_millis(33)))
        {
            on_cleanup(move || {
                timer.clear();
                senses.try_update(|senses| senses.microphone = 0.0);
            });
        }
    });
    Effect::new(move || {
        if feels.get() {
            let listener = window_event_listener(ev::deviceorientation, move |event| {
                let share = |degrees: f64| (degrees as f32 / 90.0).clamp(-1.0, 1.0);
                // A device with no sensor says so with one empty event.
                if let (Some(gamma), Some(beta)) = (event.gamma(), event.beta()) {
                    senses.write().tilt = [gamma, beta].map(share);
                } else {
                    app.toasts.warn(words::tilt_refused().into());
                    feels.set(false);
                }
            });
            on_cleanup(move || {
                listener.remove();
                senses.try_update(|senses| senses.tilt = [0.0; 2]);
            });
        }
    });
    view! {
        <Button
            look=Look::Quiet
            label=words::microphone()
            test_id="shader-microphone"
            pressed=Signal::from(hears)
            on_press=toggle_microphone
        />
        <Button
            look=Look::Quiet
            label=words::tilt()
            test_id="shader-tilt"
            pressed=Signal::from(feels)
            on_press=toggle_tilt
        />
    }
}
