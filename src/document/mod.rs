//! What the user makes, as plain data: changed only by edits, undone by history, kept in a store.

mod edit;
mod history;
mod library;
pub mod link;
mod merge;
mod palette;
pub mod saved;
mod session;
mod store;
mod wheel;
mod writer;

use serde::{Deserialize, Serialize};

pub use edit::{Edit, EditError, Order};
pub use library::{Library, PaletteId, Record};
pub use palette::{MAX_NAME, MAX_SLOTS, Palette, Slot, SlotId, Swatch, unique_name};
pub use session::Session;
pub use store::{MemoryStore, SaveError, Store};
pub use wheel::{Wheel, WheelEdit};

/// A palette, and the wheel as it was left beside it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub palette: Palette,
    pub wheel: Wheel,
}

impl From<Palette> for Document {
    fn from(palette: Palette) -> Self {
        Self { palette, wheel: Wheel::default() }
    }
}
