//! The name that the code around a color gives it.

use heck::ToSnakeCase;

use super::hit::{Hit, Value};
use super::lexer::Tokens;
use crate::color::Color;
use crate::formats::code::spoken;

/// More words than this are a sentence, not a name.
pub const MAX_NAME_WORDS: usize = 5;
/// How many tokens back a declaration may start.
const REACH: usize = 24;

/// Words that name a vector which is no color, and functions that take such vectors.
const GEOMETRY: &str = "pos position positions dir direction directions normal normals nor nrm tangent \
    axis offset origin eye target up forward velocity size scale center centre vertex vertices \
    translation rotation location extents ro rd normalize dot cross length distance reflect";

/// CSS properties that say less about a color than the rule's selector does.
const PROPERTIES: [&str; 4] = ["color", "background", "background-color", "fill"];

/// Fills in what the hit's surroundings tell.
pub fn name(mut hit: Hit, tokens: &Tokens, is_soleil: bool) -> Hit {
    let start = value_start(tokens, hit.span.start);
    let declared = declaration(tokens, start);
    let is_last_on_line = (hit.span.end..hit.span.end + 6)
        .take_while(|&at| tokens.line(at) == tokens.line(hit.span.end - 1))
        .all(|at| tokens.word(at).is_none_or(|word| word == "gamma" || word == "linear"));
    let last_line = tokens.line(hit.span.end - 1);
    let remark = || tokens.comment(last_line).filter(|_| is_last_on_line);

    hit.is_declared = declared.is_some();
    hit.is_element = declared.is_none() && tokens.is_any(start.wrapping_sub(1), b",([{");
    let first_letter = |text: &str| text.bytes().next().unwrap_or_default().to_ascii_lowercase();
    hit.notation =
        [first_letter(declared.unwrap_or_default()), first_letter(tokens.source(hit.span.clone()))];
    hit.name = match (is_soleil.then(remark).flatten().and_then(after_hex), declared) {
        (Some(name), _) if !name.is_empty() => name.into(),
        (_, Some(identifier)) if is_soleil => spoken(identifier),
        (_, Some(identifier)) => match (cleaned(identifier), family(tokens, start, identifier)) {
            ("DEFAULT", Some(family)) => family.into(),
            (shade, Some(family)) => format!("{family}-{shade}"),
            (name, None) => name.into(),
        },
        (_, None) => remark().and_then(|_| from_comment(tokens, last_line)).unwrap_or_default(),
    };

    if !is_soleil && matches!(hit.value, Value::Typed { .. } | Value::Untyped(_)) {
        let callee =
            tokens.word(start.wrapping_sub(2)).filter(|_| tokens.is(start.wrapping_sub(1), b'('));
        hit.ticked = ![declared, callee, enclosing(tokens, start).filter(|_| hit.is_element)]
            .into_iter()
            .flatten()
            .any(is_geometry);
    }
    hit.span.start = start;
    hit
}

/// A line's comment, if it is short enough to be a name.
pub fn from_comment(tokens: &Tokens, line: usize) -> Option<String> {
    let comment = tokens.comment(line)?.trim_matches(['/', '*', '<', '!', ' ']);
    let name = after_hex(comment).unwrap_or(comment).trim_start_matches(['-', ':', ',', ' ']);
    (name.split_whitespace().count() <= MAX_NAME_WORDS && name.len() <= 60).then(|| name.into())
}

/// What a comment that starts with a hex code says besides.
fn after_hex(comment: &str) -> Option<&str> {
    let (hex, rest) = comment.split_once(' ').unwrap_or((comment, ""));
    Color::from_hex(hex.strip_prefix('#')?)?;
    Some(rest.strip_prefix("(clipped)").unwrap_or(rest).trim())
}

/// Steps back over what belongs to the value: a quote, a namespace, `new`, or a wrapping `Color(`.
fn value_start(tokens: &Tokens, mut at: usize) -> usize {
    for _ in 0..REACH {
        let word = |back| tokens.word(at.wrapping_sub(back));
        let is = |back, marks: &[u8]| tokens.is_any(at.wrapping_sub(back), marks);
        at -= match () {
            _ if is(1, b"\"'`") && tokens.is_attached(at) || word(1) == Some("new") => 1,
            _ if is(1, b".") && word(2).is_some() && tokens.word(at).is_some() => 2,
            _ if is(1, b":") && is(2, b":") && word(3).is_some() => 3,
            _ if is(1, b"(")
                && word(2).is_some_and(|word| {
                    matches!(
                        word,
                        "Color"
                            | "html"
                            | "hex"
                            | "FromHex"
                            | "TEXT"
                            | "FLinearColor"
                            | "set"
                            | "setHex"
                    )
                }) =>
            {
                2
            }
            _ => break,
        };
    }
    at
}

/// The name declared just before the value at `start`, as it is written.
fn declaration<'a>(tokens: &Tokens<'a>, start: usize) -> Option<&'a str> {
    let before = start.checked_sub(1)?;
    match tokens.punctuation(before) {
        Some(b'=') => assigned(tokens, before),
        Some(b':') => key(tokens, before),
        Some(_) => None,
        // `#define SKY vec3(…)`, or `glm::vec3 sky(…)`.
        None => {
            let is_declarator = tokens.is_any(start, b"({")
                && tokens.word(before.wrapping_sub(1)).is_some()
                && tokens.is_attached(start);
            tokens
                .word(before)
                .filter(|_| is_declarator || tokens.word(before.wrapping_sub(1)) == Some("#define"))
        }
    }
}

/// The first token of the clause that ends at `end`.
fn clause_start(tokens: &Tokens, end: usize, stops: &[u8]) -> usize {
    let is_inside = |at: &usize| tokens.line(*at) == tokens.line(end) && !tokens.is_any(*at, stops);
    (end.saturating_sub(REACH)..end).rev().take_while(is_inside).last().unwrap_or(end)
}

/// The name to the left of `=`, before any type annotation or array size.
fn assigned<'a>(tokens: &Tokens<'a>, equals: usize) -> Option<&'a str> {
    let start = clause_start(tokens, equals, b";{}(=");
    let is_annotation = |&at: &usize| {
        tokens.is(at, b':') && !tokens.is(at + 1, b':') && !tokens.is(at.wrapping_sub(1), b':')
    };
    let mut end = (start..equals).rfind(is_annotation).unwrap_or(equals);
    if tokens.is(end.wrapping_sub(1), b']') {
        end = (start..end).rfind(|&at| tokens.is(at, b'['))?;
    }
    let is_swizzle = tokens.is(end.wrapping_sub(2), b'.')
        && matches!(tokens.word(end - 1), Some("rgb" | "rgba" | "xyz"));
    tokens.word(end.checked_sub(if is_swizzle { 3 } else { 1 })?)
}

/// The text to the left of `:`, or the selector if that is a plain CSS property.
fn key<'a>(tokens: &Tokens<'a>, colon: usize) -> Option<&'a str> {
    let start = clause_start(tokens, colon, b";{},");
    let key = tokens.source(start..colon);
    let brace = start.checked_sub(1).filter(|&at| tokens.is(at, b'{'));
    match brace {
        Some(brace) if PROPERTIES.contains(&key) => {
            Some(tokens.source(clause_start(tokens, brace, b";{}")..brace))
                .filter(|selector| !selector.is_empty() && !selector.contains(['=', '(']))
                .or(Some(key))
        }
        _ => Some(key)
            .filter(|key| !key.is_empty() && key.split_whitespace().count() <= MAX_NAME_WORDS),
    }
}

/// The key of the object around a Tailwind shade, such as `100` or `DEFAULT`.
fn family<'a>(tokens: &Tokens<'a>, start: usize, shade: &str) -> Option<&'a str> {
    let shade = cleaned(shade);
    (shade == "DEFAULT" || shade.parse::<u16>().is_ok()).then_some(())?;
    let brace = (start.saturating_sub(200)..start)
        .rfind(|&at| tokens.is_any(at, b"{}"))
        .filter(|&at| tokens.is(at, b'{'))?;
    declaration(tokens, brace).map(cleaned)
}

/// The name of the array or object that the element at `start` is in.
fn enclosing<'a>(tokens: &Tokens<'a>, start: usize) -> Option<&'a str> {
    let equals = (start.saturating_sub(400)..start)
        .rev()
        .take_while(|&at| !tokens.is(at, b';'))
        .find(|&at| tokens.is(at, b'='))?;
    assigned(tokens, equals)
}

/// Without quotes, a variable's sigil, a constant's `k`, or the notation that Adobe Color appends.
fn cleaned(name: &str) -> &str {
    let name = name
        .trim_start_matches(['-', '$', '@', '.', '"', '\'', '*', ' '])
        .trim_end_matches(['"', '\'', '*']);
    let name = ["-hex", "-rgba", "-hsla"]
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name);
    name.strip_prefix('k')
        .filter(|rest| rest.starts_with(|first: char| first.is_ascii_uppercase()))
        .unwrap_or(name)
}

fn is_geometry(name: &str) -> bool {
    let words = name.to_snake_case();
    let has = |list: &str| {
        words.split('_').any(|word| {
            list.split(' ')
                .any(|known| known == word.trim_end_matches(|digit: char| digit.is_ascii_digit()))
        })
    };
    has(GEOMETRY) && !has("col color colors colour colours tint")
}
