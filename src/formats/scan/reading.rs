//! The scale, space and byte order of what a text leaves open.

use super::hit::{Hit, Untyped, Value};
use crate::color::{Color, Space};
use crate::formats::constructor::Numbers;
use crate::formats::{Because, Guess, Import, Overrides};

/// No emissive color is written this bright, so untyped numbers that reach it run to 255.
const BRIGHTEST_FLOAT: f32 = 32.0;

/// How the input's ambiguous values are read.
pub struct Reading {
    space: (Space, Because),
    codes: bool,
    /// What an untyped alpha is divided by.
    opaque: f32,
    alpha_first: bool,
}

impl Reading {
    pub fn new(hits: &[Hit], stated: Option<(Space, Because)>, overrides: Overrides) -> Self {
        let all_untyped = || {
            hits.iter().filter_map(|hit| match hit.value {
                Value::Untyped(untyped) => Some((untyped, hit.ticked)),
                _ => None,
            })
        };
        let untyped = || all_untyped().filter(|&(_, ticked)| ticked).map(|(untyped, _)| untyped);
        let peak = untyped().map(Untyped::peak).fold(0.0, f32::max);
        let alpha_peak = untyped().filter_map(|untyped| untyped.alpha).fold(0.0, f32::max);
        let are_whole = untyped().all(|untyped| untyped.is_whole);
        let codes = overrides
            .codes
            .unwrap_or(peak > BRIGHTEST_FLOAT || (are_whole && peak.max(alpha_peak) > 1.0));

        let is_plain = hits.iter().all(|hit| {
            !matches!(
                hit.value,
                Value::Typed { .. } | Value::Untyped(Untyped { is_code: true, .. })
            )
        });
        let usual = if is_plain {
            (Space::Srgb, Because::PlainNumbers)
        } else {
            (Space::LinearSrgb, Because::ShaderFloats)
        };
        let packed = || {
            hits.iter().filter_map(|hit| match hit.value {
                Value::Packed(digits) => Some(digits.to_be_bytes()),
                _ => None,
            })
        };
        let is_argb =
            packed().all(|bytes| bytes[0] == u8::MAX) && !packed().all(|bytes| bytes[3] == u8::MAX);
        Self {
            space: overrides
                .space
                .map(|space| (space, Because::Chosen))
                .or(stated)
                .unwrap_or(usual),
            codes,
            opaque: if codes && alpha_peak > 1.0 { 255.0 } else { 1.0 },
            alpha_first: overrides.alpha_first.unwrap_or(is_argb),
        }
    }

    /// Notes in `import` each guess that the color rests on. The error is numbers out of range.
    pub fn color(&self, value: Value, import: &mut Import) -> Result<Color, [f32; 3]> {
        let (numbers, rgb, alpha) =
            match value {
                Value::Color(color) => return Ok(color),
                Value::Packed(digits) => {
                    import.guess(Guess::AlphaFirst(self.alpha_first));
                    return Ok(Color::from_codes(
                        digits.rotate_left(if self.alpha_first { 8 } else { 0 }).to_be_bytes(),
                    ));
                }
                Value::Typed { numbers, rgb, alpha } => (numbers, rgb, alpha),
                // In code, `(0.8, 0.2, 0.1)` is floats whatever integers stand elsewhere.
                Value::Untyped(
                    untyped @ Untyped { rgb, alpha, is_code: true, is_whole: false },
                ) if untyped.peak() <= 1.0 => (Numbers::Bare, rgb, alpha),
                Value::Untyped(Untyped { rgb, alpha, .. }) => {
                    import.guess(Guess::Codes(self.codes));
                    let (numbers, scale) =
                        if self.codes { (Numbers::Codes, 255.0) } else { (Numbers::Bare, 1.0) };
                    (numbers, rgb, alpha.map(|alpha| alpha / self.opaque * scale))
                }
            };
        let range =
            if numbers == Numbers::Codes { 0.0..=255.0 } else { -Color::LIMIT..=Color::LIMIT };
        if !rgb.iter().all(|value| range.contains(value)) {
            return Err(rgb);
        }
        if numbers == Numbers::Bare {
            import.guess(Guess::Space(self.space.0, self.space.1));
        }
        Ok(numbers.read(rgb, alpha, self.space.0))
    }
}
