//! The statements of one function, in any language that has [`Functions`].
//!
//! They are given in GLSL's words. In a statement on each channel, `@` follows each vector: a
//! language without vector arithmetic puts an index there.

use crate::formats::Lines;
use crate::formats::code::{Functions, fill};
use crate::formats::number::list;

pub struct Body {
    functions: &'static Functions,
    /// Each line's code and comment.
    lines: Vec<(String, String)>,
}

impl Body {
    pub fn new(functions: &'static Functions) -> Self {
        Self { functions, lines: Vec::new() }
    }

    pub fn literal(&self, values: [f32; 3], decimals: usize) -> String {
        self.vector(&list(&values, decimals, ", "))
    }

    pub fn vector(&self, channels: &str) -> String {
        fill(self.functions.vector, &[("value", channels)])
    }

    /// A number as it must be given to a built-in function beside a vector.
    pub fn splat(&self, value: &str) -> String {
        fill(self.functions.splat, &[("value", value)])
    }

    pub fn saturate(&self, value: &str) -> String {
        fill(self.functions.saturate, &[("value", value)])
    }

    pub fn line(&mut self, code: &str) -> &mut Self {
        self.lines.push((code.into(), String::new()));
        self
    }

    /// Puts a comment after the latest line.
    pub fn remark(&mut self, comment: &str) {
        self.lines.last_mut().into_iter().for_each(|line| line.1 = comment.into());
    }

    pub fn declare_number(&mut self, name: &str, value: &str) -> &mut Self {
        self.declare(0, name, value)
    }

    pub fn declare_vector(&mut self, name: &str, value: &str) -> &mut Self {
        self.declare(1, name, value)
    }

    /// Declares `color`, which later statements change.
    pub fn declare_color(&mut self, value: &str) -> &mut Self {
        self.declare(2, "color", value)
    }

    fn declare(&mut self, kind: usize, name: &str, value: &str) -> &mut Self {
        self.line(&fill(self.functions.declarations[kind], &[("name", name), ("value", value)]))
    }

    /// Starts a paragraph with a comment.
    pub fn heading(&mut self, comment: &str) {
        self.line("").line("").remark(comment);
    }

    /// Moves `color` by `share` of the way to `target`.
    pub fn blend(&mut self, target: &str, share: &str) -> &mut Self {
        let mix = if self.functions.has_vectors { "mix" } else { "blend" };
        self.line(&format!("color = {mix}(color, {target}, {share});"))
    }

    /// Sets each channel of `color`.
    pub fn set(&mut self, value: &str) -> &mut Self {
        let each = if self.functions.has_vectors { "" } else { "for (int i = 0; i < 3; ++i) " };
        self.line(&format!("{each}color@ = {value};"))
    }

    /// Declares a vector that is worked out for each channel.
    pub fn derive(&mut self, name: &str, value: &str) -> &mut Self {
        let kind = if name == "color" { 2 } else { 1 };
        if self.functions.has_vectors {
            return self.declare(kind, name, value);
        }
        self.declare(2, name, "{}").line(&format!("for (int i = 0; i < 3; ++i) {name}@ = {value};"))
    }

    /// Adds the whole function to `lines`.
    pub fn finish(self, signature: &str, lines: &mut Lines) {
        let Functions { helpers, result, .. } = self.functions;
        let calls = |text: &str, name: &str| {
            text.match_indices(name).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
        };
        lines.add(&format!("{signature} {{"));
        for (name, helper) in *helpers {
            if self.lines.iter().any(|(code, _)| calls(code, name)) {
                helper.lines().for_each(|line| lines.add(&format!("    {line}")));
            }
        }
        for (code, comment) in &self.lines {
            let comment = if comment.is_empty() { String::new() } else { format!("// {comment}") };
            let gap = if code.is_empty() { "" } else { " " };
            let line = format!("    {}{gap}{comment}", self.spell(code));
            lines.add(&format!("{}\n", line.trim_end()));
        }
        lines.add(&format!("    return {result};\n}}"));
    }

    /// Puts `code` into the language's own words and literals.
    fn spell(&self, code: &str) -> String {
        let Functions { has_vectors, spellings, suffix, .. } = *self.functions;
        let code = code.replace('@', if has_vectors { "" } else { "[i]" });
        let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '.' | '_');
        let respell = |piece: &str| {
            let word = piece.trim_end_matches(|letter| !is_word(letter));
            let is_float =
                word.starts_with(|first: char| first.is_ascii_digit()) && word.contains('.');
            let own = spellings.iter().find(|(glsl, _)| *glsl == word).map_or(word, |(_, own)| own);
            [own, if is_float { suffix } else { "" }, &piece[word.len()..]].concat()
        };
        code.split_inclusive(|letter| !is_word(letter)).map(respell).collect()
    }
}
