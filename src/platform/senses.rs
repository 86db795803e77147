//! The microphone and the device's tilt. Asking for either prompts the user.

use js_sys::{Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{AnalyserNode, AudioContext, MediaStream, MediaStreamConstraints, MediaStreamTrack};

use super::browser::property;

/// It listens until it is dropped.
pub struct Microphone {
    stream: MediaStream,
    context: AudioContext,
    analyser: AnalyserNode,
}

impl Microphone {
    /// `None` if there is none, or the user refuses.
    pub async fn open() -> Option<Self> {
        let devices: web_sys::MediaDevices =
            property(&window().navigator(), "mediaDevices")?.unchecked_into();
        let wish = MediaStreamConstraints::new();
        wish.set_audio(&true.into());
        let stream: MediaStream =
            devices.get_user_media_with_constraints(&wish).ok()?.await.ok()?.unchecked_into();
        let context = AudioContext::new().ok()?;
        let analyser = context.create_analyser().ok()?;
        let microphone = Self { stream, context, analyser };
        let source = microphone.context.create_media_stream_source(&microphone.stream).ok()?;
        source.connect_with_audio_node(&microphone.analyser).ok()?;
        Some(microphone)
    }

    /// From 0 at -60 dB and below, to 1 at full scale.
    pub fn level(&self) -> f32 {
        let mut samples = [0.0; 1024];
        self.analyser.get_float_time_domain_data(&mut samples);
        let power =
            samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
        (1.0 + power.log2() / 20.0).clamp(0.0, 1.0)
    }
}

impl Drop for Microphone {
    fn drop(&mut self) {
        self.stream
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
        drop(self.context.close());
    }
}

/// Whether `deviceorientation` events may come. Only some browsers have a permission for them.
pub async fn allow_tilt() -> bool {
    let Some(class) = property(&window(), "DeviceOrientationEvent") else { return false };
    let Some(request) = property(&class, "requestPermission") else { return true };
    match request.unchecked_into::<Function>().call0(&class) {
        Ok(answer) => {
            answer.unchecked_into::<Promise>().await.is_ok_and(|answer| answer == "granted")
        }
        Err(_) => false,
    }
}
