//! The preview's worker for browsers without WebGPU.

fn main() {
    #[cfg(target_arch = "wasm32")]
    soleil::preview::worker::run(wgpu::Backends::GL);
}
