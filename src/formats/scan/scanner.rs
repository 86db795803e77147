//! The pass over the tokens, a line at a time.

use std::ops::Range;

use super::findings::Findings;
use super::hit::{Certainty, Hit, Value};
use super::language::Language;
use super::lexer::Tokens;
use super::naming;
use crate::color::Color;
use crate::formats::{ImportError, Reason, Source};

pub struct Scanner<'a> {
    pub tokens: &'a Tokens<'a>,
    pub language: Language,
    pub findings: Findings,
    /// Whether the rows that follow are in some other model than RGB.
    pub is_under_other_model: bool,
    /// The tokens of each line that gave nothing certain.
    pub unread: Vec<Range<usize>>,
    is_soleil: bool,
}

impl<'a> Scanner<'a> {
    pub fn run(tokens: &'a Tokens<'a>, is_soleil: bool) -> Result<Self, ImportError> {
        let mut scanner = Self {
            tokens,
            language: Language::of(tokens),
            findings: Findings::new(Source::List),
            is_under_other_model: false,
            unread: Vec::new(),
            is_soleil,
        };
        let mut at = 0;
        while at < tokens.len() {
            at = scanner.line(at)?;
        }
        Ok(scanner)
    }

    /// Scans from the token `start` to the end of its line, or of the last line that a color
    /// begun there runs into, and gives the next token.
    fn line(&mut self, start: usize) -> Result<usize, ImportError> {
        let (hits, skips) = (self.findings.hits.len(), self.findings.import.skipped_count);
        let mut at = start;
        while at == start
            || (at < self.tokens.len() && self.tokens.line(at) == self.tokens.line(at - 1))
        {
            let token = self.tokens.cursor(at);
            let next = match token.word() {
                Some(word) => self.word(token, word)?,
                None if token.is(b"([{") => self.call(token)?,
                None => None,
            };
            self.language.follow(token);
            at = next.unwrap_or(at + 1);
        }
        if self.findings.import.skipped_count == skips {
            self.plain_line(start..at, hits)?;
        }
        let is_certain = |hit: &Hit| hit.certainty >= Certainty::Listed;
        let is_quiet = self.findings.import.skipped_count == skips
            && !self.findings.hits[hits..].iter().any(is_certain);
        let may_be_list =
            self.findings.import.source == Source::List || self.findings.hits.is_empty();
        if is_quiet && may_be_list && (start..at).any(|token| self.tokens.word(token).is_some()) {
            self.unread.push(start..at);
        }
        Ok(at)
    }

    /// Records the color that these tokens spell, under the name that the code gives it.
    pub fn found(
        &mut self,
        value: Value,
        span: Range<usize>,
        certainty: Certainty,
    ) -> Result<(), ImportError> {
        let digits = self
            .tokens
            .word(span.start)
            .filter(|word| Color::from_hex(word).is_some())
            .map_or(0, str::len);
        let hit = Hit {
            certainty,
            digits,
            span: span.clone(),
            ..Hit::new(value, self.tokens.line(span.start))
        };
        let hit = naming::name(hit, self.tokens, self.is_soleil);
        if hit.is_declared
            && certainty == Certainty::Sure
            && self.findings.import.source == Source::List
        {
            match self.tokens.punctuation(span.end) {
                Some(b';' | b'}') if self.tokens.is(span.start.wrapping_sub(1), b':') => {
                    self.findings.import.source = Source::Css
                }
                Some(b';' | b'"' | b'\'') => self.findings.import.source = Source::Code,
                _ => {}
            }
        }
        self.findings.add(hit)
    }

    pub fn skip(&mut self, span: Range<usize>, reason: Reason) {
        self.findings.import.skip(
            Some(self.tokens.line(span.start)),
            self.tokens.source(span),
            reason,
        );
    }
}
