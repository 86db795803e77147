//! The versioned JSON that is stored and backed up. `docs/saved-data.md` describes it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Document, SaveError, Store};

/// Raise this with any change to what is saved, and migrate the older versions in [`read`].
/// Version 1 needs nothing: it only lacks fields, and each of those has a default.
pub const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// A later release wrote it.
    Newer,
    CutOff,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    soleil: u32,
    data: T,
}

pub fn write<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { soleil: VERSION, data }).expect("saved types have text keys")
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    match serde_json::from_str::<Envelope<T>>(text) {
        Ok(Envelope { soleil: 1..=VERSION, data }) => Ok(data),
        _ => Err(diagnose(text)),
    }
}

fn diagnose(text: &str) -> ReadError {
    #[derive(Deserialize)]
    struct Stamp {
        soleil: u32,
    }
    match serde_json::from_str::<Stamp>(text) {
        Ok(Stamp { soleil }) if soleil > VERSION => ReadError::Newer,
        // A cut inside a number is a syntax error at the very end.
        Err(error) if error.is_eof() || (error.is_syntax() && error.column() == text.len()) => {
            ReadError::CutOff
        }
        _ => ReadError::Damaged,
    }
}

/// Whether a document from outside keeps the rules that edits keep.
pub(super) fn is_sound(document: &Document) -> bool {
    let palette = &document.palette;
    let has_own_id =
        |(position, slot): (usize, &super::Slot)| palette.position(slot.id) == Some(position);
    palette.check().is_ok()
        && palette.slots.iter().enumerate().all(has_own_id)
        && palette.gradient.own().iter().all(|pin| (0.0..=1.0).contains(&pin.position))
        && document.wheel.is_sound()
}

/// The documents in a backup file.
pub fn read_backup(text: &str) -> Result<Vec<Document>, ReadError> {
    let documents: Vec<Document> = read(text)?;
    if documents.iter().all(is_sound) { Ok(documents) } else { Err(ReadError::Damaged) }
}

/// The one value of its kind in a store, such as the settings.
///
/// It lives under the first of `name`, `name.2`, `name.3`… that is free or readable, so that
/// damaged or newer data stays as it is and saving goes on beside it.
pub struct Entry<T> {
    key: String,
    pub value: T,
}

impl<T: Default + Serialize + DeserializeOwned> Entry<T> {
    pub fn load(store: &dyn Store, name: &str) -> Self {
        let mut key = name.to_owned();
        let mut count = 1;
        loop {
            match store.get(&key).map_or_else(|| Ok(T::default()), |text| read(&text)) {
                Ok(value) => return Self { key, value },
                Err(_) => count += 1,
            }
            key = format!("{name}.{count}");
        }
    }

    pub fn save(&self, store: &dyn Store) -> Result<(), SaveError> {
        store.set(&self.key, &write(&self.value))
    }

    pub fn remove(&self, store: &dyn Store) {
        store.remove(&self.key);
    }
}
