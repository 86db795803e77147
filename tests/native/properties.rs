use proptest::prelude::*;
use soleil::color::{Color, Harmony, Model, Notation, Paint, Spot};
use soleil::document::{Edit, MemoryStore, Order, Session, Swatch, WheelEdit, link, saved};

use crate::support::{seeded, tab};

fn color() -> impl Strategy<Value = Color> {
    prop_oneof![
        any::<[u8; 4]>().prop_map(Color::from_codes),
        (prop::array::uniform3(-0.5_f32..9.0), 0.0_f32..=1.0)
            .prop_map(|(rgb, alpha)| Color::linear(rgb).with_alpha(alpha)),
        any::<[f32; 3]>().prop_map(Color::linear),
        (0.0_f32..=1.0).prop_map(|gray| Color::linear([gray; 3])),
    ]
}

fn spot() -> impl Strategy<Value = Spot> {
    (-400.0_f32..400.0, -0.2_f32..1.2, -0.2_f32..1.2).prop_map(|(angle, radius, level)| Spot {
        angle,
        radius,
        level,
    })
}

fn wheel_edit() -> impl Strategy<Value = WheelEdit> {
    prop_oneof![
        prop::sample::select(&Model::ALL).prop_map(WheelEdit::Model),
        prop::option::of(prop::sample::select(&Harmony::ALL)).prop_map(WheelEdit::Harmony),
        (0_usize..11, spot()).prop_map(|(handle, to)| WheelEdit::Move { handle, to }),
        (0_usize..11, color()).prop_map(|(handle, color)| WheelEdit::Type { handle, color }),
        Just(WheelEdit::AddHandle),
        (0_usize..11).prop_map(WheelEdit::RemoveHandle),
    ]
}

/// Its slot ids stand for positions, until [`perform`] knows the palette.
fn edit() -> impl Strategy<Value = Edit> {
    let swatches = || {
        prop::collection::vec(
            (".{0,12}", color()).prop_map(|(name, color)| Swatch { name, color }),
            0..9,
        )
    };
    let paint = (color(), 0_usize..4, 0_usize..3, -1.0_f32..300.0, 0.0_f32..20.0);
    let paint = paint.prop_map(|(color, notation, at, value, stops)| {
        Notation::ALL[notation].write(Paint::from(color), at, value).with_stops(stops)
    });
    prop_oneof![
        wheel_edit().prop_map(Edit::Wheel),
        ".{0,12}".prop_map(Edit::RenamePalette),
        swatches().prop_map(Edit::Append),
        swatches().prop_map(Edit::Replace),
        (any::<u32>(), ".{0,12}").prop_map(|(at, name)| Edit::Rename(at, name)),
        (any::<u32>(), paint).prop_map(|(at, paint)| Edit::Repaint(at, paint)),
        any::<(u32, bool)>().prop_map(|(at, locked)| Edit::Lock(at, locked)),
        any::<u32>().prop_map(Edit::Duplicate),
        any::<u32>().prop_map(Edit::Delete),
        (any::<u32>(), 0_usize..25).prop_map(|(at, to)| Edit::Move(at, to)),
        (-400.0_f32..400.0).prop_map(Edit::Turn),
        prop::sample::select(vec![
            Edit::Clear,
            Edit::Shuffle,
            Edit::Sort(Order::Hue),
            Edit::Sort(Order::Lightness),
            Edit::Sort(Order::Reverse)
        ]),
    ]
}

fn perform(session: &mut Session, mut edit: Edit) {
    if let Edit::Rename(id, _)
    | Edit::Repaint(id, _)
    | Edit::Lock(id, _)
    | Edit::Duplicate(id)
    | Edit::Delete(id)
    | Edit::Move(id, _) = &mut edit
    {
        let slots = &session.document().palette.slots;
        *id = slots.get(*id as usize % slots.len().max(1)).map_or(0, |slot| slot.id);
    }
    // An edit past the limits is refused, which is part of what is tested.
    let _ = session.adjust(edit);
    let expected = session.document().clone();
    session.commit();
    assert_eq!(*session.document(), expected, "saving changed the document");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_restores_the_start_and_redo_the_end(edits in prop::collection::vec(edit(), 0..25)) {
        let mut session = tab(&MemoryStore::default(), 1);
        let start = session.document().clone();
        edits.into_iter().for_each(|edit| perform(&mut session, edit));
        let end = session.document().clone();
        while session.can_undo() {
            session.undo();
        }
        prop_assert_eq!(session.document(), &start);
        while session.can_redo() {
            session.redo();
        }
        prop_assert_eq!(session.document(), &end);
    }

    #[test]
    fn saving_backing_up_and_linking_are_the_identity(edits in prop::collection::vec(edit(), 0..15)) {
        let store = MemoryStore::default();
        let mut session = tab(&store, 1);
        edits.into_iter().for_each(|edit| perform(&mut session, edit));
        let mut document = session.document().clone();
        prop_assert_eq!(&tab(&store, 2).document().clone(), &document);
        prop_assert_eq!(saved::read_backup(&session.library().backup()), Ok(vec![document.clone()]));

        let opened = link::read(&link::write(&document));
        (1..).zip(&mut document.palette.slots).for_each(|(id, slot)| slot.id = id);
        prop_assert_eq!(opened, Some(Ok(document.palette)));
    }

    #[test]
    fn a_spot_is_found_again_from_its_color(model in prop::sample::select(&Model::ALL), angle in 1.0_f32..359.0, radius in 0.05_f32..=1.0, level in 0.1_f32..0.95) {
        let found = Paint::at(model, Spot { angle, radius, level }).spot(model);
        prop_assert!((found.angle - angle).abs() < 0.1 && (found.radius - radius).abs() < 0.005 && (found.level - level).abs() < 1e-4, "{found:?}");
    }
}
