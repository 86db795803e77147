//! The two kinds of curve, in the terms that are best for fitting: each channel has a few
//! parameters, and the variable `x` runs from -1 to 1.

use std::f64::consts::{PI, TAU};

use nalgebra::{DMatrix, DVector};

use super::Curve;

/// The most parameters that a channel has.
pub const MOST: usize = 13;
/// In cycles. Any slower, and the coefficients grow large for no gain.
const SLOWEST: f64 = 0.1;

/// A loop keeps to the curves that end where they start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// A level, a cosine's and a sine's amplitude, and their cycles.
    Cosine { looping: bool },
    /// A weight for each Chebyshev polynomial.
    Polynomial { degree: usize, looping: bool },
}

impl Family {
    pub fn parameters(self) -> usize {
        match self {
            Self::Cosine { .. } => 4,
            Self::Polynomial { degree, .. } => degree + 1,
        }
    }

    /// One channel's value at `x`, and its derivative by each parameter.
    pub fn evaluate(self, parameters: &[f64], x: f64) -> (f64, [f64; MOST]) {
        let mut slopes = [0.0; MOST];
        match self {
            Self::Cosine { looping } => {
                let cycles = parameters[3].max(SLOWEST);
                let (sin, cos) = (PI * cycles * x).sin_cos();
                let is_free = !looping && parameters[3] >= SLOWEST;
                let turning = if is_free {
                    PI * x * (parameters[2] * cos - parameters[1] * sin)
                } else {
                    0.0
                };
                slopes[..4].copy_from_slice(&[1.0, cos, sin, turning]);
                (parameters[0] + parameters[1] * cos + parameters[2] * sin, slopes)
            }
            Self::Polynomial { degree, looping } => {
                let (mut before, mut current) = (x, 1.0);
                for (order, slope) in slopes[..=degree].iter_mut().enumerate() {
                    *slope = if looping && order % 2 == 1 { current - x } else { current };
                    (before, current) = (current, 2.0 * x * current - before);
                }
                (parameters.iter().zip(slopes).map(|(weight, slope)| weight * slope).sum(), slopes)
            }
        }
    }

    /// For each channel, its least-squares parameters at each local best, the best first.
    /// `values` has a row for each of `xs` and a column for each channel.
    pub fn least_squares(
        self,
        xs: &[f64],
        values: &DMatrix<f64>,
        most_cycles: usize,
    ) -> [Vec<DVector<f64>>; 3] {
        let solve = |template: &[f64], linear: usize| {
            let mut basis = DMatrix::zeros(xs.len(), linear);
            for (row, &x) in xs.iter().enumerate() {
                basis.row_mut(row).copy_from_slice(&self.evaluate(template, x).1[..linear]);
            }
            // The ridge gives a term that does nothing, as a loop's first power, a weight of 0.
            let normal = basis.tr_mul(&basis) + DMatrix::identity(linear, linear) * 1e-9;
            let projected = basis.tr_mul(values);
            let weights = normal.cholesky().expect("the ridge makes it definite").solve(&projected);
            [0, 1, 2].map(|channel| {
                let mut parameters = DVector::from_column_slice(template);
                parameters.rows_mut(0, linear).copy_from(&weights.column(channel));
                (weights.column(channel).dot(&projected.column(channel)), parameters)
            })
        };
        let tries: Vec<_> = match self {
            Self::Polynomial { degree, .. } => vec![solve(&[0.0; MOST][..=degree], degree + 1)],
            Self::Cosine { looping } => {
                let (first, per_cycle) = if looping { (1, 1) } else { (2, 20) };
                let cycles =
                    (first..=most_cycles * per_cycle).map(|step| step as f64 / per_cycle as f64);
                cycles.map(|cycles| solve(&[0.0, 0.0, 0.0, cycles], 3)).collect()
            }
        };
        [0, 1, 2].map(|channel| {
            let explained = |at: usize| tries.get(at).map_or(f64::MIN, |tried| tried[channel].0);
            let is_peak =
                |&at: &usize| explained(at) >= explained(at.wrapping_sub(1)).max(explained(at + 1));
            let mut peaks: Vec<_> = (0..tries.len()).filter(is_peak).collect();
            peaks.sort_by(|&one, &other| explained(other).total_cmp(&explained(one)));
            peaks.into_iter().map(|at| tries[at][channel].1.clone()).collect()
        })
    }

    /// The curve of all three channels' parameters, rounded as it is written.
    pub fn curve(self, parameters: &[f64]) -> Curve {
        let channels: Vec<_> =
            parameters.chunks(self.parameters()).map(|own| self.coefficients(own)).collect();
        let scale = 10_f64.powi(Curve::DECIMALS as i32);
        let term = |at: usize| {
            [0, 1, 2].map(|channel| ((channels[channel][at] * scale).round() / scale) as f32)
        };
        match self {
            Self::Cosine { .. } => Curve::Cosine([0, 1, 2, 3].map(term)),
            Self::Polynomial { degree, .. } => Curve::Polynomial((0..=degree).map(term).collect()),
        }
    }

    fn coefficients(self, parameters: &[f64]) -> [f64; MOST] {
        let mut sum = [0.0; MOST];
        match self {
            Self::Cosine { .. } => {
                let (cos, sin, cycles) = (parameters[1], parameters[2], parameters[3].max(SLOWEST));
                let phase = (-cycles / 2.0 - sin.atan2(cos) / TAU).rem_euclid(1.0);
                sum[..4].copy_from_slice(&[parameters[0], cos.hypot(sin), cycles, phase]);
            }
            Self::Polynomial { looping, .. } => {
                let power = |order: usize| std::array::from_fn(|at| f64::from(at == order));
                let (mut before, mut current): ([f64; MOST], [f64; MOST]) = (power(1), power(0));
                for (order, weight) in parameters.iter().enumerate() {
                    sum.iter_mut().zip(current).for_each(|(sum, term)| *sum += weight * term);
                    sum[1] -= if looping && order % 2 == 1 { *weight } else { 0.0 };
                    let raised =
                        |at: usize| at.checked_sub(1).map_or(0.0, |below| 2.0 * current[below]);
                    (before, current) =
                        (current, std::array::from_fn(|at| raised(at) - before[at]));
                }
            }
        }
        sum
    }
}
