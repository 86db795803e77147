use soleil::color::{Color, Space};
use soleil::document::{Palette, Swatch};

fn named(title: &str, names: impl IntoIterator<Item = impl Into<String>>) -> Palette {
    let color = |at: usize| {
        Color::from_codes([(at * 47) as u8, (255 - at % 256) as u8, (at * at) as u8, 255])
    };
    Palette::new(
        title,
        names
            .into_iter()
            .enumerate()
            .map(|(at, name)| Swatch { name: name.into(), color: color(at) }),
    )
}

pub fn ordinary() -> Palette {
    let hex = |text| Color::from_hex(text).unwrap();
    let colors = [
        ("hot coal", hex("#FF5F1F")),
        ("Ink", hex("#010203")),
        ("white", hex("#FFFFFF")),
        ("glass", hex("#2A9D8F80")),
        ("wide", Color::new(Space::P3, [1.0, 0.0, 0.2])),
        ("glow", Color::linear([3.0, 7.0, 1.0])),
    ];
    Palette::new("Harbor at dusk", colors.map(|(name, color)| Swatch { name: name.into(), color }))
}

pub fn single() -> Palette {
    named("", ["only"])
}

pub fn hostile() -> Palette {
    let long = "é".repeat(200);
    let names = [
        "Rosé",
        "2 blue",
        "float",
        "half",
        "青",
        "",
        "twin",
        "twin",
        "*/ int x; /*",
        "say \"hi\" 'there'",
        "two\nlines\r\u{2028}",
        "ends in \\",
        "trigraph ??/",
        "$name {0} \\u12 %s",
        "nul\0 \u{202E}🌞",
        "__proto__",
        "palette count",
        &long,
        &long,
    ];
    named("coding: \"x\" */\n\\", names)
}

/// Keywords, built-ins and macros from the languages' specifications, and Soleil's own names.
pub fn reserved() -> Palette {
    named("Reserved", include_str!("reserved.txt").split_whitespace())
}
