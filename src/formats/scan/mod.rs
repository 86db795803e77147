//! Finds the colors in text that has no layout of its own: lists, style sheets, code and prose.
//!
//! One pass over the tokens gathers [`Hit`]s. What only the whole text can decide, such as the
//! scale of untyped numbers or whether `red` is a word, is then decided once, in [`Findings`].

mod arguments;
mod calls;
mod cursor;
mod findings;
mod functions;
mod hit;
mod language;
mod lexer;
mod naming;
mod plain;
mod reading;
mod repeats;
mod rows;
mod vectors;
mod words;

pub use findings::Findings;
pub use hit::{Hit, Untyped, Value};
pub use vectors::is_geometry;

use self::hit::Certainty;
use self::language::Language;
use self::lexer::{Comments, Tokens};
use super::code::Header;
use super::{Because, Guess, Import, ImportError, Overrides, Reason, Source};
use crate::color::{Color, Space};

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
        language: Language::of(&tokens),
        is_under_other_model: false,
        tokens: &tokens,
        findings: Findings::new(Source::List),
        is_soleil: header.is_some(),
        unread: Vec::new(),
    };
    let mut at = 0;
    while at < tokens.len() {
        at = scanner.line(at)?;
    }

    let Scanner { mut findings, language, unread, .. } = scanner;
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
    if ends_short(&tokens, &findings.hits) {
        findings.import.guess(Guess::MaybeCutOff);
    }
    let implied = match () {
        _ if language.is_web_shader => Some((Space::Srgb, Because::WebShader)),
        _ if language.says_linear && findings.import.source == Source::List => {
            Some((Space::LinearSrgb, Because::Header))
        }
        _ => None,
    };
    findings.resolve(stated.or(implied), overrides)
}

/// Whether the text ends on a short hex code after long ones, as it does when a copy stopped early.
fn ends_short(tokens: &Tokens, hits: &[Hit]) -> bool {
    let length = |hit: &Hit| {
        tokens
            .word(hit.span.end.wrapping_sub(1))
            .filter(|_| hit.digits > 0)
            .map(|word| word.trim_start_matches('#').len())
    };
    hits.split_last().is_some_and(|(last, others)| {
        last.span.end == tokens.len()
            && matches!(length(last), Some(3 | 4))
            && !others.is_empty()
            && others.iter().all(|hit| matches!(length(hit), Some(6 | 8)))
    })
}

struct Scanner<'a> {
    tokens: &'a Tokens<'a>,
    language: Language,
    /// Whether the rows that follow are in some other model than RGB.
    is_under_other_model: bool,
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
    fn found(
        &mut self,
        value: Value,
        span: std::ops::Range<usize>,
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

    fn skip(&mut self, span: std::ops::Range<usize>, reason: Reason) {
        self.findings.import.skip(
            Some(self.tokens.line(span.start)),
            self.tokens.source(span),
            reason,
        );
    }
}
