//! Just enough syntax to color a line of Soleil's own output, or of a scene.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Plain,
    Comment,
    Keyword,
    Number,
    Text,
}

const KEYWORDS: &str = "class const constant constexpr def else enum export fn for from if import in inline \
    let loop namespace new precision pub public readonly return static struct uniform use using var void while";

/// The line in pieces, which join up to exactly the line.
pub fn highlight(line: &str) -> Vec<(Syntax, &str)> {
    let mut pieces: Vec<(Syntax, &str)> = Vec::new();
    let mut start = 0;
    while start < line.len() {
        let (syntax, length) = piece(&line[start..], line[..start].ends_with(':'));
        match pieces.last_mut() {
            Some((last, text)) if *last == syntax => {
                *text = &line[start - text.len()..start + length]
            }
            _ => pieces.push((syntax, &line[start..start + length])),
        }
        start += length;
    }
    pieces
}

/// The kind and length of the piece that `rest` starts with.
fn piece(rest: &str, after_colon: bool) -> (Syntax, usize) {
    let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let run = |accepts: &dyn Fn(char) -> bool| {
        rest[1..].find(|c| !accepts(c)).map_or(rest.len(), |at| at + 1)
    };
    match rest.as_bytes() {
        [b'/', b'/' | b'*', ..] | [b'#', b' ', ..] if !after_colon => (Syntax::Comment, rest.len()),
        [b'"', ..] => {
            let mut escaped = false;
            let end = rest[1..].find(|letter| {
                let closes = letter == '"' && !escaped;
                escaped = letter == '\\' && !escaped;
                closes
            });
            (Syntax::Text, end.map_or(rest.len(), |at| at + 2))
        }
        [b'0'..=b'9', ..] => (Syntax::Number, run(&|letter| is_word(letter) || letter == '.')),
        [b'#', ..] => {
            let length = run(&is_word);
            let is_hex = rest[1..length].bytes().all(|digit| digit.is_ascii_hexdigit());
            (if is_hex { Syntax::Number } else { Syntax::Keyword }, length)
        }
        [first, ..] if is_word(char::from(*first)) => {
            let word = &rest[..run(&is_word)];
            let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == word);
            (if is_keyword { Syntax::Keyword } else { Syntax::Plain }, word.len())
        }
        _ => (Syntax::Plain, rest.chars().next().map_or(1, char::len_utf8)),
    }
}
