fn main() {
    // Splitting the page into parts needs the linker's record of what refers to what.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=soleil=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
