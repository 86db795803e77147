//! Lines that are not code: lists of bare colors, rows of numbers, and a color beside its name.

use std::ops::Range;

use super::arguments::Number;
use super::cursor::Cursor;
use super::hit::{Certainty, Hit, Value};
use super::naming::{MAX_NAME_WORDS, as_name, from_comment};
use super::words::{bare_color, is_long_hex};
use super::{Scanner, rows};
use crate::color::Color;
use crate::formats::{ImportError, Reason, Source};

impl<'a> Scanner<'a> {
    /// Looks at a whole line again, whose hits so far start at `first_hit`.
    pub(super) fn plain_line(
        &mut self,
        line: Range<usize>,
        first_hit: usize,
    ) -> Result<(), ImportError> {
        let marked: Vec<_> = self.findings.hits[first_hit..]
            .iter()
            .filter(|hit| hit.certainty == Certainty::Sure)
            .cloned()
            .collect();
        let Some(words) = self.other_words(line.clone(), &marked) else { return Ok(()) };
        let number = self.tokens.line(line.start);
        let row = marked
            .is_empty()
            .then(|| rows::read(&words))
            .flatten()
            .filter(|_| !words.iter().copied().any(is_long_hex));
        let names_other_model = rows::names_other_model(&words);

        // In a style sheet, `margin: 0 10 20` is no color, but a variable's numbers may be.
        let is_property =
            self.findings.import.source == Source::Css && !self.tokens.is_any(line.start, b"-$@");

        let mut hits = match row {
            Some(_) if is_property => return Ok(()),
            Some(Ok((_, span))) if words.len() > span.len() + MAX_NAME_WORDS => return Ok(()),
            Some(Ok((untyped, span))) if !names_other_model && !self.is_under_other_model => {
                vec![Hit {
                    span,
                    certainty: Certainty::Listed,
                    ..Hit::new(Value::Untyped(untyped), number)
                }]
            }
            Some(refused) => {
                self.findings.hits.truncate(first_hit);
                self.skip(line, refused.err().unwrap_or(Reason::ColorModel));
                return Ok(());
            }
            None => {
                // A header such as "Name, H, S, L" holds for the rows below it.
                self.is_under_other_model = names_other_model && marked.is_empty();
                let Some(hits) = listed(&words, marked) else { return Ok(()) };
                hits
            }
        };
        if let [only] = &mut hits[..]
            && only.name.is_empty()
        {
            only.name = self.beside(line, only.span.clone());
        }
        self.findings.hits.truncate(first_hit);
        hits.retain(|hit| !self.is_caption(hit));
        hits.into_iter().try_for_each(|hit| self.findings.add(hit))
    }

    /// Whether a CSS name is only a heading, such as "Gold" on the line above #D4AF37.
    fn is_caption(&self, hit: &Hit) -> bool {
        let (start, next) = (self.tokens.cursor(hit.span.start), self.tokens.cursor(hit.span.end));
        let is_title = hit.digits == 0
            && hit.certainty == Certainty::Listed
            && start.word().is_some_and(|word| word.starts_with(char::is_uppercase));
        let below = next
            .word()
            .filter(|_| is_title && start.starts_line() && next.starts_line())
            .and_then(Color::from_hex);
        matches!((hit.value, below), (Value::Color(named), Some(below)) if named.distance(below) < 0.2)
    }

    /// The line's words that are part of no `marked` color, or `None` if it is code or has a link.
    fn other_words(&self, line: Range<usize>, marked: &[Hit]) -> Option<Vec<Cursor<'a>>> {
        // In code, only a line that starts with bare hex can still be part of a list.
        let is_code = self.findings.import.source == Source::Code
            && !is_long_hex(self.tokens.cursor(line.start));
        if is_code || marked.iter().any(|hit| hit.span.is_empty()) {
            return None;
        }
        let mut words = Vec::new();
        let mut spans = marked.iter().map(|hit| &hit.span).peekable();
        for token in line.map(|at| self.tokens.cursor(at)) {
            spans.next_if(|span| span.end <= token.at);
            if spans.peek().is_none_or(|span| token.at < span.start) {
                if token.is(b"{}<>") || (token.is(b"(") && token.is_attached()) {
                    return None;
                }
                words.extend(token.word().and(Some(token)));
            }
        }
        Some(words)
    }

    /// The few words on one side of a color, or else its comment.
    fn beside(&self, line: Range<usize>, color: Range<usize>) -> String {
        let ends_cell = |token: &Cursor| {
            let text = token.back(1).text_until(token.ahead(1));
            (token.is(b",;|:=[]\"") && !text.ends_with('’')) || text.contains('\t')
        };
        let name = |side: Range<usize>| {
            let end = self.tokens.cursor(side.end);
            let mut tokens = side.map(|at| self.tokens.cursor(at));
            let start = tokens
                .find(|token| token.word().is_some_and(|word| Number::parse(word).is_none()))?;
            let text = start.text_until(tokens.find(ends_cell).unwrap_or(end));
            let text = text.trim_end_matches([' ', '-', '–', '—', '(', '\'', '*', '`']);
            as_name(if text.contains('(') { text } else { text.trim_end_matches(')') })
        };
        let comment = || self.tokens.comment(self.tokens.line(line.start)).and_then(from_comment);
        name(line.start..color.start)
            .or_else(|| name(color.end..line.end))
            .or_else(comment)
            .unwrap_or_default()
    }
}

/// The `marked` colors with the bare ones among `words`, or `None` if the line is prose.
fn listed(words: &[Cursor], marked: Vec<Hit>) -> Option<Vec<Hit>> {
    let hex: Vec<_> = words.iter().copied().filter(|&word| is_long_hex(word)).collect();
    let real = marked.len() + hex.len();
    // In "red #ff0000" and "dark red, #8b0000", the words are the one color's name.
    let is_name = |all: &[Hit]| {
        let are_apart =
            words.iter().all(|word| word.starts_line() || word.back(1).word().is_none());
        real == 1
            && !(all.len() + marked.len() > 2
                && are_apart
                && all.iter().all(|hit| hit.certainty == Certainty::Listed))
    };
    let mut hits = match words.chunk_by(is_one_name).map(bare).collect::<Option<Vec<_>>>() {
        Some(all) if !is_name(&all) => all,
        _ if real > 0 && words.len() - hex.len() <= real * MAX_NAME_WORDS + 4 => {
            hex.chunks(1).filter_map(bare).collect()
        }
        _ => return None,
    };
    hits.extend(marked);
    hits.sort_by_key(|hit| hit.span.start);
    Some(hits)
}

/// Whether two words are a CSS name with a space in it, as in "hot pink".
fn is_one_name(left: &Cursor, right: &Cursor) -> bool {
    let joined = || [left, right].map(|token| token.word().unwrap_or_default()).concat();
    right.at == left.at + 1 && matches!(bare_color(&joined()), Some((_, None)))
}

/// The color that these words spell together.
fn bare(words: &[Cursor]) -> Option<Hit> {
    let text: String = words.iter().filter_map(|word| word.word()).collect();
    let (value, certainty) = bare_color(&text)?;
    Some(Hit {
        span: words[0].at..words[words.len() - 1].at + 1,
        // Six digits alone can hardly be anything else.
        certainty: certainty.filter(|_| !is_long_hex(words[0])).unwrap_or(Certainty::Listed),
        digits: certainty.map_or(0, |_| text.len()),
        ..Hit::new(value, words[0].line())
    })
}
