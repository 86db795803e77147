//! Links to Coolors, Adobe Color and Color Hunt. The colors are in the link: nothing is fetched.

use crate::color::{Color, Space};
use crate::document::Palette;
use crate::formats::{Lines, Options, Reason, Source};

pub struct Link {
    pub source: Source,
    /// How much of the text it takes, in bytes.
    pub length: usize,
    pub title: String,
    pub colors: Result<Vec<Color>, Reason>,
}

pub fn write_coolors(palette: &Palette, _: &Options) -> Lines {
    let codes: Vec<_> =
        palette.slots.iter().map(|slot| slot.color().hex()[1..7].to_ascii_lowercase()).collect();
    let mut lines = Lines::default();
    lines.add(&format!("https://coolors.co/{}", codes.join("-")));
    lines
}

/// Reads the link whose host `text` starts with.
pub fn read(text: &str) -> Option<Link> {
    const HOSTS: [(&str, Source); 4] = [
        ("coolors.co/", Source::CoolorsLink),
        ("colorhunt.co/", Source::ColorHuntLink),
        ("color.adobe.com/", Source::AdobeLink),
        ("kuler.adobe.com/", Source::AdobeLink),
    ];
    let is_host =
        |host: &str| text.get(..host.len()).is_some_and(|start| start.eq_ignore_ascii_case(host));
    let (host, source) = HOSTS.into_iter().find(|(host, _)| is_host(host))?;
    let rest = &text[host.len()..length(text)];
    let path = rest.split(['?', '#']).next().unwrap_or(rest).trim_end_matches(['/', '.', ',', ';']);
    let (title, colors) = match source {
        Source::AdobeLink => adobe(rest.split_once('?').map_or("", |(_, query)| query)),
        Source::CoolorsLink => {
            (String::new(), last_segment(path, |segment| segment.split('-').collect()))
        }
        _ => (
            String::new(),
            last_segment(path, |segment| {
                (0..segment.len())
                    .step_by(6)
                    .filter_map(|at| segment.get(at..segment.len().min(at + 6)))
                    .collect()
            }),
        ),
    };
    Some(Link { source, length: host.len() + rest.len(), title, colors })
}

/// A link ends at a space or a quote, except that Adobe leaves raw spaces in `name=`.
fn length(text: &str) -> usize {
    let end = |from: usize| {
        text[from..]
            .find(|letter: char| letter.is_whitespace() || "\"<>)]".contains(letter))
            .map_or(text.len(), |at| from + at)
    };
    let first = end(0);
    let is_in_name =
        text[..first].rsplit(['&', '?']).next().is_some_and(|last| last.contains("name="));
    let next_key = text[first..]
        .bytes()
        .take(256)
        .take_while(|&byte| byte != b'\n')
        .position(|byte| byte == b'&');
    next_key.filter(|_| is_in_name).map_or(first, |at| end(first + at))
}

fn last_segment(path: &str, split: fn(&str) -> Vec<&str>) -> Result<Vec<Color>, Reason> {
    hexes(&split(path.rsplit('/').next().unwrap_or(path)))
}

fn hexes(codes: &[&str]) -> Result<Vec<Color>, Reason> {
    let read =
        |code: &&str| Color::from_hex(code).filter(|_| code.trim_start_matches('#').len() >= 6);
    let colors: Vec<_> = codes.iter().map_while(read).collect();
    match codes.len() - colors.len() {
        _ if colors.is_empty() => Err(Reason::LinkWithoutColors),
        0 => Ok(colors),
        1 if codes[colors.len()].len() < 6 => Err(Reason::CutOff),
        _ => Err(Reason::BadHex),
    }
}

fn adobe(query: &str) -> (String, Result<Vec<Color>, Reason>) {
    let query = query.replace("&amp;", "&");
    let value = |key| {
        form_urlencoded::parse(query.as_bytes())
            .find(|pair| pair.0.eq_ignore_ascii_case(key))
            .map(|pair| pair.1)
    };
    let title = value("color-palette-name").or_else(|| value("name")).unwrap_or_default().into();
    let colors = match (value("color-palette"), value("rgbvalues")) {
        (Some(codes), _) => hexes(&codes.split(',').collect::<Vec<_>>()),
        (None, Some(floats)) => {
            let floats: Option<Vec<f32>> =
                floats.split(',').map(|float| float.parse().ok()).collect();
            match floats.as_deref().map(<[f32]>::as_chunks) {
                Some((triples, [])) => {
                    Ok(triples.iter().map(|&rgb| Color::new(Space::Srgb, rgb)).collect())
                }
                _ => Err(Reason::CutOff),
            }
        }
        (None, None) => Err(Reason::LinkWithoutColors),
    };
    (title, colors)
}
