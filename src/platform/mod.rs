//! The browser's services. This layer moves bytes and strings, and decides nothing.

pub mod browser;
pub mod canvas;
pub mod clipboard;
pub mod files;
pub mod readers;
pub mod storage;
pub mod url;
mod worker;

pub use worker::Worker;
