//! The preview's panel.

mod canvas;
mod editor;
mod navigation;
mod own_shader;
mod sensors;
mod sun_bar;
mod toolbar;

use leptos::prelude::*;
use soleil::color::{Color, Space};
use soleil::preview::message::Request;
use soleil::preview::{Clock, Scene, Senses, Stage, View};

use self::canvas::{Attempt, Backend, Canvas};
use self::own_shader::OwnShader;
use self::sun_bar::{DayStrip, SunBar};
use self::toolbar::Toolbar;
use super::app::{App, Handles, use_app};
use super::controls::{Button, rebuilt, when};
use super::pick::Pick;
use super::words;
use crate::platform::{Worker, browser};

/// What the panel's parts share. What is not a setting here would falsify colors if it were
/// forgotten, so each visit starts without it.
#[derive(Clone, Copy)]
struct Preview {
    app: App,
    stage: Memo<Stage>,
    clock: RwSignal<Clock>,
    view: RwSignal<View>,
    senses: RwSignal<Senses>,
    light: RwSignal<Pick>,
    exposure: RwSignal<f32>,
    is_editing: RwSignal<bool>,
    shader: OwnShader,
    /// The back end and the gamut, once a frame is drawn.
    label: RwSignal<String>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl Preview {
    fn has_editor(self) -> bool {
        self.is_editing.get() && self.stage.get() != Stage::Cubes
    }

    fn send(self, request: &Request) {
        self.worker
            .read_value()
            .iter()
            .for_each(|worker| worker.post(soleil::worker::encode(request)));
    }

    /// All of the scene but its size, as a function that follows only what the stage shows.
    fn scene(self) -> impl Fn() -> Scene {
        let Self { app, stage, .. } = self;
        let chosen = app.settings.watch(|preferences| (preferences.shading, preferences.backdrop));
        let selected = Memo::new(move |_| app.selected.read().as_ref().map(|slot| slot.id));
        let (glides, gamut) = (!browser::prefers_stillness(), browser::screen_gamut());
        let linear = |color: Color| color.rgba(Space::LinearSrgb);
        move || {
            let has_cubes = stage.get() == Stage::Cubes;
            let has_harmony = has_cubes && app.handles.get() == Handles::Harmony;
            let harmony = if has_harmony { app.wheel.read().handles() } else { Vec::new() };
            let slots = app
                .palette
                .read()
                .slots
                .iter()
                .map(|slot| (slot.id, linear(slot.color())))
                .collect();
            Scene {
                stage: stage.get(),
                slots,
                wheel: harmony.iter().map(|paint| linear(paint.color())).collect(),
                selected: selected.get(),
                ramp: if has_cubes { None } else { app.ramp() },
                shading: chosen.get().0,
                backdrop: chosen.get().1.color(app).map(linear),
                light: self.light.get().color(app).map(linear),
                exposure: self.exposure.get(),
                vision: app.vision.get(),
                view: self.view.get(),
                senses: self.senses.get(),
                clock: self.clock.get(),
                glides,
                size: [0; 2],
                gamut,
            }
        }
    }
}

#[component]
pub fn PreviewPanel() -> impl IntoView {
    let app = use_app();
    let stage = app.settings.watch(|preferences| preferences.stage);
    let preview = Preview {
        app,
        stage,
        clock: RwSignal::new(Clock { seconds: app.seconds.get_untracked(), ..Clock::default() }),
        view: RwSignal::default(),
        senses: RwSignal::default(),
        light: RwSignal::default(),
        exposure: RwSignal::default(),
        is_editing: RwSignal::default(),
        shader: OwnShader::new(app, stage),
        label: RwSignal::default(),
        worker: StoredValue::new_local(None),
    };
    provide_context(preview);
    let attempt = RwSignal::new(Some(Attempt::with(Backend::first())));
    // A canvas that one worker has had is of no use to the next.
    let picture = move |current: Option<Attempt>| match current {
        Some(current) => {
            view! { <Canvas attempt=current on_failure=move |next| attempt.set(next) /> }.into_any()
        }
        None => {
            super::settle("");
            view! {
                <p class="preview-missing" data-testid="preview-missing">
                    {words::no_gpu()}
                </p>
            }
            .into_any()
        }
    };
    let held = move || {
        view! {
            <div class="note shader-held" role="alert" data-testid="shader-held">
                {words::shader_held()}
                <Button
                    label=words::run_shader()
                    test_id="shader-run"
                    on_press=move || preview.shader.release()
                />
            </div>
        }
    };
    let broken = move || {
        view! {
            <div class="note shader-held" data-testid="shader-broken">
                {words::shader_broken()}
                <Button label=words::show_shader() on_press=move || preview.is_editing.set(true) />
            </div>
        }
    };
    let controls = move || {
        view! {
            <Toolbar />
            {when(move || preview.shader.is_held.get(), held)}
            {when(move || preview.shader.error.read().is_some() && !preview.has_editor(), broken)}
            <div class="preview-foot">
                {when(move || stage.get() == Stage::Cubes, DayStrip)}
                <span class="preview-backend" data-testid="preview-label">
                    {preview.label}
                </span>
            </div>
            <SunBar />
        }
    };
    let has_gpu = move || attempt.get().is_some();
    let has_editor = move || has_gpu() && preview.has_editor();
    view! {
        <div class="preview-picture">
            {rebuilt(Memo::new(move |_| attempt.get()), picture)} {when(has_gpu, controls)}
        </div>
        {when(has_editor, || lazy!(tools, editor: editor::Editor()))}
    }
}
