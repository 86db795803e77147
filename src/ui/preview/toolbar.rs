//! The controls along the preview's top.

use leptos::prelude::*;
use soleil::color::Color;
use soleil::preview::message::Request;
use soleil::preview::{Shading, Stage, View};

use super::Preview;
use crate::ui::controls::{Button, Choice, Chooser, Look, Menu, NumberField, Slider, when};
use crate::ui::pick::Picker;
use crate::ui::{icons, words};

const SHADING_IDS: [&str; 3] = ["shading-sun", "shading-glossy", "shading-unlit"];
/// In stops. The lowest brings the Color tab's highest intensity back to 1.
const EXPOSURES: [f32; 2] = [-8.0, 4.0];

#[component]
pub fn Toolbar() -> impl IntoView {
    let preview @ Preview { app, stage, is_editing, .. } = expect_context();
    let shading = app.settings.watch(|preferences| preferences.shading);
    let set_stage = move |stage| app.settings.change(&|preferences| preferences.stage = stage);
    let stages = Chooser::new(
        Stage::ALL,
        |stage| Choice::new(stage.id(), words::stage(stage)),
        move || stage.get(),
        set_stage,
    );
    let shadings = move || {
        let describe =
            |shading| Choice::new(SHADING_IDS[shading as usize], words::shading(shading));
        let choose =
            move |shading| app.settings.change(&|preferences| preferences.shading = shading);
        Chooser::new(Shading::ALL, describe, move || shading.get(), choose)
            .segments(words::shading_label())
    };
    let is_lit = move || matches!(stage.get(), Stage::Cubes | Stage::Sphere | Stage::March);
    let has_editor = Signal::derive(move || preview.has_editor());
    // The cubes have no one shader to edit, so the first scene that has one opens.
    let toggle_editor = move || {
        is_editing.set(!has_editor.get_untracked());
        if stage.get_untracked() == Stage::Cubes {
            set_stage(Stage::Shapes);
        }
    };
    let reset = move || {
        preview.view.set(View::default());
        preview.exposure.set(0.0);
    };
    let is_moved =
        Memo::new(move |_| preview.view.get() != View::default() || preview.exposure.get() != 0.0);
    let button = |icon, label: &'static str, test_id, on_press: Callback<()>| view! { <Button look=Look::QuietIcon icon label test_id on_press /> };
    view! {
        <div class="preview-bar">
            {stages.select(words::scene(), "preview-scene")} {when(is_lit, shadings)}
            <div class="preview-tools">
                {when(
                    move || is_moved.get(),
                    move || button(icons::RESET, words::reset_view(), "preview-reset", reset.into()),
                )}
                <Menu
                    class="button square quiet"
                    label=words::view_options()
                    icon=icons::SLIDERS
                    test_id="preview-options"
                >
                    {when(
                        move || !preview.label.read().is_empty(),
                        || lazy!(tools, options: Options()),
                    )}
                </Menu>
                <Button
                    look=Look::QuietIcon
                    icon=icons::CODE
                    label=words::edit_shader()
                    test_id="shader-edit"
                    pressed=has_editor
                    on_press=toggle_editor
                />
                {button(
                    icons::DOWNLOAD,
                    words::save_picture(),
                    "preview-save",
                    (move || preview.send(&Request::Save)).into(),
                )}
                {document()
                    .fullscreen_enabled()
                    .then(|| button(
                        icons::FULL_SCREEN,
                        words::full_screen(),
                        "preview-full",
                        toggle_full_screen.into(),
                    ))}
            </div>
        </div>
    }
}

fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Ok(Some(panel)) = document().query_selector(".preview") {
        // A refusal leaves the page as it is, which is all that there is to say.
        let _ = panel.request_fullscreen();
    }
}

#[component]
fn Options() -> impl IntoView {
    let Preview { app, light, exposure, .. } = expect_context();
    let backdrop = app.settings.watch(|preferences| preferences.backdrop);
    let gray = Signal::stored(Color::from_codes([128, 128, 128, 255]));
    let sun = Signal::derive(move || app.sunlight());
    let [lowest, highest] = EXPOSURES;
    view! {
        <div class="preview-options">
            <Picker
                label=words::backdrop()
                test_ids=["preview-backdrop", "preview-backdrop-hex"]
                natural=(words::sky(), gray)
                pick=backdrop
                on_pick=move |pick| app.settings.change(&|preferences| preferences.backdrop = pick)
            />
            <Picker
                label=words::light()
                test_ids=["preview-light", "preview-light-hex"]
                natural=(words::the_sun(), sun)
                pick=light
                on_pick=move |pick| light.set(pick)
            />
            <div class="picker">
                <span>{words::exposure()}</span>
                <Slider
                    label=words::exposure_in_stops()
                    test_id="preview-exposure"
                    min=lowest
                    max=highest
                    step=0.25
                    value=exposure
                    track="linear-gradient(90deg,#000,#fff)"
                    on_slide=move |stops| exposure.set(stops)
                />
                <NumberField
                    label=words::exposure_in_stops().into()
                    value=exposure
                    decimals=2
                    on_enter=move |stops: f32| exposure.set(stops.clamp(-16.0, 16.0))
                />
            </div>
        </div>
    }
}
