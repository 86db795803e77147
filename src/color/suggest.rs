//! New colors that suit the ones that are kept.

use fastrand::Rng;

use super::perceptual::edge_chroma;
use super::{Color, Gamut, Harmony};

/// Candidates tried for each color before the most distinct one is taken.
const TRIES: usize = 60;
/// The distance in Oklab at which a candidate is distinct enough to stop looking.
const DISTINCT: f32 = 0.13;

/// `count` sRGB colors from a random harmony of a kept color, with about the kept colors' chroma,
/// each far from all the others.
pub fn suggest(kept: &[Color], count: usize, rng: &mut Rng) -> Vec<Color> {
    let hued: Vec<_> = kept.iter().map(|color| color.oklch()).filter(|lch| lch[1] > 0.03).collect();
    let (chroma, hue) = match rng.choice(&hued) {
        Some(&[_, _, hue]) => (hued.iter().map(|lch| lch[1]).sum::<f32>() / hued.len() as f32, hue),
        None => (between(0.08, 0.18, rng), between(0.0, 360.0, rng)),
    };
    let harmonies: Vec<_> = Harmony::ALL.into_iter().filter(|each| !each.is_tonal()).collect();
    let harmony = harmonies[rng.usize(..harmonies.len())];
    let mut hues = vec![hue];
    hues.extend(harmony.roles().map(|role| hue + role.turn + role.spreads * harmony.spread()));
    hues.extend(hued.iter().map(|lch| lch[2]));

    let mut colors = kept.to_vec();
    for _ in 0..count {
        let mut best = (Color::BLACK, -1.0);
        for attempt in 0..TRIES {
            // The longer the harmony has no room, the further a candidate may stray from it.
            let freedom = attempt as f32 / TRIES as f32;
            let color = candidate(hues[rng.usize(..hues.len())], chroma, freedom, rng);
            let gap = colors.iter().map(|other| other.distance(color)).fold(f32::MAX, f32::min);
            if gap > best.1 {
                best = (color, gap);
            }
            if gap >= DISTINCT {
                break;
            }
        }
        colors.push(best.0);
    }
    colors.split_off(kept.len())
}

fn candidate(hue: f32, chroma: f32, freedom: f32, rng: &mut Rng) -> Color {
    let hue = hue + between(-1.0, 1.0, rng) * (8.0 + 30.0 * freedom);
    let lightness = between(0.34 - 0.1 * freedom, 0.94, rng);
    let chroma = chroma * between(0.65 - 0.5 * freedom, 1.25 + 0.3 * freedom, rng);
    let chroma = chroma.min(0.95 * edge_chroma(Gamut::Srgb, lightness, hue));
    // Nobody chose the digits beyond the hex, so let the hex tell the whole color.
    Color::from_codes(Color::from_oklch([lightness, chroma, hue]).codes())
}

fn between(low: f32, high: f32, rng: &mut Rng) -> f32 {
    low + (high - low) * rng.f32()
}
