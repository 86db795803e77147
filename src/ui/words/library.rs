//! Saving, the library, backups and links.

use soleil::document::SaveError;
use soleil::document::saved::ReadError;

use super::{counted, either};

words! {
    saved: "Saved in this browser", "Enregistré dans ce navigateur";
    not_saved: "Not saved", "Non enregistré";
    library: "Palette library", "Bibliothèque de palettes";
    starter_title: "My palette", "Ma palette";
    new_title: "Untitled", "Sans titre";
    new_palette: "New palette", "Nouvelle palette";
    palette_name_label: "Palette name", "Nom de la palette";
    open_palette(name: &str): "Open {name}", "Ouvrir {name}";
    step_opened(name: &str): "That step was in another palette. “{name}” is now open.",
        "Cette étape concernait une autre palette. « {name} » est ouverte.";
    search: "Search by name or hex", "Nom ou code hex";
    no_match: "No palette matches.", "Aucune palette ne correspond.";
    back_up: "Back up all", "Tout sauvegarder";
    restore: "Restore…", "Restaurer…";
    download_backup: "Download a backup", "Télécharger une sauvegarde";
    backup_leaves_out: "The backup leaves out what cannot be read. Download that from the library.",
        "La sauvegarde omet ce qui est illisible. Téléchargez-le depuis la bibliothèque.";
    show_in_library: "Show in library", "Voir dans la bibliothèque";
    download_as_is: "Download as it is", "Télécharger telle quelle";
    delete_for_good: "Delete for good", "Supprimer définitivement";
    link_copied: "Copied a link that holds this palette.", "Lien copié : il contient cette palette.";
    link_added(name: &str): "Added “{name}” to your library.", "« {name} » a rejoint votre bibliothèque.";
    link_known(name: &str): "Opened “{name}”, which you already have.", "« {name} » était déjà dans votre bibliothèque.";
}

words_for! {
    save_error(SaveError) {
        SaveError::Full => "Not saved: this browser’s storage is full. Your latest work will be gone when the tab closes.",
            "Non enregistré : le stockage du navigateur est plein. Vos derniers changements disparaîtront avec l’onglet.";
        SaveError::Blocked => "Not saved: this browser blocks storage. Your work will be gone when the tab closes.",
            "Non enregistré : le navigateur bloque le stockage. Votre travail disparaîtra avec l’onglet.";
    }
    unreadable_palette(ReadError) {
        ReadError::Newer => "A palette was saved by a newer Soleil, and is left untouched. Reload to update.",
            "Une palette vient d’un Soleil plus récent et reste intacte. Rechargez pour mettre à jour.";
        ReadError::CutOff | ReadError::Damaged => "A saved palette is damaged and cannot be read. It is kept as it is.",
            "Une palette enregistrée est endommagée et illisible. Elle est conservée telle quelle.";
    }
    backup_error(ReadError) {
        ReadError::Newer => "This backup is from a newer Soleil. Reload to update, and try again.",
            "Cette sauvegarde vient d’un Soleil plus récent. Rechargez pour mettre à jour, puis réessayez.";
        ReadError::CutOff => "This backup is cut off. Nothing was restored.", "Cette sauvegarde est tronquée. Rien n’a été restauré.";
        ReadError::Damaged => "This file is not a Soleil backup, or it is damaged. Nothing was restored.",
            "Ce fichier n’est pas une sauvegarde Soleil, ou il est endommagé. Rien n’a été restauré.";
    }
    link_error(ReadError) {
        ReadError::Newer => "This link is from a newer Soleil. Reload to update.", "Ce lien vient d’un Soleil plus récent. Rechargez pour mettre à jour.";
        ReadError::CutOff => "This share link is cut off. Ask for the whole link.", "Ce lien de partage est tronqué. Demandez le lien entier.";
        ReadError::Damaged => "This share link is damaged, and holds no palette.", "Ce lien de partage est endommagé et ne contient aucune palette.";
    }
}

pub fn palettes(count: usize) -> String {
    counted(count, ["palette", "palettes"], ["palette", "palettes"])
}

pub fn title_or_untitled(name: &str) -> String {
    if name.is_empty() { new_title() } else { name }.into()
}

pub fn restored(added: usize, known: usize) -> String {
    let added = palettes(added);
    either(
        format!("Added {added}. Already here: {known}."),
        format!("Ajout de {added}. Déjà là : {known}."),
    )
}
