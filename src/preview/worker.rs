//! The preview's worker, which keeps the GPU off the page's thread and decides when to draw.

use std::cell::{Cell, RefCell};

use js_sys::Date;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::OffscreenCanvas;

use super::message::{Report, Request};
use super::screen::Screen;
use super::{Glide, Pace, Scene, Stage, pick};
use crate::worker::{FAILED, decode, listen, post, reply, scope};

/// Milliseconds between frames in which only the sun moves. It turns 3° a second.
const SUN_INTERVAL: f64 = 28.0;
/// After this many milliseconds without news, the picture is still, and gets all its pixels.
const STILL: f64 = 180.0;
/// A GPU that takes this many milliseconds over a frame has hung.
const HUNG: f64 = 4000.0;

/// Times are in milliseconds since 1970.
#[derive(Default)]
struct State {
    screen: Option<Screen>,
    /// What came before there was a screen.
    backlog: Vec<Request>,
    scene: Scene,
    glide: Glide,
    pace: Pace,
    /// Whether the canvas shows something else than the scene as it is now.
    is_stale: bool,
    /// Whether it shows that with fewer pixels than it could.
    is_coarse: bool,
    frame_is_requested: bool,
    drawn_at: Option<f64>,
    /// The frame that the GPU is at. The next waits for it, so that none queue up.
    flight: Option<Flight>,
    /// The number of the latest shader, which one that compiles late must not replace.
    latest_shader: u32,
    /// The shader in use, until a frame with it is under way.
    on_trial: Option<u32>,
}

struct Flight {
    since: f64,
    is_paced: bool,
    trial: Option<u32>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    /// When the GPU finished its frame. WebGL2 tells of that while the state is in use.
    static LANDED: Cell<Option<f64>> = const { Cell::new(None) };
}

pub fn run(backends: wgpu::Backends) {
    listen(move |message| match message.dyn_into::<OffscreenCanvas>() {
        Ok(canvas) => spawn_local(async move {
            let Some(screen) = Screen::new(canvas, backends).await else {
                return post(&FAILED.into());
            };
            update(|state| {
                state.screen = Some(screen);
                std::mem::take(&mut state.backlog)
                    .into_iter()
                    .for_each(|request| state.receive(request));
            });
        }),
        Err(bytes) => {
            let request = decode(&bytes);
            update(|state| {
                state.receive(request.expect("the page and its workers are built together"))
            });
        }
    });
}

/// Changes the state, and asks for a frame if there is then something to draw or to wait for.
fn update(change: impl FnOnce(&mut State)) {
    STATE.with_borrow_mut(|state| {
        change(state);
        let has_work =
            state.is_stale || state.is_coarse || state.scene.is_moving() || state.flight.is_some();
        if has_work && !state.scene.size.contains(&0) && !state.frame_is_requested {
            let callback = Closure::once_into_js(|| update(State::frame));
            state.frame_is_requested =
                scope().request_animation_frame(callback.unchecked_ref()).is_ok();
        }
    });
}

impl State {
    fn receive(&mut self, request: Request) {
        let Some(screen) = &mut self.screen else { return self.backlog.push(request) };
        match request {
            Request::Scene(scene) => (self.scene, self.is_stale) = (*scene, true),
            Request::Pick(place) => {
                pick(&self.scene, place).into_iter().for_each(|id| reply(&Report::Picked(id)))
            }
            Request::Shader(stage, source, number) => {
                self.latest_shader = number;
                let compiler = screen.renderer.compiler();
                spawn_local(async move {
                    let result = match source {
                        Some(source) => compiler.compile(&source).await.map(Some),
                        None => Ok(None),
                    };
                    update(|state| state.adopt(stage, number, result));
                });
            }
            Request::Save => {
                // A canvas holds its picture only until the task that drew it ends.
                screen.draw(
                    &Scene { selected: None, ..self.scene.clone() },
                    &self.glide,
                    Date::now(),
                    1.0,
                );
                let png = screen.canvas.convert_to_blob().unwrap_throw();
                self.is_stale = true;
                spawn_local(async { png.await.iter().for_each(post) });
            }
        }
    }

    fn adopt(
        &mut self,
        stage: Stage,
        number: u32,
        result: Result<Option<wgpu::RenderPipeline>, super::ShaderError>,
    ) {
        if let Some(screen) = self.screen.as_mut().filter(|_| number == self.latest_shader) {
            reply(&Report::Compiled(
                result.map(|pipeline| screen.renderer.replace(stage, pipeline)).err(),
            ));
            (self.is_stale, self.on_trial) = (true, Some(number));
        }
    }

    fn frame(&mut self) {
        self.frame_is_requested = false;
        let now = Date::now();
        if self.scene.size.contains(&0) || !self.has_landed(now) {
            return;
        }
        let idle = self.drawn_at.map_or(f64::MAX, |then| (now - then).abs());
        let is_moving = self.scene.is_moving();
        let is_still = !is_moving && idle >= STILL;
        let interval = if self.scene.stage == Stage::Cubes { SUN_INTERVAL } else { 0.0 };
        let is_due = is_moving && idle >= interval.max(2.0 * f64::from(self.pace.rest()));
        let Some(screen) = self
            .screen
            .as_mut()
            .filter(|_| self.is_stale || is_due || (self.is_coarse && is_still))
        else {
            return;
        };
        let scale = if is_still { 1.0 } else { self.pace.scale() };
        self.is_stale = self
            .glide
            .advance(&self.scene, if is_still { 0.016 } else { idle.min(50.0) as f32 / 1000.0 });
        self.is_coarse = scale < 1.0;
        if screen.draw(&self.scene, &self.glide, now, scale) {
            screen.queue.on_submitted_work_done(|| LANDED.set(Some(Date::now())));
            self.flight = Some(Flight {
                since: now,
                is_paced: scale == self.pace.scale(),
                trial: self.on_trial.take(),
            });
            if self.drawn_at.replace(now).is_none() {
                reply(&Report::Drawn(self.scene.gamut.min(screen.widest)));
            }
        }
    }

    /// Whether the GPU is free for another frame.
    fn has_landed(&mut self, now: f64) -> bool {
        let (Some(flight), Some(screen)) = (&mut self.flight, &self.screen) else { return true };
        // Polling without waiting cannot time out, which is the only way for it to fail.
        let _ = screen.device.poll(wgpu::PollType::Poll);
        let Some(landed) = LANDED.take() else {
            if now - flight.since > HUNG {
                (flight.since, flight.trial) = (now, flight.trial.or(Some(self.latest_shader)));
                reply(&Report::Stalled);
            }
            return false;
        };
        if flight.is_paced {
            self.pace.record((landed - flight.since) as f32);
        }
        if let Some(number) = flight.trial {
            reply(&Report::Survived(number));
        }
        self.flight = None;
        true
    }
}
