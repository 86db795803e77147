//! The header, the wheel and the palette.

use soleil::color::{Color, Harmony, Model, Spot};
use soleil::document::{EditError, MAX_NAME, MAX_SLOTS, MAX_STOPS, Order};
use soleil::formats::number::compact;

use super::either;
use crate::ui::settings::Tab;

words! {
yes: "Yes", "Oui";
no: "No", "Non";
close: "Close", "Fermer";
undo: "Undo", "Annuler";
redo: "Redo", "Rétablir";
import: "Import", "Importer";
share: "Share", "Partager";
switch_theme: "Switch between light and dark", "Basculer entre clair et sombre";
shortcuts: "Keyboard shortcuts", "Raccourcis clavier";
tools: "Tools", "Outils";
part_missing: "This part of Soleil could not be fetched. Check your connection, then reload the page: your work is saved.",
    "Cette partie de Soleil n’a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page : votre travail est enregistré.";
copy: "Copy", "Copier";
copied(what: &str): "Copied: {what}", "Copié : {what}";
copy_failed: "The browser refused the clipboard. It needs HTTPS and your permission.",
    "Le navigateur refuse l’accès au presse-papiers. Il faut HTTPS et votre autorisation.";

wheel: "Color wheel", "Roue chromatique";
wheel_kind: "Kind of wheel", "Type de roue";
harmony_label: "Harmony", "Harmonie";
brightness: "Brightness", "Luminosité";
lightness: "Lightness", "Clarté";
srgb_edge: "Where sRGB ends", "Limite du sRGB";
add_harmony(count: usize): "Add {count} to palette", "Ajouter les {count} à la palette";
add_one(handle: &str): "Add to palette: {handle}", "Ajouter à la palette : {handle}";
hex_of(handle: &str): "Hex: {handle}", "Hex : {handle}";
add_handle: "Add a handle", "Ajouter une poignée";
remove_handle: "Remove this handle", "Retirer cette poignée";
each_slot: "One", "Une";
all_slots: "All", "Toutes";
each_slot_hint: "Each handle is one of the palette’s colors. Drag it to change that color.",
    "Chaque poignée est une couleur de la palette. Faites-la glisser pour la modifier.";
all_slots_hint: "Drag any handle to turn the whole palette around the wheel.",
    "Faites glisser une poignée pour tourner toute la palette sur la roue.";
back_to_harmony: "Back to the harmony", "Revenir à l’harmonie";

palette: "Palette", "Palette";
count_of(count: usize, limit: usize): "{count} of {limit}", "{count} sur {limit}";
selected_color: "Selected color", "Couleur sélectionnée";
color_name_label: "Color name", "Nom de la couleur";
change: "Change the color", "Modifier la couleur";
rename: "Rename", "Renommer";
lock: "Lock against Shuffle", "Protéger du hasard";
duplicate: "Duplicate", "Dupliquer";
delete: "Delete", "Supprimer";
copy_hex: "Copy the hex", "Copier le code hex";
copy_clipped_hex: "Copy the hex, which is clipped to sRGB", "Copier le code hex, écrêté au sRGB";
add_wheel_color: "Add the wheel’s color", "Ajouter la couleur de la roue";
shuffle: "Shuffle", "Hasard";
sort: "Sort", "Trier";
edit_on_wheel: "Edit on wheel", "Sur la roue";
clear: "Clear", "Vider";
added(what: &str): "Added {what}", "Ajout de {what}";
deleted(name: &str): "Deleted “{name}”", "Suppression de « {name} »";
moved(position: usize, count: usize): "Moved to {position} of {count}", "Position {position} sur {count}";
cleared: "Cleared the palette", "Palette vidée";
shuffled: "Shuffled", "Nouvelles couleurs au hasard";
nothing_to_shuffle: "Every color is locked.", "Toutes les couleurs sont verrouillées.";

}

words_for! {
    tab(Tab) {
        Tab::Color => "Color", "Couleur";
        Tab::Convert => "Convert", "Convertir";
        Tab::Gradient => "Gradient", "Dégradé";
        Tab::Check => "Check", "Vérifier";
        Tab::Export => "Export", "Exporter";
    }
    model(Model) {
        Model::Rgb => "RGB wheel", "Roue RGB";
        Model::Painter => "Painter", "Peintre";
        Model::Perceptual => "Perceptual", "Perceptive";
        Model::PerceptualP3 => "Perceptual P3", "Perceptive P3";
    }
    harmony(Option<Harmony>) {
        Some(Harmony::Analogous) => "Analogous", "Analogue";
        Some(Harmony::Monochromatic) => "Monochromatic", "Monochrome";
        Some(Harmony::Complementary) => "Complementary", "Complémentaire";
        Some(Harmony::SplitComplementary) => "Split complementary", "Compl. adjacente";
        Some(Harmony::Triad) => "Triad", "Triade";
        Some(Harmony::Square) => "Square", "Carré";
        Some(Harmony::Tetrad) => "Tetrad", "Tétrade";
        Some(Harmony::Compound) => "Compound", "Composée";
        Some(Harmony::Shades) => "Shades", "Nuances";
        None => "Custom", "Libre";
    }
    order(Order) {
        Order::Hue => "By hue", "Par teinte";
        Order::Lightness => "By lightness", "Par clarté";
        Order::Reverse => "Reverse", "Inverser";
    }
}

pub fn handle(index: usize) -> String {
    match index + 1 {
        1 => either("Base color", "Couleur de base").into(),
        number => format!("{} {number}", either("Color", "Couleur")),
    }
}

pub fn handle_value(color: Color, spot: Spot) -> String {
    let [hue, saturation] =
        [spot.angle, spot.radius * 100.0].map(|value| compact(value.round(), 1));
    format!("{}, {} {hue}°, saturation {saturation}%", color.hex(), either("hue", "teinte"))
}

pub fn slot_label(name: &str, hex: &str, is_locked: bool) -> String {
    format!("{name}, {hex}{}", if is_locked { either(", locked", ", verrouillée") } else { "" })
}

pub fn edit_error(error: EditError) -> String {
    match error {
        EditError::Full { excess } => either(
            format!(
                "A palette holds {MAX_SLOTS} colors, and this would make {}. Nothing was added: delete {excess} first, or start a new palette.",
                MAX_SLOTS + excess
            ),
            format!(
                "Une palette contient {MAX_SLOTS} couleurs, et il y en aurait {}. Rien n’a été ajouté : supprimez-en {excess} ou créez une palette.",
                MAX_SLOTS + excess
            ),
        ),
        EditError::TooManyStops => super::too_many_stops(MAX_STOPS),
        EditError::NameTooLong => either(
            format!("A name has {MAX_NAME} characters at most."),
            format!("Un nom compte {MAX_NAME} caractères au plus."),
        ),
    }
}

/// Headings, each with its keys and what they do.
pub fn shortcut_groups() -> [(&'static str, Vec<(&'static str, &'static str)>); 5] {
    let anywhere = vec![
        either(("Ctrl/⌘ Z", "Undo"), ("Ctrl/⌘ Z", "Annuler")),
        either(("Ctrl/⌘ Shift Z", "Redo"), ("Ctrl/⌘ Maj Z", "Rétablir")),
        either(
            ("Ctrl/⌘ V", "Import what is on the clipboard"),
            ("Ctrl/⌘ V", "Importer le presse-papiers"),
        ),
        either(("Esc", "Cancel a drag"), ("Échap", "Abandonner un glissement")),
        either(("?", "Show this list"), ("?", "Afficher cette liste")),
    ];
    let on_a_handle = vec![
        either(("← →", "Hue"), ("← →", "Teinte")),
        either(("↑ ↓", "Saturation"), ("↑ ↓", "Saturation")),
        either(("Page Up, Down", "Brightness"), ("Page préc., suiv.", "Luminosité")),
        either(("Shift", "Ten times the step"), ("Maj", "Pas dix fois plus grand")),
    ];
    let on_a_slot = vec![
        either(("← →", "Select another color"), ("← →", "Choisir une autre couleur")),
        either(("Shift ← →", "Move it"), ("Maj ← →", "La déplacer")),
        either(("Enter", "Change it"), ("Entrée", "La modifier")),
        either(("R, F2", "Rename it"), ("R, F2", "La renommer")),
        either(("L", "Lock it"), ("L", "La verrouiller")),
        either(("D", "Duplicate it"), ("D", "La dupliquer")),
        either(("C", "Copy its hex"), ("C", "Copier son code hex")),
        either(("Delete", "Delete it"), ("Suppr", "La supprimer")),
        either(
            ("Space", "Shuffle the unlocked colors"),
            ("Espace", "Changer au hasard les couleurs libres"),
        ),
    ];
    let on_a_stop = vec![
        either(("← →", "Move it"), ("← →", "Le déplacer")),
        either(("Enter", "Type its color"), ("Entrée", "Saisir sa couleur")),
        either(("Delete", "Remove it"), ("Suppr", "Le retirer")),
    ];
    let in_the_preview = vec![
        either(("W A S D", "Fly"), ("Z Q S D", "Voler")),
        either(("Q, E", "Down and up"), ("A, E", "Descendre et monter")),
        either(("← → ↑ ↓", "Orbit"), ("← → ↑ ↓", "Tourner autour")),
        either(("+, −", "Zoom"), ("+, −", "Zoomer")),
        either(("Home", "Reset the view"), ("Début", "Réinitialiser la vue")),
    ];
    [
        (either("In the palette", "Dans la palette"), on_a_slot),
        (either("Anywhere", "Partout"), anywhere),
        (either("On a handle", "Sur une poignée"), on_a_handle),
        (either("On a gradient’s stop", "Sur un point du dégradé"), on_a_stop),
        (either("In the preview", "Dans l’aperçu"), in_the_preview),
    ]
}
