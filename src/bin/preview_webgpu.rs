//! The preview's worker for browsers with WebGPU.

fn main() {
    #[cfg(target_arch = "wasm32")]
    soleil::preview::worker::run(wgpu::Backends::BROWSER_WEBGPU);
}
