//! The GPU programs. They are built once: a drag changes buffers, never shaders.

use wgpu::{
    BindGroupLayout, BlendComponent, BlendFactor, BlendOperation, BlendState, Device,
    RenderPipeline, TextureFormat,
};

use super::Compiler;
use super::layout::Cube;

/// The scene is drawn in this format so that blending and anti-aliasing happen in linear light.
pub const SCENE_FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth24Plus;
pub const SAMPLES: u32 = 4;

pub const COMMON: &str = include_str!("shaders/common.wgsl");
const CUBES: &str = concat!(
    include_str!("shaders/backdrop.wgsl"),
    include_str!("shaders/shadows.wgsl"),
    include_str!("shaders/cubes.wgsl"),
    include_str!("shaders/encode.wgsl"),
);

pub struct Pipelines {
    pub bindings: BindGroupLayout,
    pub backdrop: RenderPipeline,
    pub shadows: RenderPipeline,
    pub mark: RenderPipeline,
    pub cubes: RenderPipeline,
    /// Encodes the scene onto the target. WebGPU and WebGL2 reach hardware sRGB differently, so
    /// doing it in a shader is the one path that gives the same codes on both.
    pub encode: RenderPipeline,
    pub compiler: Compiler,
}

impl Pipelines {
    pub fn new(device: &Device, target: TextureFormat) -> Self {
        let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[
                wgpu::BindGroupLayoutEntry {
                    binding: 0,
                    visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                    ty: wgpu::BindingType::Buffer {
                        ty: wgpu::BufferBindingType::Uniform,
                        has_dynamic_offset: false,
                        min_binding_size: None,
                    },
                    count: None,
                },
                wgpu::BindGroupLayoutEntry {
                    binding: 1,
                    visibility: wgpu::ShaderStages::FRAGMENT,
                    ty: wgpu::BindingType::Texture {
                        sample_type: wgpu::TextureSampleType::Float { filterable: false },
                        view_dimension: wgpu::TextureViewDimension::D2,
                        multisampled: false,
                    },
                    count: None,
                },
            ],
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&bindings)],
            ..Default::default()
        });
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Cube>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32, 2 => Float32x4],
        })];
        let scene = shader(device, &[COMMON, CUBES].concat());
        let in_scene = |entries: [&str; 2], buffers, blend, is_solid: bool| {
            let targets = [Some(wgpu::ColorTargetState { blend, ..SCENE_FORMAT.into() })];
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                layout: Some(&layout),
                primitive: wgpu::PrimitiveState {
                    cull_mode: is_solid.then_some(wgpu::Face::Back),
                    ..Default::default()
                },
                depth_stencil: Some(wgpu::DepthStencilState {
                    format: DEPTH_FORMAT,
                    depth_write_enabled: Some(is_solid),
                    depth_compare: Some(if is_solid {
                        wgpu::CompareFunction::Less
                    } else {
                        wgpu::CompareFunction::Always
                    }),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
                ..descriptor(&scene, entries, buffers, &targets)
            })
        };
        // Keeping the darker of two shadows stops them from adding up where they overlap.
        let min = BlendComponent {
            src_factor: BlendFactor::One,
            dst_factor: BlendFactor::One,
            operation: BlendOperation::Min,
        };
        let darkest = BlendState { color: min, alpha: min };
        Self {
            backdrop: in_scene(["soleil_cover", "backdrop_fragment"], &[], None, false),
            shadows: in_scene(
                ["shadow_vertex", "shadow_fragment"],
                &instances,
                Some(darkest),
                false,
            ),
            cubes: in_scene(
                ["cube_vertex", "cube_fragment"],
                &instances,
                Some(BlendState::ALPHA_BLENDING),
                true,
            ),
            mark: in_scene(
                ["mark_vertex", "mark_fragment"],
                &[],
                Some(BlendState::ALPHA_BLENDING),
                false,
            ),
            encode: device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                layout: Some(&layout),
                ..descriptor(&scene, ["soleil_cover", "encode"], &[], &[Some(target.into())])
            }),
            compiler: Compiler { device: device.clone(), layout, target },
            bindings,
        }
    }
}

pub fn shader(device: &Device, source: &str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}

pub fn descriptor<'a>(
    module: &'a wgpu::ShaderModule,
    [vertex, fragment]: [&'a str; 2],
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    targets: &'a [Option<wgpu::ColorTargetState>],
) -> wgpu::RenderPipelineDescriptor<'a> {
    wgpu::RenderPipelineDescriptor {
        label: Some(fragment),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(vertex),
            compilation_options: Default::default(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: Default::default(),
            targets,
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    }
}
