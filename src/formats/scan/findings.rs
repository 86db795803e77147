//! From hits to colors: the decisions that are made once for the whole input.

use super::hit::{Certainty, Hit, Untyped, Value};
use super::reading::Reading;
use super::repeats::drop_repeats;
use crate::color::Space;
use crate::formats::number::compact;
use crate::formats::{
    Because, Found, Guess, Import, ImportError, Limit, Overrides, Reason, Source,
};

/// A text may give each color in this many notations before it is surely over the limit.
const NOTATIONS: usize = 6;

pub struct Findings {
    pub import: Import,
    pub hits: Vec<Hit>,
    /// Whether any hit is certain, so that those in prose need not be gathered.
    pub has_sure: bool,
    /// Whether the text is of a platform that puts alpha first.
    pub expects_argb: bool,
}

impl Findings {
    pub fn new(source: Source) -> Self {
        Self { import: Import::new(source), hits: Vec::new(), has_sure: false, expects_argb: false }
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
            // A style sheet may keep a color as `--brand: 255, 128, 0;`.
            let keeps_rows = self.import.source == Source::Css;
            self.hits.retain(|hit| {
                hit.certainty != Certainty::Listed
                    || hit.digits == 6
                    || (keeps_rows && is_row(hit) && !hit.name.is_empty())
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
                self.hits.iter().any(|hit| {
                    hit.certainty >= Certainty::Listed
                        && hit.digits == length
                        && hit.notation[1] != b'#'
                })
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
        let Self { mut import, hits, expects_argb, .. } = self;
        let alpha_first = overrides.alpha_first.or(expects_argb.then_some(true));
        let reading = Reading::new(&hits, stated, Overrides { alpha_first, ..overrides });
        let mut colors = Vec::new();
        for hit in hits {
            match reading.color(hit.value, &mut import) {
                Ok(color) => colors.push((hit, color)),
                Err(rgb) => import.skip(
                    Some(hit.line).filter(|&line| line > 0),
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
