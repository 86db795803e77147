//! The Check tab.

use soleil::color::{Cause, Space, Vision};

use super::{counted, either};

words! {
    checks: "Checks", "Vérifications";
    typed_color: "Typed color", "Couleur saisie";
    surface: "Surface", "Surface";
    light: "Light", "Lumière";
    reflected: "Reflected", "Réfléchi";
    the_sun_now: "The sun, now", "Le soleil actuel";
    product_hint: "Each linear sRGB channel is multiplied on its own.", "Chaque canal sRGB linéaire est multiplié à part.";
    palette_under_light: "The palette, and the same under this light", "La palette, puis sous cette lumière";

    simulate: "Simulate", "Simuler";
    simulating(vision: &str): "Simulation: {vision}. Swatches and the preview are altered, but not your colors or exports.",
        "Simulation : {vision}. Les échantillons et l’aperçu sont altérés, mais ni vos couleurs ni vos exports.";
    stop_simulating: "Turn off", "Arrêter";
    pairs_hint(limit: &str): "Pairs that come closer than {limit} in CIEDE2000.", "Paires dont l’écart CIEDE2000 passe sous {limit}.";

    contrast_hint: "Text on the selected color. WCAG 2 asks 4.5 for AA, 7 for AAA, and 3 for AA in large text.",
        "Texte sur la couleur sélectionnée. Les WCAG 2 exigent 4,5 pour AA, 7 pour AAA et 3 pour AA en grand.";
    taken_as_opaque: "The selected color is translucent, and is taken as opaque here.", "La couleur sélectionnée est translucide : elle est ici tenue pour opaque.";
    sample_text: "Sample text", "Exemple";
    white: "White", "Blanc";
    black: "Black", "Noir";
    large_only: "AA large", "AA grand";
    fails: "Fails", "Échec";

    color_wanted: "The color you wanted", "La couleur voulue";
    color_seen: "The color you see", "La couleur affichée";
    diagnosis_hint: "Pick the wrong color from a screenshot, on a flat, unlit area.", "Prélevez la mauvaise couleur sur une capture, dans un aplat non éclairé.";
    same_color: "These are the same color, so there is nothing to explain.", "C’est la même couleur : il n’y a rien à expliquer.";
    several_causes: "Each of these gives what you see. Try a second color to tell them apart.",
        "Chacune de ces causes donne ce que vous voyez. Essayez une autre couleur pour trancher.";
    no_cause: "None of the usual causes gives this color. Look at tone mapping, such as AgX, ACES or Filmic, and at lighting: both change a color on purpose. Try again with an unlit material and no tone mapping.",
        "Aucune cause habituelle ne donne cette couleur. Voyez du côté du tone mapping (AgX, ACES, Filmic) et de l’éclairage, qui modifient une couleur à dessein. Réessayez avec un matériau non éclairé et sans tone mapping.";
    export_as(space: &str): "Export as {space}", "Exporter en {space}";
}

words_for! {
    vision(Vision) {
        Vision::Typical => "Typical vision", "Vision typique";
        Vision::Protanopia => "Protanopia", "Protanopie";
        Vision::Deuteranopia => "Deuteranopia", "Deutéranopie";
        Vision::Tritanopia => "Tritanopia", "Tritanopie";
        Vision::Grayscale => "Grayscale", "Niveaux de gris";
    }
}

/// Each question's short name, and the question.
pub fn questions() -> [(&'static str, &'static str); 4] {
    [
        either(
            ("Light", "What does this surface look like under that light?"),
            ("Lumière", "Que devient cette surface sous cette lumière ?"),
        ),
        either(
            ("Vision", "Can everyone tell these apart?"),
            ("Vision", "Tout le monde les distingue-t-il ?"),
        ),
        either(
            ("Contrast", "Can text be read on it?"),
            ("Contraste", "Un texte y est-il lisible ?"),
        ),
        either(
            ("Diagnose", "Why does my color look wrong?"),
            ("Diagnostic", "Pourquoi ma couleur est-elle fausse ?"),
        ),
    ]
}

pub fn pair_count(count: usize) -> String {
    if count == 0 {
        either("none", "aucune").into()
    } else {
        counted(count, ["pair", "pairs"], ["paire", "paires"])
    }
}

/// A cause's name, and what to do about it.
pub fn cause(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        Cause::Misread { written: Space::Srgb, expected: Space::LinearSrgb } => either(
            (
                "Encoded twice: encoded numbers in a linear shader",
                "A hex divided by 255 is already encoded, and your target encodes it again. Write linear numbers:",
            ),
            (
                "Double encodage : des nombres encodés dans un shader linéaire",
                "Un hex divisé par 255 est déjà encodé, et votre cible l’encode à nouveau. Écrivez des nombres linéaires :",
            ),
        ),
        Cause::Misread { written: Space::LinearSrgb, expected: Space::Srgb } => either(
            (
                "Encode missing: linear numbers on a plain target",
                "Nothing applies the sRGB curve. Use an _srgb target, encode last, or write encoded numbers:",
            ),
            (
                "Encodage manquant : des nombres linéaires sur une cible brute",
                "Rien n’applique la courbe sRGB. Prenez une cible _srgb, encodez à la fin ou écrivez des nombres encodés :",
            ),
        ),
        Cause::Misread { written: Space::P3, .. } => either(
            (
                "Display P3 numbers read as sRGB",
                "The color is duller than it should be. Tag the target as Display P3, or write sRGB numbers:",
            ),
            (
                "Des nombres Display P3 lus comme du sRGB",
                "La couleur est trop terne. Déclarez la cible en Display P3 ou écrivez des nombres sRGB :",
            ),
        ),
        Cause::Misread { expected: Space::P3, .. } => either(
            (
                "sRGB numbers read as Display P3",
                "The color is more vivid than it should be. Tag the target as sRGB, or write Display P3 numbers:",
            ),
            (
                "Des nombres sRGB lus comme du Display P3",
                "La couleur est trop vive. Déclarez la cible en sRGB ou écrivez des nombres Display P3 :",
            ),
        ),
        Cause::Misread { written: Space::LinearRec2020, .. } => either(
            ("Rec.2020 numbers read as sRGB", "The working space is linear sRGB, so write these:"),
            (
                "Des nombres Rec.2020 lus comme du sRGB",
                "L’espace de travail est le sRGB linéaire. Écrivez donc :",
            ),
        ),
        Cause::Misread { .. } => either(
            (
                "sRGB numbers read as Rec.2020",
                "The working space is linear Rec.2020, so write these:",
            ),
            (
                "Des nombres sRGB lus comme du Rec.2020",
                "L’espace de travail est le Rec.2020 linéaire. Écrivez donc :",
            ),
        ),
        Cause::EncodedByPower => either(
            (
                "Gamma 2.2 in place of the sRGB encode",
                "pow(x, 1/2.2) is up to 9 codes off. Use the sRGB curve, or drop the pow and write encoded numbers:",
            ),
            (
                "Un gamma 2,2 à la place de l’encodage sRGB",
                "pow(x, 1/2.2) s’écarte jusqu’à 9 codes. Prenez la courbe sRGB, ou retirez le pow et écrivez des nombres encodés :",
            ),
        ),
        Cause::DecodedByPower => either(
            (
                "Gamma 2.2 in place of the sRGB decode",
                "pow(x, 2.2) is up to 9 codes off. Drop the pow and write linear numbers:",
            ),
            (
                "Un gamma 2,2 à la place du décodage sRGB",
                "pow(x, 2.2) s’écarte jusqu’à 9 codes. Retirez le pow et écrivez des nombres linéaires :",
            ),
        ),
        Cause::RedBlueSwapped => either(
            (
                "Red and blue swapped",
                "Something takes RGBA for BGRA. Any destination is fine: match the pixel formats, or swap the two:",
            ),
            (
                "Le rouge et le bleu sont inversés",
                "Du RGBA est pris pour du BGRA. La destination n’y est pour rien : accordez les formats, ou inversez les deux :",
            ),
        ),
        Cause::ReadAlphaFirst => either(
            (
                "RGBA read as ARGB",
                "The reader expects alpha first. Any destination is fine: write AARRGGBB.",
            ),
            (
                "Du RGBA lu comme de l’ARGB",
                "L’alpha est attendu en premier. La destination n’y est pour rien : écrivez AARRGGBB.",
            ),
        ),
        Cause::ReadAlphaLast => either(
            (
                "ARGB read as RGBA",
                "The reader expects alpha last. Any destination is fine: write RRGGBBAA.",
            ),
            (
                "De l’ARGB lu comme du RGBA",
                "L’alpha est attendu en dernier. La destination n’y est pour rien : écrivez RRGGBBAA.",
            ),
        ),
    }
}
