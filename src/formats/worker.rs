//! The workers that read, which keep long jobs off the page's thread and out of its code.
//!
//! A reader is sent `[request, payload]`, with an encoded [`Request`] and a string or a `Blob`, and
//! answers each in turn with a [`Reply`].

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ColorSpaceConversion, ImageBitmap, ImageBitmapOptions, OffscreenCanvas};

use super::picture::{self, Picture};
use super::{Import, ImportError, Limit, Overrides, Source};
use crate::worker::{self, reply};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub overrides: Overrides,
    /// A photo to read again, in place of a payload.
    pub picture: Option<Picture>,
}

pub type Reply = Result<Import, ImportError>;

/// Up to this many pixels, a PNG is decoded here, where translucent pixels stay exact. The browser
/// is several times faster, but it premultiplies.
const EXACT_PIXELS: usize = 1 << 20;

pub fn read_texts() {
    worker::listen(|message| {
        let (request, payload) = unpack(&message);
        reply(&super::read_text(&payload.as_string().unwrap_or_default(), request.overrides));
    });
}

pub fn read_files() {
    worker::listen(|message| {
        let (Request { overrides, picture }, payload) = unpack(&message);
        wasm_bindgen_futures::spawn_local(async move {
            reply(&match picture {
                Some(picture) => picture.read_photo(overrides),
                None => read_blob(payload.unchecked_ref(), overrides).await,
            });
        });
    });
}

fn unpack(message: &JsValue) -> (Request, JsValue) {
    let parts: &Array = message.unchecked_ref();
    let request = worker::decode(&parts.get(0));
    (request.expect("the page and its workers are built together"), parts.get(1))
}

async fn read_blob(blob: &Blob, overrides: Overrides) -> Reply {
    let is_image = blob.type_().starts_with("image/");
    Limit::ImageBytes
        .check(blob.size() as usize)
        .map_err(|over| if is_image { over } else { ImportError::Over(Limit::Bytes) })?;
    let buffer = blob.array_buffer().await.map_err(|_| ImportError::UnknownFile)?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    match picture::inspect(&bytes)? {
        Some(image) if !image.is_png || image.pixels > EXACT_PIXELS => {
            let picture = decode(blob, image.is_lossy)
                .await
                .map_err(|_| ImportError::Damaged(Source::Image))?;
            if image.is_lossy { picture.read_photo(overrides) } else { picture.read(overrides) }
        }
        _ => super::read_file(&bytes, overrides),
    }
}

/// A lossy picture is converted from its profile, and scaled down at once, since it has no exact
/// colors to keep. Any other comes as it is stored.
async fn decode(blob: &Blob, is_lossy: bool) -> Result<Picture, JsValue> {
    let options = ImageBitmapOptions::new();
    options.set_color_space_conversion(if is_lossy {
        ColorSpaceConversion::Default
    } else {
        ColorSpaceConversion::None
    });
    let bitmap =
        worker::scope().create_image_bitmap_with_blob_and_image_bitmap_options(blob, &options)?;
    let bitmap: ImageBitmap = bitmap.await?.unchecked_into();
    let full = [bitmap.width(), bitmap.height()].map(|side| side as usize);
    // Past 16 megapixels, Safari has no canvas to give.
    let [width, height] =
        if is_lossy || full[0] * full[1] > 1 << 24 { Picture::thumbnail_size(full) } else { full };

    let canvas = OffscreenCanvas::new(width as u32, height as u32)?;
    let wish = js_sys::JSON::parse(r#"{"willReadFrequently":true}"#)?;
    let context = canvas.get_context_with_context_options("2d", &wish)?.ok_or(JsValue::NULL)?;
    let context: web_sys::OffscreenCanvasRenderingContext2d = context.unchecked_into();
    context.set_image_smoothing_enabled(is_lossy);
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        &bitmap,
        0.0,
        0.0,
        width as f64,
        height as f64,
    )?;
    bitmap.close();
    let rgba = context.get_image_data(0.0, 0.0, width as f64, height as f64)?.data().0;
    Ok(Picture { width, height, rgba })
}
