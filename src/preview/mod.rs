//! The preview: a plain [`Scene`], and a [`Renderer`] that draws it into any texture.

mod camera;
mod inputs;
mod layout;
pub mod message;
mod pace;
mod pipelines;
mod renderer;
mod scene;
#[cfg(target_arch = "wasm32")]
mod screen;
mod stage;
mod sun;
mod view;
#[cfg(target_arch = "wasm32")]
pub mod worker;

pub use layout::{Glide, pick};
pub use pace::Pace;
pub use renderer::Renderer;
pub use scene::{Scene, Senses, Shading};
pub use stage::{Compiler, ShaderError, Stage};
pub use sun::{Clock, Moment, Sun};
pub use view::View;
