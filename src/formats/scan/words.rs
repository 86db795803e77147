//! Colors that start with a word: hex, CSS functions and names, and links.

use super::Scanner;
use super::arguments::Number;
use super::hit::{Certainty, Hit, Value};
use crate::color::Color;
use crate::formats::text::{css, links};
use crate::formats::{ImportError, Reason, Source};

const CSS_FUNCTIONS: [&str; 11] =
    ["rgb", "rgba", "hsl", "hsla", "hwb", "hsv", "lab", "lch", "oklab", "oklch", "color"];

/// English and French words that are also hex.
const HEX_WORDS: &str = "ace add bad bed bee cab cad dab dad fab fad fed fee aced babe bade bead beef \
    cafe cede dead deaf deed face fade feed accede beaded bedded dabbed decade deface efface facade \
    deadbeef";

impl Scanner<'_> {
    /// Reads the color that starts at this token, if any, and gives the token after it.
    pub(super) fn word(&mut self, at: usize) -> Result<Option<usize>, ImportError> {
        let tokens = self.tokens;
        let Some(word) = tokens.word(at) else { return Ok(None) };
        let before = at.wrapping_sub(1);
        if let Some(digits) = word.strip_prefix('#') {
            // Not `#fade {`, `url(#add)` or `&#123;`.
            let is_reference = tokens.is(at + 1, b'{')
                || tokens.is(before, b'&')
                || tokens.word(at.wrapping_sub(2)) == Some("url");
            match Color::from_hex(digits) {
                _ if is_reference => {}
                Some(color) => self.found(Value::Color(color), at..at + 1, Certainty::Sure)?,
                None if digits.contains(|digit: char| digit.is_ascii_digit())
                    || digits.bytes().all(|digit| digit.is_ascii_hexdigit()) =>
                {
                    self.skip(at..at + 1, Reason::BadHex)
                }
                None => {}
            }
            return Ok(Some(at + 1));
        }
        if let Some(digits) = word.strip_prefix("0x").or_else(|| word.strip_prefix("0X")) {
            let is_arithmetic =
                tokens.is_any(before, b"&^*%+~") || tokens.is_any(at + 1, b"&^*%+>");
            if let Some(value) =
                Value::from_digits(digits).filter(|_| digits.len() >= 6 && !is_arithmetic)
            {
                self.found(value, at..at + 1, Certainty::Sure)?;
            }
            return Ok(Some(at + 1));
        }
        match tokens.punctuation(at + 1) {
            Some(b'.')
                if word.len() >= 5
                    && let Some(link) = links::read(tokens.rest(at)) =>
            {
                self.link(at, link).map(Some)
            }
            Some(b'(') => self.css_function(at, word),
            _ => self.lone_word(at, word).map(|()| None),
        }
    }

    fn link(&mut self, at: usize, link: links::Link) -> Result<usize, ImportError> {
        let (line, end) = (self.tokens.line(at), self.tokens.after_bytes(at, link.length));
        match link.colors {
            Ok(colors) => {
                for color in colors {
                    self.findings.add(Hit::new(Value::Color(color), line))?;
                }
                if self.findings.import.source == Source::List {
                    (self.findings.import.source, self.findings.import.title) =
                        (link.source, link.title);
                }
            }
            Err(reason) => self.skip(at..end, reason),
        }
        Ok(end)
    }

    fn css_function(&mut self, at: usize, word: &str) -> Result<Option<usize>, ImportError> {
        let tokens = self.tokens;
        let is_method = tokens.is_attached(at)
            && (tokens.is(at.wrapping_sub(1), b'.') || tokens.is(at.wrapping_sub(2), b':'));
        // Engines have a `Color(1, 0, 0)`, and Unity prints `RGBA(1.000, 0.500, 0.000, 1.000)`.
        let first = tokens.word(at + 2).unwrap_or_default();
        let is_engine = (word.eq_ignore_ascii_case("color")
            && !tokens.rest(at).bytes().skip(6).find(|byte| *byte != b' ').is_some_and(|letter| {
                b"adprsxADPRSXf".contains(&letter) && !tokens.is_any(at + 3, b",:.()")
            }))
            || (word == "RGBA" && first.len() == 5 && first.contains('.'));
        if is_method
            || is_engine
            || !CSS_FUNCTIONS.iter().any(|name| name.eq_ignore_ascii_case(word))
        {
            return Ok(None);
        }
        let end = tokens.after_close(at + 1);
        let span = at..end.unwrap_or(tokens.len());
        match end.and_then(|_| {
            css::parse(
                &tokens
                    .source(span.clone())
                    .replace(char::is_whitespace, " ")
                    .replacen(" (", "(", 1),
            )
        }) {
            Some(color) => self.found(Value::Color(color), span, Certainty::Sure)?,
            None if end.is_none() && tokens.len() - at < 16 => self.skip(span, Reason::CutOff),
            // Otherwise it is some program's own function, called on its variables.
            None if end.is_some()
                && (Number::parse(first).is_some()
                    || tokens.line(at.wrapping_sub(1)) != tokens.line(at)
                    || tokens.is(at.wrapping_sub(1), b':')) =>
            {
                self.skip(span, Reason::BadCss)
            }
            None => return Ok(None),
        }
        Ok(end)
    }

    /// A color's name or bare hex, which only its place tells from any other word.
    fn lone_word(&mut self, at: usize, word: &str) -> Result<(), ImportError> {
        let tokens = self.tokens;
        let Some((value, certainty)) = bare_color(word) else { return Ok(()) };
        let is_quoted = tokens.is_any(at.wrapping_sub(1), b"\"'") && tokens.is_any(at + 1, b"\"'");
        let (before, after) =
            if is_quoted { (at.wrapping_sub(2), at + 2) } else { (at.wrapping_sub(1), at + 1) };
        let is_value = tokens.is(before, b':')
            && !tokens.is(before.wrapping_sub(1), b':')
            && tokens.is_any(after, b";}!");
        let takes_color = || {
            let key = tokens.word(before.wrapping_sub(1)).unwrap_or_default().to_ascii_lowercase();
            tokens.is_any(before, b"(:=")
                && ["color", "fill", "stroke", "background"].iter().any(|part| key.contains(part))
        };
        let certainty = match certainty {
            None if is_value || (is_quoted && takes_color()) => Certainty::Sure,
            None if self.findings.has_sure => return Ok(()),
            None => Certainty::Loose,
            Some(_) if word.len() < 6 => return Ok(()),
            Some(certainty) if is_quoted && !tokens.is(after, b':') => certainty,
            Some(Certainty::Listed) if !self.findings.has_sure => Certainty::Loose,
            Some(_) => return Ok(()),
        };
        self.found(value, at..at + 1, certainty)
    }
}

/// The color that a word would be in a list of colors. Hex comes with how far to trust it there,
/// and a CSS name with `None`.
pub fn bare_color(word: &str) -> Option<(Value, Option<Certainty>)> {
    let digits = word.strip_suffix('.').filter(|digits| digits.len() >= 6).unwrap_or(word);
    if let Some(value) = Value::from_digits(digits) {
        let is_number = digits.bytes().all(|digit| digit.is_ascii_digit());
        let is_word = || {
            digits.bytes().all(|digit| digit.is_ascii_alphabetic())
                && HEX_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(digits))
        };
        return Some((
            value,
            Some(if is_number || is_word() { Certainty::Doubtful } else { Certainty::Listed }),
        ));
    }
    let is_name =
        (3..=20).contains(&word.len()) && word.bytes().all(|letter| letter.is_ascii_alphabetic());
    let named = is_name.then(|| csscolorparser::parse(word).ok())??;
    Some((Value::Color(Color::from_codes(named.to_rgba8())), None))
}
