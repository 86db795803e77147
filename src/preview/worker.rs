//! The preview's worker, which keeps the GPU off the page's thread.
//!
//! It is sent an `OffscreenCanvas` and then any number of [`Scene`]s in
//! postcard's encoding, and posts [`DRAWN`] after its first frame or gives up if it cannot draw.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::{Renderer, Scene};
use crate::worker::{FAILED, listen, post, scope};

pub const DRAWN: &str = "drawn";

/// Milliseconds between frames in which only the sun moves. It turns 3° a second.
const SUN_INTERVAL: f64 = 28.0;

#[derive(Default)]
struct State {
    screen: Option<Screen>,
    scene: Scene,
    scene_is_new: bool,
    frame_is_requested: bool,
    /// When the last frame was drawn, in milliseconds since 1970.
    drawn_at: Option<f64>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

pub fn run(backends: wgpu::Backends) {
    listen(move |message| match message.dyn_into::<OffscreenCanvas>() {
        Ok(canvas) => wasm_bindgen_futures::spawn_local(async move {
            match Screen::new(canvas, backends).await {
                Some(screen) => update(|state| state.screen = Some(screen)),
                None => post(&FAILED.into()),
            }
        }),
        Err(bytes) => {
            let scene = postcard::from_bytes(&js_sys::Uint8Array::from(bytes).to_vec());
            update(|state| (state.scene, state.scene_is_new) = (scene.unwrap_or_default(), true));
        }
    });
}

/// Changes the state, and asks for a frame if there is then something to draw.
fn update(change: impl FnOnce(&mut State)) {
    STATE.with_borrow_mut(|state| {
        change(state);
        let has_news = state.scene_is_new || state.scene.is_moving();
        if has_news && state.screen.is_some() && !state.frame_is_requested {
            let callback = Closure::once_into_js(|| update(State::frame));
            state.frame_is_requested =
                scope().request_animation_frame(callback.unchecked_ref()).is_ok();
        }
    });
}

impl State {
    fn frame(&mut self) {
        self.frame_is_requested = false;
        let now = js_sys::Date::now();
        let is_due = self.drawn_at.is_none_or(|then| (now - then).abs() >= SUN_INTERVAL);
        if let Some(screen) = &mut self.screen
            && (std::mem::take(&mut self.scene_is_new) || is_due)
            && screen.draw(&self.scene, now)
            && self.drawn_at.replace(now).is_none()
        {
            post(&DRAWN.into());
        }
    }
}

/// A canvas, and the means to draw on it.
struct Screen {
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
}

impl Screen {
    async fn new(canvas: OffscreenCanvas, backends: wgpu::Backends) -> Option<Self> {
        let descriptor = wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        };
        let instance = wgpu::Instance::new(descriptor);
        let surface = instance.create_surface(wgpu::SurfaceTarget::OffscreenCanvas(canvas)).ok()?;
        let wish = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&wish).await.ok()?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let wish = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&wish).await.ok()?;

        let format = surface
            .get_capabilities(&adapter)
            .formats
            .into_iter()
            .find(|format| !format.has_srgb_suffix())?;
        let configuration =
            wgpu::SurfaceConfiguration { format, ..surface.get_default_config(&adapter, 0, 0)? };
        let renderer = Renderer::new(device.clone(), queue.clone(), format);
        Some(Self { surface, configuration, device, queue, renderer })
    }

    /// Tells whether there was anything to draw on.
    fn draw(&mut self, scene: &Scene, now: f64) -> bool {
        let longest = scene.size[0].max(scene.size[1]);
        let shrink = longest.div_ceil(self.device.limits().max_texture_dimension_2d).max(1);
        let size @ [width, height] = scene.size.map(|side| side / shrink);
        if size.contains(&0) {
            return false;
        }
        if [self.configuration.width, self.configuration.height] != size {
            (self.configuration.width, self.configuration.height) = (width, height);
            self.surface.configure(&self.device, &self.configuration);
        }
        let (wgpu::CurrentSurfaceTexture::Success(frame)
        | wgpu::CurrentSurfaceTexture::Suboptimal(frame)) = self.surface.get_current_texture()
        else {
            return false;
        };
        let view = frame.texture.create_view(&Default::default());
        self.renderer.draw(&Scene { size, ..scene.clone() }, scene.clock.seconds_at(now), &view);
        self.queue.present(frame);
        true
    }
}
