//! The constant numbers between two brackets.

use super::cursor::Cursor;
use super::lexer::Tokens;
use crate::color::Space;
use crate::formats::Reason;

/// Deeper than any literal goes, and shallow enough to keep the scan linear.
const MAX_DEPTH: usize = 3;
const MAX_NUMBERS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f32,
    /// Whether it is written as an integer.
    pub is_whole: bool,
    /// Whether it ends in `f` or `h`.
    pub has_suffix: bool,
}

impl Number {
    pub fn parse(word: &str) -> Option<Self> {
        word.trim_start_matches('-')
            .bytes()
            .next()
            .filter(|first| first.is_ascii_digit() || *first == b'.')?;
        if let Some(digits) = word.strip_prefix("0x") {
            let value = u8::from_str_radix(digits, 16).ok()?.into();
            return Some(Self { value, is_whole: true, has_suffix: false });
        }
        let bare = word
            .trim_end_matches("f32")
            .trim_end_matches("f64")
            .trim_end_matches(['f', 'F', 'h', 'H', 'u', '_']);
        let value = bare.parse().ok().filter(|value: &f32| value.is_finite())?;
        let has_suffix = bare.len() < word.len() && !word.ends_with('u');
        Some(Self { value, is_whole: !has_suffix && !bare.contains(['.', 'e', 'E']), has_suffix })
    }

    pub fn percent(self) -> Self {
        self.with(self.value / 100.0)
    }

    /// The result of arithmetic on it.
    pub fn with(self, value: f32) -> Self {
        Self { value, is_whole: false, ..self }
    }
}

#[derive(Default)]
pub struct Arguments {
    /// In the order red, green, blue, alpha, if they had labels.
    pub numbers: Vec<Number>,
    /// `:` or `=`, if they had labels.
    pub label_mark: Option<u8>,
    /// The space that a label or an argument names.
    pub space: Option<Space>,
    /// The token after the closing bracket.
    pub end: usize,
}

/// Reads the list that the bracket at `open` starts.
pub fn read(tokens: &Tokens, open: usize) -> Result<Arguments, Reason> {
    let mut arguments = Arguments::default();
    let mut channels = Vec::new();
    let mut has_tight_comma = false;
    let mut at = open + 1;
    while !tokens.is_any(at, b")]}") {
        let quotes = usize::from(tokens.is_any(at, b"\"'"));
        let after_label = at + 1 + 2 * quotes;
        if let (Some(label), Some(mark @ (b':' | b'='))) =
            (tokens.word(at + quotes), tokens.punctuation(after_label))
            && !tokens.is(after_label + 1, b':')
        {
            let unknown = if label == "hue" { Reason::ColorModel } else { Reason::NotConstant };
            channels.extend(channels_of(label).ok_or(unknown)?);
            arguments.space = label.ends_with("P3Red").then_some(Space::P3).or(arguments.space);
            arguments.label_mark = Some(mark);
            at = after_label + 1;
        }
        let start = at;
        if let Some(number) = product(tokens, &mut at, 0) {
            arguments.numbers.resize(channels.len().max(arguments.numbers.len() + 1), number);
        } else if let Some(inner) = vector(tokens, start, open) {
            arguments.numbers.extend(inner.numbers);
            at = inner.end;
        } else {
            at = start + usize::from(tokens.word(start) == Some("THREE")) + 2;
            let tag = tokens.word(at - 1).filter(|_| tokens.is(at - 2, b'.')).or_else(|| {
                at = start + 1;
                tokens.word(start)
            });
            arguments.space = Some(tag.and_then(space_of).ok_or(if at > tokens.len() {
                Reason::CutOff
            } else {
                Reason::NotConstant
            })?);
        }
        match tokens.punctuation(at) {
            _ if at >= tokens.len() => return Err(Reason::CutOff),
            _ if arguments.numbers.len() > MAX_NUMBERS => return Err(Reason::Count),
            Some(b',' | b';') => {
                has_tight_comma |= tokens.is_attached(at + 1)
                    && matches!(tokens.word(at - 1), Some("0" | "1"))
                    && tokens.word(at + 1).is_some_and(|next| next != "0" && next != "1");
                at += 1;
            }
            Some(b')' | b']' | b'}') => {}
            // Objective-C has labels and no commas.
            None if tokens.is(at + 1, b':') => {}
            _ => return Err(Reason::NotConstant),
        }
    }
    if arguments.numbers.len() > 4 {
        let are_whole = arguments.numbers.iter().all(|number| number.is_whole || number.has_suffix);
        return Err(if has_tight_comma && are_whole {
            Reason::DecimalCommas
        } else {
            Reason::Count
        });
    }
    if !channels.is_empty() {
        let mut labelled: Vec<_> = channels.into_iter().zip(arguments.numbers).collect();
        labelled.sort_by_key(|&(channel, _)| channel);
        if !labelled.iter().map(|&(channel, _)| channel).eq(0..labelled.len()) {
            return Err(Reason::Count);
        }
        arguments.numbers = labelled.into_iter().map(|(_, number)| number).collect();
    }
    Ok(Arguments { end: at + 1, ..arguments })
}

/// The inner vector of `vec4(vec3(0.5), 1.0)`, spread to three numbers.
fn vector(tokens: &Tokens, at: usize, open: usize) -> Option<Arguments> {
    let is_first_of_four = at == open + 1 && tokens.word(open.wrapping_sub(1))?.contains('4');
    tokens.word(at).filter(|word| {
        is_first_of_four && word.contains('3') && !word.contains('4') && tokens.is(at + 1, b'(')
    })?;
    let mut inner = read(tokens, at + 1).ok()?;
    if let [only] = inner.numbers[..] {
        inner.numbers = vec![only; 3];
    }
    divide_by_255(tokens, tokens.cursor(at), &mut inner);
    Some(inner)
}

/// Takes in a division of the whole list by 255, after it or as `(1.0 / 255.0) *` before `start`,
/// and gives where the expression then starts.
pub fn divide_by_255<'a>(
    tokens: &Tokens,
    start: Cursor<'a>,
    arguments: &mut Arguments,
) -> Cursor<'a> {
    let operator = tokens.cursor(arguments.end);
    let mut end = arguments.end + 1;
    let operand = match () {
        _ if !operator.is(b"*/") => None,
        // A splat, as in `/ vec3(255.0)`.
        _ if operator.ahead(2).is(b"(") && operator.ahead(4).is(b")") => {
            end += 1;
            product(tokens, &mut end, 0)
        }
        _ => product(tokens, &mut end, 0),
    };
    let group = start
        .back(2)
        .open_brackets(4)
        .next()
        .filter(|_| start.back(1).is(b"*") && start.back(2).is(b")"));
    let is_255 = |scale: &f32| (254.9..=256.0).contains(scale);
    let after = operand
        .map(|operand| if operator.is(b"/") { operand.value } else { operand.value.recip() })
        .filter(is_255);
    let before = group
        .and_then(|group| factor(tokens, &mut { group.at }, 0))
        .map(|factor| factor.value.recip())
        .filter(is_255);
    if let Some(scale) = after.or(before) {
        arguments
            .numbers
            .iter_mut()
            .for_each(|number| *number = number.with(number.value / scale.round()));
    }
    arguments.end = if after.is_some() { end } else { arguments.end };
    group.filter(|_| before.is_some()).unwrap_or(start)
}

/// Numbers multiplied and divided, as in `95.0 / 255.0`. Moves `at` past them.
fn product(tokens: &Tokens, at: &mut usize, depth: usize) -> Option<Number> {
    let mut result = factor(tokens, at, depth)?;
    while let Some(operator @ (b'*' | b'/')) = tokens.punctuation(*at) {
        *at += 1;
        let operand = factor(tokens, at, depth)?.value;
        result = result.with(if operator == b'*' {
            result.value * operand
        } else {
            result.value / operand
        });
    }
    Some(result).filter(|number| number.value.is_finite())
}

fn factor(tokens: &Tokens, at: &mut usize, depth: usize) -> Option<Number> {
    *at += 1;
    match tokens.punctuation(*at - 1) {
        None => Number::parse(tokens.word(*at - 1)?),
        Some(_) if depth == MAX_DEPTH => None,
        Some(b'+') => factor(tokens, at, depth + 1),
        Some(b'-') => {
            factor(tokens, at, depth + 1).map(|number| Number { value: -number.value, ..number })
        }
        Some(b'(') => {
            let inner = product(tokens, at, depth + 1).filter(|_| tokens.is(*at, b')'));
            *at += 1;
            inner
        }
        Some(_) => None,
    }
}

/// The channels that a label fills.
fn channels_of(label: &str) -> Option<std::ops::Range<usize>> {
    Some(match label {
        "r" | "R" | "red" => 0..1,
        // Such as `displayP3Red` and `colorWithRed`.
        _ if label.ends_with("Red") => 0..1,
        "g" | "G" | "green" => 1..2,
        "b" | "B" | "blue" => 2..3,
        "a" | "A" | "alpha" | "opacity" => 3..4,
        "white" => 0..3,
        _ => return None,
    })
}

fn space_of(tag: &str) -> Option<Space> {
    Some(match tag {
        "sRGB" | "SRGBColorSpace" | "UIColor" | "NSColor" => Space::Srgb,
        "sRGBLinear" | "LinearSRGBColorSpace" => Space::LinearSrgb,
        "displayP3" => Space::P3,
        _ => return None,
    })
}
