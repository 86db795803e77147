//! How many pixels a moving picture can afford.

/// Each has half the pixels of the one before.
const SCALES: [f32; 5] = [1.0, 0.71, 0.5, 0.35, 0.25];
/// In milliseconds. A quick frame would still not be slow with twice the pixels.
const SLOW: f32 = 48.0;
const QUICK: f32 = 22.0;
/// How many such frames in a row change the scale.
const SLOW_RUN: i32 = 3;
const QUICK_RUN: i32 = 45;

#[derive(Default)]
pub struct Pace {
    level: usize,
    /// Slow frames in a row, or below zero quick ones.
    run: i32,
    latest: f32,
}

impl Pace {
    /// The share of the full width and height to draw at.
    pub fn scale(&self) -> f32 {
        SCALES[self.level]
    }

    /// The milliseconds to leave a struggling GPU idle. One in software takes the page's own cores.
    pub fn rest(&self) -> f32 {
        if self.latest > QUICK && self.level > 0 { self.latest.min(100.0) } else { 0.0 }
    }

    /// Takes in how long the GPU took over a frame at the present scale.
    pub fn record(&mut self, milliseconds: f32) {
        self.latest = milliseconds;
        self.run = match milliseconds {
            SLOW.. => self.run.max(0) + 1,
            ..QUICK => self.run.min(0) - 1,
            _ => 0,
        };
        if self.run >= SLOW_RUN {
            (self.level, self.run) = ((self.level + 1).min(SCALES.len() - 1), 0);
        } else if -self.run >= QUICK_RUN {
            (self.level, self.run) = (self.level.saturating_sub(1), 0);
        }
    }
}
