//! The worker that reads pasted and typed text.

fn main() {
    #[cfg(target_arch = "wasm32")]
    soleil::formats::worker::read_texts();
}
