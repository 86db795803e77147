//! From any name to a valid identifier that nothing else has.

use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use super::reserved::is_reserved;
use crate::document::Palette;
use crate::formats::Case;

pub struct Namer<'a> {
    case: Case,
    prefix: String,
    reserved: &'a [&'a str],
    taken: Vec<String>,
}

impl<'a> Namer<'a> {
    pub fn new(case: Case, prefix: &str, reserved: &'a [&'a str]) -> Self {
        Self { case, prefix: fold_to_ascii(prefix), reserved, taken: Vec::new() }
    }

    /// An identifier for these ASCII words, numbered if it is taken.
    pub fn claim(&mut self, words: &str) -> String {
        let mut identifier = self.spell(words);
        let mut count = 1;
        while self.taken.contains(&identifier) {
            count += 1;
            identifier = self.spell(&format!("{words} {count}"));
        }
        self.taken.push(identifier.clone());
        identifier
    }

    /// An identifier for each slot, from its name and then `suffix`. A name with no Latin letter or
    /// digit goes by its position.
    pub fn claim_slots(&mut self, palette: &Palette, suffix: &str) -> Vec<String> {
        let names: Vec<_> = palette.names().map(fold_to_ascii).collect();
        let mut identifiers = vec![String::new(); names.len()];
        // Those that need no number go first, so that a second "red" cannot take "red 2" away.
        for numbering in [false, true] {
            for (at, name) in names.iter().enumerate() {
                let is_blank = name.trim().is_empty();
                let words = if is_blank {
                    format!("color {} {suffix}", at + 1)
                } else {
                    format!("{name} {suffix}")
                };
                let needs_number = is_blank || self.taken.contains(&self.spell(&words));
                if identifiers[at].is_empty() && (numbering || !needs_number) {
                    identifiers[at] = self.claim(&words);
                }
            }
        }
        identifiers
    }

    fn spell(&self, words: &str) -> String {
        let words = format!("{} {words}", self.prefix);
        let identifier = self.case.join(&words);
        let starts_with = |start: &str| {
            identifier.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
        };
        // GLSL and WebGL keep these beginnings for themselves.
        if identifier.starts_with(|first: char| first.is_ascii_digit())
            || starts_with("gl_")
            || starts_with("webgl_")
        {
            self.case.join(&format!("color {words}"))
        } else if is_reserved(&identifier, self.reserved) {
            self.case.join(&format!("{words} color"))
        } else {
            identifier
        }
    }
}

impl Case {
    fn join(self, words: &str) -> String {
        match self {
            Self::Camel => words.to_lower_camel_case(),
            Self::Pascal => words.to_upper_camel_case(),
            Self::Snake => words.to_snake_case(),
            Self::Upper => words.to_shouty_snake_case(),
        }
    }
}

/// The letters from U+00C0 to U+017F without their accents. Unicode's own tables would double the
/// size of the page's text handling.
const UNACCENTED: &[u8; 192] = b"\
    AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL\
    lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/// ASCII letters and digits, with a space for all else: "Rosé d'été" gives "Rose dete".
pub fn fold_to_ascii(text: &str) -> String {
    let mut folded = String::new();
    for letter in text.chars() {
        match letter {
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'Æ' => folded.push_str("Ae"),
            'œ' => folded.push_str("oe"),
            'Œ' => folded.push_str("Oe"),
            'À'..='ſ' => folded.push(UNACCENTED[letter as usize - 0xC0].into()),
            // Apostrophes, and accents that macOS stores apart from their letter.
            '\'' | '’' | '\u{300}'..='\u{36F}' => {}
            _ => folded.push(if letter.is_ascii_alphanumeric() { letter } else { ' ' }),
        }
    }
    folded
}
