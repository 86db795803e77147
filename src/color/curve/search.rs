//! Finds the best curve of a form.

use nalgebra::{DMatrix, DVector};

use super::family::Family;
use super::minimax::{Problem, Trial};
use super::{Deviation, Fit, Form, encoded};
use crate::color::{Blend, Easing, Ramp, Space};

/// Under this CIEDE2000, two colors look the same.
const SAME: f32 = 1.0;
/// No fit has been seen to cut the worst error of least squares by more than this.
const MOST_GAIN: f32 = 4.0;

/// `None` where the exact form is the one to write.
pub fn fit(ramp: &Ramp, form: Form, space: Space) -> Option<Fit> {
    let looping = ramp.style().looping;
    let polynomial = |degree: u8| Family::Polynomial {
        degree: degree.clamp(*Form::DEGREES.start(), *Form::DEGREES.end()).into(),
        looping,
    };
    match form {
        Form::Exact => None,
        Form::Cosine => Search::new(Family::Cosine { looping }, ramp, space).finish(f32::INFINITY),
        Form::Polynomial(degree) => {
            Search::new(polynomial(degree), ramp, space).finish(f32::INFINITY)
        }
        Form::Shortest => {
            let mut families: Vec<_> = Form::DEGREES.map(polynomial).collect();
            families.insert(3, Family::Cosine { looping });
            families.retain(|family| 3 * family.parameters() < exact_constants(ramp));
            families.into_iter().find_map(|family| Search::new(family, ramp, space).finish(SAME))
        }
    }
}

/// About how many constants the exact form has: four for a stop, and those that leave Oklab.
fn exact_constants(ramp: &Ramp) -> usize {
    let style = ramp.style();
    let is_rgb =
        matches!(style.blend, Blend::Linear | Blend::Srgb) || style.easing == Easing::Stepped;
    let count = ramp.knots().len();
    4 * count - 1 + if is_rgb || count == 1 { 0 } else { 15 }
}

struct Search<'a> {
    family: Family,
    ramp: &'a Ramp,
    space: Space,
    problem: Problem,
    /// For each channel, the parameters to start from, those of least squares first.
    starts: [Vec<DVector<f64>>; 3],
}

impl<'a> Search<'a> {
    fn new(family: Family, ramp: &'a Ramp, space: Space) -> Self {
        let ts = (0..=255).map(|step| step as f32 / 255.0);
        let xs: Vec<_> = ts.clone().map(|t| f64::from(t) * 2.0 - 1.0).collect();
        let channels = ts.flat_map(|t| encoded(ramp.within(t), space).to_array().map(f64::from));
        let values = DMatrix::from_row_iterator(xs.len(), 3, channels);
        let starts = family.least_squares(&xs, &values, (ramp.knots().len() / 2 + 1).clamp(4, 8));
        Self { family, ramp, space, problem: Problem::new(family, ramp, space), starts }
    }

    /// The best fit, if its worst CIEDE2000 is under `limit`.
    fn finish(mut self, limit: f32) -> Option<Fit> {
        let plain = self.start([0; 3]);
        let (difference, gap) = self.problem.worst(&plain);
        if difference > limit * MOST_GAIN {
            return None;
        }
        // Minding CIEDE2000 alone would let a channel that the eye forgives stray far. So both
        // count, each as a share of what least squares leaves.
        self.problem.channel_weight = difference / gap.max(1e-4);
        let mut best = self.most_promising();
        for power in [16, 48, 160] {
            best = self.problem.descend(best, power, 10);
            // The later rounds gain a few tenths at most.
            if self.problem.worst(&best).0 > limit * 1.3 {
                return None;
            }
        }
        // The search sees only some places, so the whole ramp has the last word.
        let [plain, best] = [plain, best].map(|trial| self.measured(&trial));
        let is_better =
            best.error.worst <= plain.error.worst && best.error.codes <= plain.error.codes;
        Some(if is_better { best } else { plain }).filter(|fit| fit.error.worst < limit)
    }

    /// A cosine has a local best at each of several frequencies. This tries the runners-up of each
    /// channel in turn, with a few steps for each.
    fn most_promising(&self) -> Trial {
        let explore = |choice| self.problem.descend(self.start(choice), 6, 3);
        let (mut choice, mut best) = ([0; 3], explore([0; 3]));
        for channel in 0..3 {
            for rank in 1..self.starts[channel].len().min(3) {
                let mut other = choice;
                other[channel] = rank;
                let trial = explore(other);
                if self.problem.norm(&trial, 24) < self.problem.norm(&best, 24) {
                    (choice, best) = (other, trial);
                }
            }
        }
        best
    }

    fn start(&self, choice: [usize; 3]) -> Trial {
        let parameters =
            self.starts.iter().zip(choice).flat_map(|(starts, rank)| starts[rank].iter().copied());
        self.problem.try_out(DVector::from_iterator(3 * self.family.parameters(), parameters))
    }

    fn measured(&self, trial: &Trial) -> Fit {
        let curve = self.family.curve(trial.parameters.as_slice());
        Fit { error: Deviation::of(&|t| curve.color(t, self.space), self.ramp, self.space), curve }
    }
}
