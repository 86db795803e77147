use soleil::document::{
    Edit, EditError, MemoryStore, Order, Palette, SaveError, Session, Store, unique_name,
};

use crate::support::{hex, names, palette, step, swatch, tab};

fn key(session: &Session) -> String {
    format!("soleil.palette.{}", session.open_id())
}

#[test]
fn a_twenty_first_color_is_refused_and_changes_nothing() {
    let mut session = tab(&MemoryStore::default(), 1);
    step(&mut session, Edit::Append(vec![swatch("gray", "#888"); 17]));
    let full = session.document().clone();
    assert_eq!(session.adjust(Edit::Duplicate(1)), Err(EditError::Full { excess: 1 }));
    assert_eq!(session.adjust(Edit::Rename(1, "x".repeat(201))), Err(EditError::NameTooLong));
    assert_eq!(*session.document(), full);
}

#[test]
fn a_gesture_is_one_step_and_cancelling_it_is_none() {
    let mut session = tab(&MemoryStore::default(), 1);
    let start = session.document().clone();
    for _ in 0..2 {
        session.adjust(Edit::Turn(10.0)).unwrap();
    }
    session.cancel();
    assert_eq!((session.document(), session.can_undo()), (&start, false));
    for _ in 0..2 {
        session.adjust(Edit::Turn(60.0)).unwrap();
    }
    session.commit();
    assert_eq!(session.document().palette.slots[0].color().hex(), "#00FF00");
    session.undo();
    assert_eq!((session.document(), session.can_undo()), (&start, false));
}

#[test]
fn sorting_goes_around_from_red_or_up_from_dark() {
    let mut session = tab(&MemoryStore::default(), 1);
    step(&mut session, Edit::Append(vec![swatch("gray", "#888"), swatch("yellow", "#FF0")]));
    step(&mut session, Edit::Sort(Order::Hue));
    assert_eq!(names(&session), ["red", "yellow", "green", "blue", "gray"]);
    step(&mut session, Edit::Delete(1));
    step(&mut session, Edit::Sort(Order::Lightness));
    assert_eq!(names(&session), ["blue", "gray", "green", "yellow"]);
}

#[test]
fn shuffle_spares_locked_colors_and_every_name() {
    let mut session = tab(&MemoryStore::default(), 1);
    step(&mut session, Edit::Lock(2, true));
    step(&mut session, Edit::Shuffle);
    let slots = &session.document().palette.slots;
    assert_eq!(names(&session), ["red", "green", "blue"]);
    assert!(
        slots[0].color() != hex("#F00")
            && slots[1].color() == hex("#0F0")
            && slots[2].color() != hex("#00F")
    );
}

#[test]
fn a_unique_name_counts_on_from_a_copy_but_not_from_a_shade() {
    assert_eq!(unique_name("teal", &["Teal", "teal 2"]), "teal 3");
    assert_eq!(unique_name("teal 2", &["teal", "teal 2"]), "teal 3");
    assert_eq!(unique_name("blue 50", &["blue 50"]), "blue 50 2");
}

#[test]
fn two_tabs_that_have_not_heard_of_each_other_keep_both_edits() {
    let store = MemoryStore::default();
    let (mut left, mut right) = (tab(&store, 1), tab(&store, 2));
    step(&mut left, Edit::Rename(1, "cherry".into()));
    step(&mut left, Edit::Append(vec![swatch("white", "#FFF")]));
    step(&mut right, Edit::Move(3, 0));
    step(&mut right, Edit::Delete(2));
    assert_eq!(names(&tab(&store, 3)), ["blue", "white", "cherry"]);
}

#[test]
fn undo_takes_back_only_this_tabs_own_step() {
    let store = MemoryStore::default();
    let (mut left, mut right) = (tab(&store, 1), tab(&store, 2));
    step(&mut left, Edit::Delete(1));
    step(&mut right, Edit::Rename(3, "navy".into()));
    left.undo();
    assert_eq!(names(&left), ["red", "green", "navy"]);
}

#[test]
fn a_save_that_another_overwrote_at_the_same_moment_is_made_again() {
    let (store, other_process) = (MemoryStore::default(), MemoryStore::default());
    let mut left = tab(&store, 1);
    other_process.set(&key(&left), &store.get(&key(&left)).unwrap()).unwrap();
    step(&mut left, Edit::Rename(1, "cherry".into()));
    step(&mut tab(&other_process, 2), Edit::Rename(3, "navy".into()));
    store.set(&key(&left), &other_process.get(&key(&left)).unwrap()).unwrap();
    left.notice(left.open_id());
    assert_eq!(names(&tab(&store, 3)), ["cherry", "green", "navy"]);
}

#[test]
fn additions_that_only_overflow_together_make_a_second_palette() {
    let store = MemoryStore::default();
    let (mut left, mut right) = (tab(&store, 1), tab(&store, 2));
    step(&mut left, Edit::Append(vec![swatch("left", "#111"); 10]));
    step(&mut right, Edit::Append(vec![swatch("right", "#222"); 10]));
    let last_name = |&id| right.library().document(id).unwrap().palette.slots[12].name.clone();
    assert_eq!(right.library().ids().iter().map(last_name).collect::<Vec<_>>(), ["right", "left"]);
}

#[test]
fn a_clear_can_be_undone_after_many_more_steps_and_a_reload() {
    let store = MemoryStore::default();
    let mut session = tab(&store, 1);
    step(&mut session, Edit::Clear);
    for count in 0..40 {
        step(&mut session, Edit::RenamePalette(count.to_string()));
    }
    let mut reloaded = tab(&store, 2);
    while reloaded.can_undo() {
        reloaded.undo();
    }
    assert_eq!(names(&reloaded), ["red", "green", "blue"]);
}

#[test]
fn deleting_the_only_palette_leaves_a_blank_one_and_can_be_undone() {
    let store = MemoryStore::default();
    let mut session = tab(&store, 1);
    let id = session.open_id();
    session.delete(id);
    assert!(names(&session).is_empty());
    let mut reloaded = tab(&store, 2);
    reloaded.undo();
    assert_eq!(
        (names(&reloaded), reloaded.library().ids()),
        (vec!["red", "green", "blue"], vec![id])
    );
}

#[test]
fn history_gives_up_its_room_before_a_palette_goes_unsaved() {
    let store = MemoryStore::default();
    step(&mut tab(&store, 1), Edit::Shuffle);
    let used: usize = store.keys().iter().map(|key| store.get(key).unwrap().len()).sum();
    let mut session = tab(&store.with_quota(used), 2);
    step(&mut session, Edit::Append(vec![swatch("white", "#FFF")]));
    assert_eq!((session.library().failure(), names(&tab(&store, 3)).len()), (None, 4));
}

#[test]
fn what_a_full_store_refuses_stays_in_the_backup_until_there_is_room() {
    let store = MemoryStore::default();
    let mut session = tab(&store.with_quota(1000), 1);
    store.set("ballast", &" ".repeat(500)).unwrap();
    step(&mut session, Edit::Append(vec![swatch("precious", "#123456"); 3]));
    assert_eq!(session.library().failure(), Some(SaveError::Full));
    assert!(session.library().backup().contains("precious"));
    store.remove("ballast");
    step(&mut session, Edit::Lock(1, true));
    assert_eq!((session.library().failure(), names(&tab(&store, 2)).len()), (None, 6));
}

#[test]
fn unreadable_data_is_never_overwritten() {
    for text in ["{\"soleil\":1,\"data\":{\"revi", "{\"soleil\":999,\"data\":[]}", "null", ""] {
        let store = MemoryStore::default();
        let mut session = tab(&store, 1);
        let keys = [key(&session), "soleil.history".into()];
        keys.iter().for_each(|key| store.set(key, text).unwrap());
        step(&mut session, Edit::Rename(1, "cherry".into()));
        assert_eq!(keys.map(|key| store.get(&key).unwrap()), [text; 2]);
        assert_eq!(names(&tab(&store, 2)), ["cherry", "green", "blue"]);
    }
}

#[test]
fn adopting_adds_what_is_new_and_nothing_twice() {
    let mut session = tab(&MemoryStore::default(), 1);
    let own = session.document().clone();
    let guest = || palette(&[("sand", "#E9C46A")]).into();
    assert_eq!(session.adopt(vec![own.clone(), guest(), Palette::default().into()]), 2);
    assert_eq!(session.adopt(vec![guest()]), 0);
    assert_eq!((names(&session), session.library().ids().len()), (vec!["sand"], 3));
    assert_eq!(session.library().document(session.library().ids()[2]), Some(own));
}

#[test]
fn another_tabs_edits_leave_a_clear_undoable_after_a_reload() {
    let store = MemoryStore::default();
    let (mut left, mut right) = (tab(&store, 1), tab(&store, 2));
    step(&mut left, Edit::Clear);
    for count in 0..10 {
        step(&mut right, Edit::RenamePalette(count.to_string()));
    }
    let mut reloaded = tab(&store, 3);
    while reloaded.can_undo() {
        reloaded.undo();
    }
    assert_eq!(names(&reloaded), ["red", "green", "blue"]);
}

#[test]
fn turning_moves_a_grays_hue_and_not_its_color() {
    let mut session = tab(&MemoryStore::default(), 1);
    step(&mut session, Edit::Replace(vec![swatch("gray", "#777")]));
    step(&mut session, Edit::Turn(90.0));
    let paint = session.document().palette.slots[0].paint;
    assert_eq!(
        (paint.color(), paint.spot(soleil::color::Model::Rgb).angle.round()),
        (hex("#777"), 90.0)
    );
}
