//! The painter's red-yellow-blue wheel, as a smooth curve from its angle to the HSV hue.

/// The hues of red, orange, yellow, green, blue and violet, which stand 60° apart on the wheel.
const KNOTS: [f32; 6] = [0.0, 30.0, 60.0, 120.0, 240.0, 280.0];
const STEP: f32 = 60.0;

/// The HSV hue at `angle`, both in degrees from 0 to 360: a cubic through the knots.
pub fn hue(angle: f32) -> f32 {
    let position = angle / STEP;
    let (segment, t) = (position as usize % KNOTS.len(), position.fract());
    let (rise, start, end) = (rise(segment), slope(segment), slope(segment + 1));
    let (square, cube) = (3.0 * rise - 2.0 * start - end, start + end - 2.0 * rise);
    KNOTS[segment] + t * (start + t * (square + t * cube))
}

/// The inverse of [`hue`].
pub fn angle(wanted: f32) -> f32 {
    let (mut low, mut high) = (0.0, 360.0);
    for _ in 0..24 {
        let middle = f32::midpoint(low, high);
        if hue(middle) <= wanted { low = middle } else { high = middle }
    }
    low
}

/// The hue gained from a knot to the next.
fn rise(knot: usize) -> f32 {
    (KNOTS[(knot + 1) % KNOTS.len()] - KNOTS[knot % KNOTS.len()]).rem_euclid(360.0)
}

/// The harmonic mean of the rises on both sides, which keeps the curve from ever turning back.
fn slope(knot: usize) -> f32 {
    let (before, after) = (rise(knot + KNOTS.len() - 1), rise(knot));
    2.0 * before * after / (before + after)
}
