//! The worker that fits curves to a gradient.

fn main() {
    #[cfg(target_arch = "wasm32")]
    soleil::color::curve::worker::run();
}
