//! Hex codes, which are always encoded sRGB.

use super::Color;

impl Color {
    /// Reads RGB, RGBA, RRGGBB or RRGGBBAA, with or without `#`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let (width, scale) = match digits.len() {
            3 | 4 => (1, 17),
            6 | 8 => (2, 1),
            _ => return None,
        };
        let mut codes = [u8::MAX; 4];
        for (code, chunk) in codes.iter_mut().zip(digits.as_bytes().chunks(width)) {
            let push = |sum: u32, &digit: &u8| Some(sum * 16 + char::from(digit).to_digit(16)?);
            *code = (chunk.iter().try_fold(0, push)? * scale) as u8;
        }
        Some(Self::from_codes(codes))
    }

    /// The shown color as `#RRGGBB`, followed by `AA` unless it is opaque.
    pub fn hex(self) -> String {
        match u32::from_be_bytes(self.codes()) {
            rgba if rgba & 0xFF == 0xFF => format!("#{:06X}", rgba >> 8),
            rgba => format!("#{rgba:08X}"),
        }
    }
}
