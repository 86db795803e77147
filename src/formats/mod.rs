//! Reading and writing palettes: a file per format, grouped as code, text and files.
//!
//! [`FORMATS`] lists what is written. What is read is recognized by [`read_text`] and
//! [`read_file`], from tables of their own, so that the linker can leave every reader out of the
//! page and in the workers that load on first use.

mod code;
mod constructor;
mod export;
mod files;
pub mod gradient;
mod highlight;
mod import;
pub mod number;
mod options;
pub mod picture;
mod scan;
mod table;
mod text;
#[cfg(target_arch = "wasm32")]
pub mod worker;

pub use export::{Export, Line, Lines, Loss};
pub use files::read_file;
pub use highlight::{Syntax, highlight};
pub use import::{
    Because, Found, Guess, Import, ImportError, Limit, Overrides, Reason, Skipped, Source,
};
pub use options::{Case, Choices, Options, Parts};
pub use table::{Capacity, Destination, FORMATS, Format, Group};
pub use text::css::literal as css_literal;
pub use text::read_text;
