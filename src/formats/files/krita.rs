//! Krita's `colorset.xml`.

use roxmltree::Node;

use super::from_cmyk;
use crate::color::{Color, Space};
use crate::formats::text::css::from_lab;
use crate::formats::{Import, ImportError, Reason, Source};

pub fn read(xml: &str) -> Result<Import, ImportError> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(xml, options)
        .map_err(|_| ImportError::Damaged(Source::Krita))?;
    let root = document.root_element();
    let mut import = Import::new(Source::Krita);
    import.title = root.attribute("name").unwrap_or_default().into();
    for group in [root].into_iter().chain(root.children().filter(|node| node.has_tag_name("Group")))
    {
        let mut entries: Vec<_> =
            group.children().filter(|node| node.has_tag_name("ColorSetEntry")).collect();
        // The file's order is not the one on screen.
        entries.sort_by_cached_key(|entry| {
            let position = entry.children().find(|node| node.has_tag_name("Position"))?;
            Some(["row", "column"].map(|key| position.attribute(key)?.parse::<u32>().ok()))
        });
        for entry in entries {
            let name = entry.attribute("name").unwrap_or_default();
            match entry.children().find_map(|node| color(node, &mut import)) {
                Some(color) => import.add(name, color)?,
                None => import.skip(None, name, Reason::ColorModel),
            }
        }
    }
    Ok(import)
}

fn color(node: Node, import: &mut Import) -> Option<Color> {
    // Krita has written these with the decimal comma of the user's language.
    let number = |key| node.attribute(key)?.replace(',', ".").parse::<f32>().ok();
    let profile = node.attribute("space").unwrap_or_default().to_ascii_lowercase();
    let has = |part| profile.contains(part);
    let is_linear = has("g10") || has("linear");
    let space = match () {
        _ if has("acescg") && is_linear => Space::Acescg,
        _ if has("2020") && is_linear => Space::LinearRec2020,
        _ if has("p3") => {
            if is_linear {
                Space::LinearP3
            } else {
                Space::P3
            }
        }
        _ if is_linear => Space::LinearSrgb,
        _ => Space::Srgb,
    };
    Some(match node.tag_name().name() {
        "RGB" | "sRGB" => Color::new(space, [number("r")?, number("g")?, number("b")?]),
        "Gray" => Color::new(space, [number("g")?; 3]),
        "CMYK" => from_cmyk([number("c")?, number("m")?, number("y")?, number("k")?], import),
        "Lab" => {
            let lab @ [lightness, a, b] = [number("L")?, number("a")?, number("b")?];
            // Some versions scale all three to 0 to 1.
            let is_scaled = lab.iter().all(|value| (0.0..=1.0).contains(value)) && a + b > 0.0;
            from_lab(if is_scaled {
                [lightness * 100.0, a * 255.0 - 128.0, b * 255.0 - 128.0]
            } else {
                lab
            })
        }
        _ => return None,
    })
}
