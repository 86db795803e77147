//! Cuts text of any language, or of none, into words and punctuation.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    /// Set aside, where they can still name a color.
    Skip,
    /// Taken for text like any other.
    Read,
}

#[derive(Clone, Copy)]
struct Token {
    start: u32,
    end: u32,
    line: u32,
    /// [`WORD`], or the character if it is ASCII.
    mark: u8,
}

/// A name, a number, or either after a `#`.
const WORD: u8 = 0;
const OTHER: u8 = 1;

/// Asking about a position past either end gives nothing, so that looking around needs no checks.
pub struct Tokens<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// The line on which each starts, and its text without the markers.
    comments: Vec<(usize, &'a str)>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, comments: Comments) -> Self {
        let mut all = Self { text, tokens: Vec::new(), comments: Vec::new() };
        let last_close = text.rfind("*/").unwrap_or(0);
        let (bytes, mut at, mut line) = (text.as_bytes(), 0, 1);
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            let mark = match byte {
                ..=b' ' => {
                    line += u32::from(byte == b'\n');
                    continue;
                }
                b'/' | b'#'
                    if comments == Comments::Skip
                        && let Some((body, end)) = comment(text, start, last_close) =>
                {
                    all.comments.push((line as usize, body));
                    line += body.bytes().filter(|&byte| byte == b'\n').count() as u32;
                    at = end;
                    continue;
                }
                _ if let Some(end) = word_end(text, start) => {
                    at = end;
                    WORD
                }
                _ if byte.is_ascii() => byte,
                _ => {
                    let letter = text[start..].chars().next().unwrap_or(' ');
                    at = start + letter.len_utf8();
                    // What word processors and Asian keyboards put in place of ASCII.
                    match letter {
                        '“' | '”' | '‘' | '’' => b'"',
                        '−' | '–' | '—' => b'-',
                        '，' | '、' => b',',
                        _ if letter.is_whitespace()
                            || matches!(letter, '\u{200B}' | '\u{FEFF}') =>
                        {
                            continue;
                        }
                        _ => OTHER,
                    }
                }
            };
            all.tokens.push(Token { start: start as u32, end: at as u32, line, mark });
        }
        all
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn word(&self, at: usize) -> Option<&'a str> {
        self.tokens
            .get(at)
            .filter(|token| token.mark == WORD)
            .map(|token| &self.text[token.start as usize..token.end as usize])
    }

    pub fn punctuation(&self, at: usize) -> Option<u8> {
        self.tokens.get(at).map(|token| token.mark).filter(|&mark| mark != WORD)
    }

    pub fn is(&self, at: usize, mark: u8) -> bool {
        self.punctuation(at) == Some(mark)
    }

    pub fn is_any(&self, at: usize, marks: &[u8]) -> bool {
        self.punctuation(at).is_some_and(|mark| marks.contains(&mark))
    }

    /// Counted from 1, and 0 past the ends.
    pub fn line(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(0, |token| token.line as usize)
    }

    /// The text of these tokens and of what lies between them.
    pub fn source(&self, span: Range<usize>) -> &'a str {
        match self.tokens.get(span.start..span.end.min(self.len())) {
            Some([first, .., last]) => &self.text[first.start as usize..last.end as usize],
            Some([only]) => &self.text[only.start as usize..only.end as usize],
            _ => "",
        }
    }

    /// All the text from a token on.
    pub fn rest(&self, at: usize) -> &'a str {
        &self.text[self.tokens[at].start as usize..]
    }

    /// The first token that starts `length` bytes or more after this one does.
    pub fn after_bytes(&self, at: usize, length: usize) -> usize {
        let end = self.tokens[at].start as usize + length;
        self.tokens.partition_point(|token| (token.start as usize) < end)
    }

    /// Whether a token follows the one before with no space.
    pub fn is_attached(&self, at: usize) -> bool {
        matches!(self.tokens.get(at.wrapping_sub(1)..=at), Some([before, token]) if before.end == token.start)
    }

    /// The token after the bracket that closes the one at `open`, if that is near.
    pub fn after_close(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        for at in open..self.len().min(open + 96) {
            depth += i32::from(self.is_any(at, b"([{")) - i32::from(self.is_any(at, b")]}"));
            if depth == 0 {
                return Some(at + 1);
            }
        }
        None
    }

    /// The last comment that starts on a line.
    pub fn comment(&self, line: usize) -> Option<&'a str> {
        let after = self.comments.partition_point(|&(start, _)| start <= line);
        self.comments[..after]
            .last()
            .filter(|&&(start, _)| start == line)
            .map(|&(_, body)| body.trim())
    }

    pub fn all_comments(&self) -> impl Iterator<Item = &'a str> {
        self.comments.iter().map(|&(_, body)| body)
    }

    /// Leaves out what Soleil's exports hold besides colors: the constants of the encode function,
    /// and the second half of the Blender script, where names stand as strings.
    pub fn drop_soleil_helpers(&mut self) {
        let find = |all: &Self, words: &[&str]| {
            (0..all.len()).find(|&at| all.word(at).is_some_and(|word| words.contains(&word)))
        };
        if let Some(start) = find(self, &["encodeSrgb", "encode_srgb"]) {
            let end = (start..self.len()).find(|&at| self.is(at, b'}')).unwrap_or(start);
            self.tokens.drain(start..=end);
        }
        if let Some(start) = find(self, &["TITLE"]).filter(|_| find(self, &["bpy"]).is_some()) {
            self.tokens.truncate(start);
        }
    }
}

/// The body and the end of the comment at `start`, if one starts there.
fn comment(text: &str, start: usize, last_close: usize) -> Option<(&str, usize)> {
    let before = text[..start].bytes().next_back().unwrap_or(b' ');
    let (skip, close) = match &text.as_bytes()[start..] {
        // After a colon it is a link, and in "src/*.js" a file pattern.
        [b'/', b'/', ..] if before != b':' => (2, "\n"),
        [b'/', b'*', next, ..]
            if start + 2 <= last_close
                && !matches!((before, next), (b'!'.., b'.' | b'"' | b'\'' | b'*')) =>
        {
            (2, "*/")
        }
        [b'#', b' ' | b'#', ..]
            if before.is_ascii_whitespace() && !is_hash_with_a_space(text, start) =>
        {
            (1, "\n")
        }
        _ => return None,
    };
    let rest = &text[start + skip..];
    let body = rest.split(close).next().unwrap_or(rest);
    Some((body, start + skip + body.len() + if close == "\n" { 0 } else { close.len() }))
}

/// Whether this is `# define`, or a line that starts like `# 2a9d8f`.
fn is_hash_with_a_space(text: &str, start: usize) -> bool {
    let word = text[start + 2..]
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .next()
        .unwrap_or_default();
    let is_hex = word.len() == 6 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    word == "define" || (is_hex && (start == 0 || text[..start].ends_with('\n')))
}

/// The end of the word at `start`, if one starts there.
fn word_end(text: &str, start: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_number = is_digit(start) || (bytes[start] == b'.' && is_digit(start + 1));
    let first = start + usize::from(bytes[start] == b'#');
    let mut at = first;
    while let Some(&byte) = bytes.get(at) {
        at += match byte {
            b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_' => 1,
            b'.' if is_number => 1,
            // The sign in 1e-5, but not the dash in 12345e-264653.
            b'-' | b'+'
                if is_number
                    && matches!(bytes[at - 1], b'e' | b'E')
                    && is_digit(at + 1)
                    && !bytes.get(at + 4).is_some_and(|next| {
                        next.is_ascii_hexdigit()
                            && bytes[at + 2..at + 4].iter().all(u8::is_ascii_hexdigit)
                    }) =>
            {
                1
            }
            0x80.. => match text[at..].chars().next() {
                Some(letter) if letter.is_alphanumeric() && first == start => letter.len_utf8(),
                _ => break,
            },
            _ => break,
        };
    }
    (at > first).then_some(at)
}
