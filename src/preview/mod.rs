//! The sunlit cubes: a plain [`Scene`], and a [`Renderer`] that draws it into any texture.

mod camera;
mod layout;
mod pipelines;
mod renderer;
mod scene;
mod sun;
#[cfg(target_arch = "wasm32")]
pub mod worker;

pub use renderer::Renderer;
pub use scene::{Scene, Shading};
pub use sun::{Clock, Sun};
