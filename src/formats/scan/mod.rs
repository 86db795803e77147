//! Finds the colors in text that has no layout of its own: lists, style sheets, code and prose.
//!
//! One pass over the tokens gathers [`Hit`]s. What only the whole text can decide, such as the
//! scale of untyped numbers or whether `red` is a word, is then decided once, in [`Findings`].

mod arguments;
mod calls;
mod findings;
mod hit;
mod lexer;
mod naming;
mod plain;
mod repeats;
mod words;

pub use findings::Findings;
pub use hit::{Hit, Untyped, Value};

use self::calls::Context;
use self::hit::Certainty;
use self::lexer::{Comments, Tokens};
use super::code::Header;
use super::{Because, Import, ImportError, Overrides, Reason, Source};
use crate::color::Space;

pub fn scan(text: &str, overrides: Overrides) -> Result<Import, ImportError> {
    let import = scan_with(text, Comments::Skip, overrides)?;
    // Colors in comments only echo the code's, unless the whole palette was commented out.
    if import.colors.is_empty() && (text.contains('/') || text.contains("# ")) {
        let from_comments = scan_with(text, Comments::Read, overrides)?;
        if !from_comments.colors.is_empty() || import.skipped.is_empty() {
            return Ok(from_comments);
        }
    }
    Ok(import)
}

fn scan_with(text: &str, comments: Comments, overrides: Overrides) -> Result<Import, ImportError> {
    let mut tokens = Tokens::new(text, comments);
    let header = tokens.all_comments().find_map(Header::parse);
    if header.is_some() {
        tokens.drop_soleil_helpers();
    }
    let mut scanner = Scanner {
        context: Context::new(&tokens),
        tokens: &tokens,
        findings: Findings::new(Source::List),
        is_soleil: header.is_some(),
        unread: Vec::new(),
    };
    let mut at = 0;
    while at < tokens.len() {
        at = scanner.line(at)?;
    }

    let Scanner { mut findings, context, unread, .. } = scanner;
    let stated = header.as_ref().map(|header| (header.space, Because::Header));
    if let Some(header) = header {
        (findings.import.source, findings.import.title) = (Source::SoleilCode, header.title.into());
    }
    findings.weed();
    // In a list, every line was meant to hold a color.
    if findings.import.source == Source::List || findings.hits.is_empty() {
        for line in unread {
            if findings.hits.binary_search_by_key(&tokens.line(line.start), |hit| hit.line).is_err()
            {
                findings.import.skip(
                    Some(tokens.line(line.start)),
                    tokens.source(line),
                    Reason::NoColor,
                );
            }
        }
    }
    findings.resolve(
        stated.or(context.is_web_shader.then_some((Space::Srgb, Because::WebShader))),
        overrides,
    )
}

struct Scanner<'a> {
    tokens: &'a Tokens<'a>,
    context: Context,
    findings: Findings,
    is_soleil: bool,
    /// The tokens of each line that gave nothing certain.
    unread: Vec<std::ops::Range<usize>>,
}

impl Scanner<'_> {
    /// Scans from the token `start` to the end of its line, or of the last line that a color
    /// begun there runs into, and gives the next token.
    fn line(&mut self, start: usize) -> Result<usize, ImportError> {
        let (hits, skips) = (self.findings.hits.len(), self.findings.import.skipped_count);
        let mut at = start;
        while at == start
            || (at < self.tokens.len() && self.tokens.line(at) == self.tokens.line(at - 1))
        {
            at = match self.word(at)? {
                Some(next) => next,
                None => self.call(at)?.unwrap_or(at + 1),
            };
        }
        if self.findings.import.skipped_count == skips {
            self.plain_line(start..at, hits)?;
        }
        let is_certain = |hit: &Hit| hit.certainty >= Certainty::Listed;
        let is_quiet = self.findings.import.skipped_count == skips
            && !self.findings.hits[hits..].iter().any(is_certain);
        if is_quiet && (start..at).any(|token| self.tokens.word(token).is_some()) {
            self.unread.push(start..at);
        }
        Ok(at)
    }

    /// Records the color that these tokens spell, under the name that the code gives it.
    fn found(
        &mut self,
        value: Value,
        span: std::ops::Range<usize>,
        certainty: Certainty,
    ) -> Result<(), ImportError> {
        let digits = self.tokens.word(span.start).map_or(0, str::len);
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

    fn skip(&mut self, span: std::ops::Range<usize>, reason: Reason) {
        self.findings.import.skip(
            Some(self.tokens.line(span.start)),
            self.tokens.source(span),
            reason,
        );
    }
}
