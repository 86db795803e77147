//! CSV with a header row, whose columns may come in any order. Rows without one are scanned.

use super::{css, rows};
use crate::formats::scan::{Findings, Hit, Untyped, Value};
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

/// Where each thing is in a row.
struct Columns {
    name: Option<usize>,
    hex: Option<usize>,
    rgb: Option<[usize; 3]>,
    alpha: Option<usize>,
}

pub fn read(text: &str, overrides: Overrides) -> Option<Result<Import, ImportError>> {
    let header = |(number, line): (usize, &str)| {
        let fits = |delimiter| {
            Some((number, delimiter, Columns::from_header(&records(line, delimiter).next()?)?))
        };
        (line.len() < 1000).then(|| {
            b"\t;,|".iter().copied().filter(|mark| line.as_bytes().contains(mark)).find_map(fits)
        })?
    };
    let (header_line, delimiter, columns) = rows(text).take(8).find_map(header)?;

    let mut findings = Findings::new(Source::Table);
    for record in records(text, delimiter) {
        let line = record.position().map_or(0, |position| {
            // The position is where the parser began, which is before any empty lines.
            let start = &text.as_bytes()[position.byte() as usize..];
            let gap = start.iter().take_while(|byte| b"\r\n".contains(byte));
            position.line() as usize + gap.filter(|&&byte| byte == b'\n').count()
        });
        if line <= header_line || record.iter().all(|cell| cell.trim_matches(['-', ':']).is_empty())
        {
            continue;
        }
        let quote = || record.iter().collect::<Vec<_>>().join(" ");
        match columns.value(&record) {
            Ok(value) => {
                let name = columns.name.and_then(|at| record.get(at)).unwrap_or_default();
                if let Err(error) = findings.add(Hit { name: name.into(), ..Hit::new(value, line) })
                {
                    return Some(Err(error));
                }
            }
            Err(reason) => findings.import.skip(Some(line), &quote(), reason),
        }
    }
    // Otherwise "red, green, blue" was a list of colors after all.
    (!findings.hits.is_empty()).then(|| findings.resolve(None, overrides))
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

impl Columns {
    fn from_header(header: &csv::StringRecord) -> Option<Self> {
        // A unit may follow, as in "Red (0-255)".
        let titles: Vec<_> = header
            .iter()
            .map(|title| title.split('(').next().unwrap_or(title).trim().to_lowercase())
            .collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| titles.iter().position(|title| title == name))
        };
        let rgb = || {
            Some([
                find(&["r", "red", "rouge"])?,
                find(&["g", "green", "v", "vert"])?,
                find(&["b", "blue", "bleu"])?,
            ])
        };
        let hex = titles.iter().position(|title| {
            title.split([' ', '_']).any(|word| word == "hex" || word == "hexcode")
        });
        let name = find(&["name", "color name", "colour name", "nom", "label"]);
        let color = find(&["color", "colour", "couleur", "value"]);
        // "Color" heads the names beside numbers, and the values beside names.
        let hex = hex.or(color.filter(|_| name.is_some() && rgb().is_none()));
        let columns = Self {
            name: name.or(color),
            hex,
            rgb: rgb(),
            alpha: find(&["a", "alpha", "opacity", "opacité"]),
        };
        (titles.len() > 1 && (hex.is_some() || columns.rgb.is_some())).then_some(columns)
    }

    fn value(&self, record: &csv::StringRecord) -> Result<Value, Reason> {
        let cell = |at: usize| record.get(at).unwrap_or_default();
        // A spreadsheet takes 001122 for a number and saves 1122, which is not the hex #1122.
        let color =
            self.hex.and_then(|at| css::parse_unless_number(cell(at).trim_start_matches("0x")));
        let alpha = self.alpha.map(cell).filter(|alpha| !alpha.is_empty());
        if let Some(color) = color.filter(|_| alpha.is_none() || self.rgb.is_none()) {
            let opacity =
                alpha.and_then(|alpha| Untyped::from_cells(&["0", "0", "0", alpha])?.alpha);
            let opacity = opacity
                .map_or(color.alpha(), |alpha| if alpha > 1.0 { alpha / 255.0 } else { alpha });
            return Ok(Value::Color(color.with_alpha(opacity)));
        }
        let cells: Vec<_> =
            self.rgb.ok_or(Reason::BadHex)?.map(cell).into_iter().chain(alpha).collect();
        Untyped::from_cells(&cells).map(Value::Untyped).ok_or(Reason::NoColor)
    }
}
