//! Draws each scene off screen on this machine's GPU, checks its unlit pixels, and times a frame.
//!
//! ```sh
//! cargo run --release --features native --example render -- [FOLDER_FOR_PICTURES]
//! ```

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use soleil::color::{Color, Space};
use soleil::document::{Document, Palette, Swatch};
use soleil::preview::{Glide, Renderer, Scene, Shading, Stage};

const SIZE: [u32; 2] = [3840, 2160];
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const FRAMES: u32 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1);
    let mut gpu = Gpu::new()?;
    let codes: Vec<_> =
        (0..20).map(|at| [10 + 12 * at, 240 - 9 * at, 40 + at % 4 * 60, 255]).collect();
    let swatch = |&codes| Swatch { name: String::new(), color: Color::from_codes(codes) };
    let document = Document::from(Palette::new("", codes.iter().map(swatch)));
    let slots = document.palette.slots.iter();
    let scene = Scene {
        slots: slots.map(|slot| (slot.id, slot.color().rgba(Space::LinearSrgb))).collect(),
        ramp: document.ramp(),
        size: SIZE,
        ..Scene::default()
    };

    for stage in Stage::ALL {
        gpu.draw(&Scene { stage, shading: Shading::Unlit, ..scene.clone() }, 1)?;
        let shown = count_shown(&gpu.read()?, &codes);
        // Half of the sphere's stripes face away, noise seldom reaches the gradient's ends, and the
        // ray march has four solids.
        let expected = match stage {
            Stage::Sphere | Stage::Clouds => 10,
            Stage::March => 4,
            _ => codes.len(),
        };
        if shown < expected {
            return Err(
                format!("{} shows {shown} of the colors, not {expected}", stage.id()).into()
            );
        }

        let lit = Scene { stage, shading: Shading::Glossy, ..scene.clone() };
        let start = Instant::now();
        gpu.draw(&lit, FRAMES)?;
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0 / f64::from(FRAMES);
        println!("{:<9}{milliseconds:6.2} ms a frame, {shown} colors within one code", stage.id());
        if let Some(folder) = &folder {
            gpu.draw(&lit, 1)?;
            save(&gpu.read()?, &Path::new(folder).join(stage.id()).with_extension("png"))?;
        }
    }
    Ok(())
}

/// How many of `colors` some pixel has, within one code.
fn count_shown(pixels: &[u8], colors: &[[u8; 4]]) -> usize {
    let is_shown = |color: &&[u8; 4]| {
        pixels
            .chunks(4)
            .any(|pixel| pixel.iter().zip(*color).all(|(one, &other)| one.abs_diff(other) <= 1))
    };
    colors.iter().filter(is_shown).count()
}

fn save(pixels: &[u8], path: &Path) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(std::fs::File::create(path)?, SIZE[0], SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(pixels)?)
}

struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    target: wgpu::Texture,
}

impl Gpu {
    fn new() -> Result<Self, Box<dyn Error>> {
        let adapter =
            pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default()))?;
        let wgpu::AdapterInfo { name, backend, .. } = adapter.get_info();
        println!("{name}, through {backend}, at {}x{}", SIZE[0], SIZE[1]);
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: SIZE[0], height: SIZE[1], depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Ok(Self {
            renderer: Renderer::new(device.clone(), queue.clone(), FORMAT),
            device,
            queue,
            target,
        })
    }

    /// Draws frames from morning on, through one whole day if there are enough, and waits for them.
    fn draw(&mut self, scene: &Scene, frames: u32) -> Result<(), wgpu::PollError> {
        let view = self.target.create_view(&Default::default());
        for frame in 0..frames {
            let seconds = 12.0 + soleil::preview::Sun::DAY * frame as f32 / FRAMES as f32;
            self.renderer.draw(scene, &Glide::default(), seconds, &view);
        }
        self.device.poll(wgpu::PollType::wait_indefinitely()).map(drop)
    }

    fn read(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (4 * SIZE[0] * SIZE[1]).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIZE[0]), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            destination,
            self.target.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(buffer.get_mapped_range(..)?.to_vec())
    }
}
