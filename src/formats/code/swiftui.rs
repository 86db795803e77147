//! Swift for SwiftUI, whose sRGB is extended: channels may be negative or above 1.

use super::Dialect;
use crate::formats::constructor::SWIFT;

pub const DIALECT: Dialect = Dialect {
    head: "import SwiftUI\n\nenum Palette {",
    tail: "}",
    indent: ["    ", "    "],
    constructors: [&SWIFT, &SWIFT],
    constant: "static let $name = $value",
    integer: "static let $name = $value",
    array: ["static let $name: [Color] = [", "]"],
    prefix: "",
    array_names: ["all", "count"],
    reserved: &[
        "as associatedtype await break case catch class continue default defer deinit do else enum \
         extension fallthrough false fileprivate for func guard if import in init inout internal is let \
         nil operator precedencegroup private protocol public repeat rethrows return self static struct \
         subscript super switch throw throws true try typealias var where while Any Color Protocol Self \
         Type",
    ],
    ..Dialect::C_LIKE
};
