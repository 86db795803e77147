//! A gradient as a shader function, a CSS gradient, a lookup texture or a Blender ramp, and back.

mod blender;
mod body;
mod css;
mod formula;
mod function;
mod read;
mod read_css;
mod read_formula;
mod texture;

pub(super) use self::read::read;
use super::table::Writer;
use super::{Format, Lines, Options};
use crate::color::Ramp;
use crate::color::curve::{Deviation, Fit};

/// What to write.
pub struct Subject<'a> {
    pub title: &'a str,
    pub ramp: &'a Ramp,
    /// The curve that a function has in place of the exact ramp.
    pub fit: Option<&'a Fit>,
    /// Whether a function comes with a twin that hides banding.
    pub dither: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    pub lines: Lines,
    /// What is downloaded, where that is not the lines.
    pub file: Option<Vec<u8>>,
    /// For a format with stops of its own, the ramp that they make and how far that strays.
    pub stand_in: Option<(Ramp, Deviation)>,
}

impl Format {
    /// The format that writes gradients for this one: itself, or else its engine's shading language.
    pub fn for_gradients(&self) -> &'static Self {
        Self::find(self.gradients).expect("those formats are in the table")
    }

    /// Whether it writes a gradient as `palette(t)`.
    pub fn has_functions(&self) -> bool {
        matches!(self.writer, Writer::Code([dialect, ..]) if dialect.functions.is_some())
    }

    /// Writes in the format that [`Self::for_gradients`] gives.
    pub fn write_gradient(&self, subject: &Subject, options: &Options) -> Written {
        let format = self.for_gradients();
        let options = format.settle(options);
        match format.writer {
            Writer::Code(dialects) => match dialects[options.flavor].functions {
                Some(functions) => {
                    let lines = function::write(
                        &dialects[options.flavor],
                        functions,
                        subject,
                        options.space,
                    );
                    Written { lines, ..Written::default() }
                }
                None => blender::write(subject),
            },
            Writer::Text(_) => css::write(subject.ramp),
            Writer::Bytes(_) => texture::write(subject.ramp),
        }
    }
}
