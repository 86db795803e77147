//! The steps that undo and redo walk through, for the whole library.

use serde::{Deserialize, Serialize};

use super::saved::{self, Entry};
use super::{Document, PaletteId, Store};

const KEY: &str = "soleil.history";
/// Steps kept while the page is open.
const DEPTH: usize = 200;
/// Of those, how many of the latest outlive the page, and how many of the latest that discard.
const SAVED_STEPS: usize = 4;
const SAVED_DISCARDS: usize = 3;

/// What happened to one palette. `None` is before it was made, or after it was deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub id: PaletteId,
    pub before: Option<Document>,
    pub after: Option<Document>,
}

/// One gesture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub changes: Vec<Change>,
    /// Whether it threw colors away.
    pub discards: bool,
}

impl Step {
    pub fn reversed(&self) -> Self {
        let reverse = |Change { id, before, after }| Change { id, before: after, after: before };
        Self { changes: self.changes.iter().cloned().map(reverse).rev().collect(), ..*self }
    }
}

#[derive(Default)]
pub struct History {
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
    /// The steps that this tab last loaded or saved. Any other in the store is another tab's.
    own: Vec<Step>,
}

impl History {
    pub fn load(store: &dyn Store) -> Self {
        let mut done = Entry::<Vec<Step>>::load(store, KEY).value;
        done.retain(|step| {
            let sides = step.changes.iter().flat_map(|change| [&change.before, &change.after]);
            sides.flatten().all(saved::is_sound)
        });
        Self { own: done.clone(), done, undone: Vec::new() }
    }

    pub fn record(&mut self, step: Step) {
        self.undone.clear();
        self.done.push(step);
        if self.done.len() > DEPTH {
            self.done.remove(0);
        }
    }

    /// Saves the steps most worth having after a reload, after what other tabs have discarded. The
    /// gaps between them do no harm, since a step is undone by merging.
    pub fn save(&mut self, store: &dyn Store) {
        let mut entry = Entry::<Vec<Step>>::load(store, KEY);
        let is_foreign = |step: &Step| {
            ![&self.own, &self.done, &self.undone].iter().any(|steps| steps.contains(step))
        };
        entry.value.retain(|step| step.discards && is_foreign(step));
        entry.value.drain(..entry.value.len().saturating_sub(SAVED_DISCARDS));

        self.own.clear();
        let mut discards = 0;
        // A restored backup would double in size, and it discards nothing.
        for (age, step) in self.done.iter().rev().filter(|step| step.changes.len() <= 2).enumerate()
        {
            discards += usize::from(step.discards);
            if age < SAVED_STEPS || (step.discards && discards <= SAVED_DISCARDS) {
                self.own.insert(0, step.clone());
            }
        }
        entry.value.extend_from_slice(&self.own);
        while entry.save(store).is_err() && !entry.value.is_empty() {
            entry.value.remove(0);
        }
    }

    /// Frees the room that the saved steps take.
    pub fn unsave(store: &dyn Store) {
        Entry::<Vec<Step>>::load(store, KEY).remove(store);
    }
}
