//! localStorage as a [`Store`], and what each tab remembers for itself.

use gloo_storage::{SessionStorage, Storage};
use leptos::prelude::window;
use soleil::document::{PaletteId, SaveError, Store};

const OPEN_KEY: &str = "soleil.open";

/// Holds nothing where the user has blocked storage, and then refuses every write.
pub struct BrowserStore(Option<web_sys::Storage>);

impl BrowserStore {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        self.0.as_ref().ok_or(SaveError::Blocked)?.set_item(key, text).map_err(|_| SaveError::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            // Removing fails only where storage is blocked, and then there is nothing to remove.
            let _ = storage.remove_item(key);
        }
    }
}

/// The palette that this tab had open before a reload.
pub fn tab_palette() -> Option<PaletteId> {
    has_session_storage().then(|| SessionStorage::get(OPEN_KEY).ok())?
}

pub fn set_tab_palette(id: PaletteId) {
    // Without this, a reload opens the palette that any tab opened last, which loses nothing.
    let _ = has_session_storage().then(|| SessionStorage::set(OPEN_KEY, id));
}

/// gloo-storage throws where storage is blocked.
fn has_session_storage() -> bool {
    matches!(window().session_storage(), Ok(Some(_)))
}
