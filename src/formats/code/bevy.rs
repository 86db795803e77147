//! Rust for Bevy.

use super::Dialect;
use crate::formats::Case;
use crate::formats::constructor::{BEVY3, BEVY4};

pub const DIALECT: Dialect = Dialect {
    advice: |_| "A camera with Tonemapping::None shows the true colors.",
    head: "use bevy::color::Color;",
    constructors: [&BEVY3, &BEVY4],
    constant: "pub const $name: Color = $value;",
    integer: "pub const $name: usize = $value;",
    array: ["pub const $name: [Color; $count] = [", "];"],
    case: Case::Upper,
    prefix: "",
    reserved: &[
        "abstract as async await become box break const continue crate do dyn else enum extern false \
         final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self \
         static struct super trait true try type typeof unsafe unsized use virtual where while yield \
         Color Err None Ok Self Some",
    ],
    ..Dialect::C_LIKE
};
