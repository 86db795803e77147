//! Every word on the page, in English and French. Each row of the table needs both to compile.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::platform::browser;

/// Rows of `name: "English", "French";`. Each becomes a function, and a row with parameters
/// formats them into its text.
macro_rules! words {
    ($($name:ident $(($($parameter:ident: $type:ty),+))?: $english:literal, $french:literal;)*) => {
        $(words!(@row $name $(($($parameter: $type),+))?, $english, $french);)*
    };
    (@row $name:ident, $english:literal, $french:literal) => {
        pub fn $name() -> &'static str {
            super::either($english, $french)
        }
    };
    (@row $name:ident ($($parameter:ident: $type:ty),+), $english:literal, $french:literal) => {
        pub fn $name($($parameter: $type),+) -> String {
            std::fmt::format(super::either(format_args!($english), format_args!($french)))
        }
    };
}

/// The same for each value of a type, where a missing value does not compile either.
macro_rules! words_for {
    ($($name:ident($type:ty) { $($value:pat => $english:literal, $french:literal;)* })*) => {
        $(pub fn $name(value: $type) -> &'static str {
            match value {
                $($value => super::either($english, $french),)*
            }
        })*
    };
}

mod check;
mod colors;
mod export;
mod gradient;
mod import;
mod library;
mod page;
mod preview;

pub use self::check::*;
pub use self::colors::*;
pub use self::export::*;
pub use self::gradient::*;
pub use self::import::*;
pub use self::library::*;
pub use self::page::*;
pub use self::preview::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
}

impl Language {
    pub fn tag(self) -> &'static str {
        if self == Self::French { "fr" } else { "en" }
    }

    /// Its name in itself.
    pub fn name(self) -> &'static str {
        if self == Self::French { "Français" } else { "English" }
    }

    pub fn other(self) -> Self {
        if self == Self::French { Self::English } else { Self::French }
    }
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// Words from now on are in the `chosen` language, or else in the browser's.
pub fn speak(chosen: Option<Language>) -> Language {
    let known = |tag: &String| {
        [Language::English, Language::French]
            .into_iter()
            .find(|language| tag.split('-').next() == Some(language.tag()))
    };
    LANGUAGE.set(
        chosen.or_else(|| browser::languages().iter().find_map(known)).unwrap_or(Language::English),
    );
    language()
}

fn either<T>(english: T, french: T) -> T {
    if language() == Language::French { french } else { english }
}

/// `count` with the singular or the plural. In French, zero is singular.
fn counted(count: usize, english: [&str; 2], french: [&str; 2]) -> String {
    format!("{count} {}", either(english[usize::from(count != 1)], french[usize::from(count > 1)]))
}
