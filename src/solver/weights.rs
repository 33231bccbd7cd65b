//! Counts of layouts by their number of mines, kept within the range of `f64`.
//!
//! A positive count is never rounded to zero, so zero always means that no layout exists.

use std::sync::LazyLock;

use crate::game::Size;

/// The least positive weight, against a greatest of 1. The product of three still fits `f64`.
const FLOOR: f64 = 1e-100;

/// Scales the greatest weight to 1, and returns what it was.
pub(super) fn normalize(weights: &mut [f64]) -> f64 {
    let greatest = weights.iter().fold(
        0.0,
        |most, &weight| if weight > most { weight } else { most },
    );
    let factor = 1.0 / greatest;
    for weight in weights {
        let scaled = *weight * factor;
        let kept = if scaled > FLOOR { scaled } else { FLOOR };
        *weight = if *weight > 0.0 { kept } else { 0.0 };
    }
    greatest
}

pub(super) fn add_scaled(target: &mut [f64], source: &[f64], factor: f64) {
    for (sum, weight) in target.iter_mut().zip(source) {
        *sum += weight * factor;
    }
}

pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// An index, each as likely as its weight says. `random` is uniform from 0 to 1.
pub fn pick(weights: impl Iterator<Item = f64> + Clone, random: f64) -> usize {
    let mut left = random * weights.clone().sum::<f64>();
    let mut picked = 0;
    for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        (picked, left) = (index, left - weight);
        if left < 0.0 {
            break;
        }
    }
    picked
}

/// The chance of a mine, which is 0 or 1 only if the other case has no layout.
pub(super) fn chance(mined: f64, safe: f64) -> f64 {
    if mined == 0.0 {
        0.0
    } else if safe == 0.0 {
        1.0
    } else {
        (mined / (mined + safe)).clamp(f64::EPSILON, 1.0 - f64::EPSILON)
    }
}

pub(super) fn ln_choose(cells: usize, mines: usize) -> f64 {
    static LN_FACTORIALS: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let sums = (0..=Size::MAX_SIDE.pow(2)).scan(0.0, |sum, n| {
            *sum += (n.max(1) as f64).ln();
            Some(*sum)
        });
        sums.collect()
    });
    LN_FACTORIALS[cells] - LN_FACTORIALS[mines] - LN_FACTORIALS[cells - mines]
}

/// `weights[i] * exp(ln_scale)` is the weight of the layouts with `least + i` mines.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub(super) least: usize,
    pub(super) weights: Vec<f64>,
    pub(super) ln_scale: f64,
}

impl Tally {
    pub(super) fn new(least: usize, mut weights: Vec<f64>, ln_scale: f64) -> Self {
        let ln_scale = ln_scale + normalize(&mut weights).ln();
        Self {
            least,
            weights,
            ln_scale,
        }
    }

    /// The one layout of no cells.
    pub(super) fn nothing() -> Self {
        Self::new(0, vec![1.0], 0.0)
    }

    /// The layouts of two independent parts together.
    pub(super) fn times(&self, other: &Self) -> Self {
        let mut weights = vec![0.0; self.weights.len() + other.weights.len() - 1];
        for (shift, &factor) in other.weights.iter().enumerate() {
            add_scaled(&mut weights[shift..], &self.weights, factor);
        }
        Self::new(
            self.least + other.least,
            weights,
            self.ln_scale + other.ln_scale,
        )
    }

    /// The mean and the variance of the number of mines.
    pub(super) fn moments(&self) -> (f64, f64) {
        let (mut total, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for (extra, &weight) in self.weights.iter().enumerate() {
            total += weight;
            sum += weight * extra as f64;
            squares += weight * (extra * extra) as f64;
        }
        let mean = sum / total;
        (self.least as f64 + mean, squares / total - mean * mean)
    }
}
