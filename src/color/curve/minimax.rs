//! Lowers a curve's worst error.
//!
//! The worst of many errors is the limit of their p-norm, which is smooth. So damped Newton steps
//! lower that norm, for ever higher p.

use glam::Vec3;
use nalgebra::{DMatrix, DVector};

use super::family::Family;
use super::{decoded, encoded};
use crate::color::{Lab, Ramp, Space};

/// An error that weighs less than this in the norm is left out of a step.
const NEGLIGIBLE: f32 = 1e-3;
/// The step of a finite difference, in encoded channels.
const NUDGE: f32 = 1e-3;

pub struct Problem {
    family: Family,
    space: Space,
    targets: Vec<Target>,
    /// What a difference of 1 in an encoded channel counts for, beside CIEDE2000.
    pub channel_weight: f32,
}

struct Target {
    x: f64,
    channels: Vec3,
    lab: Lab,
}

/// Parameters, and what the curve then gives at each target: its channels and their CIEDE2000.
#[derive(Clone)]
pub struct Trial {
    pub parameters: DVector<f64>,
    results: Vec<(Vec3, f32)>,
}

impl Problem {
    pub fn new(family: Family, ramp: &Ramp, space: Space) -> Self {
        let target = |sample: crate::color::Stop| Target {
            x: f64::from(sample.position) * 2.0 - 1.0,
            channels: encoded(sample.color, space),
            lab: sample.color.clipped_in(space).lab(),
        };
        Self {
            family,
            space,
            targets: ramp.samples(128).into_iter().map(target).collect(),
            channel_weight: 0.0,
        }
    }

    pub fn try_out(&self, parameters: DVector<f64>) -> Trial {
        let result = |target: &Target| {
            let channels =
                Vec3::from(self.evaluate(&parameters, target).map(|(value, _)| value as f32));
            (channels, self.difference(channels, target))
        };
        Trial { results: self.targets.iter().map(result).collect(), parameters }
    }

    /// The worst CIEDE2000, and the worst difference in a channel.
    pub fn worst(&self, trial: &Trial) -> (f32, f32) {
        let each = self.targets.iter().zip(&trial.results);
        each.fold((0.0, 0.0), |worst, (target, &(channels, difference))| {
            (
                worst.0.max(difference),
                worst.1.max((channels.saturate() - target.channels).abs().max_element()),
            )
        })
    }

    /// The `power`-norm of all the errors.
    pub fn norm(&self, trial: &Trial, power: i32) -> f32 {
        let (difference, gap) = self.worst(trial);
        let worst = difference.max(gap * self.channel_weight).max(f32::MIN_POSITIVE);
        let share = |(target, &(channels, difference)): (&Target, &(Vec3, f32))| {
            let gaps = (channels.saturate() - target.channels).abs() * self.channel_weight;
            gaps.extend(difference)
                .to_array()
                .map(|error| (error / worst).powi(power))
                .iter()
                .sum::<f32>()
        };
        worst
            * self
                .targets
                .iter()
                .zip(&trial.results)
                .map(share)
                .sum::<f32>()
                .powf(1.0 / power as f32)
    }

    /// Takes up to `steps` steps down the `power`-norm.
    pub fn descend(&self, mut trial: Trial, power: i32, steps: usize) -> Trial {
        let mut damping = 1e-3;
        let mut norm = self.norm(&trial, power);
        for _ in 0..steps {
            let (gradient, hessian) = self.derivatives(&trial, norm, power);
            let floor = hessian.diagonal().mean() * 1e-2 + 1e-12;
            let better = (0..5).find_map(|_| {
                let mut damped = hessian.clone();
                damped.set_diagonal(
                    &hessian.diagonal().map(|entry| entry + damping * (entry + floor)),
                );
                damping *= 6.0;
                let next = self.try_out(&trial.parameters - damped.cholesky()?.solve(&gradient));
                Some((self.norm(&next, power), next)).filter(|(next, _)| *next < norm)
            });
            let Some((lower, next)) = better else { break };
            let has_settled = lower > norm * 0.999;
            (trial, norm, damping) = (next, lower, damping / 24.0);
            if has_settled {
                break;
            }
        }
        trial
    }

    /// The gradient of the sum of the errors' powers, and an estimate of its Hessian, in one scale.
    fn derivatives(&self, trial: &Trial, norm: f32, power: i32) -> (DVector<f64>, DMatrix<f64>) {
        let (count, size) = (self.family.parameters(), trial.parameters.len());
        let (mut gradient, mut hessian) = (DVector::zeros(size), DMatrix::zeros(size, size));
        let mut row = DVector::zeros(size);
        for (target, &(channels, difference)) in self.targets.iter().zip(&trial.results) {
            let slopes = self.evaluate(&trial.parameters, target).map(|(_, slopes)| slopes);
            let weight = |error: f32| {
                Some((error / norm).powi(power - 2)).filter(|&weight| weight > NEGLIGIBLE)
            };
            // `toward` is the error's gradient by channel. `curvature` scales its square.
            let mut add = |error: f32, toward: Vec3, weight: f32, curvature: f32| {
                for (at, entry) in row.iter_mut().enumerate() {
                    *entry = f64::from(toward[at / count]) * slopes[at / count][at % count];
                }
                gradient.axpy(f64::from(weight * error), &row, 1.0);
                hessian.syger(f64::from(weight * curvature), &row, &row, 1.0);
            };
            if let Some(weight) = weight(difference) {
                let toward = self.steepest(channels, difference, target);
                add(difference, toward, weight, power as f32 - 1.0);
                // A distance also curves across its gradient.
                Vec3::AXES.iter().for_each(|&axis| add(0.0, axis * toward.length(), weight, 0.3));
            }
            let gaps = (channels.saturate() - target.channels) * self.channel_weight;
            for (gap, axis) in gaps.to_array().into_iter().zip(Vec3::AXES) {
                if let Some(weight) = weight(gap.abs()) {
                    add(gap, axis * self.channel_weight, weight, power as f32 - 1.0);
                }
            }
        }
        (gradient, hessian)
    }

    /// The gradient of CIEDE2000 by channel. A clamped channel is only ever drawn back in.
    fn steepest(&self, channels: Vec3, difference: f32, target: &Target) -> Vec3 {
        let clamped = channels.saturate();
        Vec3::from([0, 1, 2].map(|at| {
            let inward = if clamped[at] > 0.5 { -NUDGE } else { NUDGE };
            let change = self.difference(clamped + Vec3::AXES[at] * inward, target) - difference;
            if clamped[at] != channels[at] && change > 0.0 { 0.0 } else { change / inward }
        }))
    }

    fn evaluate(
        &self,
        parameters: &DVector<f64>,
        target: &Target,
    ) -> [(f64, [f64; super::family::MOST]); 3] {
        let count = self.family.parameters();
        [0, 1, 2].map(|channel| {
            self.family.evaluate(&parameters.as_slice()[channel * count..][..count], target.x)
        })
    }

    fn difference(&self, channels: Vec3, target: &Target) -> f32 {
        decoded(channels, self.space).lab().difference(target.lab)
    }
}
