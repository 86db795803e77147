//! The `<palette>` XML that Adobe Color and Coolors copy.

use crate::color::Color;
use crate::formats::{Import, ImportError, Overrides, Reason, Source};

pub fn read(text: &str, _: Overrides) -> Option<Result<Import, ImportError>> {
    let start = text.trim_start();
    let start = start
        .strip_prefix("<?xml")
        .and_then(|rest| rest.split_once("?>"))
        .map_or(start, |(_, rest)| rest.trim_start());
    start.get(..8).filter(|tag| tag.eq_ignore_ascii_case("<palette"))?;
    // Both sites put names in as they are, so a lone ampersand is part of one.
    let xml = start.replace("& ", "&amp; ");
    Some(match roxmltree::Document::parse(&xml) {
        Ok(document) => read_colors(&document),
        Err(_) if !start.trim_end().to_ascii_lowercase().ends_with("</palette>") => {
            Err(ImportError::CutOff(Source::Xml))
        }
        Err(_) => Err(ImportError::Damaged(Source::Xml)),
    })
}

fn read_colors(document: &roxmltree::Document) -> Result<Import, ImportError> {
    let mut import = Import::new(Source::Xml);
    for node in document.root_element().children().filter(roxmltree::Node::is_element) {
        let attribute = |key| {
            node.attributes()
                .find(|each| each.name().eq_ignore_ascii_case(key))
                .map(|each| each.value())
        };
        // Adobe's r, g and b are truncated, and often one less than its hex.
        match attribute("rgb").or(attribute("hex")).and_then(Color::from_hex) {
            Some(color) => import.add(attribute("name").unwrap_or_default(), color)?,
            None => import.skip(
                None,
                attribute("name").unwrap_or(node.tag_name().name()),
                Reason::NoColor,
            ),
        }
    }
    Ok(import)
}
