//! Prints the exported array in linear light, through Bevy's own color crate.

mod bevy {
    pub use bevy_color as color;
}

mod export {
    use super::bevy;
    include!(env!("SOLEIL_EXPORT"));
}

fn main() {
    #[cfg(feature = "run")]
    for color in export::PALETTE.map(|color| color.to_linear()) {
        println!("= {} {} {} {}", color.red, color.green, color.blue, color.alpha);
    }
}
