//! Colors' names, and the Color and Convert tabs.

use soleil::color::{Description, Family, Gamut, Notation, Paint, Space, Tone};

use super::{counted, either};

words! {
    no_slot: "Add a color to the palette to edit it here.", "Ajoutez une couleur à la palette pour la modifier ici.";
    hex_label: "Hex, in sRGB", "Hex, en sRGB";
    eyedropper: "Pick from the screen", "Prélever à l’écran";
    alpha: "Alpha", "Alpha";
    intensity: "Intensity in stops", "Intensité en diaphs";
    alpha_and_intensity: "Alpha and intensity", "Alpha et intensité";
    in_stops: "each stop doubles the light", "un diaph double la lumière";
    above_one: "Above 1", "Dépasse 1";
    hex_is_clipped: "The hex is clipped.", "Le hex est écrêté.";
    fit_to_srgb: "Fit to sRGB", "Ramener au sRGB";
    not_a_number(text: &str): "“{text}” is not a number.", "« {text} » n’est pas un nombre.";
    several_colors(count: usize): "That is {count} colors. Import takes several at once.",
        "Cela fait {count} couleurs. Pour en lire plusieurs, passez par Importer.";

    linear_floats: "Linear sRGB, for lighting and sRGB targets", "sRGB linéaire, pour l’éclairage et les cibles sRGB";
    encoded_floats: "Encoded sRGB, for plain targets such as Shadertoy", "sRGB encodé, pour les cibles brutes comme Shadertoy";
    convert_hint: "Either field takes hex, CSS, a shader literal, a Blender tuple or an engine’s color.",
        "Chaque champ accepte du hex, du CSS, un littéral de shader, un tuple Blender ou une couleur de moteur.";
    convert_clipped: "This color is outside sRGB or above 1, so its hex is clipped. The floats are exact.",
        "Cette couleur sort du sRGB ou dépasse 1 : son hex est écrêté. Les flottants sont exacts.";
    add_to_palette: "Add to palette", "Ajouter à la palette";
}

words_for! {
    space(Space) {
        Space::LinearSrgb => "Linear sRGB", "sRGB linéaire";
        Space::Srgb => "sRGB", "sRGB";
        Space::LinearP3 => "Linear P3", "P3 linéaire";
        Space::P3 => "Display P3", "Display P3";
        Space::LinearRec2020 => "Linear Rec.2020", "Rec.2020 linéaire";
        Space::Acescg => "ACEScg", "ACEScg";
    }
    gamut(Option<Gamut>) {
        Some(Gamut::Srgb) => "Within sRGB", "Dans le sRGB";
        Some(Gamut::P3) => "Needs P3", "Requiert P3";
        Some(Gamut::Rec2020) => "Needs Rec.2020", "Requiert Rec.2020";
        None => "Beyond Rec.2020", "Hors Rec.2020";
    }
    notation(Notation) {
        Notation::Rgb => "RGB", "RGB";
        Notation::Hsv => "HSV", "HSV";
        Notation::Oklch => "OKLCH", "OKLCH";
        Notation::Linear => "Linear", "Linéaire";
    }
    family(Family) {
        Family::Black => "black", "noir";
        Family::Gray => "gray", "gris";
        Family::White => "white", "blanc";
        Family::Pink => "pink", "rose";
        Family::Red => "red", "rouge";
        Family::Orange => "orange", "orange";
        Family::Brown => "brown", "brun";
        Family::Beige => "beige", "beige";
        Family::Yellow => "yellow", "jaune";
        Family::Olive => "olive", "olive";
        Family::Lime => "lime", "anis";
        Family::Green => "green", "vert";
        Family::Teal => "teal", "turquoise";
        Family::Cyan => "cyan", "cyan";
        Family::Blue => "blue", "bleu";
        Family::Violet => "violet", "violet";
        Family::Magenta => "magenta", "magenta";
    }
    tone(Tone) {
        Tone::Plain => "", "";
        Tone::Dark => "dark", "foncé";
        Tone::Light => "light", "clair";
        Tone::Muted => "muted", "grisé";
    }
}

pub fn colors(count: usize) -> String {
    counted(count, ["color", "colors"], ["couleur", "couleurs"])
}

pub fn color_name(description: Description) -> String {
    let (family, tone) = (family(description.family), tone(description.tone));
    either([tone, family], [family, tone]).join(" ").trim().into()
}

pub fn starter_names() -> [&'static str; 8] {
    use Family::{Blue, Green, Orange, Pink, Red, Violet, White, Yellow};
    [Red, Orange, Yellow, Green, Blue, Violet, Pink, White].map(family)
}

/// The space that a notation's numbers are in, for this paint.
pub fn notation_note(notation: Notation, paint: Paint) -> String {
    let space = match (notation, paint.gamut()) {
        (Notation::Linear, _) => return either("sRGB primaries", "primaires sRGB").into(),
        (Notation::Oklch, _) => "",
        (Notation::Rgb, _) | (Notation::Hsv, Gamut::Srgb) => "sRGB",
        (Notation::Hsv, Gamut::P3) => "Display P3",
        (Notation::Hsv, Gamut::Rec2020) => "Rec.2020",
    };
    let before =
        if paint.stops() > 0.0 { either("before intensity", "avant intensité") } else { "" };
    [space, before].join(" ")
}
