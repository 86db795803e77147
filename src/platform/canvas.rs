//! Canvases: their pixels, their size, and whether they are in sight.

use js_sys::{Array, JSON, Reflect, Uint8ClampedArray};
use leptos::prelude::window;
use soleil::color::Gamut;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData, IntersectionObserver,
    ResizeObserver, ResizeObserverBoxOptions, ResizeObserverOptions,
};

use super::browser::property;

/// Makes the canvas show rows of `width` RGBA codes, encoded in the primaries of `gamut`.
pub fn put(canvas: &HtmlCanvasElement, rgba: &[u8], width: usize, gamut: Gamut) {
    let draw = || -> Result<(), JsValue> {
        let settings = JSON::parse(if gamut == Gamut::Srgb {
            "{}"
        } else {
            r#"{"colorSpace":"display-p3"}"#
        })?;
        // web-sys has no constructor that takes a color space.
        let class = property(&window(), "ImageData").unwrap_or_default();
        let height = rgba.len() / 4 / width;
        let arguments =
            Array::of4(&Uint8ClampedArray::from(rgba), &width.into(), &height.into(), &settings);
        let image: ImageData =
            Reflect::construct(class.unchecked_ref::<js_sys::Function>(), &arguments)?
                .unchecked_into();
        if [canvas.width(), canvas.height()] != [image.width(), image.height()] {
            canvas.set_width(image.width());
            canvas.set_height(image.height());
        }
        let context =
            canvas.get_context_with_context_options("2d", &settings)?.ok_or(JsValue::NULL)?;
        context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)
    };
    draw().unwrap_throw();
}

/// Reports an element's size in device pixels, at first and whenever it changes, until dropped.
pub struct SizeWatcher {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub fn new(element: &Element, on_size: impl Fn([u32; 2]) + 'static) -> Self {
        let watched = element.clone();
        let listener = Closure::<dyn Fn()>::new(move || {
            // The browser snaps each edge to a pixel, so rounding the width could be one off.
            let bounds = watched.get_bounding_client_rect();
            let snap = |edge: f64| (edge * window().device_pixel_ratio()).round();
            on_size(
                [
                    snap(bounds.right()) - snap(bounds.left()),
                    snap(bounds.bottom()) - snap(bounds.top()),
                ]
                .map(|side| side as u32),
            );
        });
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).unwrap_throw();
        let options = ResizeObserverOptions::new();
        // This box also changes when the window moves to another screen, but Safari lacks it.
        let entry = property(&window(), "ResizeObserverEntry")
            .and_then(|class| property(&class, "prototype"));
        if entry.is_some_and(|entry| JsValue::from("devicePixelContentBoxSize").js_in(&entry)) {
            options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        }
        observer.observe_with_options(element, &options);
        Self { observer, _listener: listener }
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Reports whether any of an element is scrolled into view, at first and at each change, until dropped.
pub struct SightWatcher {
    observer: IntersectionObserver,
    _listener: Closure<dyn Fn(Array)>,
}

impl SightWatcher {
    pub fn new(element: &Element, on_change: impl Fn(bool) + 'static) -> Self {
        let listener = Closure::<dyn Fn(_)>::new(move |entries: Array| {
            on_change(property(&entries.at(-1), "isIntersecting").is_some());
        });
        let observer = IntersectionObserver::new(listener.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { observer, _listener: listener }
    }
}

impl Drop for SightWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
