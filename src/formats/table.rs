//! Every format that Soleil writes. Menus and tests walk this table.

use super::code::{
    Dialect, bevy, blender, cpp, glsl, godot, hlsl, msl, swiftui, threejs, unity, unreal, wgsl,
};
use super::files::{ase, png};
use super::text::{css, gpl, hex_list, links, tokens};
use super::{Lines, Options};
use crate::color::{Gamut, Space};
use crate::document::Palette;

pub struct Format {
    /// Stable: settings and the command line name the format by it.
    pub id: &'static str,
    pub name: &'static str,
    pub group: Group,
    pub extension: &'static str,
    pub destination: Destination,
    pub capacity: Capacity,
    pub(super) writer: Writer,
    /// The id of the format that writes its gradients.
    pub(super) gradients: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Shader,
    Engine,
    Web,
    File,
}

/// The space that a format's numbers are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Bare numbers: the user chooses, starting from this space.
    Chosen(Space),
    /// The format or its color type decides.
    Fixed(Space),
}

/// Which colors a format can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capacity {
    /// `None` holds every color.
    pub gamut: Option<Gamut>,
    /// Whether channels may pass 1.
    pub intensity: bool,
    pub alpha: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Writer {
    /// Source code from the one emitter, in the first of these dialects unless another is chosen.
    Code(&'static [Dialect]),
    Text(fn(&Palette, &Options) -> Lines),
    Bytes(fn(&Palette) -> Vec<u8>),
}

const FLOATS: Capacity = Capacity { gamut: None, intensity: true, alpha: true };
const RGBA: Capacity = Capacity { gamut: Some(Gamut::Srgb), intensity: false, alpha: true };
const RGB: Capacity = Capacity { alpha: false, ..RGBA };

const ANY: Destination = Destination::Chosen(Space::LinearSrgb);
const LINEAR: Destination = Destination::Fixed(Space::LinearSrgb);
const SRGB: Destination = Destination::Fixed(Space::Srgb);

#[rustfmt::skip]
pub static FORMATS: [Format; 22] = {
    use Group::{Engine, File, Shader, Web};
    use Writer::{Bytes, Code, Text};
    const WEBGL: Destination = Destination::Chosen(Space::Srgb);
    // A color socket clamps negative channels, and the default working space needs them for P3.
    const SOCKET: Capacity = Capacity { gamut: Some(Gamut::Srgb), ..FLOATS };
    const OPAQUE: Capacity = Capacity { alpha: false, ..FLOATS };
    const P3: Capacity = Capacity { gamut: Some(Gamut::P3), ..RGBA };
    [
        row("msl",          "Metal (MSL)",      Shader, "metal",       ANY,    FLOATS, Code(&msl::DIALECTS)),
        row("glsl",         "GLSL 330",         Shader, "glsl",        ANY,    FLOATS, Code(&[glsl::DESKTOP])),
        row("glsl-es",      "GLSL ES 300",      Shader, "glsl",        WEBGL,  FLOATS, Code(&[glsl::ES])),
        row("shadertoy",    "Shadertoy",        Shader, "glsl",        SRGB,   FLOATS, Code(&[glsl::SHADERTOY])),
        row("hlsl",         "HLSL",             Shader, "hlsl",        ANY,    FLOATS, Code(&[hlsl::DIALECT])),
        row("wgsl",         "WGSL",             Shader, "wgsl",        ANY,    FLOATS, Code(&[wgsl::DIALECT])),
        row("cpp",          "C++",              Shader, "hpp",         ANY,    FLOATS, Code(&cpp::DIALECTS)),
        row("blender",      "Blender (Python)", Engine, "py",          LINEAR, SOCKET, Code(&[blender::DIALECT])),
        row("unity",        "Unity (C#)",       Engine, "cs",          SRGB,   FLOATS, Code(&[unity::DIALECT])).gradients_as("hlsl"),
        row("unreal",       "Unreal (C++)",     Engine, "h",           LINEAR, FLOATS, Code(&[unreal::DIALECT])).gradients_as("hlsl"),
        row("godot",        "Godot (GDScript)", Engine, "gd",          SRGB,   FLOATS, Code(&[godot::SCRIPT])).gradients_as("glsl"),
        row("godot-shader", "Godot (shader)",   Engine, "gdshaderinc", SRGB,   FLOATS, Code(&[godot::SHADER])).gradients_as("glsl"),
        row("bevy",         "Bevy (Rust)",      Engine, "rs",          LINEAR, FLOATS, Code(&[bevy::DIALECT])).gradients_as("wgsl"),
        row("threejs",      "three.js",         Engine, "js",          LINEAR, OPAQUE, Code(&[threejs::DIALECT])).gradients_as("glsl"),
        row("swiftui",      "SwiftUI",          Engine, "swift",       LINEAR, FLOATS, Code(&[swiftui::DIALECT])).gradients_as("msl"),
        row("css",          "CSS",              Web,    "css",         SRGB,   FLOATS, Text(css::write)),
        row("tokens",       "Design tokens",    Web,    "tokens.json", SRGB,   P3,     Text(tokens::write)).gradients_as("css"),
        row("hex",          "Hex",              Web,    "hex",         SRGB,   RGBA,   Text(hex_list::write)).gradients_as("css"),
        row("coolors",      "Coolors",          Web,    "txt",         SRGB,   RGB,    Text(links::write_coolors)).gradients_as("css"),
        row("ase",          "Adobe (.ase)",     File,   "ase",         SRGB,   RGB,    Bytes(ase::write)).gradients_as("css"),
        row("gpl",          "GIMP (.gpl)",      File,   "gpl",         SRGB,   RGB,    Text(gpl::write)).gradients_as("css"),
        row("png",          "PNG",              File,   "png",         SRGB,   RGBA,   Bytes(png::write)),
    ]
};

const fn row(
    id: &'static str,
    name: &'static str,
    group: Group,
    extension: &'static str,
    destination: Destination,
    capacity: Capacity,
    writer: Writer,
) -> Format {
    Format { id, name, group, extension, destination, capacity, writer, gradients: id }
}

impl Format {
    const fn gradients_as(self, gradients: &'static str) -> Self {
        Self { gradients, ..self }
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        FORMATS.iter().find(|format| format.id == id)
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
