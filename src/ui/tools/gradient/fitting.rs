//! The curve that stands in for the gradient, fitted in a worker so that it never holds up a drag.

use leptos::prelude::*;
use soleil::color::curve::{Fit, Form};
use soleil::color::{Ramp, Space};
use soleil::worker::{decode, encode};

use crate::platform::Program;
use crate::ui::app::{set_if_changed, use_app};
use crate::ui::turns::Turns;
use crate::ui::words;

#[derive(Clone, Copy)]
pub struct Fitting {
    /// The latest to come back, which during a drag trails the gradient. `None` is the exact form.
    pub fit: RwSignal<Option<Fit>>,
    pub is_busy: RwSignal<bool>,
}

impl Fitting {
    pub fn new(ramp: Memo<Option<Ramp>>, form: Memo<Form>, space: Memo<Space>) -> Self {
        let toasts = use_app().toasts;
        let Self { fit, is_busy } =
            Self { fit: RwSignal::new(None), is_busy: RwSignal::new(false) };
        let turns = Turns::default();
        // Coefficients mean other colors in another space.
        Effect::new(move || space.with(|_| fit.set(None)));
        Effect::new(move || {
            let (is_latest, wanted) = (turns.take(), form.get());
            set_if_changed(is_busy, &(wanted != Form::Exact));
            let Some(ramp) = (wanted != Form::Exact).then(|| ramp.get()).flatten() else {
                return fit.set(None);
            };
            let aim = space.get();
            Program::FitCurve.run(encode(&(ramp, wanted, aim)), move |reply| {
                // A curve for another form or space would be wrong, and not merely late.
                if form.try_get_untracked() == Some(wanted) && space.get_untracked() == aim {
                    let result = decode(&reply);
                    if result.is_none() {
                        toasts.warn(words::fitter_failed().into());
                    }
                    fit.set(result.flatten());
                    set_if_changed(is_busy, &!is_latest());
                }
            });
        });
        Self { fit, is_busy }
    }
}
