//! Tells the answer to the latest request from those that it has overtaken.

use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Turns(StoredValue<u32>);

impl Turns {
    /// Starts a turn. What it gives tells whether that is still the latest, in a view that still exists.
    pub fn take(self) -> impl Fn() -> bool {
        *self.0.write_value() += 1;
        let this = self.0.get_value();
        move || self.0.try_get_value() == Some(this)
    }
}
