//! Files going to and coming from the user's disk.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, Url};

pub fn download(name: &str, bytes: &[u8]) {
    download_part(name, &js_sys::Uint8Array::from(bytes));
}

/// `content` is anything that a `Blob` can be made of.
pub fn download_part(name: &str, content: &JsValue) {
    let start = || -> Result<String, JsValue> {
        // With any other type, browsers may add an extension of their own to the name.
        let options = web_sys::BlobPropertyBag::new();
        options.set_type("application/octet-stream");
        let parts = js_sys::Array::of1(content);
        let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
            &parts, &options,
        )?)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Ok(url)
    };
    let url = start().unwrap_throw();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
}

/// The first `limit` bytes as UTF-8. A file that cannot be read, such as a folder, is empty.
pub async fn text(file: &Blob, limit: usize) -> String {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).unwrap_throw();
    start.text().await.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
