//! Colors written as numbers in brackets: constructors, brace lists and tuples.

use super::arguments::{self, Arguments};
use super::cursor::Cursor;
use super::hit::{Certainty, Untyped, Value};
use super::language::Statement;
use super::{Scanner, naming, vectors};
use crate::formats::constructor::{GODOT, Numbers, THREE, UNITY, UNITY_LINEAR, UNREAL};
use crate::formats::{ImportError, Reason, Source};

/// What stands before a bracket.
#[derive(Clone, Copy)]
struct Callee<'a> {
    /// The first token of the whole expression, which is the bracket if nothing is called.
    start: Cursor<'a>,
    open: Cursor<'a>,
    numbers: Option<Numbers>,
}

impl Callee<'_> {
    fn is_constructor(self) -> bool {
        self.numbers.is_some() || self.start.says(&["Color"])
    }
}

/// Whether the value is handed to a function such as `srgbToLinear`, and so is encoded.
fn is_decoded(start: Cursor) -> bool {
    let function = start.back(2).word().filter(|_| start.back(1).is(b"("));
    function.is_some_and(|name| name.replace('_', "").to_ascii_lowercase().ends_with("tolinear"))
}

impl<'a> Scanner<'a> {
    /// Reads the color that the bracket at `open` holds, if any, and gives the token after it.
    pub(super) fn call(&mut self, open: Cursor<'a>) -> Result<Option<usize>, ImportError> {
        let callee = self.callee(open);
        let mut arguments = match arguments::read(self.tokens, open.at) {
            Ok(arguments) => arguments,
            Err(reason) => return Ok(self.refuse(callee, reason)),
        };
        let start = arguments::divide_by_255(self.tokens, callee.start, &mut arguments);
        if let ([only], Some(Numbers::Bare)) = (&arguments.numbers[..], callee.numbers) {
            let count = if callee.start.text_until(open).contains('4') { 4 } else { 3 };
            arguments.numbers = vec![*only; count];
        }
        let Some(untyped) = Untyped::new(&arguments.numbers, arguments.label_mark.is_none()) else {
            return Ok((arguments.numbers.len() == 2)
                .then(|| self.refuse(callee, Reason::Count))
                .flatten());
        };
        let Some(value) = self.meaning(callee, &arguments, untyped) else { return Ok(None) };
        if matches!(value, Value::Typed { .. }) || self.findings.import.source == Source::Css {
            self.findings.import.source = Source::Code;
        }
        self.found(value, start.at..arguments.end, Certainty::Sure)?;
        Ok(Some(arguments.end))
    }

    fn callee(&self, open: Cursor<'a>) -> Callee<'a> {
        let is_generic = open.back(1).is(b">") && open.back(3).is(b"<");
        let name = open.back(if is_generic { 4 } else { 1 });
        let (start, numbers) = match (self.language.constructor(name), self.language.statement) {
            _ if open.is(b"[") || name.word().is_none() => (open, None),
            (Some(numbers), _) => (name, Some(numbers)),
            _ if name.says(&["Color", "rgb", "rgba", "RGB", "RGBA"]) => (name, None),
            (_, Statement::SomeColor) if name.says(&["new"]) => (name, Some(UNITY.numbers)),
            (_, Statement::Typed(numbers)) if name.says(&["new"]) => (name, Some(numbers)),
            // In `FLinearColor Sky(0, 0, 1)`, the name stands between the type and the numbers.
            _ => {
                (open, self.language.constructor(name.back(1)).filter(|_| !open.ahead(2).is(b")")))
            }
        };
        Callee { start, open, numbers }
    }

    /// `None` if the numbers are some other function's arguments, or a list of something else.
    fn meaning(&self, callee: Callee, arguments: &Arguments, untyped: Untyped) -> Option<Value> {
        let Callee { start, open, .. } = callee;
        let name = open.back(1).word().filter(|_| !open.starts_line());
        let is_applied =
            !open.is(b"{") && open.is_attached() && (name.is_some() || open.back(1).is(b")]>"));
        let is_color_macro = name.is_some_and(|name| matches!(name, "rgb" | "rgba" | "RGB"));
        let is_unreal = arguments.label_mark == Some(b'=')
            && open.text_until(self.tokens.cursor(arguments.end)).contains('R');
        let has_suffix = arguments.numbers.iter().any(|number| number.has_suffix);

        let numbers = match (arguments.space, callee.numbers, self.language.statement) {
            (Some(space), ..) => Numbers::Floats(space),
            (_, Some(Numbers::Bare), Statement::Typed(Numbers::Unmirrored)) => Numbers::Unmirrored,
            (_, Some(Numbers::Bare), _) if is_decoded(start) => UNITY.numbers,
            (_, Some(numbers), _) => numbers,
            _ if start.says(&["Color"]) => self.plain_color(start, arguments),
            // What Unreal's color picker copies, and what Unity prints.
            _ if is_unreal => {
                if untyped.is_whole {
                    Numbers::Codes
                } else {
                    UNREAL.numbers
                }
            }
            _ if name == Some("RGBA") => UNITY.numbers,
            // Every color type with labels is encoded, unless its name or an argument says otherwise.
            _ if arguments.label_mark.is_some() && name.is_some() && untyped.peak() <= 1.0 => {
                UNITY.numbers
            }
            _ if is_applied && arguments.label_mark.is_none() && !is_color_macro => return None,
            (.., Statement::Other)
                if !naming::statement(open).is_some_and(vectors::is_colorful) =>
            {
                return None;
            }
            (.., Statement::Typed(numbers)) => numbers,
            _ if has_suffix => Numbers::Bare,
            _ => {
                return Some(Value::Untyped(Untyped {
                    is_code: untyped.is_code && !is_color_macro,
                    ..untyped
                }));
            }
        };
        Some(Value::Typed { numbers, rgb: untyped.rgb, alpha: untyped.alpha })
    }

    /// Whose plain `Color(…)` this is.
    fn plain_color(&self, start: Cursor, arguments: &Arguments) -> Numbers {
        let (is_new, end) = (start.back(1).says(&["new"]), self.tokens.cursor(arguments.end));
        // C# has no way to write a fraction as a float without its suffix.
        let is_javascript =
            arguments.numbers.iter().any(|number| !number.is_whole && !number.has_suffix);
        match () {
            _ if end.is(b".") && end.ahead(1).says(&["gamma"]) => UNITY_LINEAR.numbers,
            _ if is_new && (self.language.is_three || is_javascript) => THREE.numbers,
            _ if is_new || arguments.label_mark.is_some() => UNITY.numbers,
            _ => GODOT.numbers,
        }
    }

    /// Reports a list that looks meant as a color but is none, and gives the token after it if
    /// nothing inside is worth a look.
    fn refuse(&mut self, callee: Callee, reason: Reason) -> Option<usize> {
        let Callee { start, open, .. } = callee;
        let is_worth_telling = match reason {
            Reason::DecimalCommas => true,
            Reason::CutOff => callee.is_constructor() || open.ahead(2).is(b","),
            Reason::NotConstant => callee.is_constructor() && start.at < open.at,
            Reason::Count => {
                callee.is_constructor() || naming::statement(open).is_some_and(vectors::is_colorful)
            }
            _ => callee.is_constructor(),
        };
        is_worth_telling.then_some(())?;
        let end = if reason == Reason::CutOff {
            self.tokens.len()
        } else {
            self.tokens.after_close(open.at)?
        };
        if reason != Reason::NotConstant {
            self.skip(start.at..end, reason);
            return Some(end);
        }
        // With fewer than three arguments it only wraps something, which may yet be a color.
        let is_own_comma = |token: &Cursor| {
            token.is(b",")
                && token.open_brackets(96).next().is_some_and(|inner| inner.at == open.at)
        };
        if (open.at..end).map(|at| self.tokens.cursor(at)).filter(is_own_comma).nth(1).is_some() {
            self.skip(start.at..end, reason);
        }
        None
    }
}
