//! The simulations of color vision, against ColorAide's.

use soleil::color::{Color, Vision};

use crate::programs::{numbers, python, run};

#[test]
fn each_simulation_is_within_one_code_of_coloraide() {
    for (vision, name) in [
        (Vision::Protanopia, "protan"),
        (Vision::Deuteranopia, "deutan"),
        (Vision::Tritanopia, "tritan"),
        (Vision::Grayscale, "gray"),
    ] {
        let rows = numbers(&run(python("checkers", "simulate.py").arg(name)));
        assert_eq!(rows.len(), 16 * 16 * 16);
        for row in rows {
            let seen = vision
                .see(Color::from_codes([row[0], row[1], row[2], 255.0].map(|code| code as u8)));
            let mut pairs = seen.codes().into_iter().zip(&row[3..]);
            assert!(
                pairs.all(|(code, expected)| (f32::from(code) - expected).abs() <= 1.0),
                "{name}: {row:?}"
            );
        }
    }
}
