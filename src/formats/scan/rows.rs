//! Three or four numbers on a line, with no brackets to hold them.

use std::ops::Range;

use super::arguments::Number;
use super::cursor::Cursor;
use super::hit::Untyped;
use super::words::is_long_hex;
use crate::formats::Reason;

const OTHER_MODELS: [&str; 7] = ["hsl", "hsv", "hsb", "cmyk", "lab", "lch", "oklch"];

/// Whether these words name a color model other than RGB, whole or letter by letter.
pub fn names_other_model(words: &[Cursor]) -> bool {
    let words = || words.iter().filter_map(|token| token.word());
    let letters: String =
        words().filter(|word| word.len() == 1 && !word.starts_with(char::is_numeric)).collect();
    words()
        .chain([letters.as_str()])
        .any(|word| OTHER_MODELS.iter().any(|model| model.eq_ignore_ascii_case(word)))
}

/// The row among a line's `words` and its tokens, or why numbers that look like one are none.
pub fn read(words: &[Cursor]) -> Option<Result<(Untyped, Range<usize>), Reason>> {
    let numbers: Vec<_> = words
        .iter()
        .copied()
        .filter(|token| token.word().and_then(Number::parse).is_some())
        .collect();
    let are_neighbors =
        |left: &Cursor, right: &Cursor| right.behind(right.at - left.at - 1).all(is_gap);
    let mut run = numbers.chunk_by(are_neighbors).max_by_key(|run| run.len())?;
    if run.len() > 3 && ends_a_name(run[0], run[1]) {
        run = &run[1..];
    }
    if run.len() < 3 || run.iter().copied().all(is_long_hex) {
        return None;
    }
    // A plain number and two percentages are a hue, a saturation and a lightness.
    if !run[0].ahead(1).is(b"%") && run[1].ahead(1).is(b"%") {
        return Some(Err(Reason::ColorModel));
    }

    // Where something else stands between the numbers, a comma inside one is a decimal comma.
    let pairs: Vec<_> = run.chunk_by(is_tight).collect();
    let ends_in_comma = |pair: &&[Cursor]| pair[pair.len() - 1].ahead(1).is(b",");
    let has_decimal_commas = (3..=4).contains(&pairs.len())
        && pairs.iter().all(|pair| pair.len() <= 2)
        && !pairs[..pairs.len() - 1].iter().any(ends_in_comma);
    let cells: Vec<_> = if has_decimal_commas {
        pairs.into_iter().map(cell).collect()
    } else {
        run.chunks(1).map(cell).collect()
    };

    let start = run[0]
        .behind(2)
        .take_while(|token| token.line() == run[0].line())
        .find(|&token| is_label(token))
        .unwrap_or(run[0]);
    let is_fraction =
        |two: &[Cursor]| is_tight(&two[0], &two[1]) && two[0].says(&["0"]) && !two[1].says(&["0"]);
    let reason = if run[0].says(&["0", "1"]) && run.windows(2).any(is_fraction) {
        Reason::DecimalCommas
    } else {
        Reason::Count
    };
    Some(
        Untyped::from_cells(&cells)
            .map(|untyped| (untyped, start.at..run[run.len() - 1].at + 1))
            .ok_or(reason),
    )
}

fn is_label(token: Cursor) -> bool {
    token.says(&["r", "g", "b", "a", "R", "G", "B", "A"])
}

/// Whether a token may stand between two numbers of a row. A date's dashes may not.
fn is_gap(token: Cursor) -> bool {
    let is_sign = token.is(b"-") && !(token.is_attached() && token.back(1).word().is_some());
    token.is(b",;|\"%")
        || is_label(token)
        || (token.is(b":=") && is_label(token.back(1)))
        || is_sign
}

/// Whether `first` is like the 500 of "Blue 500, 33, 150, 243".
fn ends_a_name(first: Cursor, second: Cursor) -> bool {
    let follows_word = !first.starts_line()
        && first.back(1).word().is_some()
        && !first.back(1).text_until(first.ahead(1)).contains('\t');
    let is_whole = first.word().and_then(Number::parse).is_some_and(|number| number.is_whole);
    follows_word && is_whole && first.text_until(second.ahead(2)).contains([',', ';', '\t'])
}

/// Whether only a comma is between two numbers.
fn is_tight(left: &Cursor, right: &Cursor) -> bool {
    right.at - left.at == 2 && left.ahead(1).is(b",") && right.is_attached()
}

/// The text of these numbers, with a sign before and a percent sign after.
fn cell<'a>(numbers: &[Cursor<'a>]) -> &'a str {
    let (first, end) = (numbers[0], numbers[numbers.len() - 1].ahead(1));
    first
        .back((first.back(1).is(b"-") && first.is_attached()).into())
        .text_until(end.ahead(end.is(b"%").into()))
}
