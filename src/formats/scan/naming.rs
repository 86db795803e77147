//! The name that the code around a color gives it.

use super::cursor::Cursor;
use super::hit::{Hit, Value};
use super::lexer::Tokens;
use super::vectors;
use crate::color::Color;
use crate::formats::code::{CLIPPED, spoken};
use crate::formats::constructor::Numbers;

/// More words than this are a sentence, not a name.
pub const MAX_NAME_WORDS: usize = 5;
/// How many tokens back a declaration may start, and how many a whole array.
const REACH: usize = 24;
const LONG_REACH: usize = 300;

/// CSS properties that say less about a color than the rule's selector does.
const PROPERTIES: [&str; 4] = ["color", "background", "background-color", "fill"];
/// Calls that only pass a color on.
pub const WRAPPERS: [&str; 10] =
    ["Color", "html", "hex", "FromHex", "TEXT", "FLinearColor", "set", "setHex", "vec4", "float4"];

/// Fills in what the hit's surroundings tell.
pub fn name(mut hit: Hit, tokens: &Tokens, is_soleil: bool) -> Hit {
    let (start, last) =
        (value_start(tokens.cursor(hit.span.start)), tokens.cursor(hit.span.end - 1));
    let declared = declaration(start);
    let mut rest_of_line =
        (1..=6).map(|steps| last.ahead(steps)).take_while(|token| token.line() == last.line());
    let is_last_on_line =
        rest_of_line.all(|token| token.word().is_none() || token.says(&["gamma", "linear"]));
    let remark = tokens.comment(last.line()).filter(|_| is_last_on_line);

    hit.name = match (remark.filter(|_| is_soleil).and_then(after_hex), declared) {
        (Some(name), _) if !name.is_empty() => name.into(),
        (_, Some(identifier)) if is_soleil => spoken(identifier),
        (_, Some(identifier)) => with_family(cleaned(identifier), start),
        (_, None) => remark.and_then(from_comment).unwrap_or_default(),
    };
    // A color type holds a color, whatever it is called.
    if !is_soleil
        && matches!(hit.value, Value::Typed { numbers: Numbers::Bare, .. } | Value::Untyped(_))
    {
        hit.ticked = !declared.or_else(|| statement(start)).is_some_and(vectors::is_geometry)
            && !vectors::is_in_math(start);
    }
    let first_letter = |text: &str| text.bytes().next().unwrap_or_default().to_ascii_lowercase();
    hit.notation =
        [declared.unwrap_or_default(), tokens.source(hit.span.clone())].map(first_letter);
    hit.is_declared = declared.is_some();
    hit.is_element = declared.is_none() && start.back(1).is(b",([{");
    hit.span.start = start.at;
    hit
}

/// A comment, if it is short enough to be a name.
pub fn from_comment(comment: &str) -> Option<String> {
    let comment = comment.trim_matches(['/', '*', '<', '!', ' ']);
    as_name(after_hex(comment).unwrap_or(comment).trim_start_matches(['-', ':', ',', ' ']))
}

pub fn as_name(text: &str) -> Option<String> {
    (text.len() <= 60 && text.split_whitespace().count() <= MAX_NAME_WORDS).then(|| text.into())
}

/// The name that the statement around this token assigns to.
pub fn statement(token: Cursor<'_>) -> Option<&str> {
    assigned(
        token
            .behind(LONG_REACH)
            .take_while(|token| !token.is(b";"))
            .find(|token| token.is(b"="))?,
    )
}

/// What a comment that starts with a hex code says besides.
fn after_hex(comment: &str) -> Option<&str> {
    let (hex, rest) = comment.split_once(' ').unwrap_or((comment, ""));
    Color::from_hex(hex.strip_prefix('#')?)?;
    Some(rest.strip_prefix(CLIPPED.trim()).unwrap_or(rest).trim())
}

/// Steps back over what belongs to the value: a quote, a namespace, `new`, or a wrapping call.
fn value_start(mut start: Cursor) -> Cursor {
    for _ in 0..REACH {
        let (first, second) = (start.back(1), start.back(2));
        start = start.back(match () {
            _ if (first.is(b"\"'`") && start.is_attached()) || first.says(&["new"]) => 1,
            _ if first.is(b".") && second.word().is_some() && start.word().is_some() => 2,
            _ if first.is(b":") && second.is(b":") && start.back(3).word().is_some() => 3,
            _ if first.is(b"(") && second.says(&WRAPPERS) => 2,
            _ if first.is(b"(") && start.back(3).says(&["#define"]) => 1,
            _ => break,
        });
    }
    start
}

/// The name declared just before the value at `start`, as it is written.
fn declaration(start: Cursor<'_>) -> Option<&str> {
    let (before, kind) = (start.back(1), start.back(2));
    // `glm::vec3 sky(…)`, or `#define SKY vec3(…)`.
    let is_declarator = start.is(b"({") && start.is_attached() && kind.word().is_some();
    match () {
        _ if before.is(b"=") => assigned(before),
        _ if before.is(b":") => key(before),
        _ => before.word().filter(|_| is_declarator || kind.says(&["#define", "define"])),
    }
}

/// The tokens of the clause that ends before `end`, the last first.
fn clause<'a>(end: Cursor<'a>, stops: &[u8]) -> impl Iterator<Item = Cursor<'a>> {
    end.behind(REACH).take_while(move |token| token.line() == end.line() && !token.is(stops))
}

/// The name to the left of `=`, before any operator, type annotation, size or label.
fn assigned(equals: Cursor<'_>) -> Option<&str> {
    let is_annotation =
        |token: &Cursor| token.is(b":") && !token.ahead(1).is(b":") && !token.back(1).is(b":");
    let mut last = clause(equals, b";{}(=").find(is_annotation).unwrap_or(equals).back(1);
    if last.is(b"+-*/") {
        last = last.back(1);
    }
    // Blender's `inputs["Normal"].default_value` is named by its key.
    if last.says(&["rgb", "rgba", "xyz", "default_value"]) && last.back(1).is(b".") {
        last = last.back(2);
    }
    while last.is(b"])") {
        let open = last.open_brackets(REACH).next()?;
        if open.is(b"[") && open.ahead(1).is(b"\"'") {
            return Some(open.ahead(1).text_until(last));
        }
        last = open.back(1);
    }
    last.word()
}

/// The text to the left of `:`, or the selector if that is a plain CSS property.
fn key(colon: Cursor<'_>) -> Option<&str> {
    let is_quoted = colon.back(1).is(b"\"'");
    let start = clause(colon, if is_quoted { b";{},(" } else { b";{}," }).last()?;
    let key = start.text_until(colon);
    let brace = Some(start.back(1)).filter(|brace| brace.is(b"{") && PROPERTIES.contains(&key));
    let selector = brace.and_then(|brace| Some(clause(brace, b";{}").last()?.text_until(brace)));
    let is_name = !key.contains('=') && as_name(key).is_some();
    selector.filter(|selector| !selector.contains(['=', '('])).or(is_name.then_some(key))
}

/// Puts the key of the object around before a key that says little alone, as Tailwind's shades do.
fn with_family(name: &str, start: Cursor) -> String {
    let is_shade = name.parse::<u16>().is_ok();
    let is_vague = is_shade || ["DEFAULT", "value", "hex"].contains(&name);
    let brace = is_vague.then(|| start.open_brackets(LONG_REACH).next()).flatten();
    match brace.and_then(declaration).map(cleaned) {
        Some(family) if is_shade => format!("{family}-{name}"),
        family => family.unwrap_or(name).into(),
    }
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
    name.strip_prefix('k').filter(|rest| rest.starts_with(char::is_uppercase)).unwrap_or(name)
}
