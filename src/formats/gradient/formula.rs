//! A polynomial or a cosine of `t` in three channels, with the arithmetic that keeps it one.

use glam::Vec3;

const MAX_DEGREE: usize = 16;

#[derive(Clone, Debug)]
pub enum Formula {
    /// The coefficients of the rising powers of `t`, in 64 bits since they cancel.
    Polynomial(Vec<glam::DVec3>),
    /// `a + b·cos(c·t + d)`, in radians.
    Wave([Vec3; 4]),
}

use Formula::{Polynomial, Wave};

impl Formula {
    pub fn at(&self, t: f32) -> Vec3 {
        match self {
            Polynomial(terms) => terms
                .iter()
                .rev()
                .fold(glam::DVec3::ZERO, |sum, term| sum * f64::from(t) + *term)
                .as_vec3(),
            Wave([a, b, c, d]) => a + b * (c * t + d).map(f32::cos),
        }
    }

    pub fn of(value: Vec3) -> Self {
        Polynomial(vec![value.as_dvec3()])
    }

    pub fn constant(&self) -> Option<Vec3> {
        matches!(self, Polynomial(terms) if terms.len() == 1).then(|| self.at(0.0))
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        Some(match (self, other) {
            (Polynomial(one), Polynomial(other)) => {
                let term =
                    |terms: &[glam::DVec3], at: usize| terms.get(at).copied().unwrap_or_default();
                Polynomial(
                    (0..one.len().max(other.len()))
                        .map(|at| term(&one, at) + term(&other, at))
                        .collect(),
                )
            }
            (Wave([a, b, c, d]), level) | (level, Wave([a, b, c, d])) => {
                Wave([a + level.constant()?, b, c, d])
            }
        })
    }

    pub fn times(self, other: Self) -> Option<Self> {
        Some(match (self, other) {
            (Polynomial(one), Polynomial(other)) => {
                let mut terms = vec![
                    glam::DVec3::ZERO;
                    Some(one.len() + other.len() - 1)
                        .filter(|&count| count <= MAX_DEGREE)?
                ];
                for (power, factor) in one.iter().enumerate() {
                    terms[power..]
                        .iter_mut()
                        .zip(&other)
                        .for_each(|(sum, term)| *sum += factor * term);
                }
                Polynomial(terms)
            }
            (Wave([a, b, c, d]), scale) | (scale, Wave([a, b, c, d])) => {
                let scale = scale.constant()?;
                Wave([a * scale, b * scale, c, d])
            }
        })
    }

    /// Whether it changes, differs between channels, and stays about where colors are.
    pub fn is_colorful(&self) -> bool {
        let values: Vec<_> = (0..=16).map(|step| self.at(step as f32 / 16.0)).collect();
        let is_curved = !matches!(self, Polynomial(terms) if terms.len() < 3);
        let mean = values.iter().sum::<Vec3>().element_sum() / (3 * values.len()) as f32;
        is_curved
            && (0.1..=1.1).contains(&mean)
            && values.iter().all(|value| value.min_element() > -2.0 && value.max_element() < 3.0)
            && values.iter().any(|value| value.max_element() - value.min_element() > 0.02)
    }
}
