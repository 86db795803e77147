//! The scenes that are one shader over the whole picture, built in or the user's own.

use serde::{Deserialize, Serialize};
use wgpu::{
    CompilationMessageType, Device, ErrorFilter, PipelineLayout, RenderPipeline, ShaderModule,
    TextureFormat,
};

use super::pipelines::{COMMON, descriptor, shader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Cubes,
    Shapes,
    Sphere,
    Clouds,
    March,
    Gradient,
}

impl Stage {
    pub const ALL: [Self; 6] =
        [Self::Cubes, Self::Shapes, Self::Sphere, Self::Clouds, Self::March, Self::Gradient];

    pub fn id(self) -> &'static str {
        ["cubes", "shapes", "sphere", "clouds", "march", "gradient"][self as usize]
    }

    /// Its WGSL. The cubes are more than one shader, and have none to give.
    pub fn source(self) -> Option<&'static str> {
        Some(match self {
            Self::Cubes => return None,
            Self::Shapes => include_str!("scenes/shapes.wgsl"),
            Self::Sphere => include_str!("scenes/sphere.wgsl"),
            Self::Clouds => include_str!("scenes/clouds.wgsl"),
            Self::March => include_str!("scenes/march.wgsl"),
            Self::Gradient => include_str!("scenes/gradient.wgsl"),
        })
    }

    /// A whole module from a scene's source. That comes first, so that its lines keep their numbers,
    /// and a function that it defines takes the place of the helper of the same name.
    pub fn module(source: &str) -> String {
        let is_needed = |helper: &&str| {
            let name = helper.split_once("\nfn ").and_then(|(_, rest)| rest.split_once('('));
            name.is_none_or(|(name, _)| {
                !source.lines().any(|line| line.trim_start().starts_with(&format!("fn {name}(")))
            })
        };
        let helpers = [COMMON, include_str!("shaders/stage.wgsl")]
            .into_iter()
            .flat_map(|file| file.split("\n\n"));
        [source].into_iter().chain(helpers.filter(is_needed)).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShaderError {
    /// Counted from 1. What the compiler finds only after the user's text is put on its last line.
    pub line: u32,
    pub message: String,
}

/// Makes a scene's source into a pipeline for one renderer.
#[derive(Clone)]
pub struct Compiler {
    pub(super) device: Device,
    pub(super) layout: PipelineLayout,
    pub(super) target: TextureFormat,
}

impl Compiler {
    pub(super) fn build(&self, source: &str) -> (ShaderModule, RenderPipeline) {
        let module = shader(&self.device, &Stage::module(source));
        let targets = [Some(self.target.into())];
        let pipeline = self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            layout: Some(&self.layout),
            ..descriptor(&module, ["soleil_cover", "soleil_stage"], &[], &targets)
        });
        (module, pipeline)
    }

    pub async fn compile(&self, source: &str) -> Result<RenderPipeline, ShaderError> {
        let [outer, inner] = [ErrorFilter::Internal, ErrorFilter::Validation]
            .map(|filter| self.device.push_error_scope(filter));
        let (module, pipeline) = self.build(source);
        let (invalid, untranslatable) = (inner.pop(), outer.pop());
        let Some(error) = invalid.await.or(untranslatable.await) else { return Ok(pipeline) };

        let last = source.trim_end().lines().count().max(1) as u32;
        let messages = module.get_compilation_info().await.messages;
        let (line, text) = match messages
            .into_iter()
            .find(|message| message.message_type == CompilationMessageType::Error)
        {
            Some(message) => (
                message.location.map_or(last, |place| place.line_number.clamp(1, last)),
                message.message,
            ),
            None => (last, error.to_string()),
        };
        Err(ShaderError { line, message: gist(&text) })
    }
}

/// naga draws the source around its message, which the editor already shows.
fn gist(text: &str) -> String {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.contains(['│', '┌']));
    let lines = lines.map(|line| {
        line.rsplit_once("error: ").map_or(line, |(_, after)| after).trim_start_matches("= ")
    });
    lines.take(3).collect::<Vec<_>>().join(". ")
}
