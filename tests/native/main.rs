//! Tests of everything that needs no browser. One program links faster than many.

mod check;
mod color;
mod export;
mod gradient;
mod harmony;
mod import_code;
mod import_files;
mod import_gradient;
mod import_robustness;
mod import_text;
mod preview;
mod properties;
mod saved;
mod session;
mod support;
