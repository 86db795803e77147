//! Draws a scene into any texture.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3};
use wgpu::{
    BindGroup, Buffer, BufferUsages, Device, Queue, TextureFormat, TextureUsages, TextureView,
};

use super::camera::Camera;
use super::layout::{Cube, arrange};
use super::pipelines::{DEPTH_FORMAT, Pipelines, SAMPLES, SCENE_FORMAT};
use super::{Scene, Shading, Sun};
use crate::document::{MAX_SLOTS, Wheel};

const MAX_CUBES: usize = MAX_SLOTS + Wheel::MAX_HANDLES;

/// The uniforms, as `shaders/common.wgsl` declares them.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Frame {
    view_projection: Mat4,
    eye: Vec3,
    shading: u32,
    sun_direction: Vec3,
    aspect: f32,
    sun_color: Vec3,
    _padding: f32,
}

pub struct Renderer {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    frame: Buffer,
    frame_group: BindGroup,
    cubes: Buffer,
    attachments: Option<Attachments>,
}

/// The textures that depend on the picture's size.
struct Attachments {
    size: [u32; 2],
    samples: TextureView,
    depth: TextureView,
    resolved: TextureView,
    resolved_group: BindGroup,
}

impl Renderer {
    /// `target` must be a plain unorm format: the renderer encodes by itself.
    pub fn new(device: Device, queue: Queue, target: TextureFormat) -> Self {
        let pipelines = Pipelines::new(&device, target);
        let buffer = |size: usize, usage| {
            let usage = usage | BufferUsages::COPY_DST;
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: size as u64,
                usage,
                mapped_at_creation: false,
            })
        };
        let frame = buffer(size_of::<Frame>(), BufferUsages::UNIFORM);
        let cubes = buffer(MAX_CUBES * size_of::<Cube>(), BufferUsages::VERTEX);
        let frame_group = bind(&device, &pipelines.frame_layout, frame.as_entire_binding());
        Self { device, queue, pipelines, frame, frame_group, cubes, attachments: None }
    }

    /// Draws `scene` at `seconds` into the day. `target` must have the scene's size.
    pub fn draw(&mut self, scene: &Scene, seconds: f32, target: &TextureView) {
        let count = self.upload(scene, Sun::at(seconds));
        let attachments = match self.attachments.take() {
            Some(attachments) if attachments.size == scene.size => attachments,
            _ => self.attach(scene.size),
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(cleared(&attachments.samples, Some(&attachments.resolved)))],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &attachments.depth,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(1.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.frame_group, &[]);
        pass.set_pipeline(&self.pipelines.backdrop);
        pass.draw(0..3, 0..1);
        pass.set_vertex_buffer(0, self.cubes.slice(..));
        if scene.shading != Shading::Unlit {
            pass.set_pipeline(&self.pipelines.shadows);
            pass.draw(0..6, 0..count);
        }
        pass.set_pipeline(&self.pipelines.cubes);
        pass.draw(0..36, 0..count);
        drop(pass);

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(cleared(target, None))],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipelines.encode);
        pass.set_bind_group(0, &attachments.resolved_group, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);

        self.queue.submit([encoder.finish()]);
        self.attachments = Some(attachments);
    }

    /// Fills the buffers, and gives the number of cubes.
    fn upload(&self, scene: &Scene, sun: Sun) -> u32 {
        let mut cubes = arrange(scene);
        cubes.truncate(MAX_CUBES);
        let aspect = scene.size[0] as f32 / scene.size[1] as f32;
        let Camera { eye, view_projection } = Camera::framing(&cubes, aspect);
        let frame = Frame {
            view_projection,
            eye,
            shading: scene.shading as u32,
            sun_direction: sun.direction,
            aspect,
            sun_color: sun.color,
            _padding: 0.0,
        };
        self.queue.write_buffer(&self.frame, 0, bytemuck::bytes_of(&frame));
        self.queue.write_buffer(&self.cubes, 0, bytemuck::cast_slice(&cubes));
        cubes.len() as u32
    }

    fn attach(&self, size @ [width, height]: [u32; 2]) -> Attachments {
        let texture = |format, sample_count, usage| {
            let descriptor = wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | usage,
                view_formats: &[],
                texture_binding_view_dimension: None,
            };
            self.device.create_texture(&descriptor).create_view(&Default::default())
        };
        let resolved = texture(SCENE_FORMAT, 1, TextureUsages::TEXTURE_BINDING);
        let layout = self.pipelines.encode.get_bind_group_layout(0);
        Attachments {
            size,
            samples: texture(SCENE_FORMAT, SAMPLES, TextureUsages::empty()),
            depth: texture(DEPTH_FORMAT, SAMPLES, TextureUsages::empty()),
            resolved_group: bind(
                &self.device,
                &layout,
                wgpu::BindingResource::TextureView(&resolved),
            ),
            resolved,
        }
    }
}

fn bind(
    device: &Device,
    layout: &wgpu::BindGroupLayout,
    resource: wgpu::BindingResource,
) -> BindGroup {
    let entries = &[wgpu::BindGroupEntry { binding: 0, resource }];
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}

/// Samples that are resolved need not be kept.
fn cleared<'a>(
    view: &'a TextureView,
    resolve_target: Option<&'a TextureView>,
) -> wgpu::RenderPassColorAttachment<'a> {
    let store =
        if resolve_target.is_some() { wgpu::StoreOp::Discard } else { wgpu::StoreOp::Store };
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops }
}
