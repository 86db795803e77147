//! Carrying a change over to a document that has changed in other ways since.
//!
//! Saving, undoing and redoing all come through here, which is why none of them can erase what
//! another tab did.

use super::{Document, Gradient, Palette, Slot, SlotId, Stops};
use crate::color::Style;

/// `current` with what changed from `before` to `after`. Where both changed the same field,
/// `after` wins; a slot that one deleted and the other changed is kept. The result may hold more
/// slots than a palette allows.
pub fn merge(before: &Document, after: &Document, current: &Document) -> Document {
    let [old, new, now] = [before, after, current].map(|document| &document.palette);
    let slots = order(old, new, now)
        .into_iter()
        .filter_map(|id| slot(old.slot(id), new.slot(id), now.slot(id)));
    Document {
        palette: Palette {
            name: field(&old.name, &new.name, &now.name),
            slots: slots.collect(),
            gradient: gradient(&old.gradient, &new.gradient, &now.gradient),
        },
        wheel: field(&before.wheel, &after.wheel, &current.wheel),
    }
}

fn field<T: Clone + PartialEq>(before: &T, after: &T, current: &T) -> T {
    if before == after { current.clone() } else { after.clone() }
}

fn gradient(before: &Gradient, after: &Gradient, current: &Gradient) -> Gradient {
    let [old, new, now] = [before, after, current].map(|gradient| gradient.style);
    Gradient {
        stops: stops(&before.stops, &after.stops, &current.stops),
        style: Style {
            blend: field(&old.blend, &new.blend, &now.blend),
            easing: field(&old.easing, &new.easing, &now.easing),
            looping: field(&old.looping, &new.looping, &now.looping),
        },
    }
}

/// Stops have no ids, but each keeps its index while others are moved, typed or added.
fn stops(before: &Stops, after: &Stops, current: &Stops) -> Stops {
    let (Stops::Own(old), Stops::Own(new), Stops::Own(now)) = (before, after, current) else {
        return field(before, after, current);
    };
    let pin = |at| field(&old.get(at), &new.get(at), &now.get(at)).copied();
    Stops::Own((0..new.len().max(now.len())).filter_map(pin).collect())
}

fn slot(before: Option<&Slot>, after: Option<&Slot>, current: Option<&Slot>) -> Option<Slot> {
    match (before, after, current) {
        (Some(before), Some(after), Some(current)) => Some(Slot {
            id: current.id,
            name: field(&before.name, &after.name, &current.name),
            paint: field(&before.paint, &after.paint, &current.paint),
            locked: field(&before.locked, &after.locked, &current.locked),
        }),
        _ => after.or(current).filter(|&survivor| Some(survivor) != before).cloned(),
    }
}

/// Every id of `after` and `current`, in the order of `after` if the change moved slots.
fn order(before: &Palette, after: &Palette, current: &Palette) -> Vec<SlotId> {
    let moved = !after.slots.iter().filter_map(|slot| before.position(slot.id)).is_sorted();
    let (leader, follower) = if moved { (after, current) } else { (current, after) };
    let mut ids: Vec<_> = leader.slots.iter().map(|slot| slot.id).collect();
    let mut next = 0;
    for slot in &follower.slots {
        let known = ids.iter().position(|&id| id == slot.id);
        if known.is_none() {
            ids.insert(next, slot.id);
        }
        next = known.unwrap_or(next) + 1;
    }
    ids
}
