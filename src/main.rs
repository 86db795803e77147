//! The page. It alone declares `ui` and `platform`, so that an edit there rebuilds no worker.

#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
fn main() {
    ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), &'static str> {
    Err("Soleil runs in a browser: start it with scripts/serve")
}
