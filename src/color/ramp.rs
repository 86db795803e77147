//! Colors along a line, blended as in CSS Color 4.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Color, Space};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// From 0 to 1.
    pub position: f32,
    pub color: Color,
}

/// How one stop leads to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub blend: Blend,
    pub easing: Easing,
    /// Whether the last stop leads back to the first, and `t` wraps around.
    pub looping: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blend {
    #[default]
    Oklab,
    OklchShorter,
    OklchLonger,
    Linear,
    Srgb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Easing {
    #[default]
    Linear,
    /// By smoothstep.
    Smooth,
    /// Each color holds until the next stop.
    Stepped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ramp {
    knots: Vec<Knot>,
    style: Style,
}

/// A stop in the coordinates of the blend. A gray or transparent stop borrows from the neighbor on
/// either side, so it may have two knots in one place. A loop has one more beyond each end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knot {
    pub position: f32,
    /// A hue is in radians, and runs on from knot to knot without wrapping.
    pub coordinates: [f32; 3],
    pub color: Color,
    /// False for the extra knots.
    pub is_stop: bool,
}

impl Blend {
    pub const ALL: [Self; 5] =
        [Self::Oklab, Self::OklchShorter, Self::OklchLonger, Self::Linear, Self::Srgb];

    pub fn has_hue(self) -> bool {
        matches!(self, Self::OklchShorter | Self::OklchLonger)
    }

    /// What follows `in` in a CSS gradient.
    pub fn css(self) -> &'static str {
        ["oklab", "oklch", "oklch longer hue", "srgb-linear", "srgb"][self as usize]
    }

    pub(super) fn coordinates(self, color: Color) -> Vec3 {
        match self {
            Self::Oklab => color.oklab(),
            Self::Linear => color.channels(Space::LinearSrgb).into(),
            Self::Srgb => color.channels(Space::Srgb).into(),
            Self::OklchShorter | Self::OklchLonger => {
                let [lightness, chroma, hue] = color.oklch();
                Vec3::new(lightness, if color.is_gray() { 0.0 } else { chroma }, hue.to_radians())
            }
        }
    }

    fn color(self, at: Vec3) -> Color {
        match self {
            Self::Oklab => Color::from_oklab(at),
            Self::Linear => Color::linear(at.into()),
            Self::Srgb => Color::new(Space::Srgb, at.into()),
            Self::OklchShorter | Self::OklchLonger => {
                Color::from_oklch([at.x, at.y, at.z.to_degrees()])
            }
        }
    }

    /// The coordinates of both ends of a blend.
    fn ends(self, from: Color, to: Color) -> [Vec3; 2] {
        use std::f32::consts::{PI, TAU};
        let [mut start, mut end] = [from, to].map(|color| self.coordinates(color));
        if self.has_hue() {
            match (from.is_gray(), to.is_gray()) {
                (true, _) => start.z = end.z,
                (_, true) => end.z = start.z,
                _ => {}
            }
            let turn = end.z - start.z;
            let is_longer = self == Self::OklchLonger && !(from.is_gray() && to.is_gray());
            if (turn.abs() > PI) != is_longer {
                end.z += if turn > 0.0 { -TAU } else { TAU };
            }
        }
        // Premultiplied, a transparent end adds nothing but its hue.
        let borrow =
            |own: Vec3, other: Vec3| other.with_z(if self.has_hue() { own.z } else { other.z });
        match (from.alpha() == 0.0, to.alpha() == 0.0) {
            (true, false) => [borrow(start, end), end],
            (false, true) => [start, borrow(end, start)],
            _ => [start, end],
        }
    }
}

impl Easing {
    pub const ALL: [Self; 3] = [Self::Linear, Self::Smooth, Self::Stepped];
}

impl Style {
    /// Where the stop at `index` stands among `count` evenly spaced ones. In a loop or in steps the
    /// last needs room after it.
    pub fn even_position(self, index: usize, count: usize) -> f32 {
        let has_tail = self.looping || self.easing == Easing::Stepped;
        index as f32 / (count - usize::from(!has_tail)).max(1) as f32
    }
}

impl Knot {
    /// This knot's opacity over that of the `next`, where that shifts the blend between them.
    pub fn opacity_ratio(&self, next: &Self) -> Option<f32> {
        let (own, other) = (self.color.alpha(), next.color.alpha());
        (own != other && own > 0.0 && other > 0.0).then(|| own / other)
    }
}

impl Ramp {
    /// Positions have this many decimals, so that exported code has its edges in the same places.
    pub const DECIMALS: usize = 6;

    /// `None` without stops. Of stops in one place, the later holds from there on.
    pub fn new(stops: &[Stop], style: Style) -> Option<Self> {
        let mut stops: Vec<_> = stops.iter().map(|&stop| (stop, true)).collect();
        crate::sort_few(&mut stops, |stop| stop.0.position);
        let (first, last) = (stops.first()?.0, stops.last()?.0);
        if style.looping && stops.len() > 1 {
            if first.position > 0.0 {
                stops.insert(0, (Stop { position: last.position - 1.0, ..last }, false));
            }
            if last.position < 1.0 {
                stops.push((Stop { position: first.position + 1.0, ..first }, false));
            }
        }
        let knot = |(stop, is_stop): (Stop, bool), coordinates: Vec3| Knot {
            position: ((f64::from(stop.position) * 1e6).round() / 1e6) as f32,
            coordinates: coordinates.into(),
            color: stop.color,
            is_stop,
        };
        let mut knots = vec![knot(stops[0], style.blend.coordinates(stops[0].0.color))];
        for &[from, to] in stops.array_windows() {
            let [mut start, mut end] = style.blend.ends(from.0.color, to.0.color);
            let reached = Vec3::from(knots[knots.len() - 1].coordinates);
            if style.blend.has_hue() {
                let laps = ((reached.z - start.z) / std::f32::consts::TAU).round();
                start.z += laps * std::f32::consts::TAU;
                end.z += laps * std::f32::consts::TAU;
            }
            if knots.len() == 1 {
                knots[0] = knot(from, start);
            } else if style.easing != Easing::Stepped && !start.abs_diff_eq(reached, 1e-4) {
                knots.push(knot((from.0, false), start));
            }
            knots.push(knot(to, end));
        }
        Some(Self { knots, style })
    }

    pub fn knots(&self) -> &[Knot] {
        &self.knots
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// The color at any `t`, unclipped.
    pub fn at(&self, t: f32) -> Color {
        self.within(if self.style.looping { t - t.floor() } else { t.clamp(0.0, 1.0) })
    }

    /// The same without wrapping or clamping, so that 1 is the end of a loop and not its start.
    pub fn within(&self, t: f32) -> Color {
        let next = self.knots.partition_point(|knot| knot.position <= t);
        let from = self.knots[next.saturating_sub(1)];
        let Some(to) = self.knots.get(next).filter(|_| next > 0) else {
            return self.held(from);
        };
        let share = (t - from.position) / (to.position - from.position);
        let share = match self.style.easing {
            Easing::Linear => share,
            Easing::Smooth => share * share * (3.0 - 2.0 * share),
            Easing::Stepped => 0.0,
        };
        if share == 0.0 {
            return self.held(from);
        }
        // Premultiplying, blending and dividing again comes to a share that leans to the more opaque.
        let leaning =
            from.opacity_ratio(to).map_or(share, |ratio| share / (ratio + share * (1.0 - ratio)));
        let shares =
            Vec3::new(leaning, leaning, if self.style.blend.has_hue() { share } else { leaning });
        let (start, end) = (Vec3::from(from.coordinates), Vec3::from(to.coordinates));
        let alpha = from.color.alpha() + share * (to.color.alpha() - from.color.alpha());
        self.style.blend.color(start + shares * (end - start)).with_alpha(alpha)
    }

    /// The color at a knot: exactly its stop's, unless that is transparent and borrows one.
    fn held(&self, knot: Knot) -> Color {
        if knot.color.alpha() > 0.0 || self.style.easing == Easing::Stepped {
            return knot.color;
        }
        self.style.blend.color(knot.coordinates.into()).with_alpha(0.0)
    }

    /// `count` evenly spaced colors. A loop leaves out its end, which is its start.
    pub fn steps(&self, count: usize) -> Vec<Color> {
        // The nudge keeps a step that falls on an edge on the far side of it.
        let nudge = if self.style.easing == Easing::Stepped { 1e-5 } else { 0.0 };
        let position = |index| (self.style.even_position(index, count) * 1e6).round() / 1e6 + nudge;
        (0..count).map(|index| self.within(position(index))).collect()
    }

    /// The ramp at `intervals` even steps, at each stop, and just before each hard edge, in order.
    pub fn samples(&self, intervals: u16) -> Vec<Stop> {
        let mut positions: Vec<_> =
            (0..=intervals).map(|at| f32::from(at) / f32::from(intervals)).collect();
        for [before, knot] in self.knots.array_windows() {
            let is_edge = self.style.easing == Easing::Stepped || before.position == knot.position;
            positions.push(knot.position);
            positions.extend(is_edge.then_some(knot.position - 1e-5));
        }
        positions.push(self.knots[0].position);
        positions.retain(|position| (0.0..=1.0).contains(position));
        positions.sort_by(f32::total_cmp);
        positions.dedup();
        positions
            .into_iter()
            .map(|position| Stop { position, color: self.within(position) })
            .collect()
    }
}
