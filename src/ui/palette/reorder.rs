//! Dragging a slot to another place, with its neighbors making room.

use leptos::ev;
use leptos::prelude::*;
use soleil::document::SlotId;
use web_sys::{Element, PointerEvent};

use super::actions::move_slot;
use crate::ui::app::App;
use crate::ui::controls::capture_pointer;

/// A press that moves less than this many pixels is a click.
const SLACK: i32 = 5;

#[derive(Clone, Copy)]
pub struct Reorder {
    app: App,
    drag: RwSignal<Option<Drag>>,
}

struct Drag {
    id: SlotId,
    from: usize,
    start: [i32; 2],
    /// How far the pointer has gone, or `None` while this may still be a click.
    travel: Option<[i32; 2]>,
    /// The corner of each slot's place, which may be in one row or several.
    places: Vec<[i32; 2]>,
}

impl Drag {
    /// The place that the dragged slot is nearest to.
    fn to(&self) -> Option<usize> {
        let (travel, home) = (self.travel?, self.places.get(self.from)?);
        let distance = |place: &[i32; 2]| {
            (0..2).map(|axis| (home[axis] + travel[axis] - place[axis]).pow(2)).sum::<i32>()
        };
        (0..self.places.len()).min_by_key(|&at| distance(&self.places[at]))
    }
}

impl Reorder {
    pub fn new(app: App) -> Self {
        let reorder = Self { app, drag: RwSignal::new(None) };
        let escape = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                reorder.cancel();
            }
        });
        on_cleanup(move || escape.remove());
        reorder
    }

    pub fn is_active(self) -> bool {
        self.drag.read().as_ref().is_some_and(|drag| drag.travel.is_some())
    }

    pub fn press(self, id: SlotId, event: &PointerEvent) {
        let from = self.app.palette.read_untracked().position(id);
        let Some(from) = from.filter(|_| event.button() == 0 && event.is_primary()) else { return };
        capture_pointer(event);
        let slots = document().get_elements_by_class_name("slot");
        let corner = |slot: Element| {
            let bounds = slot.get_bounding_client_rect();
            [bounds.x().round() as i32, bounds.y().round() as i32]
        };
        let places = (0..slots.length()).filter_map(|at| slots.item(at)).map(corner).collect();
        self.drag.set(Some(Drag {
            id,
            from,
            start: [event.client_x(), event.client_y()],
            travel: None,
            places,
        }));
    }

    pub fn follow(self, event: &PointerEvent) {
        self.drag.maybe_update(|drag| {
            let Some(drag) = drag.as_mut().filter(|_| event.is_primary()) else { return false };
            let travel @ [x, y] =
                [event.client_x() - drag.start[0], event.client_y() - drag.start[1]];
            drag.travel = (drag.travel.is_some() || x.abs().max(y.abs()) > SLACK).then_some(travel);
            drag.travel.is_some()
        });
    }

    pub fn release(self) {
        let drag = self.drag.write().take();
        if let Some(drag) = drag
            && let Some(to) = drag.to()
        {
            move_slot(self.app, drag.id, to);
        }
    }

    pub fn cancel(self) {
        self.drag.set(None);
    }

    /// The style that takes the slot at `position` to where it is shown during the drag.
    pub fn style(self, position: impl FnOnce() -> Option<usize>) -> Option<String> {
        let drag = self.drag.read();
        let drag = drag.as_ref()?;
        let (to, position) = (drag.to()?, position()?);
        let shown = match position {
            _ if position == drag.from => {
                let [x, y] = drag.travel?;
                return Some(format!("translate:{x}px {y}px;transition:none;z-index:2"));
            }
            _ if (drag.from..=to).contains(&position) => position - 1,
            _ if (to..drag.from).contains(&position) => position + 1,
            _ => return None,
        };
        let (there, here) = (drag.places.get(shown)?, drag.places.get(position)?);
        Some(format!("translate:{}px {}px", there[0] - here[0], there[1] - here[1]))
    }
}
