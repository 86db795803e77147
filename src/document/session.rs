//! One tab's view of the library: the open document, the gesture under way, and history.

use std::rc::Rc;

use fastrand::Rng;

use super::history::{Change, History, Step};
use super::writer::Writer;
use super::{Document, Edit, EditError, Library, Palette, PaletteId, Store};

pub struct Session {
    writer: Writer,
    history: History,
    rng: Rng,
    open: PaletteId,
    /// The open document as the last gesture left it.
    settled: Document,
    /// The same with the gesture under way.
    live: Document,
    gesture_discards: bool,
    /// What opens when the library has nothing else.
    starter: Document,
}

impl Session {
    /// Opens `wanted`, or else the newest readable palette, or else `starter`.
    pub fn start(
        store: Rc<dyn Store>,
        wanted: Option<PaletteId>,
        starter: Palette,
        seed: u64,
    ) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut session = Self {
            history: History::load(&*store),
            writer: Writer::new(Library::new(store), rng.fork()),
            rng,
            open: wanted.unwrap_or_default(),
            settled: Document::default(),
            live: Document::default(),
            gesture_discards: false,
            starter: starter.into(),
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
        &self.writer.library
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// The palettes that were made, changed or deleted since the last call.
    pub fn take_touched(&mut self) -> Vec<PaletteId> {
        std::mem::take(&mut self.writer.touched)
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

    /// Takes back the gesture under way.
    pub fn cancel(&mut self) {
        self.gesture_discards = false;
        self.reload();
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
        let change = |(document, id)| Change { id, before: None, after: Some(document) };
        let changes: Vec<_> =
            documents.into_iter().zip(self.writer.new_ids()).map(change).collect();
        if !changes.is_empty() {
            self.perform(&Step { changes, discards: false });
        }
    }

    /// Adds those of `documents` whose palette the library lacks, and tells how many that is. If
    /// it has them all, the last one opens.
    pub fn adopt(&mut self, mut documents: Vec<Document>) -> usize {
        let read = |id| Some((id, self.writer.library.document(id)?.portable()));
        let known: Vec<_> = self.writer.library.ids().into_iter().filter_map(read).collect();
        let twin = |document: &Document| {
            let palette = document.portable();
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
        let Some(before) = self.writer.library.document(id) else { return };
        let mut changes = vec![Change { id, before: Some(before), after: None }];
        let is_other =
            |other: &PaletteId| *other != id && self.library().document(*other).is_some();
        if !self.library().ids().iter().any(is_other) {
            let blank = Palette { slots: Vec::new(), ..self.starter.palette.clone() };
            let id = self.writer.new_ids().next().expect("ids never run out");
            changes.insert(0, Change { id, before: None, after: Some(blank.into()) });
        }
        self.perform(&Step { changes, discards: true });
    }

    /// Deletes a palette that cannot be read, for good.
    pub fn discard_unreadable(&mut self, id: PaletteId) {
        if matches!(self.writer.library.get(id), Some(Err(_))) {
            self.writer.library.remove(id);
            self.writer.touched.push(id);
        }
    }

    /// Takes in that another tab wrote or deleted a palette.
    pub fn notice(&mut self, id: PaletteId) {
        let ours = self.writer.reconcile(id);
        if self.open == id {
            self.open = ours;
        }
        if self.live == self.settled {
            self.reload();
        }
    }

    /// Saves the open document again, after the whole store was emptied.
    pub fn keep_open(&mut self) {
        self.writer.apply(&Change {
            id: self.open,
            before: None,
            after: Some(self.settled.clone()),
        });
    }

    fn perform(&mut self, step: &Step) {
        self.history.record(step.clone());
        self.replay(step);
    }

    fn replay(&mut self, step: &Step) {
        for change in &step.changes {
            self.open = self.writer.apply(change).unwrap_or(self.open);
        }
        if self.writer.library.failure().is_some() {
            History::unsave(self.writer.library.store());
            self.writer.library.retry();
        }
        self.history.save(self.writer.library.store());
        self.reload();
    }

    /// Reads the open document again, falling back as [`Self::start`] does.
    fn reload(&mut self) {
        let library = self.library();
        let read = |id| Some((id, library.document(id)?));
        (self.open, self.settled) =
            match read(self.open).or_else(|| library.ids().into_iter().find_map(read)) {
                Some(found) => found,
                None => (self.writer.add(self.starter.clone()), self.starter.clone()),
            };
        self.live = self.settled.clone();
    }
}
