//! The browser's services. This layer moves bytes and strings, and decides nothing.

pub mod browser;
pub mod canvas;
pub mod clipboard;
pub mod files;
mod jobs;
pub mod offline;
pub mod readers;
pub mod senses;
pub mod storage;
pub mod url;
mod worker;

pub use jobs::Program;
pub use worker::Worker;
