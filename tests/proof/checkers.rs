//! How each format is checked. `docs/formats.md` gives the same in words.

use std::path::Path;
use std::process::Command;

use soleil::color::Space;
use soleil::document::Palette;
use soleil::formats::Format;

use crate::programs::{here, numbers, python, run, scratch};

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Compile,
    /// Also reads the array where it can, so the names must be in the default style.
    Run,
    /// Also calls `palette(t)` at 256 places where it can.
    Gradient,
}

/// The colors that a program got out of an export.
pub struct Reading {
    /// `None` for bare numbers, in whatever space was chosen.
    pub space: Option<Space>,
    pub colors: Vec<Vec<f32>>,
    pub tolerance: f32,
}

/// Half of the fifth decimal, as a curve may steepen it.
const ROUNDING: f32 = 3e-5;

/// Panics if the export is refused.
pub fn check(format: &Format, file: &[u8], depth: Depth) -> Vec<Reading> {
    let folder = scratch();
    let path = folder.join(format!("export.{}", format.extension));
    std::fs::write(&path, file).unwrap();
    let text = String::from_utf8_lossy(file);
    let wrapped = |extension: &str, before: &str, after: &str| {
        let path = folder.join(format!("wrapped.{extension}"));
        std::fs::write(&path, format!("{before}\n{text}\n{after}\n")).unwrap();
        path
    };
    let glslang = |before: &str, after: &str| {
        run(Command::new("glslangValidator").arg(wrapped("frag", before, after)))
    };
    let linear = Some(Space::LinearSrgb);
    let printed = |space, output: String| {
        vec![Reading { space, colors: numbers(&output), tolerance: ROUNDING }]
    };

    match format.id {
        "glsl" => drop(glslang("#version 330", "void main() {}")),
        "glsl-es" => drop(glslang("#version 300 es", "void main() {}")),
        "shadertoy" => drop(glslang(
            "#version 300 es\nprecision highp float;\nuniform vec3 iResolution;\nuniform float iTime;\nout vec4 _pixel;",
            "void main() { mainImage(_pixel, gl_FragCoord.xy); }",
        )),
        "godot-shader" => {
            // Without its hints, a Godot shader's uniforms are GLSL's.
            let path = folder.join("plain.frag");
            std::fs::write(
                &path,
                format!("#version 330\n{}void main() {{}}", text.replace(" : source_color", "")),
            )
            .unwrap();
            run(Command::new("glslangValidator").arg(path));
        }
        "wgsl" => {
            let module = naga::front::wgsl::parse_str(&text)
                .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&text)));
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default())
                .validate(&module)
                .unwrap();
        }
        "hlsl" => {
            run(Command::new("glslangValidator")
                .args(["-D", "-V", "-S", "frag", "-e", "main", "-o"])
                .arg(folder.join("out.spv"))
                .arg(wrapped("hlsl", "", "float4 main() : SV_Target { return 0; }")));
            run(python("checkers", "parse.py").arg("hlsl").arg(&path));
        }
        "godot" | "swiftui" => drop(run(python("checkers", "parse.py").arg(format.id).arg(&path))),
        "msl" => return printed(None, cpp(&path, "", "kPalette", depth)),
        "cpp" => return printed(None, cpp(&path, "colors::", "kPalette", depth)),
        "unreal" => return printed(linear, cpp(&path, "Palette::", "All", depth)),
        "unity" => return printed(linear, csharp(&path, depth)),
        "bevy" => return printed(linear, rust(&path, depth)),
        "blender" => return blender(&path, depth),
        "threejs" | "css" | "tokens" | "hex" | "coolors" | "ase" | "gpl" | "png" => {
            return printed(
                linear,
                run(Command::new("node").arg(here("harness/read.js")).arg(format.id).arg(&path)),
            );
        }
        other => panic!("{other} has no checker"),
    }
    Vec::new()
}

/// What colorjs.io makes of the palette's colors in `space`.
pub fn reference(palette: &Palette, space: Space) -> Vec<[f32; 4]> {
    let colors: Vec<_> =
        palette.slots.iter().map(|slot| slot.color().rgba(Space::LinearSrgb)).collect();
    let output = run(Command::new("node")
        .arg(here("harness/convert.js"))
        .arg(space.id())
        .arg(serde_json::to_string(&colors).unwrap()));
    serde_json::from_str(&output).unwrap()
}

fn cpp(path: &Path, scope: &str, array: &str, depth: Depth) -> String {
    let program = path.with_file_name("program");
    let mut compiler = Command::new("g++");
    compiler
        .args(["-std=gnu++17", "-trigraphs", "-Wall", "-Werror", "-Wno-literal-suffix", "-I"])
        .arg(here("stand-ins"))
        .arg(format!("-DSOLEIL_EXPORT={path:?}"));
    compiler.args((depth == Depth::Run).then(|| format!("-DSOLEIL_ARRAY={scope}{array}")));
    compiler.args((depth == Depth::Gradient).then(|| format!("-DSOLEIL_FUNCTION={scope}palette")));
    run(compiler.arg(here("harness/print.cpp")).arg("-o").arg(&program));
    run(&mut Command::new(program))
}

fn csharp(path: &Path, depth: Depth) -> String {
    let program = path.with_file_name("program.exe");
    let defines = (depth == Depth::Run).then_some("-define:RUN");
    run(Command::new("mcs").args(defines).arg(format!("-out:{}", program.display())).args([
        path,
        &here("stand-ins/UnityEngine.cs"),
        &here("harness/Print.cs"),
    ]));
    run(Command::new("mono").arg(program))
}

fn rust(path: &Path, depth: Depth) -> String {
    let mut cargo = Command::new("cargo");
    cargo
        .arg(if depth == Depth::Run { "run" } else { "check" })
        .args(["--quiet", "--locked", "--manifest-path"])
        .arg(here("harness/bevy/Cargo.toml"));
    cargo.args((depth == Depth::Run).then_some("--features=run"));
    // Two tests must not swap the program under each other.
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock();
    run(cargo
        .env("SOLEIL_EXPORT", path)
        .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("bevy")))
}

/// Each material's base color and viewport color, in each version and working space.
fn blender(path: &Path, depth: Depth) -> Vec<Reading> {
    let setups = [
        ("blender-5.0", "Linear Rec.709", Space::LinearSrgb),
        ("blender-4.5", "Linear Rec.709", Space::LinearSrgb),
        ("blender-5.0", "Linear Rec.2020", Space::LinearRec2020),
        ("blender-5.0", "ACEScg", Space::Acescg),
    ];
    let read = |&(version, working_space, space): &(&str, &str, Space)| {
        let output = run(python(version, "blender.py").arg(path).arg(working_space));
        // Blender's own matrices are good to about four decimals.
        Reading { space: Some(space), colors: numbers(&output), tolerance: 5e-4 }
    };
    setups[..if depth == Depth::Run { 4 } else { 1 }].iter().map(read).collect()
}
