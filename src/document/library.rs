//! The palettes in a store, each under its own key, so that saving one never touches another.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::saved::{self, ReadError};
use super::{Document, SaveError, Store};

const KEY_PREFIX: &str = "soleil.palette.";

/// A newer palette has a larger id.
pub type PaletteId = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Counts the saves, which shows when two tabs saved at the same moment.
    pub revision: u32,
    pub document: Document,
}

pub struct Library {
    store: Rc<dyn Store>,
    /// What the store refused. It is read in place of the store's until a retry succeeds.
    unsaved: Vec<(PaletteId, Record, SaveError)>,
}

impl Library {
    pub fn new(store: Rc<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new() }
    }

    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// The palette that a key of the store belongs to.
    pub fn id_of(key: &str) -> Option<PaletteId> {
        key.strip_prefix(KEY_PREFIX)?.parse().ok()
    }

    /// Every palette, readable or not, newest first.
    pub fn ids(&self) -> Vec<PaletteId> {
        let mut ids: Vec<_> = self.store.keys().iter().filter_map(|key| Self::id_of(key)).collect();
        ids.extend(self.unsaved.iter().map(|unsaved| unsaved.0));
        ids.sort_unstable_by(|one, other| other.cmp(one));
        ids.dedup();
        ids
    }

    pub fn get(&self, id: PaletteId) -> Option<Result<Record, ReadError>> {
        match self.unsaved.iter().find(|unsaved| unsaved.0 == id) {
            Some((_, record, _)) => Some(Ok(record.clone())),
            None => self.stored(id),
        }
    }

    /// The document, if there is one and it can be read.
    pub fn document(&self, id: PaletteId) -> Option<Document> {
        Some(self.get(id)?.ok()?.document)
    }

    /// The stored text as it is.
    pub fn raw(&self, id: PaletteId) -> Option<String> {
        self.store.get(&key(id))
    }

    /// Every readable palette as one file, oldest first.
    pub fn backup(&self) -> String {
        saved::write(
            &self.ids().iter().rev().filter_map(|&id| self.document(id)).collect::<Vec<_>>(),
        )
    }

    /// Why some work exists only in this page's memory.
    pub fn failure(&self) -> Option<SaveError> {
        self.unsaved.last().map(|unsaved| unsaved.2)
    }

    pub(super) fn put(&mut self, id: PaletteId, record: Record) {
        self.unsaved.retain(|unsaved| unsaved.0 != id);
        if let Err(error) = self.store.set(&key(id), &saved::write(&record)) {
            self.unsaved.push((id, record, error));
        }
    }

    pub(super) fn remove(&mut self, id: PaletteId) {
        self.unsaved.retain(|unsaved| unsaved.0 != id);
        self.store.remove(&key(id));
    }

    /// Tries again to save what the store refused.
    pub(super) fn retry(&mut self) {
        for (id, record, _) in std::mem::take(&mut self.unsaved) {
            self.put(id, record);
        }
    }

    /// Gives up the refused version of a palette, so that the store's is read again.
    pub(super) fn take_unsaved(&mut self, id: PaletteId) -> Option<Document> {
        let position = self.unsaved.iter().position(|unsaved| unsaved.0 == id)?;
        Some(self.unsaved.remove(position).1.document)
    }

    fn stored(&self, id: PaletteId) -> Option<Result<Record, ReadError>> {
        Some(saved::read(&self.raw(id)?).and_then(|record: Record| {
            if saved::is_sound(&record.document) { Ok(record) } else { Err(ReadError::Damaged) }
        }))
    }
}

fn key(id: PaletteId) -> String {
    format!("{KEY_PREFIX}{id}")
}
