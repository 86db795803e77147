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
mod scanner;
mod vectors;
mod words;

pub use findings::Findings;
pub use hit::{Hit, Untyped, Value};
pub use vectors::is_geometry;

pub use self::arguments::Number;
pub use self::lexer::{Comments, Tokens};
use self::scanner::Scanner;
use super::code::Header;
use super::{Because, Guess, Import, ImportError, Overrides, Reason, Source};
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
    let Scanner { mut findings, language, unread, .. } = Scanner::run(&tokens, header.is_some())?;
    let stated = header.as_ref().map(|header| (header.space, Because::Header));
    if let Some(header) = header {
        (findings.import.source, findings.import.title) = (Source::SoleilCode, header.title.into());
    }
    findings.weed();
    skip_numbered_names(&mut findings, &tokens);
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

/// Among rows of three numbers, `Gray 50 128 128 128` could be read in two ways.
fn skip_numbered_names(Findings { hits, import, .. }: &mut Findings, tokens: &Tokens) {
    let has_alpha = |hit: &Hit| match hit.value {
        Value::Untyped(Untyped { alpha, is_code: false, is_whole: true, .. }) => {
            Some(alpha.is_some())
        }
        _ => None,
    };
    if hits.iter().any(|hit| has_alpha(hit) == Some(false)) {
        hits.retain(|hit| {
            let before = hit.span.start.wrapping_sub(1);
            let row = || tokens.source(before..hit.span.end);
            let is_doubtful = has_alpha(hit) == Some(true)
                && tokens.word(before).is_some()
                && row().chars().all(|letter| letter.is_alphanumeric() || letter == ' ');
            if is_doubtful {
                import.skip(Some(hit.line), row(), Reason::NumberedName);
            }
            !is_doubtful
        });
    }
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
