//! Procreate's `Swatches.json`: HSB from 0 to 1, with `null` for an empty slot.

use serde_json::Value;

use crate::color::{Gamut, Model, Spot};
use crate::formats::{Import, ImportError, Reason, Source};

pub fn read(json: &str) -> Result<Import, ImportError> {
    let root: Value =
        serde_json::from_str(json).map_err(|_| ImportError::Damaged(Source::Procreate))?;
    // Before version 5, the palette stands alone in a list.
    let palette = root.get(0).unwrap_or(&root);
    let mut import = Import::new(Source::Procreate);
    import.title = palette["name"].as_str().unwrap_or_default().into();
    for swatch in
        palette["swatches"].as_array().into_iter().flatten().filter(|swatch| !swatch.is_null())
    {
        match ["hue", "saturation", "brightness", "alpha"]
            .map(|key| swatch[key].as_f64().map(|number| number as f32))
        {
            [Some(hue), Some(radius), Some(level), alpha] => {
                let color =
                    Model::Rgb.color(Spot { angle: hue * 360.0, radius, level }, Gamut::Srgb);
                import.add("", color.with_alpha(alpha.unwrap_or(1.0)))?;
            }
            _ => import.skip(None, &swatch.to_string(), Reason::ColorModel),
        }
    }
    Ok(import)
}
