//! A place among the tokens, from which to look around.

use super::lexer::Tokens;

/// It may be past either end, where there is simply nothing, so that looking needs no checks.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tokens: &'a Tokens<'a>,
    pub at: usize,
}

impl<'a> Tokens<'a> {
    pub fn cursor(&'a self, at: usize) -> Cursor<'a> {
        Cursor { tokens: self, at }
    }
}

impl<'a> Cursor<'a> {
    pub fn back(self, count: usize) -> Self {
        Self { at: self.at.wrapping_sub(count), ..self }
    }

    pub fn ahead(self, count: usize) -> Self {
        Self { at: self.at.wrapping_add(count), ..self }
    }

    /// Up to `count` tokens before this one, the nearest first.
    pub fn behind(self, count: usize) -> impl Iterator<Item = Self> {
        (1..=count.min(self.at)).map(move |steps| self.back(steps))
    }

    pub fn word(self) -> Option<&'a str> {
        self.tokens.word(self.at)
    }

    /// Whether it is one of these words.
    pub fn says(self, words: &[&str]) -> bool {
        self.word().is_some_and(|word| words.contains(&word))
    }

    /// Whether it is one of these punctuation marks.
    pub fn is(self, marks: &[u8]) -> bool {
        self.tokens.is_any(self.at, marks)
    }

    pub fn is_quoted(self) -> bool {
        self.back(1).is(b"\"'") && self.ahead(1).is(b"\"'")
    }

    /// Whether it follows the token before with no space.
    pub fn is_attached(self) -> bool {
        self.tokens.is_attached(self.at)
    }

    pub fn line(self) -> usize {
        self.tokens.line(self.at)
    }

    pub fn starts_line(self) -> bool {
        self.back(1).line() != self.line()
    }

    /// The text from here up to `end`, without that.
    pub fn text_until(self, end: Self) -> &'a str {
        self.tokens.source(self.at..end.at)
    }

    /// The brackets that are open here, the innermost first, as far as `reach` tokens back.
    pub fn open_brackets(self, reach: usize) -> impl Iterator<Item = Self> {
        let mut closed = 0_usize;
        self.behind(reach).take_while(|token| !token.is(b";")).filter(move |token| {
            closed += usize::from(token.is(b")]}"));
            let is_open = token.is(b"([{") && closed == 0;
            closed = closed.saturating_sub(token.is(b"([{").into());
            is_open
        })
    }
}
