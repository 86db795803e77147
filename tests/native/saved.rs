//! The fixtures in `tests/fixtures/saved` are what users have stored. They never change.

use soleil::color::{Blend, Easing, Gamut, Model, Space, Style};
use soleil::document::saved::{ReadError, read_backup};
use soleil::document::{MemoryStore, Palette, Store, link};

use crate::support::{assert_near, names, tab};

const LINK: &str = include_str!("../fixtures/saved/v1-link.txt");
const BACKUP: &str = include_str!("../fixtures/saved/v1-backup.json");

fn assert_is_the_fixture(palette: &Palette) {
    let [deep, glow, wide, gray] = &palette.slots[..] else { panic!("{palette:?}") };
    assert_eq!(
        (palette.name.as_str(), palette.names().collect::<Vec<_>>()),
        ("Rosé & 青", vec!["deep", "glow", "wide", ""])
    );
    assert_eq!((deep.color().hex().as_str(), deep.locked), ("#264653", true));
    assert_eq!(
        (glow.color().rgba(Space::LinearSrgb), glow.paint.stops()),
        ([4.0, 1.0, 0.25, 0.5], 2.0)
    );
    assert_eq!(
        (wide.color().channels(Space::LinearSrgb), wide.paint.gamut()),
        ([1.2249, -0.042, -0.0196], Gamut::P3)
    );
    assert_near([gray.paint.spot(Model::Rgb).angle], [180.0], 1e-3);
}

fn store_of(json: &str) -> MemoryStore {
    let store = MemoryStore::default();
    let entries: serde_json::Map<_, _> = serde_json::from_str(json).unwrap();
    entries.iter().for_each(|(key, value)| store.set(key, &value.to_string()).unwrap());
    store
}

#[test]
fn storage_a_backup_and_a_link_of_version_2_open_whole() {
    let store = store_of(include_str!("../fixtures/saved/v2-storage.json"));
    for document in [
        tab(&store, 1).document().clone(),
        read_backup(include_str!("../fixtures/saved/v2-backup.json")).unwrap().remove(0),
        link::read(include_str!("../fixtures/saved/v2-link.txt")).unwrap().unwrap().into(),
    ] {
        assert_is_the_fixture(&document.palette);
        let stops: Vec<_> =
            document.pins().iter().map(|pin| (pin.position, pin.color.hex())).collect();
        assert_eq!(stops, [(0.25, "#264653".into()), (0.75, "#E9C46A".into())]);
        let style = Style { blend: Blend::OklchLonger, easing: Easing::Smooth, looping: true };
        assert_eq!(document.palette.gradient.style, style);
    }
}

#[test]
fn storage_of_version_1_opens_whole() {
    let store = store_of(include_str!("../fixtures/saved/v1-storage.json"));
    let mut session = tab(&store, 1);
    assert_is_the_fixture(&session.document().palette);
    assert_eq!(session.document().wheel.handles()[1].color().hex(), "#00FF00");
    session.undo();
    assert_eq!(names(&session), ["sand"]);
    assert_eq!(session.document().wheel.handles()[1].color().hex(), "#445566");
}

#[test]
fn a_backup_and_a_link_of_version_1_open_whole() {
    assert_is_the_fixture(&read_backup(BACKUP).unwrap()[0].palette);
    assert_is_the_fixture(&link::read(LINK).unwrap().unwrap());
    assert_is_the_fixture(&link::read(&format!("{}).", LINK.trim())).unwrap().unwrap());
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    for length in 2..LINK.trim().len() {
        assert_eq!(link::read(&LINK[..length]), Some(Err(ReadError::CutOff)), "{length}");
    }
    assert_eq!(link::read("#section"), None);
}

#[test]
fn a_backup_that_cannot_be_read_says_why() {
    assert_eq!(read_backup(&BACKUP[..100]), Err(ReadError::CutOff));
    assert_eq!(
        read_backup(&BACKUP.replace("\"soleil\":1", "\"soleil\":999")),
        Err(ReadError::Newer)
    );
    for damaged in
        ["[]", &BACKUP.replace("\"id\":12", "\"id\":11"), &BACKUP.replace("deep", &"x".repeat(201))]
    {
        assert_eq!(read_backup(damaged), Err(ReadError::Damaged));
    }
}
