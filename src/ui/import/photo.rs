//! A photo, with a marker for each color that can be moved to pick another.

use leptos::prelude::*;
use soleil::color::Gamut;
use soleil::document::MAX_SLOTS;
use soleil::formats::number::compact;
use soleil::formats::picture::Picture;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::importer::Importer;
use crate::platform::canvas;
use crate::ui::controls::{Slider, capture_pointer, repeated};
use crate::ui::{css, words};

#[component]
pub fn Photo(importer: Importer) -> impl IntoView {
    let element = NodeRef::<leptos::html::Canvas>::new();
    Effect::new(move |_| {
        let import = importer.import.read();
        let picture = import.as_ref()?.picture.as_ref()?;
        canvas::put(&element.get()?, &picture.rgba, picture.width, Gamut::Srgb);
        Some(())
    });
    let count = RwSignal::new(Picture::DEFAULT_COUNT as f32);
    let recount = move |wanted: f32| {
        count.set(wanted.max(2.0));
        importer.switch(&|overrides| overrides.count = Some(wanted as usize));
    };
    view! {
        <div class="photo">
            <canvas role="img" aria-label=words::photo() node_ref=element />
            {repeated(
                move || importer.colors.read().len(),
                move |index| view! { <Marker importer index element /> },
            )}
        </div>
        <div class="row photo-count">
            <span>{words::color_count()}</span>
            <Slider
                label=words::color_count()
                test_id="import-count"
                max=MAX_SLOTS as f32
                step=1.0
                value=count
                track="none"
                on_slide=recount
            />
        </div>
    }
}

#[component]
fn Marker(
    importer: Importer,
    index: usize,
    element: NodeRef<leptos::html::Canvas>,
) -> impl IntoView {
    let marker = move || {
        importer.colors.read().get(index).and_then(|found| Some((found.marker?, found.color)))
    };
    let move_to = move |place: [f32; 2]| {
        let place = place.map(|share| share.clamp(0.0, 1.0));
        let color = importer
            .import
            .read_untracked()
            .as_ref()
            .and_then(|import| import.picture.as_ref()?.color_at(place));
        if let (Some(color), Some(found)) = (color, importer.colors.write().get_mut(index)) {
            (found.color, found.marker) = (color, Some(place));
        }
    };
    let follow = move |event: PointerEvent| {
        if event_target::<Element>(&event).has_pointer_capture(event.pointer_id())
            && let Some(canvas) = element.get_untracked()
        {
            let bounds = canvas.get_bounding_client_rect();
            let (x, y) = (
                f64::from(event.client_x()) - bounds.x(),
                f64::from(event.client_y()) - bounds.y(),
            );
            move_to([(x / bounds.width()) as f32, (y / bounds.height()) as f32]);
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let step = if event.shift_key() { 0.05 } else { 0.01 };
        let Some(([x, y], _)) = untrack(marker) else { return };
        move_to(match event.key().as_str() {
            "ArrowLeft" => [x - step, y],
            "ArrowRight" => [x + step, y],
            "ArrowUp" => [x, y - step],
            "ArrowDown" => [x, y + step],
            _ => return,
        });
        event.prevent_default();
    };
    view! {
        <button
            class="photo-marker"
            data-testid="import-marker"
            aria-label=move || marker().map(|(_, color)| words::marker(&color.hex()))
            style=move || {
                marker()
                    .map(|([x, y], color)| {
                        format!(
                            "left:{}%;top:{}%;{}",
                            compact(x * 100.0, 2),
                            compact(y * 100.0, 2),
                            css::fill(color),
                        )
                    })
            }
            on:pointerdown=|event| drop(capture_pointer(&event))
            on:pointermove=follow
            on:keydown=nudge
        />
    }
}
