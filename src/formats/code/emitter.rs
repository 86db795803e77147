//! Writes a palette in any dialect.

use super::{Dialect, Header, Namer, one_line, remark, spoken};
use crate::color::{Color, Space};
use crate::document::{Palette, Slot, unique_name};
use crate::formats::number::decimal;
use crate::formats::{Lines, Options, Parts};

pub struct Emitter<'a> {
    dialect: &'a Dialect,
    options: &'a Options,
}

impl<'a> Emitter<'a> {
    pub fn new(dialect: &'a Dialect, options: &'a Options) -> Self {
        Self { dialect, options }
    }

    pub fn literal(&self, color: Color) -> String {
        let Self { dialect, options } = self;
        let usual = dialect.constructors[usize::from(options.alpha)];
        let constructor = dialect.beyond_srgb.filter(|_| color.is_clipped()).unwrap_or(usual);
        let values = constructor.numbers.write(color, options.space);
        let argument = |at: usize| {
            [constructor.labels[at], &decimal(values[at], options.decimals), dialect.suffix]
                .concat()
        };
        let arguments: Vec<_> = (0..3 + usize::from(options.alpha)).map(argument).collect();
        [constructor.open, &arguments.join(", "), constructor.close].concat()
    }

    /// Declares the product of two colors.
    pub fn reflection(&self, surface: Color, light: Color) -> String {
        let result = surface.under(light).with_alpha(1.0);
        let [surface, light, value] = [surface, light, result].map(|color| self.literal(color));
        let values = [
            ("type", self.dialect.types[0]),
            ("surface", &surface),
            ("light", &light),
            ("value", &value),
        ];
        let Dialect { reflection, comment, .. } = self.dialect;
        format!(
            "{} {comment} {}, {}",
            fill(reflection, &values),
            self.options.space.name(),
            remark(result, "")
        )
    }

    pub fn file(&self, palette: &Palette) -> Lines {
        let Self { dialect, options } = self;
        let mut namer = Namer::new(options.case, &options.prefix, dialect.reserved);
        let [array, count] = dialect.array_names.map(|words| namer.claim(words));
        let constants = namer.claim_slots(palette, "");

        let mut lines = Lines::default();
        let header = Header { title: &palette.name, space: options.space }.to_string();
        for text in [header.as_str()].into_iter().chain((dialect.advice)(options.space).lines()) {
            lines.add(&[dialect.comment, text].join(" "));
        }
        lines.paragraph();
        lines.add(dialect.head);

        if options.parts != Parts::Array {
            lines.paragraph();
            for (at, (slot, name)) in palette.slots.iter().zip(&constants).enumerate() {
                let code = self.declare(dialect.constant, name, &self.literal(slot.color()));
                lines.define(at, self.annotate(&code, slot, spoken(name) != slot.name));
            }
        }
        if options.parts != Parts::Constants {
            lines.paragraph();
            lines.add(&self.declare(dialect.integer, &count, &palette.slots.len().to_string()));
            self.array(&mut lines, palette, &array, &constants);
            if options.indices {
                lines.paragraph();
                for (at, name) in namer.claim_slots(palette, "index").iter().enumerate() {
                    lines.add(&self.declare(dialect.integer, name, &at.to_string()));
                }
            }
        }
        // The function applies the sRGB curve, which Display P3 shares and the wider spaces do not.
        if let (Some(encode), Space::LinearSrgb | Space::LinearP3) = (dialect.encode, options.space)
        {
            lines.paragraph();
            lines.add(
                &[
                    dialect.comment,
                    "Call this last, and only if the target does not encode by itself.",
                ]
                .join(" "),
            );
            lines.add(encode);
        }
        let (title, labels) =
            (quoted(&one_line(&palette.name)), labels(palette, dialect.indent[1]));
        let values =
            [("array", &*array), ("count", &count), ("title", &title), ("labels", &labels)];
        lines.add(&fill(dialect.tail, &values));
        lines
    }

    fn array(&self, lines: &mut Lines, palette: &Palette, name: &str, constants: &[String]) {
        let Self { dialect, options } = self;
        let count = palette.slots.len();
        let [open, close] = dialect.array.map(|line| self.declare(line, name, &count.to_string()));
        lines.add(&open);
        for (at, slot) in palette.slots.iter().enumerate() {
            let comma = if dialect.trailing_comma || at + 1 < count { "," } else { "" };
            let element =
                |value: &str| [dialect.indent[0], dialect.indent[1], value, comma].concat();
            if options.parts == Parts::Both && dialect.array_of_names {
                lines.add(&element(&constants[at]));
            } else {
                lines.define(at, self.annotate(&element(&self.literal(slot.color())), slot, true));
            }
        }
        lines.add(&close);
    }

    /// In an array's template, the value is its length.
    fn declare(&self, template: &str, name: &str, value: &str) -> String {
        let kind = self.dialect.types[usize::from(self.options.alpha)];
        let values = [("type", kind), ("name", name), ("value", value), ("count", value)];
        [self.dialect.indent[0], &fill(template, &values)].concat()
    }

    /// Follows `code` with the slot's hex, and with its name if `code` does not give that.
    fn annotate(&self, code: &str, slot: &Slot, with_name: bool) -> String {
        let gap = if self.dialect.comment == "#" { "  " } else { " " };
        let name = if with_name { &slot.name } else { "" };
        format!("{code}{gap}{} {}", self.dialect.comment, remark(slot.color(), name))
    }
}

/// Replaces each `$key` in one pass, so that a value is never taken for a template.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = values.iter().find(|(key, _)| piece.starts_with(key));
        let (key, value) = known.expect("dialects use only the emitter's placeholders");
        text.extend([value, &piece[key.len()..]]);
    }
    text
}

/// A JSON string, which Python and JavaScript read alike.
pub fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("any text is JSON")
}

/// The slots' names as strings, one to a line, none empty and no two alike.
fn labels(palette: &Palette, indent: &str) -> String {
    let mut labels: Vec<String> = Vec::new();
    for slot in &palette.slots {
        let name = Some(one_line(&slot.name)).filter(|name| !name.is_empty());
        let taken: Vec<_> = labels.iter().map(String::as_str).collect();
        labels.push(unique_name(name.as_deref().unwrap_or("color"), &taken));
    }
    labels.iter().map(|label| format!("{indent}{},", quoted(label))).collect::<Vec<_>>().join("\n")
}
