//! A canvas, and the means to draw on it.

use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::{Glide, Renderer, Scene};
use crate::color::Gamut;
use crate::worker::{FAILED, post};

pub struct Screen {
    pub canvas: OffscreenCanvas,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub renderer: Renderer,
    /// The widest gamut that the back end can give a canvas.
    pub widest: Gamut,
}

impl Screen {
    /// If its device or context is lost later, the worker gives up, and the page starts another.
    pub async fn new(canvas: OffscreenCanvas, backends: wgpu::Backends) -> Option<Self> {
        let descriptor = wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        };
        let instance = wgpu::Instance::new(descriptor);
        let surface =
            instance.create_surface(wgpu::SurfaceTarget::OffscreenCanvas(canvas.clone())).ok()?;
        let wish = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&wish).await.ok()?;
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let wish = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&wish).await.ok()?;

        device.set_device_lost_callback(|_, _| post(&FAILED.into()));
        let on_lost = Closure::once_into_js(|| post(&FAILED.into()));
        canvas
            .add_event_listener_with_callback("webglcontextlost", on_lost.unchecked_ref())
            .ok()?;

        let format = surface
            .get_capabilities(&adapter)
            .formats
            .into_iter()
            .find(|format| !format.has_srgb_suffix())?;
        let widest =
            if backends == wgpu::Backends::BROWSER_WEBGPU { Gamut::P3 } else { Gamut::Srgb };
        let configuration =
            wgpu::SurfaceConfiguration { format, ..surface.get_default_config(&adapter, 0, 0)? };
        let renderer = Renderer::new(device.clone(), queue.clone(), format);
        Some(Self { canvas, surface, configuration, device, queue, renderer, widest })
    }

    /// Draws at `scale` times the scene's size, and tells whether there was anything to draw on.
    pub fn draw(&mut self, scene: &Scene, glide: &Glide, now: f64, scale: f32) -> bool {
        let longest = scene.size[0].max(scene.size[1]) as f32;
        let scale = scale.min(self.device.limits().max_texture_dimension_2d as f32 / longest);
        let size @ [width, height] = scene.size.map(|side| ((side as f32 * scale) as u32).max(1));
        let gamut = scene.gamut.min(self.widest);
        let color_space = if gamut == Gamut::P3 {
            wgpu::SurfaceColorSpace::DisplayP3
        } else {
            wgpu::SurfaceColorSpace::Auto
        };
        let configuration =
            wgpu::SurfaceConfiguration { width, height, color_space, ..self.configuration.clone() };
        if configuration != self.configuration {
            self.surface.configure(&self.device, &configuration);
            self.configuration = configuration;
        }
        let (wgpu::CurrentSurfaceTexture::Success(frame)
        | wgpu::CurrentSurfaceTexture::Suboptimal(frame)) = self.surface.get_current_texture()
        else {
            return false;
        };
        let view = frame.texture.create_view(&Default::default());
        self.renderer.draw(
            &Scene { size, gamut, ..scene.clone() },
            glide,
            scene.clock.seconds_at(now),
            &view,
        );
        self.queue.present(frame);
        true
    }
}
