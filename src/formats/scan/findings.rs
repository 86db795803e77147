//! From hits to colors: the decisions that are made once for the whole input.

use super::hit::{Certainty, Hit, Untyped, Value};
use super::repeats::drop_repeats;
use crate::color::{Color, Space};
use crate::formats::constructor::Numbers;
use crate::formats::number::compact;
use crate::formats::{
    Because, Found, Guess, Import, ImportError, Limit, Overrides, Reason, Source,
};

/// A text may give each color in this many notations before it is surely over the limit.
const NOTATIONS: usize = 6;
/// No emissive color is written this bright, so untyped numbers that reach it run to 255.
const BRIGHTEST_FLOAT: f32 = 32.0;

pub struct Findings {
    pub import: Import,
    pub hits: Vec<Hit>,
    /// Whether any hit is certain, so that those in prose need not be gathered.
    pub has_sure: bool,
}

impl Findings {
    pub fn new(source: Source) -> Self {
        Self { import: Import::new(source), hits: Vec::new(), has_sure: false }
    }

    pub fn add(&mut self, hit: Hit) -> Result<(), ImportError> {
        if hit.certainty != Certainty::Loose || self.hits.len() <= Limit::Colors.value() {
            self.has_sure |= hit.certainty == Certainty::Sure;
            self.hits.push(hit);
        }
        Limit::Colors.check(self.hits.len() / NOTATIONS)
    }

    /// Drops the hits that turn out to be words, or numbers in code.
    pub fn weed(&mut self) {
        let is_row = |hit: &Hit| {
            hit.certainty == Certainty::Listed && matches!(hit.value, Value::Untyped(_))
        };
        let is_code = matches!(self.import.source, Source::Code | Source::SoleilCode | Source::Css);
        if is_code && self.has_sure {
            self.hits.retain(|hit| {
                hit.certainty == Certainty::Sure || (hit.is_declared && !is_row(hit))
            });
        }
        // Above rows of numbers, "Red Green Blue" is their header.
        if let Some(first_row) = self.hits.iter().position(is_row).filter(|&at| at >= 3) {
            let header = self.hits[first_row - 1].line;
            self.hits.retain(|hit| hit.line != header || hit.certainty == Certainty::Sure);
        }
        let has_real = self.hits.iter().any(|hit| hit.certainty >= Certainty::Listed);
        let lengths: Vec<_> = (3..=8)
            .filter(|&length| {
                self.hits
                    .iter()
                    .any(|hit| hit.certainty == Certainty::Listed && hit.digits == length)
            })
            .collect();
        self.hits.retain(|hit| match hit.certainty {
            Certainty::Loose => !has_real,
            Certainty::Doubtful => !has_real || lengths.contains(&hit.digits),
            Certainty::Listed | Certainty::Sure => true,
        });
        self.drop_row_numbers();
    }

    /// Rows of four numbers whose first counts up by one are numbered, and have no alpha.
    fn drop_row_numbers(&mut self) {
        let row = |hit: &Hit| match hit.value {
            Value::Untyped(Untyped { rgb, alpha: Some(_), is_code: false, .. }) => Some(rgb[0]),
            _ => None,
        };
        let firsts: Option<Vec<_>> = self.hits.iter().map(row).collect();
        if firsts.is_some_and(|firsts| {
            firsts.len() > 2
                && firsts[0] <= 1.0
                && firsts.windows(2).all(|two| two[1] == two[0] + 1.0)
        }) {
            for hit in &mut self.hits {
                if let Value::Untyped(Untyped { rgb, alpha, .. }) = &mut hit.value {
                    *rgb = [rgb[1], rgb[2], alpha.take().unwrap_or_default()];
                }
            }
        }
    }

    /// `stated` is the space that the text as a whole gives its bare floats.
    pub fn resolve(
        self,
        stated: Option<(Space, Because)>,
        overrides: Overrides,
    ) -> Result<Import, ImportError> {
        let Self { mut import, hits, .. } = self;
        let reading = Reading::new(&hits, stated, overrides);
        let mut colors = Vec::new();
        for hit in hits {
            match reading.color(hit.value, &mut import) {
                Ok(color) => colors.push((hit, color)),
                Err(rgb) => import.skip(
                    Some(hit.line),
                    &rgb.map(|value| compact(value, 5)).join(", "),
                    Reason::OutOfRange,
                ),
            }
        }
        if let repeats @ 1.. = drop_repeats(&mut colors) {
            import.guess(Guess::Repeats(repeats));
        }
        for (hit, color) in colors {
            import.push(Found { name: hit.name, color, ticked: hit.ticked, marker: None })?;
        }
        import.skipped.sort_by_key(|skipped| skipped.line);
        Ok(import)
    }
}

/// How the input's ambiguous values are read.
struct Reading {
    space: (Space, Because),
    codes: bool,
    /// What an untyped alpha is divided by.
    opaque: f32,
    alpha_first: bool,
}

impl Reading {
    fn new(hits: &[Hit], stated: Option<(Space, Because)>, overrides: Overrides) -> Self {
        let all_untyped = || {
            hits.iter().filter_map(|hit| match hit.value {
                Value::Untyped(untyped) => Some((untyped, hit.ticked)),
                _ => None,
            })
        };
        let untyped = || all_untyped().filter(|&(_, ticked)| ticked).map(|(untyped, _)| untyped);
        let peak = untyped().flat_map(|untyped| untyped.rgb).fold(0.0, f32::max);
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
    fn color(&self, value: Value, import: &mut Import) -> Result<Color, [f32; 3]> {
        let (numbers, rgb, alpha) = match value {
            Value::Color(color) => return Ok(color),
            Value::Packed(digits) => {
                import.guess(Guess::AlphaFirst(self.alpha_first));
                return Ok(Color::from_codes(
                    digits.rotate_left(if self.alpha_first { 8 } else { 0 }).to_be_bytes(),
                ));
            }
            Value::Typed { numbers, rgb, alpha } => (numbers, rgb, alpha),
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
