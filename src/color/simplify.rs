//! The few stops that best stand in for many.

use glam::Vec4;

use super::{Blend, Color, Gamut, Lab, Stop};

/// Closer than this, in codes or in CIEDE2000, more stops would show nothing more.
const CLOSE_ENOUGH: f32 = 0.5;

struct Point {
    position: f32,
    /// Shown channels in the space of the blend, and opacity.
    values: Vec4,
    /// Only in a linear blend. Its channels are judged by eye, and encoded ones by their codes.
    lab: Option<Lab>,
}

impl Point {
    fn is_within(&self, tolerance: f32, values: Vec4) -> bool {
        let codes = (values - self.values).abs() * 255.0;
        self.lab.map_or(codes.max_element() <= tolerance, |lab| {
            codes.w <= 2.0 * tolerance
                && lab.is_within(tolerance, Color::linear(values.truncate().into()).lab())
        })
    }
}

/// At most `most` of `samples`, chosen so that straight blends between them stray least from the
/// others at the worst place. `blend` is linear or encoded sRGB, and the colors come back clipped.
pub fn simplify(samples: &[Stop], blend: Blend, most: usize) -> Vec<Stop> {
    let shown = |stop: &Stop| Stop { color: stop.color.shown(Gamut::Srgb), ..*stop };
    let point = |Stop { position, color }| Point {
        position,
        values: blend.coordinates(color).extend(color.alpha()),
        lab: (blend == Blend::Linear).then(|| color.lab()),
    };
    let points: Vec<_> = samples.iter().map(shown).map(point).collect();

    let mut chosen = cover(&points, CLOSE_ENOUGH);
    if chosen.len() > most {
        let (mut low, mut high) = (CLOSE_ENOUGH, 256.0_f32);
        chosen = cover(&points, high);
        while high / low > 1.02 {
            let tolerance = (low * high).sqrt();
            match cover(&points, tolerance) {
                fewer if fewer.len() <= most => (chosen, high) = (fewer, tolerance),
                _ => low = tolerance,
            }
        }
    }
    chosen.into_iter().map(|at| shown(&samples[at])).collect()
}

/// Walks from the first point to the last in the longest strides that keep within `tolerance`.
fn cover(points: &[Point], tolerance: f32) -> Vec<usize> {
    let holds = |start: usize, end: usize| {
        let (from, to) = (&points[start], &points[end]);
        points[start + 1..end].iter().all(|point| {
            let share = (point.position - from.position) / (to.position - from.position);
            point.is_within(tolerance, from.values.lerp(to.values, share))
        })
    };
    let mut chosen = vec![0];
    let mut start = 0;
    while start + 1 < points.len() {
        let (mut end, mut stride) = (start + 1, 1);
        while stride > 0 {
            if end + stride < points.len() && holds(start, end + stride) {
                (end, stride) = (end + stride, stride * 2);
            } else {
                stride /= 2;
            }
        }
        chosen.push(end);
        start = end;
    }
    chosen
}
