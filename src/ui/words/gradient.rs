//! The Gradient tab.

use soleil::color::curve::Deviation;
use soleil::color::{Blend, Easing};
use soleil::formats::Format;
use soleil::formats::number::{compact, decimal};

use super::either;

words! {
    the_gradient: "The gradient", "Le dégradé";
    fitted_gradient: "The gradient as its code gives it", "Le dégradé tel que le donne son code";
    lightness_curve: "Its lightness, in Oklab", "Sa clarté, en Oklab";
    no_gradient: "The gradient follows the palette, which is empty. Add a color, or take the stops from the harmony.",
        "Le dégradé suit la palette, qui est vide. Ajoutez une couleur, ou partez de l’harmonie.";
    stops_from: "Where the stops come from", "Origine des points";
    stops_replaced: "Your own stops were replaced", "Vos points libres ont été remplacés";
    first_slot: "First color", "Première couleur";
    second_slot: "Second color", "Seconde couleur";
    blend_label: "Space of the blend", "Espace du mélange";
    easing_label: "Transition", "Transition";
    looping: "Loop", "Boucle";
    stop(number: usize): "Stop {number}", "Point {number}";
    stop_color: "Color of the stop", "Couleur du point";
    stop_position: "Position of the stop, in percent", "Position du point, en pourcentage";
    add_stop: "Add a stop", "Ajouter un point";
    add_stop_hint: "Click to add a stop, and drag to move one", "Cliquez pour ajouter un point, glissez pour le déplacer";
    remove_stop: "Remove this stop", "Retirer ce point";
    space_evenly: "Even to the eye", "Égaliser";
    add_steps(count: usize): "Add {count} steps", "Ajouter {count} tons";
    step_count: "Number of steps to add to the palette", "Nombre de tons à ajouter à la palette";
    more: "More", "Plus";
    reverse_stops: "Reverse", "Inverser";
    show_in_preview: "Show in the preview", "Voir dans l’aperçu";
    form_label: "Form of the function", "Forme de la fonction";
    exact: "Exact", "Exacte";
    shortest: "Shortest that looks the same", "La plus courte, à l’œil identique";
    cosine: "Cosine", "Cosinus";
    polynomial: "Polynomial", "Polynôme";
    of_degree(degree: u8): "Polynomial of degree {degree}", "Polynôme de degré {degree}";
    dither: "Dither", "Tramage";
    exact_is_shortest: "No shorter form looks the same, so this is the exact one.", "Aucune forme plus courte ne convient : voici l’exacte.";
    fitter_failed: "The fit could not run, so the code is the exact form. Check your connection.",
        "L’ajustement n’a pas pu s’exécuter : le code est la forme exacte. Vérifiez votre connexion.";
    use_gradient: "Gradient only", "Dégradé seul";
    gradient_imported: "Imported the gradient", "Dégradé importé";
    too_many_stops(limit: usize): "A gradient holds {limit} stops at most.", "Un dégradé compte {limit} points au plus.";
}

words_for! {
    blend(Blend) {
        Blend::Oklab => "Oklab", "Oklab";
        Blend::OklchShorter => "OKLCH short", "OKLCH court";
        Blend::OklchLonger => "OKLCH long", "OKLCH long";
        Blend::Linear => "Linear RGB", "RGB linéaire";
        Blend::Srgb => "sRGB", "sRGB";
    }
    easing(Easing) {
        Easing::Linear => "Linear", "Linéaire";
        Easing::Smooth => "Smooth", "Douce";
        Easing::Stepped => "Stepped", "Paliers";
    }
}

pub fn stop_sources() -> [&'static str; 4] {
    either(
        ["Palette", "Harmony", "Two slots", "Own stops"],
        ["Palette", "Harmonie", "Deux couleurs", "Points libres"],
    )
}

pub fn gradient_format(format: &Format) -> &'static str {
    match format.id {
        "blender" => "Blender ColorRamp",
        "css" => either("CSS gradient", "Dégradé CSS"),
        "png" => either("PNG texture", "Texture PNG"),
        _ => format.name,
    }
}

pub fn exactness(format: &Format) -> &'static str {
    match format.id {
        "png" => either(
            "Download gives the 256×1 texture for these lines.",
            "Télécharger donne la texture 256×1 de ces lignes.",
        ),
        _ => either("Within one 8-bit code of the strip.", "À un code 8 bits près de la bande."),
    }
}

pub fn deviation(Deviation { worst, mean, codes }: Deviation) -> String {
    let (worst, mean, codes) = (decimal(worst, 2), decimal(mean, 2), compact(codes.round(), 1));
    either(
        format!("Lower strip: ΔE {worst} at worst, {mean} on average; up to {codes} codes off."),
        format!(
            "Bande du bas : ΔE {worst} au pire, {mean} en moyenne ; jusqu’à {codes} codes d’écart."
        ),
    )
}
