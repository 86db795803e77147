//! What the user makes, as plain data: changed only by edits, undone by history, kept in a store.

mod edit;
mod gradient;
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
pub use gradient::{Gradient, GradientEdit, MAX_STOPS, Pin, Stops};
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

impl Document {
    /// The palette as a link holds it, with nothing that depends on ids or on the wheel. Two
    /// documents that look the same give equal ones.
    fn portable(&self) -> Palette {
        let mut palette = self.palette.clone();
        if palette.gradient.stops != Stops::Palette {
            palette.gradient.stops = Stops::Own(self.pins());
        }
        palette
            .gradient
            .relink(|pin, id| pin.slot = self.palette.position(id).map(|at| at as SlotId + 1));
        palette.slots.iter_mut().for_each(|slot| slot.id = 0);
        palette
    }
}

impl From<Palette> for Document {
    fn from(palette: Palette) -> Self {
        Self { palette, wheel: Wheel::default() }
    }
}
