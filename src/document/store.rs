//! Somewhere to keep text by key: localStorage in the page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Full,
    Blocked,
}

/// Other tabs share the store, so any value may change between two calls.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), SaveError>;
    fn remove(&self, key: &str);
}

/// A store for use outside a browser. Its clones share their content, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Option<usize>,
}

impl MemoryStore {
    /// A view of the same content that refuses to grow past this many bytes of values.
    pub fn with_quota(&self, bytes: usize) -> Self {
        Self { entries: self.entries.clone(), quota: Some(bytes) }
    }
}

impl Store for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        let mut entries = self.entries.borrow_mut();
        let others = entries.iter().filter(|entry| entry.0 != key).map(|entry| entry.1.len());
        if self.quota.is_some_and(|quota| others.sum::<usize>() + text.len() > quota) {
            return Err(SaveError::Full);
        }
        entries.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}
