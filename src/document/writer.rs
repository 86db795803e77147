//! Writing changes into a library that other tabs are writing to as well.

use fastrand::Rng;

use super::history::Change;
use super::merge::merge;
use super::{Document, Library, PaletteId, Record};

pub struct Writer {
    pub library: Library,
    /// The palettes that were made, changed or deleted since this was last emptied.
    pub touched: Vec<PaletteId>,
    /// The latest save and its revision, until another tab is seen to build on it.
    unconfirmed: Option<(Change, u32)>,
    rng: Rng,
}

impl Writer {
    pub fn new(library: Library, rng: Rng) -> Self {
        Self { library, touched: Vec::new(), unconfirmed: None, rng }
    }

    /// Ids for new palettes, in rising order. The random gaps keep two tabs from handing out the same.
    pub fn new_ids(&mut self) -> impl Iterator<Item = PaletteId> {
        let mut id = self.library.ids().first().copied().unwrap_or_default();
        std::iter::repeat_with(move || {
            id = id.wrapping_add(self.rng.u64(1..1 << 24));
            id
        })
    }

    /// Saves a document as a new palette, outside history.
    pub fn add(&mut self, document: Document) -> PaletteId {
        let id = self.new_ids().next().expect("ids never run out");
        self.library.put(id, Record { revision: 1, document });
        self.touched.push(id);
        id
    }

    /// Applies a change to whatever the library holds now, and gives the palette that has the
    /// result. That is a new one if the result cannot take the old one's place.
    pub fn apply(&mut self, change: &Change) -> Option<PaletteId> {
        let &Change { id, ref before, ref after } = change;
        let (revision, current) = match self.library.get(id) {
            Some(Ok(record)) => (record.revision.saturating_add(1), Some(record.document)),
            Some(Err(_)) => return after.clone().map(|after| self.add(after)),
            None => (1, None),
        };
        self.touched.push(id);
        let Some(after) = after else {
            // A palette that has changed since is not the one that this change deleted.
            if current == *before {
                self.library.remove(id);
            }
            return None;
        };
        let document = match (before, &current) {
            (Some(before), Some(current)) => merge(before, after, current),
            (None, Some(_)) => return Some(id),
            (_, None) => after.clone(),
        };
        if document.palette.check().is_err() {
            return Some(self.add(after.clone()));
        }
        if Some(&document) != current.as_ref() {
            self.library.put(id, Record { revision, document });
            self.unconfirmed = Some((change.clone(), revision));
        }
        Some(id)
    }

    /// Takes in that another tab wrote or deleted a palette, and gives the palette that now has
    /// this tab's version of it.
    pub fn reconcile(&mut self, id: PaletteId) -> PaletteId {
        self.touched.push(id);
        let unconfirmed = self.unconfirmed.take_if(|(change, _)| change.id == id);
        if let Some(refused) = self.library.take_unsaved(id) {
            // Ours could not be saved and theirs was: keep both.
            return self.add(refused);
        }
        match (unconfirmed, self.library.get(id)) {
            // Both tabs saved on top of the same revision, and the other came last.
            (Some((change, revision)), Some(Ok(stored))) if stored.revision <= revision => {
                self.apply(&change).unwrap_or(id)
            }
            _ => id,
        }
    }
}
