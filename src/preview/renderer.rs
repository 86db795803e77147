//! Draws a scene into any texture.

use wgpu::{
    BindGroup, Buffer, BufferUsages, CommandEncoder, Device, Queue, RenderPipeline, Texture,
    TextureFormat, TextureUsages, TextureView,
};

use super::camera::Camera;
use super::inputs::{Inputs, RAMP_TEXELS, ramp_texels};
use super::layout::{Cube, arrange};
use super::pipelines::{DEPTH_FORMAT, Pipelines, SAMPLES, SCENE_FORMAT};
use super::{Compiler, Glide, Scene, Shading, Stage};
use crate::color::Ramp;
use crate::document::{MAX_SLOTS, Wheel};

const MAX_CUBES: usize = MAX_SLOTS + Wheel::MAX_HANDLES;

pub struct Renderer {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    /// For each stage, once it has been drawn or the user has changed it.
    stages: [Option<RenderPipeline>; Stage::ALL.len()],
    inputs: Buffer,
    cubes: Buffer,
    ramp_texture: Texture,
    /// The inputs, and the ramp's texture.
    group: BindGroup,
    /// What that texture holds, once it holds anything.
    ramp: Option<Option<Ramp>>,
    attachments: Option<Attachments>,
}

/// The cubes' textures, which depend on the picture's size.
struct Attachments {
    size: [u32; 2],
    samples: TextureView,
    depth: TextureView,
    resolved: TextureView,
    /// The inputs, and `resolved`.
    group: BindGroup,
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
        let inputs = buffer(size_of::<Inputs>(), BufferUsages::UNIFORM);
        let cubes = buffer(MAX_CUBES * size_of::<Cube>(), BufferUsages::VERTEX);
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let ramp_texture = texture(&device, [RAMP_TEXELS, 1], TextureFormat::Rgba32Float, 1, usage);
        let group =
            bind(&device, &pipelines, &inputs, &ramp_texture.create_view(&Default::default()));
        Self {
            device,
            queue,
            pipelines,
            stages: Default::default(),
            inputs,
            cubes,
            ramp_texture,
            group,
            ramp: None,
            attachments: None,
        }
    }

    pub fn compiler(&self) -> Compiler {
        self.pipelines.compiler.clone()
    }

    /// Draws `stage` with this from now on, or with `None` its own shader again.
    pub fn replace(&mut self, stage: Stage, pipeline: Option<RenderPipeline>) {
        self.stages[stage as usize] = pipeline;
    }

    /// Draws `scene` at its time `seconds`. `target` must have the scene's size.
    pub fn draw(&mut self, scene: &Scene, glide: &Glide, seconds: f32, target: &TextureView) {
        let count = self.upload(scene, glide, seconds);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let (pipeline, group) = match scene.stage.source() {
            Some(source) => {
                self.upload_ramp(scene);
                let build = || self.pipelines.compiler.build(source).1;
                (&*self.stages[scene.stage as usize].get_or_insert_with(build), &self.group)
            }
            None => {
                let kept =
                    self.attachments.take().filter(|attachments| attachments.size == scene.size);
                let attachments = kept.unwrap_or_else(|| self.attach(scene.size));
                self.draw_cubes(&mut encoder, &attachments, scene, count);
                (&self.pipelines.encode, &self.attachments.insert(attachments).group)
            }
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(cleared(target, None))],
            ..Default::default()
        });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, group, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }

    fn draw_cubes(
        &self,
        encoder: &mut CommandEncoder,
        attachments: &Attachments,
        scene: &Scene,
        count: u32,
    ) {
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
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, self.cubes.slice(..));
        let has_ground = scene.shading != Shading::Unlit && scene.backdrop.is_none();
        let Pipelines { backdrop, shadows, mark, cubes, .. } = &self.pipelines;
        for (pipeline, vertices, instances) in [
            (backdrop, 3, 1),
            (shadows, 6, count * u32::from(has_ground)),
            (cubes, 36, count),
            (mark, 6, 1),
        ] {
            if instances > 0 {
                pass.set_pipeline(pipeline);
                pass.draw(0..vertices, 0..instances);
            }
        }
    }

    /// Fills the buffers, and gives the number of cubes.
    fn upload(&self, scene: &Scene, glide: &Glide, seconds: f32) -> u32 {
        let mut cubes = arrange(scene);
        cubes.truncate(MAX_CUBES);
        let camera = Camera::new(&cubes, scene.aspect(), scene.view);
        let mut mark = None;
        for (cube, &(id, _)) in cubes.iter_mut().zip(&scene.slots) {
            cube.center = glide.center(id).unwrap_or(cube.center);
            mark = mark.or((scene.selected == Some(id)).then_some(cube.center));
        }
        // From the back, so that a translucent cube has what is behind it to blend with.
        crate::sort_few(&mut cubes, |cube| -cube.center.distance_squared(camera.eye));
        self.queue.write_buffer(
            &self.inputs,
            0,
            bytemuck::bytes_of(&Inputs::new(scene, seconds, &camera, mark)),
        );
        self.queue.write_buffer(&self.cubes, 0, bytemuck::cast_slice(&cubes));
        cubes.len() as u32
    }

    fn upload_ramp(&mut self, scene: &Scene) {
        if self.ramp.as_ref() != Some(&scene.ramp) {
            let texels = ramp_texels(scene.ramp.as_ref(), scene.gamut.linear());
            let texture = &self.ramp_texture;
            self.queue.write_texture(
                texture.as_image_copy(),
                bytemuck::cast_slice(&texels),
                Default::default(),
                texture.size(),
            );
            self.ramp = Some(scene.ramp.clone());
        }
    }

    fn attach(&self, size: [u32; 2]) -> Attachments {
        let view = |format, samples, usage| {
            texture(&self.device, size, format, samples, TextureUsages::RENDER_ATTACHMENT | usage)
                .create_view(&Default::default())
        };
        let resolved = view(SCENE_FORMAT, 1, TextureUsages::TEXTURE_BINDING);
        Attachments {
            size,
            samples: view(SCENE_FORMAT, SAMPLES, TextureUsages::empty()),
            depth: view(DEPTH_FORMAT, SAMPLES, TextureUsages::empty()),
            group: bind(&self.device, &self.pipelines, &self.inputs, &resolved),
            resolved,
        }
    }
}

fn texture(
    device: &Device,
    [width, height]: [u32; 2],
    format: TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

fn bind(
    device: &Device,
    pipelines: &Pipelines,
    inputs: &Buffer,
    texture: &TextureView,
) -> BindGroup {
    let entries = &[
        wgpu::BindGroupEntry { binding: 0, resource: inputs.as_entire_binding() },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(texture) },
    ];
    device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipelines.bindings,
        entries,
    })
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
