//! Running the programs that check things.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn python(environment: &str, script: &str) -> Command {
    let cache = std::env::var("SOLEIL_CACHE").expect("scripts/prove sets SOLEIL_CACHE");
    let mut command = Command::new(Path::new(&cache).join(environment).join("bin/python"));
    command.arg(here("harness").join(script));
    command
}

#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?} is missing: {error}"));
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?}\n{out}{errors}");
    out
}

/// The lines that start with `=`.
pub fn numbers(output: &str) -> Vec<Vec<f32>> {
    output
        .lines()
        .filter_map(|line| line.strip_prefix('='))
        .map(|line| line.split_whitespace().map(|number| number.parse().unwrap()).collect())
        .collect()
}

pub fn here(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/proof").join(name)
}

/// It is inside the checkout, so that a module there finds `node_modules`.
pub fn scratch() -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let folder = here("../../target/proof").join(COUNT.fetch_add(1, Ordering::Relaxed).to_string());
    std::fs::create_dir_all(&folder).unwrap();
    folder
}
