//! The Export tab.

use soleil::color::{Gamut, Space};
use soleil::formats::{Format, Group, Loss, Parts};

use super::either;

words! {
    format: "Format", "Format";
    destination: "Color space of the numbers", "Espace colorimétrique des nombres";
    options: "Options", "Options";
    download: "Download", "Télécharger";
    exported_code: "Exported code", "Code exporté";
    copy_literal: "Copy this color alone", "Copier cette seule couleur";
    nothing_to_export: "The palette is empty. Add a color to see its code.", "La palette est vide. Ajoutez une couleur pour voir son code.";
    number_type: "Type", "Type";
    components: "Components", "Composantes";
    parts_label: "Write", "Écrire";
    named_indices: "Named indices", "Indices nommés";
    naming: "Names", "Noms";
    decimals: "Decimals", "Décimales";
    prefix: "Prefix", "Préfixe";
    reset_options: "Reset all", "Réinitialiser";
}

words_for! {
    format_group(Group) {
        Group::Shader => "Shaders and C++", "Shaders et C++";
        Group::Engine => "Engines and apps", "Moteurs et applications";
        Group::Web => "Web", "Web";
        Group::File => "Files", "Fichiers";
    }
    parts(Parts) {
        Parts::Both => "Both", "Les deux";
        Parts::Array => "Array", "Tableau";
        Parts::Constants => "Constants", "Constantes";
    }
    loss(Loss) {
        Loss::Gamut(Gamut::Srgb) => "Clipped to sRGB:", "Écrêtage au sRGB :";
        Loss::Gamut(Gamut::P3) => "Clipped to Display P3:", "Écrêtage au Display P3 :";
        Loss::Gamut(Gamut::Rec2020) => "Clipped to Rec.2020:", "Écrêtage au Rec.2020 :";
        Loss::Intensity => "Clipped at 1:", "Écrêtage à 1 :";
        Loss::BeyondTarget => "The numbers are true, but only a wider space shows:", "Les nombres sont exacts, mais il faut un espace plus large pour afficher :";
        Loss::Alpha => "Made opaque:", "Alpha perdu :";
    }
    targets(Space) {
        Space::LinearSrgb => "For lighting, and any target that encodes for you, such as an _srgb format.",
            "Pour l’éclairage et toute cible qui encode pour vous, comme un format _srgb.";
        Space::Srgb => "For a plain unorm target: WebGL, Shadertoy, or Metal’s default bgra8Unorm.",
            "Pour une cible unorm brute : WebGL, Shadertoy ou le bgra8Unorm par défaut de Metal.";
        Space::LinearP3 => "For a float target shown as extended linear Display P3.",
            "Pour une cible flottante affichée en Display P3 linéaire étendu.";
        Space::P3 => "For a plain unorm target shown as Display P3.", "Pour une cible unorm brute affichée en Display P3.";
        Space::LinearRec2020 => "For a renderer whose working space is linear Rec.2020.",
            "Pour un moteur dont l’espace de travail est le Rec.2020 linéaire.";
        Space::Acescg => "For a renderer whose working space is ACEScg.", "Pour un moteur dont l’espace de travail est l’ACEScg.";
    }
}

/// A product's name is the same in both languages.
pub fn format_name(format: &Format) -> &'static str {
    match format.id {
        "css" => either("CSS variables", "Variables CSS"),
        "tokens" => either("Design tokens", "Jetons de design"),
        "hex" => either("Hex list", "Liste hex"),
        "coolors" => either("Coolors link", "Lien Coolors"),
        "png" => either("PNG strip", "Bande PNG"),
        _ => format.name,
    }
}

/// One line on where an export belongs.
pub fn export_advice(format: &Format, space: Space) -> &'static str {
    match (format.id, format.group) {
        ("shadertoy", _) => either(
            "A whole shader, which shows the true colors as it is.",
            "Un shader complet, qui affiche tel quel les vraies couleurs.",
        ),
        ("blender", _) => either(
            "Makes materials and a palette, in any working space.",
            "Crée des matériaux et une palette, dans tout espace de travail.",
        ),
        ("css" | "tokens", _) => either(
            "A color beyond sRGB names its own space.",
            "Une couleur hors sRGB indique son propre espace.",
        ),
        ("png", _) => either(
            "One exact pixel for each color. Sample it as an sRGB texture.",
            "Un pixel exact par couleur, à lire comme une texture sRGB.",
        ),
        (_, Group::Shader) => targets(space),
        (_, Group::Engine) => either(
            "The color type knows its space, so there is nothing to choose.",
            "Le type de couleur connaît son espace : il n’y a rien à choisir.",
        ),
        (_, Group::Web | Group::File) => {
            either("For design and paint programs.", "Pour les logiciels de dessin et de design.")
        }
    }
}

/// A slot by its name, or by its position if it has none.
pub fn slot_mention(name: &str, position: usize) -> String {
    if name.is_empty() {
        format!("{} {}", either("color", "couleur"), position + 1)
    } else {
        name.into()
    }
}
