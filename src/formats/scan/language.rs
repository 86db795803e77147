//! What the text as a whole, and the statement under way, say about the numbers in it.

use super::cursor::Cursor;
use super::lexer::Tokens;
use crate::formats::constructor::{Numbers, READABLE, UNITY};

#[derive(Default)]
pub struct Language {
    /// Shadertoy and WebGL show a shader's output as it is, so its numbers are encoded.
    pub is_web_shader: bool,
    pub is_three: bool,
    /// Android's resources have `#AARRGGBB`.
    pub is_android: bool,
    /// A list may say so in its title or its header.
    pub says_linear: bool,
    pub statement: Statement,
    /// Each constructor's last word, its scope or nothing, and its meaning, in order.
    callees: Vec<(&'static str, &'static str, Numbers)>,
    /// For each first letter, a bit for each length that such a word has. Most words stop here.
    shapes: Vec<u32>,
}

/// The type that a statement has named, which its brace lists have too.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Statement {
    #[default]
    Untyped,
    Typed(Numbers),
    /// A plain `Color`, which only C#'s `new(…)` tells more of.
    SomeColor,
    /// Integers or vectors, whose lists are colors only if their name says so.
    Other,
}

impl Language {
    pub fn of(tokens: &Tokens) -> Self {
        let mut language = Self { shapes: vec![0; 256], ..Self::default() };
        for token in (0..tokens.len()).map(|at| tokens.cursor(at)) {
            match token.word() {
                Some("mainImage" | "gl_FragColor") => language.is_web_shader = true,
                Some("THREE") => language.is_three = true,
                Some("three") => language.is_three |= token.is_quoted(),
                Some("color") => {
                    language.is_android |= token.back(1).is(b"<") && token.ahead(1).says(&["name"])
                }
                Some("linear" | "Linear" | "LINEAR") => {
                    language.says_linear |= !token.ahead(1).is(b"-")
                }
                _ => {}
            }
        }
        for constructor in READABLE {
            let name = constructor.name();
            let (scope, last) = name.rsplit_once([':', '.']).unwrap_or(("", name));
            language.callees.push((last, scope.trim_end_matches(':'), constructor.numbers));
            language.shapes[usize::from(last.as_bytes()[0])] |= 1 << last.len();
        }
        language.callees.sort_unstable_by_key(|&(last, ..)| last);
        language
    }

    /// What the numbers of the constructor that this token names mean.
    pub fn constructor(&self, token: Cursor) -> Option<Numbers> {
        let word = token.word()?.trim_start_matches('#');
        let lengths = self.shapes[usize::from(*word.as_bytes().first()?)];
        (word.len() < 32 && lengths >> word.len() & 1 == 1).then_some(())?;
        let scope = token.back(if token.back(1).is(b":") { 3 } else { 2 });
        let from = self.callees.partition_point(|&(last, ..)| last < word);
        let mut named = self.callees[from..].iter().take_while(|callee| callee.0 == word);
        named.find(|callee| callee.1.is_empty() || scope.says(&[callee.1])).map(|callee| callee.2)
    }

    /// Takes in a token that is part of no color.
    pub fn follow(&mut self, token: Cursor) {
        let next = token.ahead(1);
        self.statement = match token.word() {
            None if token.is(b";") => Statement::Untyped,
            None => return,
            Some("let" | "var" | "def" | "fn") => Statement::Untyped,
            Some("source_color" | "hint_color") => Statement::Typed(Numbers::Unmirrored),
            // In ShaderLab: `_Tint ("Tint", Color) = (1, 0.5, 0, 1)`.
            Some("Color") if next.is(b")") && next.ahead(1).is(b"=") => {
                Statement::Typed(UNITY.numbers)
            }
            Some("Color") => Statement::SomeColor,
            Some("float" | "half" | "double" | "f32") => Statement::Typed(Numbers::Bare),
            Some(
                "int" | "uint" | "short" | "int3" | "int4" | "ivec3" | "ivec4" | "uint16_t"
                | "uint32_t",
            ) => Statement::Other,
            Some("Vector" | "Vector3" | "Vector4" | "FVector" | "FRotator") => Statement::Other,
            Some(_) if next.is(b"(") => return,
            Some(_) => self.constructor(token).map_or(self.statement, Statement::Typed),
        };
    }
}
