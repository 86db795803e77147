//! Every way in which a document changes.

use fastrand::Rng;

use super::{Document, GradientEdit, Palette, Slot, SlotId, Swatch, WheelEdit, unique_name};
use crate::color::{Color, Paint, suggest};

/// An edit of a slot that is gone, as another tab may have deleted it, does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Wheel(WheelEdit),
    Gradient(GradientEdit),
    RenamePalette(String),
    Append(Vec<Swatch>),
    Replace(Vec<Swatch>),
    Clear,
    Rename(SlotId, String),
    Repaint(SlotId, Paint),
    Lock(SlotId, bool),
    Duplicate(SlotId),
    Delete(SlotId),
    /// Puts a slot at this position.
    Move(SlotId, usize),
    /// Turns every slot around the wheel by this many degrees.
    Turn(f32),
    Shuffle,
    Sort(Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Around the wheel from red, with the grays last.
    Hue,
    /// From dark to light.
    Lightness,
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The palette would hold `excess` colors too many.
    Full {
        excess: usize,
    },
    NameTooLong,
    TooManyStops,
}

impl Edit {
    /// Whether it throws colors away, so that its undo is worth keeping for longest.
    pub(super) fn discards(&self) -> bool {
        matches!(
            self,
            Self::Replace(_)
                | Self::Clear
                | Self::Delete(_)
                | Self::Shuffle
                | Self::Gradient(GradientEdit::Replace(_) | GradientEdit::Between(_))
        )
    }
}

impl Document {
    /// The document after `edit`. `rng` gives new slots their ids, and Shuffle its colors.
    pub fn edited(&self, edit: Edit, rng: &mut Rng) -> Result<Self, EditError> {
        let Self { mut palette, mut wheel } = self.clone();
        match edit {
            Edit::Wheel(edit) => wheel.apply(edit),
            Edit::Gradient(edit) => palette.gradient = self.edited_gradient(edit),
            Edit::RenamePalette(name) => palette.name = name,
            Edit::Append(swatches) => palette.append(swatches, rng),
            Edit::Replace(swatches) => {
                palette.slots.clear();
                palette.append(swatches, rng);
            }
            Edit::Clear => palette.slots.clear(),
            Edit::Rename(id, name) => palette.change(id, |slot| slot.name = name),
            Edit::Repaint(id, paint) => palette.change(id, |slot| slot.paint = paint),
            Edit::Lock(id, locked) => palette.change(id, |slot| slot.locked = locked),
            Edit::Duplicate(id) => palette.duplicate(id, rng),
            Edit::Delete(id) => palette.slots.retain(|slot| slot.id != id),
            Edit::Move(id, to) => palette.move_slot(id, to),
            Edit::Turn(degrees) => {
                for slot in &mut palette.slots {
                    slot.paint = slot.paint.turned(wheel.model(), degrees);
                }
            }
            Edit::Shuffle => palette.shuffle(rng),
            Edit::Sort(Order::Reverse) => palette.slots.reverse(),
            Edit::Sort(Order::Hue) => palette.sort(hue_rank),
            Edit::Sort(Order::Lightness) => palette.sort(|color| color.oklab().x),
        }
        palette.release_stops(&self.palette);
        palette.check()?;
        Ok(Self { palette, wheel })
    }
}

impl Palette {
    /// Ids are random so that two tabs never hand out the same one.
    fn new_id(&self, rng: &mut Rng) -> SlotId {
        loop {
            let id = rng.u32(1..);
            if self.slot(id).is_none() {
                return id;
            }
        }
    }

    fn append(&mut self, swatches: Vec<Swatch>, rng: &mut Rng) {
        for swatch in swatches {
            self.slots.push(Slot::new(self.new_id(rng), swatch));
        }
    }

    fn change(&mut self, id: SlotId, change: impl FnOnce(&mut Slot)) {
        if let Some(position) = self.position(id) {
            change(&mut self.slots[position]);
        }
    }

    fn duplicate(&mut self, id: SlotId, rng: &mut Rng) {
        let Some(position) = self.position(id) else { return };
        let original = &self.slots[position];
        let name = unique_name(&original.name, &self.names().collect::<Vec<_>>());
        let copy = Slot { id: self.new_id(rng), name, paint: original.paint, locked: false };
        self.slots.insert(position + 1, copy);
    }

    fn move_slot(&mut self, id: SlotId, to: usize) {
        let Some(from) = self.position(id) else { return };
        let slot = self.slots.remove(from);
        self.slots.insert(to.min(self.slots.len()), slot);
    }

    fn shuffle(&mut self, rng: &mut Rng) {
        let kept: Vec<_> = self.slots.iter().filter(|slot| slot.locked).map(Slot::color).collect();
        let colors = suggest(&kept, self.slots.len() - kept.len(), rng);
        for (slot, color) in self.slots.iter_mut().filter(|slot| !slot.locked).zip(colors) {
            slot.paint = slot.paint.with_surface(color);
        }
    }

    fn sort(&mut self, rank: fn(Color) -> f32) {
        crate::sort_few(&mut self.slots, |slot| rank(slot.color()));
    }
}

fn hue_rank(color: Color) -> f32 {
    /// The Oklab hue at which pink gives way to red.
    const FIRST_RED: f32 = 10.0;
    match color.oklch() {
        [lightness, chroma, _] if chroma < 0.02 => 360.0 + lightness,
        [_, _, hue] => (hue - FIRST_RED).rem_euclid(360.0),
    }
}
