//! Colors written as numbers in brackets: constructors, brace lists and tuples.

use super::Scanner;
use super::arguments::{self, Arguments};
use super::hit::{Certainty, Untyped, Value};
use super::lexer::Tokens;
use crate::color::Space;
use crate::formats::constructor::{GODOT, Numbers, READABLE, THREE, UNITY, UNITY_LINEAR, UNREAL};
use crate::formats::{ImportError, Reason, Source};

/// What the text as a whole says about its language.
pub struct Context {
    /// Shadertoy and WebGL show a shader's output as it is, so its numbers are encoded.
    pub is_web_shader: bool,
    is_three: bool,
    /// The type that the current statement declares, which its brace lists have too.
    declared: Option<Declared>,
    /// The constructors by the last part of their name, for a quick search.
    callees: Vec<(&'static str, &'static str, Numbers)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Declared {
    Color(Numbers),
    Integers,
}

impl Context {
    pub fn new(tokens: &Tokens) -> Self {
        let mut context =
            Self { is_web_shader: false, is_three: false, declared: None, callees: Vec::new() };
        for word in (0..tokens.len()).filter_map(|at| tokens.word(at)) {
            context.is_web_shader |= matches!(word, "mainImage" | "gl_FragColor");
            context.is_three |= matches!(word, "THREE" | "three");
        }
        for constructor in READABLE {
            let name = constructor.name();
            let (scope, last) = name.rsplit_once([':', '.']).unwrap_or(("", name));
            context.callees.push((last, scope.trim_end_matches(':'), constructor.numbers));
        }
        context.callees.sort_unstable_by_key(|&(last, ..)| last);
        context
    }

    /// What the numbers of the constructor named at this token mean.
    fn lookup(&self, tokens: &Tokens, at: usize) -> Option<Numbers> {
        let word = tokens.word(at)?;
        let scope =
            tokens.word(at.wrapping_sub(if tokens.is(at.wrapping_sub(1), b':') { 3 } else { 2 }));
        let named = self.callees[self.callees.partition_point(|&(last, ..)| last < word)..].iter();
        let mut named = named.take_while(|&&(last, ..)| last == word);
        named
            .find(|&&(_, wanted, _)| wanted.is_empty() || Some(wanted) == scope)
            .map(|&(.., numbers)| numbers)
    }

    /// Whose plain `Color(…)` this is.
    fn plain_color(&self, is_new: bool, arguments: &Arguments, member: Option<&str>) -> Numbers {
        // C# has no way to write a fraction as a float without its suffix.
        let is_javascript =
            arguments.numbers.iter().any(|number| !number.is_whole && !number.has_suffix);
        match () {
            _ if member == Some("gamma") => UNITY_LINEAR.numbers,
            _ if is_new && (self.is_three || is_javascript) => THREE.numbers,
            _ if is_new || arguments.label_mark.is_some() => UNITY.numbers,
            _ => GODOT.numbers,
        }
    }
}

impl Scanner<'_> {
    /// Reads the color that the bracket at `open` holds, if any, and gives the token after it.
    pub(super) fn call(&mut self, open: usize) -> Result<Option<usize>, ImportError> {
        let tokens = self.tokens;
        if !tokens.is_any(open, b"([{") {
            self.follow_statement(open);
            return Ok(None);
        }
        let (start, callee) = self.callee(open);
        let is_color = tokens.word(start) == Some("Color");
        let is_constructor = callee.is_some() || is_color;
        let mut arguments = match arguments::read(tokens, open) {
            Ok(arguments) => arguments,
            Err(reason) => return Ok(self.refuse(start, open, reason, is_constructor)),
        };
        divide_by_255(tokens, &mut arguments);
        if let ([only], Some(Numbers::Bare)) = (&arguments.numbers[..], callee) {
            arguments.numbers =
                vec![*only; if tokens.source(start..open).contains('4') { 4 } else { 3 }];
        }
        let Some(untyped) = Untyped::new(&arguments.numbers, arguments.label_mark.is_none()) else {
            let is_wrong = is_constructor && arguments.numbers.len() == 2;
            return Ok(if is_wrong { self.refuse(start, open, Reason::Count, true) } else { None });
        };

        let before = tokens
            .word(open.wrapping_sub(1))
            .filter(|_| tokens.line(open.wrapping_sub(1)) == tokens.line(open));
        let is_applied = !tokens.is(open, b'{')
            && tokens.is_attached(open)
            && (before.is_some() || tokens.is_any(open.wrapping_sub(1), b")]>"));
        let has_suffix = arguments.numbers.iter().any(|number| number.has_suffix);
        let member = tokens.word(arguments.end + 1).filter(|_| tokens.is(arguments.end, b'.'));
        let numbers = match (arguments.space, callee, self.context.declared) {
            (Some(space), ..) => Some(Numbers::Floats(space)),
            (_, Some(Numbers::Bare), Some(Declared::Color(Numbers::Unmirrored))) => {
                Some(Numbers::Unmirrored)
            }
            (_, Some(numbers), _) => Some(numbers),
            _ if is_color => Some(self.context.plain_color(
                tokens.word(start.wrapping_sub(1)) == Some("new"),
                &arguments,
                member,
            )),
            // What Unreal's color picker copies.
            _ if arguments.label_mark == Some(b'=')
                && tokens.source(open..arguments.end).contains('R') =>
            {
                Some(if untyped.is_whole { Numbers::Codes } else { UNREAL.numbers })
            }
            // What Unity prints.
            _ if before == Some("RGBA") => Some(Numbers::Floats(Space::Srgb)),
            _ if is_applied && arguments.label_mark.is_none() => return Ok(None),
            (.., Some(Declared::Integers)) => return Ok(None),
            (.., Some(Declared::Color(numbers))) => Some(numbers),
            _ => has_suffix.then_some(Numbers::Bare),
        };
        if numbers.is_some() || self.findings.import.source == Source::Css {
            self.findings.import.source = Source::Code;
        }
        let value = numbers.map_or(Value::Untyped(untyped), |numbers| Value::Typed {
            numbers,
            rgb: untyped.rgb,
            alpha: untyped.alpha,
        });
        self.found(value, start..arguments.end, Certainty::Sure)?;
        Ok(Some(arguments.end))
    }

    fn follow_statement(&mut self, at: usize) {
        let tokens = self.tokens;
        self.context.declared = match tokens.word(at) {
            None if tokens.is(at, b';') => None,
            None => return,
            Some("source_color") => Some(Declared::Color(Numbers::Unmirrored)),
            Some("let" | "var" | "def" | "fn") => None,
            Some(
                "int" | "uint" | "short" | "int3" | "int4" | "ivec3" | "ivec4" | "uint16_t"
                | "uint32_t",
            ) => Some(Declared::Integers),
            Some("float" | "half" | "double" | "f32") => Some(Declared::Color(Numbers::Bare)),
            Some(_) if tokens.is(at + 1, b'(') => return,
            Some(_) => match self.context.lookup(tokens, at) {
                Some(numbers) => Some(Declared::Color(numbers)),
                None => return,
            },
        };
    }

    /// The first token of the call that opens here, and its meaning if it is a known constructor.
    fn callee(&self, open: usize) -> (usize, Option<Numbers>) {
        let tokens = self.tokens;
        let is_generic =
            tokens.is(open.wrapping_sub(1), b'>') && tokens.is(open.wrapping_sub(3), b'<');
        let name = open.wrapping_sub(if is_generic { 4 } else { 1 });
        if tokens.is(open, b'[') || tokens.word(name).is_none() {
            return (open, None);
        }
        match self.context.lookup(tokens, name) {
            Some(numbers) => (name, Some(numbers)),
            None if tokens.word(name) == Some("Color") => (name, None),
            // In `FLinearColor Sky(0, 0, 1)`, the name stands between the type and the numbers.
            None => (
                open,
                self.context
                    .lookup(tokens, name.wrapping_sub(1))
                    .filter(|_| !tokens.is_any(open + 2, b")")),
            ),
        }
    }

    /// Reports a list that looks meant as a color but is none, and gives the token after it if
    /// nothing inside is worth a look.
    fn refuse(
        &mut self,
        start: usize,
        open: usize,
        reason: Reason,
        is_constructor: bool,
    ) -> Option<usize> {
        let tokens = self.tokens;
        let end = if reason == Reason::CutOff { tokens.len() } else { tokens.after_close(open)? };
        let commas = (open..end).filter(|&at| tokens.is(at, b',')).count();
        let is_worth_telling = match reason {
            Reason::DecimalCommas => true,
            Reason::CutOff => is_constructor || commas > 0,
            Reason::NotConstant => is_constructor && start < open && commas >= 2,
            _ => is_constructor,
        };
        if is_worth_telling {
            self.skip(start..end, reason);
        }
        (is_worth_telling && reason != Reason::NotConstant).then_some(end)
    }
}

/// Takes in a `/ 255.0` that follows the whole list.
fn divide_by_255(tokens: &Tokens, arguments: &mut Arguments) {
    let mut end = arguments.end + 1;
    let scale = match (tokens.punctuation(arguments.end), arguments::product(tokens, &mut end, 0)) {
        (Some(b'/'), Some(divisor)) => divisor.value,
        (Some(b'*'), Some(factor)) => factor.value.recip(),
        _ => return,
    };
    if (254.9..=256.0).contains(&scale) {
        arguments
            .numbers
            .iter_mut()
            .for_each(|number| *number = number.with(number.value / scale.round()));
        arguments.end = end;
    }
}
