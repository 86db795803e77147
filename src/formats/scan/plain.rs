//! Lines that are not code: lists of bare colors, rows of numbers, and a color beside its name.

use std::ops::Range;

use super::Scanner;
use super::arguments::Number;
use super::hit::{Certainty, Hit, Untyped, Value};
use super::lexer::Tokens;
use super::naming::{MAX_NAME_WORDS, from_comment};
use super::words::bare_color;
use crate::formats::{ImportError, Reason};

impl Scanner<'_> {
    /// Looks at a whole line again, whose hits so far start at `first_hit`.
    pub(super) fn plain_line(
        &mut self,
        line: Range<usize>,
        first_hit: usize,
    ) -> Result<(), ImportError> {
        let tokens = self.tokens;
        let marked: Vec<_> = self.findings.hits[first_hit..]
            .iter()
            .filter(|hit| hit.certainty == Certainty::Sure)
            .cloned()
            .collect();
        // A link's colors have no tokens of their own.
        if marked.iter().any(|hit| hit.span.is_empty()) {
            return Ok(());
        }
        let mut others = Vec::new();
        let mut spans = marked.iter().map(|hit| &hit.span).peekable();
        for at in line.clone() {
            spans.next_if(|span| span.end <= at);
            if spans.peek().is_none_or(|span| at < span.start) {
                if tokens.is_any(at, b"={}<>") || (tokens.is(at, b'(') && tokens.is_attached(at)) {
                    return Ok(());
                }
                others.extend(tokens.word(at).map(|_| at));
            }
        }

        let hits = match (numbers(tokens, &others), &marked[..]) {
            (Some(Ok((untyped, span))), [])
                if others.len() <= span.len() + MAX_NAME_WORDS
                    && !others.iter().any(|&at| is_long_hex(tokens, at)) =>
            {
                vec![Hit {
                    span,
                    certainty: Certainty::Listed,
                    ..Hit::new(Value::Untyped(untyped), tokens.line(line.start))
                }]
            }
            (Some(Err(reason)), []) if !self.findings.has_sure => {
                self.skip(line, reason);
                return Ok(());
            }
            _ => match listed(tokens, &others, marked) {
                Some(hits) => hits,
                None => return Ok(()),
            },
        };
        self.findings.hits.truncate(first_hit);
        let is_alone = hits.len() == 1;
        hits.into_iter().try_for_each(|mut hit| {
            if is_alone && hit.name.is_empty() {
                hit.name = beside(tokens, line.clone(), hit.span.clone());
            }
            self.findings.add(hit)
        })
    }
}

/// The `marked` colors with the bare ones among `words`, or `None` if the line is prose.
fn listed(tokens: &Tokens, words: &[usize], marked: Vec<Hit>) -> Option<Vec<Hit>> {
    let hit = |at: usize| {
        let (value, certainty) = bare_color(tokens.word(at)?)?;
        let digits = certainty.and(tokens.word(at)).map_or(0, str::len);
        // Six digits alone can hardly be anything else.
        let certainty = certainty.filter(|_| !is_long_hex(tokens, at)).unwrap_or(Certainty::Listed);
        Some(Hit { span: at..at + 1, certainty, digits, ..Hit::new(value, tokens.line(at)) })
    };
    let hex: Vec<_> = words.iter().copied().filter(|&at| is_long_hex(tokens, at)).collect();
    let real = marked.len() + hex.len();
    let all: Option<Vec<_>> = words.iter().map(|&at| hit(at)).collect();
    let has_separators = words.iter().all(|&at| {
        tokens.word(at - usize::from(at > 0)).is_none()
            || at == 0
            || tokens.line(at - 1) != tokens.line(at)
    });
    let bare = match all {
        // In "red #ff0000" and "dark red, #8b0000", the words are the one color's name.
        Some(all)
            if real != 1
                || (words.len() + marked.len() > 2
                    && has_separators
                    && all.iter().all(|hit| hit.certainty == Certainty::Listed)) =>
        {
            all
        }
        _ if real > 0 && words.len() - hex.len() <= real * MAX_NAME_WORDS + 4 => {
            hex.into_iter().filter_map(hit).collect()
        }
        _ => return None,
    };
    let mut hits: Vec<_> = marked.into_iter().chain(bare).collect();
    hits.sort_by_key(|hit| hit.span.start);
    Some(hits)
}

/// Whether a word is six or eight hex digits that spell nothing else.
fn is_long_hex(tokens: &Tokens, at: usize) -> bool {
    let word = tokens.word(at).unwrap_or_default();
    match bare_color(word).filter(|_| word.len() >= 6) {
        Some((_, Some(Certainty::Listed))) => true,
        Some((_, Some(_))) => word.len() == 6 && Number::parse(word).is_some(),
        _ => false,
    }
}

/// The row of three or four numbers among `words`, and its tokens.
fn numbers(tokens: &Tokens, words: &[usize]) -> Option<Result<(Untyped, Range<usize>), Reason>> {
    let is_label =
        |at| tokens.word(at).is_some_and(|word| word.len() == 1 && "rgbaRGBA".contains(word));
    let is_number = |at| tokens.word(at).and_then(Number::parse).is_some();
    let is_gap = |at| {
        tokens.is_any(at, b",;|\"%")
            || is_label(at)
            || (tokens.is(at, b':') && is_label(at - 1))
            || (tokens.is(at, b'-')
                && tokens.word(at.wrapping_sub(1)).is_none_or(|_| !tokens.is_attached(at)))
    };
    let numbers: Vec<_> = words.iter().copied().filter(|&at| is_number(at)).collect();
    let mut run = numbers
        .chunk_by(|&left, &right| (left + 1..right).all(is_gap))
        .max_by_key(|run| run.len())?;
    // The 500 of "Blue 500, 33, 150, 243" is part of the name.
    if run.len() > 3
        && tokens.word(run[0].wrapping_sub(1)).is_some_and(|_| words.contains(&(run[0] - 1)))
        && !tokens.source(run[0] - 1..run[0] + 1).contains('\t')
        && tokens.source(run[0]..run[1] + 1).contains([',', ';', '\t'])
        && tokens.word(run[0]).is_some_and(|word| !word.contains('.'))
    {
        run = &run[1..];
    }
    if run.len() < 3 || run.iter().all(|&at| is_long_hex(tokens, at)) {
        return None;
    }
    let with_sign =
        |at: usize| at - usize::from(tokens.is(at.wrapping_sub(1), b'-') && tokens.is_attached(at));
    let cell = |cell: &[usize]| {
        let last = cell[cell.len() - 1];
        tokens.source(with_sign(cell[0])..last + 1 + usize::from(tokens.is(last + 1, b'%')))
    };
    let is_tight = |left: &usize, right: &usize| {
        right - left == 2 && tokens.is(left + 1, b',') && tokens.is_attached(*right)
    };
    let pairs: Vec<_> = run.chunk_by(is_tight).collect();
    // Where something else stands between the numbers, a comma inside one is a decimal comma.
    let has_decimal_commas = (3..=4).contains(&pairs.len())
        && pairs.iter().all(|pair| pair.len() <= 2)
        && pairs.windows(2).all(|two| !tokens.is(two[0][two[0].len() - 1] + 1, b','));
    let cells: Vec<_> = if has_decimal_commas {
        pairs.iter().map(|pair| cell(pair)).collect()
    } else {
        run.chunks(1).map(cell).collect()
    };
    let might_be_fractions = run.windows(2).any(|two| {
        is_tight(&two[0], &two[1])
            && tokens.word(two[0]) == Some("0")
            && tokens.word(two[1]) != Some("0")
    }) && matches!(tokens.word(run[0]), Some("0" | "1"));
    let start = run[0]
        - (1..=2)
            .find(|&back| {
                run[0] >= back && is_label(run[0] - back) && words.contains(&(run[0] - back))
            })
            .unwrap_or(0);
    let span = start..run[run.len() - 1] + 1;
    Some(Untyped::from_cells(&cells).map(|untyped| (untyped, span)).ok_or(if might_be_fractions {
        Reason::DecimalCommas
    } else {
        Reason::Count
    }))
}

/// The few words on one side of a color, or else its comment.
fn beside(tokens: &Tokens, line: Range<usize>, color: Range<usize>) -> String {
    let is_name = |at: &usize| tokens.word(*at).is_some_and(|word| Number::parse(word).is_none());
    let name = |side: Range<usize>| {
        let start = side.clone().find(is_name)?;
        // A name runs to the end of its cell.
        let end = (start..side.end)
            .find(|&at| {
                tokens.is_any(at, b",;|:[]\"") && !tokens.source(at..at + 1).contains('’')
                    || tokens.source(at.max(start + 1) - 1..at + 1).contains('\t')
            })
            .unwrap_or(side.end);
        let text = tokens
            .source(start..end)
            .trim_end_matches([' ', '-', '–', '—', '(', '\'', '*', '`', '\t']);
        let text = if text.contains('(') { text } else { text.trim_end_matches(')') };
        (text.split_whitespace().count() <= MAX_NAME_WORDS && text.len() <= 60)
            .then(|| text.to_owned())
    };
    name(line.start..color.start)
        .or_else(|| name(color.end..line.end))
        .or_else(|| from_comment(tokens, tokens.line(line.start)))
        .unwrap_or_default()
}
