//! Everything in Soleil that needs no page. Imports point one way, down this list:
//!
//! - [`preview`]: the sunlit cubes and the other scenes, drawn with wgpu into any texture.
//! - [`formats`]: reading and writing code, text and swatch files.
//! - [`document`]: palettes, the wheel, edits, history and the saved form.
//! - [`color`]: spaces, gamuts and harmonies.

pub mod color;
pub mod document;
pub mod formats;
pub mod preview;
#[cfg(target_arch = "wasm32")]
pub mod worker;

/// Lets the saved form leave out a field that says nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
