//! Something in the text that may be a color.

use std::ops::Range;

use super::arguments::Number;
use crate::color::Color;
use crate::formats::constructor::Numbers;

#[derive(Clone, Debug)]
pub struct Hit {
    pub value: Value,
    /// Counted from 1, and 0 in a format without lines.
    pub line: usize,
    /// Its tokens.
    pub span: Range<usize>,
    pub certainty: Certainty,
    /// How long it is, if it is hex.
    pub digits: usize,
    pub name: String,
    /// Whether the name is an identifier or a key, rather than a remark.
    pub is_declared: bool,
    pub ticked: bool,
    /// How it is written: the first letters of its declaration and of its value.
    pub notation: [u8; 2],
    /// Whether it is in an array or a gradient, which may only repeat what was declared before.
    pub is_element: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Color(Color),
    /// Eight hex digits with no `#` to say which end the alpha is at.
    Packed(u32),
    Typed {
        numbers: Numbers,
        rgb: [f32; 3],
        alpha: Option<f32>,
    },
    Untyped(Untyped),
}

/// Three or four numbers whose scale the whole input decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Untyped {
    pub rgb: [f32; 3],
    pub alpha: Option<f32>,
    /// Whether red, green and blue are written as integers.
    pub is_whole: bool,
    /// Whether it is in brackets, as a shader's or Blender's numbers are.
    pub is_code: bool,
}

/// In rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// In prose: a color only if the text has no other.
    Loose,
    /// A word or a number that is also hex: a color if the text has bare hex of that length.
    Doubtful,
    /// In a list, without the marks of a color.
    Listed,
    Sure,
}

impl Hit {
    pub fn new(value: Value, line: usize) -> Self {
        Self {
            value,
            line,
            span: 0..0,
            certainty: Certainty::Sure,
            digits: 0,
            name: String::new(),
            is_declared: false,
            ticked: true,
            notation: [0; 2],
            is_element: false,
        }
    }
}

impl Value {
    /// Bare hex digits.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let color = Color::from_hex(digits).filter(|_| !digits.starts_with('#'))?;
        Some(if digits.len() == 8 {
            Self::Packed(u32::from_str_radix(digits, 16).ok()?)
        } else {
            Self::Color(color)
        })
    }
}

impl Untyped {
    pub fn peak(self) -> f32 {
        self.rgb.into_iter().fold(0.0, f32::max)
    }

    pub fn new(numbers: &[Number], is_code: bool) -> Option<Self> {
        let ([red, green, blue], rest @ ([] | [_])) = numbers.split_first_chunk()? else {
            return None;
        };
        Some(Self {
            rgb: [red.value, green.value, blue.value],
            alpha: rest.first().map(|alpha| alpha.value),
            is_whole: red.is_whole && green.is_whole && blue.is_whole,
            is_code,
        })
    }

    /// From cells that are already apart, so that a comma in one can only be a decimal comma.
    pub fn from_cells(cells: &[&str]) -> Option<Self> {
        let number = |cell: &&str| match cell.replace(',', ".").strip_suffix('%') {
            Some(percent) => Number::parse(percent.trim()).map(Number::percent),
            None => Number::parse(&cell.replace(',', ".")),
        };
        Self::new(&cells.iter().map(number).collect::<Option<Vec<_>>>()?, false)
    }
}
