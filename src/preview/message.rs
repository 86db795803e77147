//! What the page and the preview's worker say to each other, in postcard's encoding.
//!
//! The worker is first sent its `OffscreenCanvas`, and answers [`Request::Save`] with a `Blob`.

use serde::{Deserialize, Serialize};

use super::{Scene, ShaderError, Stage};
use crate::color::Gamut;
use crate::document::SlotId;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Scene(Box<Scene>),
    /// The user's own source for a stage, or `None` for the built-in one, and a number for it.
    Shader(Stage, Option<String>, u32),
    /// Asks for the slot at this place, from 0 to 1 across and up.
    Pick([f32; 2]),
    Save,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    /// The first frame is on a canvas of this gamut.
    Drawn(Gamut),
    Picked(SlotId),
    /// What is wrong with the latest shader, if anything.
    Compiled(Option<ShaderError>),
    /// The GPU has finished a frame since the shader of this number came, or since it stalled.
    Survived(u32),
    /// The GPU has been at one frame for seconds.
    Stalled,
}
