//! Colors that are one word or start with one: hex, CSS names, and links.

use super::Scanner;
use super::cursor::Cursor;
use super::hit::{Certainty, Hit, Value};
use super::naming::WRAPPERS;
use crate::color::Color;
use crate::formats::text::links;
use crate::formats::{ImportError, Reason, Source};

/// English and French words that are also hex.
const HEX_WORDS: &str = "ace add bad bed bee cab cad dab dad fab fad fed fee aced babe bade bead beef \
    cafe cede dead deaf deed face fade feed accede beaded bedded dabbed decade deface efface facade \
    deadbeef";

impl Scanner<'_> {
    /// Reads the color that starts at this word, if any, and gives the token after it.
    pub(super) fn word(&mut self, token: Cursor, word: &str) -> Result<Option<usize>, ImportError> {
        let next = token.ahead(1);
        match word.as_bytes() {
            [b'#', ..] => self.hash_hex(token, &word[1..])?,
            [b'0', b'x' | b'X', ..] => self.integer_hex(token, &word[2..])?,
            _ if next.is(b"(") => return self.function(token),
            [b'c' | b'C' | b'k' | b'K', ..]
                if next.is(b".")
                    && let Some(link) = links::read(self.tokens.rest(token.at)) =>
            {
                return self.link(token.at, link).map(Some);
            }
            _ => self.lone_word(token, word)?,
        }
        Ok(None)
    }

    fn hash_hex(&mut self, token: Cursor, digits: &str) -> Result<(), ImportError> {
        let (before, next, span) = (token.back(1), token.ahead(1), token.at..token.at + 1);
        let is_selector =
            next.is(b"{") || (next.is(b":") && next.ahead(1).is_attached() && digits.len() < 6);
        let is_in_address = token.back(2).says(&["url"])
            || (token.is_attached()
                && before.word().is_some_and(|word| !word.starts_with('#'))
                && digits.len() < 6);
        let is_ticket =
            before.says(&["ticket", "issue", "Issue", "PR", "bug", "fixes", "no", "No"]);
        match (Color::from_hex(digits), Value::from_digits(digits)) {
            _ if is_selector || is_in_address || is_ticket || before.is(b"&") => {}
            (_, Some(packed @ Value::Packed(_))) if self.language.is_android => {
                self.findings.expects_argb = true;
                self.found(packed, span, Certainty::Sure)?;
            }
            (Some(color), _) => self.found(Value::Color(color), span, Certainty::Sure)?,
            // Not `#define` or `#endif`.
            _ if digits.contains(|digit: char| digit.is_ascii_digit())
                || digits.bytes().all(|digit| digit.is_ascii_hexdigit()) =>
            {
                self.skip(span, Reason::BadHex)
            }
            _ => {}
        }
        Ok(())
    }

    fn integer_hex(&mut self, token: Cursor, digits: &str) -> Result<(), ImportError> {
        let operator = token.back(if token.back(1).is(b"=") { 2 } else { 1 });
        let is_arithmetic = operator.is(b"&^*%+~") || token.ahead(1).is(b"&^*%+>");
        // With its suffix, a number of eight digits is a hash's constant.
        let digits =
            digits.strip_suffix(['u', 'U']).filter(|digits| digits.len() == 6).unwrap_or(digits);
        match Value::from_digits(digits).filter(|_| digits.len() >= 6 && !is_arithmetic) {
            Some(value) => {
                // Flutter's and Compose's `Color(0xFF6200EE)`.
                self.findings.expects_argb |= token.back(2).says(&["Color"]);
                self.found(value, token.at..token.at + 1, Certainty::Sure)
            }
            None => Ok(()),
        }
    }

    fn link(&mut self, at: usize, link: links::Link) -> Result<usize, ImportError> {
        let (line, end) = (self.tokens.line(at), self.tokens.after_bytes(at, link.length));
        match link.colors {
            Ok(colors) => {
                for color in colors {
                    self.findings.add(Hit::new(Value::Color(color), line))?;
                }
                let import = &mut self.findings.import;
                if import.source == Source::List {
                    (import.source, import.title) = (link.source, link.title);
                }
            }
            Err(reason) => self.skip(at..end, reason),
        }
        Ok(end)
    }

    /// A color's name or bare hex, which only its place tells from any other word.
    fn lone_word(&mut self, token: Cursor, word: &str) -> Result<(), ImportError> {
        let is_quoted = token.is_quoted();
        let (before, after) = if is_quoted {
            (token.back(2), token.ahead(2))
        } else {
            (token.back(1), token.ahead(1))
        };
        // The last word of a CSS value, as in `border: 1px solid red;`.
        let is_value = after.is(b";}!")
            && after
                .behind(6)
                .find(|token| token.word().is_none() && !token.is(b"\"'"))
                .is_some_and(|colon| colon.is(b":") && !colon.back(1).is(b":"));
        if after.is(b"=:") || (self.findings.has_sure && !is_quoted && !is_value) {
            return Ok(());
        }
        let takes_color = || {
            let key = before.back(1).word().unwrap_or_default().to_ascii_lowercase();
            before.is(b"(:=")
                && (before.back(1).says(&WRAPPERS)
                    || ["color", "fill", "stroke", "background"]
                        .iter()
                        .any(|part| key.contains(part)))
        };
        let Some((value, certainty)) = bare_color(word) else { return Ok(()) };
        let certainty = match certainty {
            Some(_) if word.len() < 6 => return Ok(()),
            _ if is_quoted && takes_color() => Certainty::Sure,
            None if is_value => Certainty::Sure,
            Some(Certainty::Listed) if is_quoted => Certainty::Sure,
            Some(doubtful) if is_quoted => doubtful,
            None | Some(Certainty::Listed) if !self.findings.has_sure => Certainty::Loose,
            _ => return Ok(()),
        };
        self.found(value, token.at..token.at + 1, certainty)
    }
}

/// The color that a word would be in a list of colors. Hex comes with how far to trust it there,
/// and a CSS name with `None`.
pub fn bare_color(word: &str) -> Option<(Value, Option<Certainty>)> {
    let digits = word.strip_suffix('.').filter(|digits| digits.len() >= 6).unwrap_or(word);
    if let Some(value) = Value::from_digits(digits) {
        let is_number = digits.bytes().all(|digit| digit.is_ascii_digit());
        let is_word = digits.bytes().all(|digit| digit.is_ascii_alphabetic())
            && HEX_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(digits));
        return Some((
            value,
            Some(if is_number || is_word { Certainty::Doubtful } else { Certainty::Listed }),
        ));
    }
    let is_name =
        (3..=20).contains(&word.len()) && word.bytes().all(|letter| letter.is_ascii_alphabetic());
    let named = is_name.then(|| csscolorparser::parse(word).ok())??;
    Some((Value::Color(Color::from_codes(named.to_rgba8())), None))
}

/// Whether a word is six or eight hex digits that spell nothing else.
pub fn is_long_hex(token: Cursor) -> bool {
    let word = token
        .word()
        .filter(|word| word.len() >= 6 && word.as_bytes()[..6].iter().all(u8::is_ascii_hexdigit));
    match word.and_then(|word| Some((word, bare_color(word)?.1?))) {
        Some((_, Certainty::Listed)) => true,
        Some((word, _)) => word.len() == 6 && word.bytes().all(|digit| digit.is_ascii_digit()),
        None => false,
    }
}
