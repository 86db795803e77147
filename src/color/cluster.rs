//! The few colors that best stand for many, by clustering in Oklab.

use glam::Vec3;

use super::Color;

/// Rounds of refinement. More gain under a percent.
const ROUNDS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Weighted {
    pub lab: Vec3,
    pub weight: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Center {
    pub lab: Vec3,
    /// The position of the cluster's point that is nearest to it.
    pub nearest: usize,
    pub weight: f32,
}

/// Up to `count` centers with a low mean distance to the points, the heaviest first. The same
/// points always give the same centers.
pub fn cluster(points: &[Weighted], count: usize) -> Vec<Center> {
    let mut labs = seeds(points, count);
    for _ in 0..ROUNDS {
        // Weighing each point down by its distance (Weiszfeld) leads to the cluster's median, which
        // lowers the mean error further than the mean would, and is pulled less by stray colors.
        let mut sums = vec![(Vec3::ZERO, 0.0); labs.len()];
        for point in points {
            let (owner, distance) = nearest(&labs, point.lab);
            let pull = point.weight / distance.max(0.005);
            sums[owner] = (sums[owner].0 + point.lab * pull, sums[owner].1 + pull);
        }
        labs = sums.into_iter().filter(|sum| sum.1 > 0.0).map(|(sum, pull)| sum / pull).collect();
    }

    let mut centers: Vec<_> =
        labs.iter().map(|&lab| (Center { lab, nearest: 0, weight: 0.0 }, f32::MAX)).collect();
    for (index, point) in points.iter().enumerate() {
        let (owner, distance) = nearest(&labs, point.lab);
        let (center, least) = &mut centers[owner];
        center.weight += point.weight;
        if distance < *least {
            (center.nearest, *least) = (index, distance);
        }
    }
    let mut centers: Vec<_> = centers
        .into_iter()
        .map(|(center, _)| center)
        .filter(|center| center.weight > 0.0)
        .collect();
    centers.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    centers
}

/// The positions of up to `count` of `colors` that best stand for them all, in their own order.
pub fn representatives(colors: &[Color], count: usize) -> Vec<usize> {
    let points: Vec<_> =
        colors.iter().map(|color| Weighted { lab: color.oklab(), weight: 1.0 }).collect();
    let mut positions: Vec<_> =
        cluster(&points, count).iter().map(|center| center.nearest).collect();
    positions.sort_unstable();
    positions
}

fn nearest(centers: &[Vec3], lab: Vec3) -> (usize, f32) {
    let mut best = (0, f32::MAX);
    for (index, center) in centers.iter().enumerate() {
        let squared = center.distance_squared(lab);
        if squared < best.1 {
            best = (index, squared);
        }
    }
    (best.0, best.1.sqrt())
}

/// Splits the most scattered group across its widest axis, until there are `count` groups.
fn seeds(points: &[Weighted], count: usize) -> Vec<Vec3> {
    let mut groups: Vec<_> = Group::new(points.to_vec()).into_iter().collect();
    while groups.len() < count {
        let Some(worst) = (0..groups.len())
            .max_by(|&one, &other| groups[one].scatter().total_cmp(&groups[other].scatter()))
        else {
            break;
        };
        let Group { points, mean, spread, .. } = &groups[worst];
        let axis = spread.max_position();
        let (low, high) = points.iter().partition(|point| point.lab[axis] < mean[axis]);
        match (Group::new(low), Group::new(high)) {
            (Some(low), Some(high)) => drop(groups.splice(worst..=worst, [low, high])),
            _ => break,
        }
    }
    groups.iter().map(|group| group.mean).collect()
}

struct Group {
    points: Vec<Weighted>,
    weight: f32,
    mean: Vec3,
    /// The variance along each axis.
    spread: Vec3,
}

impl Group {
    fn new(points: Vec<Weighted>) -> Option<Self> {
        let weight: f32 = points.iter().map(|point| point.weight).sum();
        let mean = points.iter().map(|point| point.lab * point.weight).sum::<Vec3>() / weight;
        let spread = points
            .iter()
            .map(|point| (point.lab - mean) * (point.lab - mean) * point.weight)
            .sum::<Vec3>()
            / weight;
        (weight > 0.0).then_some(Self { points, weight, mean, spread })
    }

    /// About the sum of its points' distances to the mean.
    fn scatter(&self) -> f32 {
        self.weight * self.spread.element_sum().sqrt()
    }
}
