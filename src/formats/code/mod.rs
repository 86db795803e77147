//! Source code: one emitter, and a small dialect record for each language.

pub mod bevy;
pub mod blender;
pub mod cpp;
mod dialect;
mod emitter;
pub mod glsl;
pub mod godot;
pub mod hlsl;
mod identifier;
pub mod msl;
mod remark;
mod reserved;
pub mod swiftui;
pub mod threejs;
pub mod unity;
pub mod unreal;
pub mod wgsl;

pub use dialect::{Dialect, Functions};
pub use emitter::{Emitter, fill, quoted};
pub use identifier::{Namer, fold_to_ascii};
pub use remark::{CLIPPED, Header, one_line, remark, spoken};
