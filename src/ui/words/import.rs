//! The import dialog.

use soleil::formats::{Because, Guess, ImportError, Limit, Reason, Skipped, Source};

use super::either;

words! {
    import_title: "Import colors", "Importer des couleurs";
    import_text_label: "Text with colors in it", "Texte contenant des couleurs";
    import_placeholder: "Paste a link, hex codes or code", "Collez un lien, du hex ou du code";
    import_kinds: "Soleil reads links from Coolors, Adobe Color and Color Hunt, code in most shader and engine languages, CSS, tokens, CSV, swatch files and photos. Nothing leaves your browser.",
        "Soleil lit les liens Coolors, Adobe Color et Color Hunt, le code de la plupart des shaders et moteurs, le CSS, les jetons, le CSV, les nuanciers et les photos. Rien ne quitte votre navigateur.";
    choose_file: "Choose a file…", "Choisir un fichier…";
    drop_hint: "or drop one anywhere on the page", "ou déposez-le n’importe où sur la page";
    long_paste(kilobytes: usize): "Pasted text, {kilobytes} kB", "Texte collé, {kilobytes} ko";
    one_file_at_a_time(name: &str): "Files are read one at a time. This is {name}.", "Les fichiers sont lus un par un. Voici {name}.";
    reader_failed: "The reader could not run. Check your connection, or reload the page.",
        "Le lecteur n’a pas pu s’exécuter. Vérifiez votre connexion ou rechargez la page.";
    read_as: "Read as", "Lire comme";
    skipped_count(count: usize): "Skipped: {count}", "Ignoré : {count}";
    and_more(count: usize): "and {count} more", "et {count} de plus";
    photo: "The photo", "La photo";
    color_count: "Number of colors", "Nombre de couleurs";
    marker(hex: &str): "Marker of {hex}. The arrow keys move it.", "Repère de {hex}. Les flèches le déplacent.";
    ticked(count: usize, limit: usize): "{count} ticked, of {limit} at most", "Sélection : {count} sur {limit} au plus";
    too_many(count: usize, limit: usize): "There are {count} colors, and a palette holds {limit}. Tick the ones to keep, or:",
        "Il y a {count} couleurs, et une palette en contient {limit}. Cochez celles à garder, ou :";
    untick_all: "Untick all", "Tout décocher";
    most_representative(limit: usize): "Tick the {limit} most representative", "Cocher les {limit} plus représentatives";
    keep_all(count: usize): "Keep all, as {count} palettes", "Tout garder, en {count} palettes";
    export_all: "Export all", "Tout exporter";
    back_to_colors: "Back to the colors", "Revenir aux couleurs";
    as_new_palette: "New palette", "Nouvelle palette";
    append: "Append", "Ajouter";
    replace: "Replace palette", "Remplacer la palette";
    imported(what: &str): "Imported {what}", "Import de {what}";
    imported_title: "Imported", "Import";
}

words_for! {
    source(Source) {
        Source::List => "List of colors", "Liste de couleurs";
        Source::Table => "Table", "Tableau";
        Source::Css => "Style sheet", "Feuille de style";
        Source::CssGradient => "CSS gradient", "Dégradé CSS";
        Source::Curve => "Gradient formula", "Formule de dégradé";
        Source::Code => "Source code", "Code source";
        Source::SoleilCode => "Soleil export", "Export Soleil";
        Source::CoolorsLink => "Coolors link", "Lien Coolors";
        Source::AdobeLink => "Adobe Color link", "Lien Adobe Color";
        Source::ColorHuntLink => "Color Hunt link", "Lien Color Hunt";
        Source::CoolorsCode => "Coolors code export", "Export de code Coolors";
        Source::Xml => "XML palette", "Palette XML";
        Source::Json => "JSON", "JSON";
        Source::Tokens => "Design tokens", "Jetons de design";
        Source::Gpl => "GIMP palette", "Palette GIMP";
        Source::Jasc => "JASC palette", "Palette JASC";
        Source::PaintNet => "Paint.NET palette", "Palette Paint.NET";
        Source::UnityPresets => "Unity color presets", "Préréglages Unity";
        Source::Ase => "Adobe Swatch Exchange", "Adobe Swatch Exchange";
        Source::Aseprite => "Aseprite sprite", "Sprite Aseprite";
        Source::Aco => "Photoshop swatches", "Nuancier Photoshop";
        Source::Act => "Color table", "Table de couleurs";
        Source::Riff => "RIFF palette", "Palette RIFF";
        Source::Procreate => "Procreate swatches", "Nuancier Procreate";
        Source::Krita => "Krita palette", "Palette Krita";
        Source::Zip => "Zip archive", "Archive zip";
        Source::Strip => "Palette strip", "Bande de couleurs";
        Source::Image => "Image", "Image";
        Source::Photo => "Photo", "Photo";
    }
    reason(Reason) {
        Reason::NoColor => "holds no color", "ne contient aucune couleur";
        Reason::BadHex => "is not hex, which has 3, 4, 6 or 8 digits from 0 to F", "n’est pas du hex, qui a 3, 4, 6 ou 8 chiffres de 0 à F";
        Reason::BadCss => "is not a valid CSS color", "n’est pas une couleur CSS valide";
        Reason::NotConstant => "is not made of plain numbers", "n’est pas fait que de nombres";
        Reason::NumberedName => "may have an alpha, or a number in its name: put commas between its channels", "a peut-être un alpha, ou un nombre dans son nom : séparez ses canaux par des virgules";
        Reason::Count => "has neither three numbers nor four", "ne compte ni trois ni quatre nombres";
        Reason::OutOfRange => "is out of range", "sort des valeurs permises";
        Reason::DecimalCommas => "is ambiguous: it seems to have decimal commas. Write them as dots",
            "est ambigu : il semble avoir des virgules décimales. Remplacez-les par des points";
        Reason::CutOff => "is cut off", "est tronqué";
        Reason::LinkWithoutColors => "holds no colors, and Soleil fetches nothing. Open the link and export the palette from there",
            "ne contient pas de couleurs, et Soleil ne télécharge rien. Ouvrez le lien et exportez-y la palette";
        Reason::BlendSpace => "is read as colors alone: a gradient must blend in sRGB, linear sRGB, Oklab, or OKLCH by the shorter or longer hue",
            "n’est lu que comme des couleurs : un dégradé doit se mélanger en sRGB, sRGB linéaire, Oklab ou OKLCH (teinte courte ou longue)";
        Reason::StopPosition => "is read as colors alone: a gradient’s stops must be percentages or angles, not lengths",
            "n’est lu que comme des couleurs : les points d’un dégradé doivent être des pourcentages ou des angles, pas des longueurs";
        Reason::TooManyStops => "is read as colors alone: it is over the limit of 128 stops", "n’est lu que comme des couleurs : il dépasse la limite de 128 points";
        Reason::BrokenAlias => "refers to a token that is missing, or to itself", "renvoie à un jeton absent, ou à lui-même";
        Reason::ColorModel => "is in a color model that Soleil does not read", "est dans un modèle de couleur que Soleil ne lit pas";
    }
    limit(Limit) {
        Limit::Bytes => "This is over the limit of 8 MB for text and palette files.", "La limite de 8 Mo pour un texte ou un nuancier est dépassée.";
        Limit::ImageBytes => "This file is over the limit of 64 MB.", "Ce fichier dépasse la limite de 64 Mo.";
        Limit::Pixels => "This image is over the limit of 100 megapixels.", "Cette image dépasse la limite de 100 mégapixels.";
        Limit::Colors => "This is over the limit of 10,000 colors in one import.", "La limite de 10 000 couleurs par import est dépassée.";
        Limit::Name => "A name in this is over the limit of 200 characters.", "Un nom dépasse la limite de 200 caractères.";
    }
    because(Because) {
        Because::ShaderFloats => "Floats in code are usually linear.", "Dans du code, les flottants sont souvent linéaires.";
        Because::WebShader => "Shadertoy and WebGL show floats as they are.", "Shadertoy et WebGL affichent les flottants tels quels.";
        Because::Header => "The header gives the floats’ space.", "L’en-tête donne l’espace des flottants.";
        Because::PlainNumbers => "Plain numbers are usually encoded.", "De simples nombres sont souvent encodés.";
        Because::Curve => "A gradient’s formula usually gives encoded numbers.", "Une formule de dégradé donne souvent des nombres encodés.";
        Because::Chosen => "The floats are read in the space that you chose.", "Les flottants sont lus dans l’espace choisi.";
    }
}

pub fn guess(guess: Guess) -> String {
    match guess {
        Guess::Space(_, reason) => because(reason),
        Guess::Codes(_) => either("The numbers have no type to give their scale.", "Aucun type ne donne l’échelle des nombres."),
        Guess::AlphaFirst(_) => either("Eight hex digits may start or end with alpha.", "Huit chiffres hex peuvent commencer ou finir par l’alpha."),
        Guess::SixBits(_) => either("No value is above 63, as in a VGA palette.", "Aucune valeur ne dépasse 63, comme dans une palette VGA."),
        Guess::Transparent(_) => either("One color is marked transparent, often by mistake. Apply that?", "Une couleur est dite transparente, souvent à tort. En tenir compte ?"),
        Guess::Cmyk => either("CMYK is converted with no profile, so those colors are approximate.", "Le CMJN est converti sans profil : ces couleurs sont approximatives."),
        Guess::MaybeCutOff => either("The last code is shorter than the others. Was the text cut off?", "Le dernier code est plus court que les autres. Le texte est-il tronqué ?"),
        Guess::NotUnicode => either("The file is not UTF-8, so some letters in its names are lost. Save it as UTF-8 to keep them.", "Le fichier n’est pas en UTF-8 : des lettres de ses noms sont perdues. Enregistrez-le en UTF-8."),
        Guess::Repeats(count) => {
            return either(format!("Repeats of the same colors in another form, taken once: {count}."), format!("Répétitions des mêmes couleurs sous une autre forme, lues une fois : {count}."));
        }
    }
    .into()
}

pub fn skipped(skipped: &Skipped) -> String {
    let (text, reason) = (&skipped.text, reason(skipped.reason));
    either(format!("“{text}” {reason}."), format!("« {text} » {reason}."))
}

pub fn skipped_at_line(item: &Skipped) -> String {
    match item.line {
        Some(line) => either(format!("Line {line}: "), format!("Ligne {line} : ")) + &skipped(item),
        None => skipped(item),
    }
}

pub fn import_error(error: &ImportError, with_line: bool) -> String {
    let about = |kind, english, french| format!("{}{}", source(kind), either(english, french));
    match *error {
        ImportError::Unreadable(ref item) if with_line => skipped_at_line(item),
        ImportError::Unreadable(ref item) => skipped(item),
        ImportError::NoColors(Source::List) => {
            either("No color was found in this.", "Aucune couleur n’a été trouvée.").into()
        }
        ImportError::NoColors(kind) => {
            about(kind, ": it holds no colors.", " : aucune couleur dedans.")
        }
        ImportError::CutOff(kind) => {
            about(kind, ": it is cut off before its end.", " : le contenu est tronqué.")
        }
        ImportError::Damaged(kind) => about(
            kind,
            ": it is damaged, or of a kind that cannot be read here.",
            " : le contenu est endommagé, ou d’un type illisible ici.",
        ),
        ImportError::Empty => either("This is empty.", "Il n’y a rien à lire : c’est vide.").into(),
        ImportError::UnknownFile => either(
            "This is no kind of file that Soleil knows.",
            "Soleil ne connaît pas ce type de fichier.",
        )
        .into(),
        ImportError::Over(over) => limit(over).into(),
    }
}
