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

/// A stable sort for short lists. Each use of the standard one adds 4 KB to the download.
fn sort_few<T>(items: &mut [T], rank: impl Fn(&T) -> f32) {
    for mut at in 1..items.len() {
        while at > 0 && rank(&items[at - 1]) > rank(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
