//! One tab's view of the library: the open document, the gesture under way, and history.

use std::rc::Rc;

use fastrand::Rng;

use super::history::{Change, History, Step};
use super::merge::merge;
use super::{Document, Edit, EditError, Library, Palette, PaletteId, Record, Store};

pub struct Session {
    library: Library,
    history: History,
    rng: Rng,
    open: PaletteId,
    /// The open document as the last gesture left it.
    settled: Document,
    /// The same with the gesture under way.
    live: Document,
    gesture_discards: bool,
    /// This tab's latest save and its revision, until another tab is seen to build on it.
    unconfirmed: Option<(Change, u32)>,
    /// What opens when the library has nothing else.
    starter: Document,
    /// The palettes written since [`Self::take_touched`].
    touched: Vec<PaletteId>,
}

impl Session {
    /// Opens `wanted`, or else the newest readable palette, or else `starter`.
    pub fn start(
        store: Rc<dyn Store>,
        wanted: Option<PaletteId>,
        starter: Palette,
        seed: u64,
    ) -> Self {
        let mut session = Self {
            history: History::load(&*store),
            library: Library::new(store),
            rng: Rng::with_seed(seed),
            open: wanted.unwrap_or_default(),
            settled: Document::default(),
            live: Document::default(),
            gesture_discards: false,
            unconfirmed: None,
            starter: starter.into(),
            touched: Vec::new(),
        };
        session.reload();
        session
    }

    pub fn document(&self) -> &Document {
        &self.live
    }

    pub fn open_id(&self) -> PaletteId {
        self.open
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// The palettes that were made, changed or deleted since the last call.
    pub fn take_touched(&mut self) -> Vec<PaletteId> {
        std::mem::take(&mut self.touched)
    }

    /// Edits the open document as part of a gesture. Nothing is saved until [`Self::commit`].
    pub fn adjust(&mut self, edit: Edit) -> Result<(), EditError> {
        let discards = edit.discards();
        self.live = self.live.edited(edit, &mut self.rng)?;
        self.gesture_discards |= discards;
        Ok(())
    }

    /// Ends the gesture as one saved step.
    pub fn commit(&mut self) {
        let discards = std::mem::take(&mut self.gesture_discards);
        if self.live != self.settled {
            let (before, after) = (Some(self.settled.clone()), Some(self.live.clone()));
            self.perform(&Step {
                changes: vec![Change { id: self.open, before, after }],
                discards,
            });
        }
    }

    /// Takes back the gesture under way, and tells whether it had changed anything.
    pub fn cancel(&mut self) -> bool {
        let changed = self.live != self.settled;
        self.gesture_discards = false;
        self.reload();
        changed
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.history.done.pop() {
            self.history.undone.push(step.clone());
            self.replay(&step.reversed());
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.history.undone.pop() {
            self.history.done.push(step.clone());
            self.replay(&step);
        }
    }

    pub fn open(&mut self, id: PaletteId) {
        self.commit();
        self.open = id;
        self.reload();
    }

    /// Adds documents as new palettes in one step, and opens the last.
    pub fn create(&mut self, documents: Vec<Document>) {
        self.commit();
        let mut id = self.newest_id();
        let change = |document| {
            id = self.id_after(id);
            Change { id, before: None, after: Some(document) }
        };
        let changes: Vec<_> = documents.into_iter().map(change).collect();
        if !changes.is_empty() {
            self.perform(&Step { changes, discards: false });
        }
    }

    /// Adds those of `documents` whose palette the library lacks, and tells how many that is. If
    /// it has them all, the last one opens.
    pub fn adopt(&mut self, mut documents: Vec<Document>) -> usize {
        let read = |id| Some((id, self.library.document(id)?.palette.anonymous()));
        let known: Vec<_> = self.library.ids().into_iter().filter_map(read).collect();
        let twin = |document: &Document| {
            let palette = document.palette.anonymous();
            known.iter().find(|known| known.1 == palette).map(|known| known.0)
        };
        if let Some(id) = documents.last().and_then(twin) {
            self.open(id);
        }
        documents.retain(|document| twin(document).is_none());
        let added = documents.len();
        self.create(documents);
        added
    }

    /// Deletes a palette that can be read, as a step.
    pub fn delete(&mut self, id: PaletteId) {
        self.commit();
        let Some(before) = self.library.document(id) else { return };
        let mut changes = vec![Change { id, before: Some(before), after: None }];
        if self
            .library
            .ids()
            .iter()
            .all(|&other| other == id || self.library.document(other).is_none())
        {
            let blank = Palette { slots: Vec::new(), ..self.starter.palette.clone() };
            let id = self.id_after(self.newest_id());
            changes.insert(0, Change { id, before: None, after: Some(blank.into()) });
        }
        self.perform(&Step { changes, discards: true });
    }

    /// Deletes a palette that cannot be read, for good.
    pub fn discard_unreadable(&mut self, id: PaletteId) {
        if matches!(self.library.get(id), Some(Err(_))) {
            self.library.remove(id);
            self.touched.push(id);
        }
    }

    /// Takes in that another tab wrote or deleted a palette.
    pub fn notice(&mut self, id: PaletteId) {
        self.touched.push(id);
        let unconfirmed = self.unconfirmed.take_if(|(change, _)| change.id == id);
        if let Some(refused) = self.library.take_unsaved(id) {
            // Ours could not be saved and theirs was: keep both.
            self.fork(id, refused);
        } else if let Some((change, revision)) = unconfirmed
            && let Some(Ok(stored)) = self.library.get(id)
            && stored.revision <= revision
        {
            // Both tabs saved on top of the same revision, and the other came last.
            self.save(&change);
        }
        if self.live == self.settled {
            self.reload();
        }
    }

    /// Saves the open document again, after the whole store was emptied.
    pub fn keep_open(&mut self) {
        self.save(&Change { id: self.open, before: None, after: Some(self.settled.clone()) });
    }

    fn perform(&mut self, step: &Step) {
        self.history.record(step.clone());
        self.replay(step);
    }

    fn replay(&mut self, step: &Step) {
        for change in &step.changes {
            if change.after.is_some() {
                self.open = change.id;
            }
            self.save(change);
        }
        if self.library.failure().is_some() {
            History::unsave(self.library.store());
            self.library.retry();
        }
        self.history.save(self.library.store());
        self.reload();
    }

    /// Applies a change to whatever the library holds now.
    fn save(&mut self, change: &Change) {
        let Change { id, before, after } = change;
        let (revision, current) = match self.library.get(*id) {
            Some(Ok(record)) => (record.revision.saturating_add(1), Some(record.document)),
            Some(Err(_)) => return after.iter().for_each(|after| self.fork(*id, after.clone())),
            None => (1, None),
        };
        let result = match (before, after, &current) {
            (Some(before), Some(after), Some(current)) => Some(merge(before, after, current)),
            // A palette that has changed since is not the one that this change deleted.
            (_, None, Some(_)) if current != *before => return,
            (None, Some(_), Some(_)) => return,
            _ => after.clone(),
        };
        self.touched.push(*id);
        match result {
            None => self.library.remove(*id),
            Some(document) if document.palette.check().is_err() => {
                after.iter().for_each(|after| self.fork(*id, after.clone()));
            }
            Some(document) if Some(&document) == current.as_ref() => {}
            Some(document) => {
                self.library.put(*id, Record { revision, document });
                self.unconfirmed = Some((change.clone(), revision));
            }
        }
    }

    /// Saves as a new palette a version of `id` that cannot take its place.
    fn fork(&mut self, id: PaletteId, document: Document) {
        let copy = self.id_after(self.newest_id());
        self.library.put(copy, Record { revision: 1, document });
        self.touched.push(copy);
        if self.open == id {
            self.open = copy;
        }
    }

    /// Reads the open document again, falling back as [`Self::start`] does.
    fn reload(&mut self) {
        let read = |id| Some((id, self.library.document(id)?));
        match read(self.open).or_else(|| self.library.ids().into_iter().find_map(read)) {
            Some(found) => (self.open, self.settled) = found,
            None => {
                self.settled = self.starter.clone();
                self.fork(self.open, self.starter.clone());
            }
        }
        self.live = self.settled.clone();
    }

    fn newest_id(&self) -> PaletteId {
        self.library.ids().first().copied().unwrap_or_default()
    }

    /// The random gap keeps two tabs from handing out the same id.
    fn id_after(&mut self, id: PaletteId) -> PaletteId {
        id.wrapping_add(self.rng.u64(1..1 << 24))
    }
}
