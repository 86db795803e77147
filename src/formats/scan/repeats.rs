//! Colors that a text gives twice: in two notations, or as constants and again in their array.

use std::collections::HashMap;

use super::hit::Hit;
use crate::color::Color;

/// How far apart in Oklab two notations of one color may be: HSL is often rounded to integers.
const ROUNDING: f32 = 0.03;

/// Drops the repeats and tells how many there were. A color given twice in the same way is a
/// duplicate, and stays.
pub fn drop_repeats(colors: &mut Vec<(Hit, Color)>) -> usize {
    let mut declared: HashMap<String, Vec<([u8; 2], Color)>> = HashMap::new();
    let mut values: Vec<[u32; 4]> = Vec::new();
    let before = colors.len();
    colors.retain(|(hit, color)| {
        let value = color.rgba(crate::color::Space::LinearSrgb).map(f32::to_bits);
        let known = values.binary_search(&value);
        if !hit.is_declared {
            return !(hit.is_element && known.is_ok());
        }
        let namesakes = declared.entry(hit.name.to_lowercase()).or_default();
        let is_repeat = |&(notation, other): &([u8; 2], Color)| {
            notation != hit.notation
                && other.distance(*color) < ROUNDING
                && (other.alpha() - color.alpha()).abs() < 0.01
        };
        if namesakes.iter().take(32).any(is_repeat) {
            return false;
        }
        namesakes.push((hit.notation, *color));
        if let Err(position) = known {
            values.insert(position, value);
        }
        true
    });
    before - colors.len()
}
