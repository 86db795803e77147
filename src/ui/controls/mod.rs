//! The controls that every panel is made of.

mod button;
mod choice;
mod code;
mod field;
mod focus;
mod keyed;
mod menu;
mod modal;
mod slider;

pub use button::{Button, FileButton, Look};
pub use choice::{Choice, Chooser, Segments, Select};
pub use code::Code;
pub use field::{NumberField, TextField, enter_color, read_color};
pub use focus::{capture_pointer, focus_soon, is_typing, no_fling};
pub use keyed::{fresh, keyed, rebuilt, repeated, when};
pub use menu::Menu;
pub use modal::Modal;
pub use slider::Slider;
