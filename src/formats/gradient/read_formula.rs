//! Finds a cosine or polynomial color curve in code, by working its arithmetic out in terms of the
//! one name that it does not know.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec3;

use super::formula::Formula::{self, Polynomial, Wave};
use crate::formats::scan::{Comments, Number, Tokens};

const MAX_DEPTH: usize = 40;
/// The most names that are remembered, which keeps a long file's scan linear.
const MAX_NAMES: usize = 48;

/// The first color curve in `text`, for `t` from 0 to 1.
pub fn find(text: &str) -> Option<Formula> {
    let tokens = Tokens::new(text, Comments::Skip);
    let mut reader =
        Reader { tokens: &tokens, names: Vec::new(), unknown: None, is_in_angle: false, at: 0 };
    for start in 0..tokens.len() {
        let word = tokens.word(start).unwrap_or_default();
        let is_set = !word.is_empty() && tokens.is(start + 1, b'=')
            || tokens.word(start.wrapping_sub(1)) == Some("#define");
        let is_indexed =
            tokens.is(start + 1, b'[') && tokens.is(start + 3, b']') && tokens.is(start + 4, b'=');
        (reader.unknown, reader.at) = (
            None,
            start + 1 + 4 * usize::from(is_indexed) + usize::from(tokens.is(start + 1, b'=')),
        );
        let found = if is_set || is_indexed || word == "return" {
            let value = reader.sum(0).filter(|_| !tokens.is_any(reader.at, b"?<>.%(["));
            reader.remember(word, value.clone());
            value
        } else if tokens.is(start, b'(')
            && tokens.word(start.wrapping_sub(1)).is_some_and(is_palette)
        {
            // The first argument is `t`, however it is worked out.
            reader.at = start + 1;
            while reader.at < tokens.len().min(start + 96) && !tokens.is_any(reader.at, b",);") {
                reader.at = tokens.after_close(reader.at).unwrap_or(tokens.len());
            }
            reader.coefficients()
        } else if start == 0 && is_bare_table(text) {
            reader.coefficients().filter(|_| reader.at + 1 == tokens.len())
        } else if start == 0
            && let Some(row) = table_row(text)
        {
            Some(cosine(row))
        } else {
            None
        };
        if let Some(found) = found.map(over_one_period).filter(Formula::is_colorful) {
            return Some(found);
        }
    }
    let named =
        |name: &str| reader.names.iter().find(|known| known.0 == name)?.1.as_ref()?.constant();
    let vectors = [named("a")?, named("b")?, named("c")?, named("d")?];
    let is_cosine = text.contains("cos") || are_coefficients(&vectors);
    Some(cosine(vectors)).filter(|wave| is_cosine && reader.names.len() < 12 && wave.is_colorful())
}

/// With `c` and `d` in turns.
fn cosine([a, b, c, d]: [Vec3; 4]) -> Formula {
    Wave([a, b, c * TAU, d * TAU])
}

/// Four vectors could be colors too, but then the third would hardly be a frequency.
fn are_coefficients([a, b, c, _]: &[Vec3; 4]) -> bool {
    c.max_element() >= 1.0 && a.min_element() > 0.0 && b.max_element() <= 0.6
}

/// Four cells such as `0.5, 0.5, 0.5`, as copied from a table of palettes, below any heading.
fn table_row(text: &str) -> Option<[Vec3; 4]> {
    let line = text.lines().find(|line| line.contains(char::is_numeric))?;
    (line.matches(',').count() == 8).then_some(())?;
    let cells = line.split([',', ';', '|']).flat_map(str::split_whitespace);
    let numbers: Vec<_> =
        cells.map(|cell| Some(Number::parse(cell)?.value)).collect::<Option<_>>()?;
    let (&[a, b, c, d], []) = numbers.as_chunks() else { return None };
    Some([a, b, c, d].map(Vec3::from_array)).filter(are_coefficients)
}

/// With commas, and no word of a cosine, four rows are four colors.
fn is_bare_table(text: &str) -> bool {
    text.trim_start().starts_with("[[") && (!text.contains(',') || text.contains("cos"))
}

fn is_palette(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with("pal")
        || name.ends_with("palette")
        || (name.starts_with("cos") && name.len() > 4)
}

/// A wave written without 2π, as in `cos(t + vec3(0, 2, 4))`, takes its `t` in radians.
fn over_one_period(formula: Formula) -> Formula {
    match formula {
        Wave([a, b, c, d]) if c == Vec3::ONE => Wave([a, b, c * TAU, d]),
        other => other,
    }
}

struct Reader<'a> {
    tokens: &'a Tokens<'a>,
    /// The latest names that were set. `None` is something that could not be worked out.
    names: Vec<(&'a str, Option<Formula>)>,
    /// The name that stands for `t` in this statement.
    unknown: Option<&'a str>,
    /// Whether this is the angle of a wave whose channels are out of step.
    is_in_angle: bool,
    at: usize,
}

impl<'a> Reader<'a> {
    fn remember(&mut self, name: &'a str, value: Option<Formula>) {
        self.names.retain(|known| known.0 != name);
        self.names.insert(0, (name, value));
        self.names.truncate(MAX_NAMES);
    }

    fn take(&mut self, marks: &[u8]) -> Option<u8> {
        let mark = self.tokens.punctuation(self.at).filter(|mark| marks.contains(mark))?;
        self.at += 1;
        Some(mark)
    }

    /// Four vectors in a row.
    fn coefficients(&mut self) -> Option<Formula> {
        let mut next = || {
            self.take(b",");
            self.sum(0)?.constant()
        };
        Some(cosine([next()?, next()?, next()?, next()?]))
            .filter(|_| self.tokens.is_any(self.at, b")]"))
    }

    fn sum(&mut self, depth: usize) -> Option<Formula> {
        let mut sum = self.product(depth)?;
        while self.tokens.is_any(self.at, b"+-") {
            sum = sum.plus(self.product(depth)?)?;
        }
        Some(sum)
    }

    fn product(&mut self, depth: usize) -> Option<Formula> {
        let mut product = self.factor(depth)?;
        while let Some(operator) = self.take(b"*/") {
            let factor = self.factor(depth)?;
            product = product.times(if operator == b'/' {
                Formula::of(factor.constant()?.recip())
            } else {
                factor
            })?;
        }
        Some(product)
    }

    fn factor(&mut self, depth: usize) -> Option<Formula> {
        let depth = Some(depth + 1).filter(|&depth| depth < MAX_DEPTH)?;
        match self.take(b"+-([{") {
            Some(b'+') => return self.factor(depth),
            Some(b'-') => return self.factor(depth)?.times(Formula::of(Vec3::NEG_ONE)),
            Some(b'(') => return self.sum(depth).filter(|_| self.take(b")").is_some()),
            Some(_) => return self.vector(depth),
            None => {}
        }
        while self.tokens.is(self.at + 1, b':') && self.tokens.is(self.at + 2, b':') {
            self.at += 3;
        }
        let word = self.tokens.word(self.at)?;
        self.at += 1;
        if let Some(number) = Number::parse(word) {
            return Some(Formula::of(Vec3::splat(number.value)));
        }
        if self.take(b"({").is_some() {
            return self.call(word, depth);
        }
        self.at += if self.tokens.source(self.at..self.at + 3) == "[i]" { 3 } else { 0 };
        match (self.names.iter().find(|known| known.0 == word), word) {
            (Some((_, Some(known))), _) => Some(known.clone()),
            (_, "PI" | "M_PI" | "pi") => Some(Formula::of(Vec3::splat(PI))),
            (_, "TAU" | "TWO_PI" | "PI2" | "tau") => Some(Formula::of(Vec3::splat(TAU))),
            _ => self.variable(word),
        }
    }

    /// The first is `t`. Another may only be added to an angle, where it is a drift that starts at 0.
    fn variable(&mut self, name: &'a str) -> Option<Formula> {
        let is_added = self.tokens.is_any(self.at.wrapping_sub(2), b"+-");
        if self.is_in_angle && self.tokens.is(self.at, b'.') {
            self.at += 2;
        }
        if *self.unknown.get_or_insert(name) == name {
            return Some(Polynomial(vec![glam::DVec3::ZERO, glam::DVec3::ONE]));
        }
        (self.is_in_angle && is_added && self.tokens.is_any(self.at, b"+-)"))
            .then(|| Formula::of(Vec3::ZERO))
    }

    fn call(&mut self, name: &str, depth: usize) -> Option<Formula> {
        let close = self.tokens.after_close(self.at - 1);
        match name {
            "cos" | "sin" => {
                // Much else in a shader pulses with time and place, but in all channels at once.
                let inside = self.tokens.source(self.at..close.unwrap_or(self.at));
                self.is_in_angle = inside.contains(',');
                let angle = self.sum(depth);
                self.is_in_angle = false;
                let Polynomial(terms) = angle? else { return None };
                let &[phase, speed] = &terms[..] else { return None };
                let lag = if name == "sin" { FRAC_PI_2 } else { 0.0 };
                self.take(b")")
                    .map(|_| Wave([Vec3::ZERO, Vec3::ONE, speed.as_vec3(), phase.as_vec3() - lag]))
            }
            // From 0 to 1 these change nothing that shows.
            "clamp" | "saturate" | "fract" | "frac" => {
                let value = self.sum(depth)?;
                self.at = close.unwrap_or(self.at).max(self.at + 1);
                Some(value)
            }
            _ if name.contains('3') || name == "Rgb" => self.vector(depth),
            _ => None,
        }
    }

    /// One number or three, with or without commas, up to a closing bracket.
    fn vector(&mut self, depth: usize) -> Option<Formula> {
        let mut numbers = Vec::new();
        while self.take(b")]}").is_none() && numbers.len() < 4 {
            numbers.push(self.product(depth)?.constant()?.x);
            self.take(b",");
        }
        match numbers[..] {
            [all] => Some(Formula::of(Vec3::splat(all))),
            [red, green, blue] => Some(Formula::of(Vec3::new(red, green, blue))),
            _ => None,
        }
    }
}
