//! The worker that reads files and pictures.

fn main() {
    #[cfg(target_arch = "wasm32")]
    soleil::formats::worker::read_files();
}
