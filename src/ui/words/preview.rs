//! The preview, and its shader editor.

use soleil::preview::{Moment, Shading, Stage};

words! {
    preview: "Preview", "Aperçu";
    preview_picture: "The palette’s colors in the chosen scene. Among the cubes, the arrow keys orbit and W, A, S and D fly.",
        "Les couleurs de la palette dans la scène choisie. Parmi les cubes, les flèches font tourner et Z, Q, S et D font voler.";
    scene: "Scene", "Scène";
    shading_label: "Shading", "Éclairage";
    move_the_sun: "Move the sun", "Animer le soleil";
    time_of_day: "Time of day", "Heure du jour";
    speed: "Speed", "Vitesse";
    no_gpu: "The preview needs WebGPU or WebGL2, and this browser gives neither. Turning on its hardware acceleration may help. Everything else works.",
        "L’aperçu nécessite WebGPU ou WebGL2, et ce navigateur n’offre ni l’un ni l’autre. Activer son accélération matérielle peut aider. Tout le reste fonctionne.";
    view_options: "Backdrop, light and exposure", "Fond, lumière et exposition";
    backdrop: "Backdrop", "Fond";
    sky: "Sky and ground", "Ciel et sol";
    the_sun: "The sun", "Le soleil";
    exposure: "Exposure", "Exposition";
    exposure_in_stops: "Exposure in stops", "Exposition en diaphs";
    reset_view: "Reset the view and the exposure", "Réinitialiser la vue et l’exposition";
    full_screen: "Full screen", "Plein écran";
    save_picture: "Save the view as PNG", "Enregistrer la vue en PNG";
    through_the_day: "The selected color through the day", "La couleur sélectionnée au fil du jour";

    edit_shader: "Edit the scene’s shader", "Modifier le shader de la scène";
    shader_source: "The scene’s shader, in WGSL", "Le shader de la scène, en WGSL";
    shader_error(line: u32, message: &str): "Line {line}: {message}", "Ligne {line} : {message}";
    shader_inputs: "Inputs", "Entrées";
    reset_shader: "Reset", "Réinitialiser";
    restore_shader: "Undo the reset", "Reprendre mon shader";
    shader_held: "Your shader is not running, since it may have hung the GPU.", "Votre shader ne tourne pas, car il a peut-être bloqué le GPU.";
    shader_broken: "Your shader has an error, so it is not the one that runs.", "Votre shader contient une erreur, et n’est donc pas celui qui tourne.";
    show_shader: "Show it", "Le voir";
    run_shader: "Run it", "Le lancer";
    shader_not_saved: "The browser refused to save this shader. Copy it somewhere safe.", "Le navigateur refuse d’enregistrer ce shader. Copiez-le en lieu sûr.";
    microphone: "Microphone", "Micro";
    tilt: "Tilt", "Inclinaison";
    microphone_refused: "There is no microphone, or it was refused.", "Il n’y a pas de micro, ou son accès est refusé.";
    tilt_refused: "This device gives no tilt, or it was refused.", "Cet appareil ne donne pas son inclinaison, ou l’accès est refusé.";
}

words_for! {
    stage(Stage) {
        Stage::Cubes => "Cubes", "Cubes";
        Stage::Shapes => "Shapes", "Formes";
        Stage::Sphere => "Sphere", "Sphère";
        Stage::Clouds => "Clouds", "Nuages";
        Stage::March => "Ray march", "Ray march";
        Stage::Gradient => "Gradient", "Dégradé";
    }
    shading(Shading) {
        Shading::Sun => "Sun", "Soleil";
        Shading::Glossy => "Glossy", "Brillant";
        Shading::Unlit => "Unlit", "Brut";
    }
    moment(Moment) {
        Moment::Dawn => "Dawn", "Aube";
        Moment::Noon => "Noon", "Midi";
        Moment::Dusk => "Dusk", "Soir";
        Moment::Night => "Night", "Nuit";
    }
}

/// What a scene's shader can use, and what each is.
pub fn shader_reference() -> [(&'static str, &'static str); 10] {
    use super::either;
    [
        (
            "fn shade(pixel)",
            either(
                "Yours: gives linear sRGB. y is up.",
                "À vous : donne du sRGB linéaire. y monte.",
            ),
        ),
        ("palette(t)", either("The gradient", "Le dégradé")),
        (
            "slot(i)",
            either("A slot’s color; i wraps around", "Une couleur de la palette ; i boucle"),
        ),
        ("inputs.colors, .count", either("The slots, with alpha", "Les couleurs, avec l’alpha")),
        ("inputs.resolution, .time", either("In pixels and seconds", "En pixels et en secondes")),
        ("inputs.pointer, .pressed", either("In pixels; 0 or 1", "En pixels ; 0 ou 1")),
        (
            "inputs.sun_direction, .sun_color",
            either("Toward the sun, and its light", "Vers le soleil, et sa lumière"),
        ),
        ("inputs.microphone, .tilt", either("0 to 1, and −1 to 1", "De 0 à 1, et de −1 à 1")),
        (
            "lit(color, normal, to_eye, sunlit)",
            either("The cubes’ shading", "L’éclairage des cubes"),
        ),
        (
            "backdrop(sky)",
            either("The chosen backdrop, or else sky", "Le fond choisi, ou sinon sky"),
        ),
    ]
}
