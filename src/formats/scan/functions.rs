//! Colors written as CSS functions, and calls that give a color in a model that is not read.

use super::Scanner;
use super::arguments::{self, Number};
use super::cursor::Cursor;
use super::hit::{Certainty, Value};
use crate::formats::text::css;
use crate::formats::{ImportError, Reason};

const CSS: [&str; 11] =
    ["rgb", "rgba", "hsl", "hsla", "hwb", "hsv", "hsb", "lab", "lch", "oklab", "oklch"];
/// How the first argument of CSS's `color()` starts.
const SPACES: [&str; 7] = ["srgb", "display", "a98", "prophoto", "rec2020", "xyz", "from"];
/// Engines' calls whose scales differ from CSS's and from each other's.
const OTHER_MODELS: [&str; 8] =
    ["from_hsv", "from_ok_hsl", "setHSL", "HSVToRGB", "MakeFromHSV8", "hsva", "oklcha", "cmyk"];

impl Scanner<'_> {
    /// Reads the call of the function `name`, if it is a color's, and gives the token after it.
    pub(super) fn function(&mut self, name: Cursor) -> Result<Option<usize>, ImportError> {
        let (word, first) = (name.word().unwrap_or_default(), name.ahead(2));
        let is = |known: &&str| known.eq_ignore_ascii_case(word);
        let names_space = || {
            SPACES
                .iter()
                .any(|space| first.word().is_some_and(|word| word.eq_ignore_ascii_case(space)))
        };
        let is_css = CSS.iter().any(is) || (is(&"color") && names_space());
        let is_method = name.is_attached() && (name.back(1).is(b".") || name.back(2).is(b":"));
        let is_rgb = is(&"rgb") || is(&"rgba");
        let has_number = first.word().and_then(Number::parse).is_some();
        if !(is_css || name.says(&OTHER_MODELS))
            || (is_rgb && (is_method || self.has_fractions(name)))
        {
            return Ok(None);
        }

        let Some(end) = self.tokens.after_close(name.at + 1) else {
            let text_end = Some(self.tokens.len()).filter(|end| end - name.at < 16);
            return Ok(text_end.inspect(|&end| self.skip(name.at..end, Reason::CutOff)));
        };
        let text = self.tokens.source(name.at + 1..end).replace(char::is_whitespace, " ");
        match css::parse(&format!("{}{text}", if is(&"hsb") { "hsv" } else { word })) {
            _ if (is_method || !is_css) && has_number => {
                self.skip(name.at..end, Reason::ColorModel)
            }
            Some(color) if !is_method => {
                self.found(Value::Color(color), name.at..end, Certainty::Sure)?
            }
            None if has_number || name.starts_line() || name.back(1).is(b":") => {
                self.skip(name.at..end, Reason::BadCss)
            }
            // It is some program's own function, called on its variables.
            _ => return Ok(None),
        }
        Ok(Some(end))
    }

    /// Whether this is `rgb(1.0, 0.5, 0.0)`. To CSS that is all but black, which nobody means by it.
    fn has_fractions(&self, name: Cursor) -> bool {
        arguments::read(self.tokens, name.at + 1).is_ok_and(|arguments| {
            let rgb = &arguments.numbers[..arguments.numbers.len().min(3)];
            rgb.len() == 3
                && rgb.iter().all(|number| (0.0..=1.0).contains(&number.value))
                && rgb.iter().any(|number| !number.is_whole)
        })
    }
}
