//! Counts a sweep's paths by their mines going forward, and finds each group's odds going back.

use std::ops::Range;

use super::budget::Budget;
use super::error::SolveError;
use super::sweep::{Edge, Layer, Sweep};
use super::weights::{Tally, add_scaled, chance, dot, normalize, pick};

const STEPS_PER_WEIGHT: u64 = 32;
/// Weights are rescaled once they may have grown or shrunk by this factor.
const MOST_DRIFT: f64 = 1e20;

/// More weights than this are cheaper to work out twice than to keep.
const MOST_IDLE_WEIGHTS: usize = 1 << 20;

/// Where a state's weights are: one for each number of mines from `least` up to `end`.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: u32,
    least: u16,
    end: u16,
}

impl Span {
    fn len(self) -> usize {
        usize::from(self.end - self.least)
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }

    /// Where the weights of `from` land in this span after `mines` more.
    fn landing(self, from: Self, mines: usize) -> usize {
        self.start as usize + usize::from(from.least) + mines - usize::from(self.least)
    }
}

#[derive(Debug)]
pub(super) struct Counts {
    sweep: Sweep,
    spans: Vec<Span>,
    weights: Vec<f64>,
    /// Every mine multiplies a weight by this, so that the likely totals are the heavy ones.
    tilt: f64,
}

impl Counts {
    /// `None` if the weights are past the budget.
    pub(super) fn new(sweep: Sweep, budget: &mut Budget) -> Result<Option<Self>, SolveError> {
        let unreached = Span {
            start: 0,
            least: u16::MAX,
            end: 0,
        };
        let mut spans = vec![unreached; sweep.state_count()];
        (spans[0].least, spans[0].end) = (0, 1);
        for edge in &sweep.edges {
            let (from, mines) = (spans[edge.from()], edge.mines() as u16);
            let to = &mut spans[edge.to()];
            to.least = to.least.min(from.least + mines);
            to.end = to.end.max(from.end + mines);
        }
        let mut length = 0;
        for span in &mut spans {
            span.start = length as u32;
            length += span.len();
        }
        let steps = length as u64 * STEPS_PER_WEIGHT;
        if steps > budget.left() || !budget.spend(steps)? {
            return Ok(None);
        }
        Ok(Some(Self {
            sweep,
            spans,
            weights: Vec::with_capacity(length),
            tilt: 1.0,
        }))
    }

    fn range(&self, states: &Range<usize>) -> Range<usize> {
        self.spans[states.start].range().start..self.spans[states.end - 1].range().end
    }

    /// The weight of each number of mines in a layer's group, and how far that can move a weight.
    fn factors(&self, layer: &Layer) -> ([f64; 9], f64) {
        let mut factors = [0.0; 9];
        factors[0] = 1.0;
        for mines in 1..=layer.size {
            let ways = (layer.size + 1 - mines) as f64 / mines as f64;
            factors[mines] = factors[mines - 1] * ways * self.tilt;
        }
        let drift = factors.iter().sum::<f64>().max(1.0 / factors[layer.size]);
        (factors, drift)
    }

    pub(super) fn forward(&mut self, tilt: f64) -> Tally {
        self.tilt = tilt;
        self.weights.clear();
        self.weights.push(1.0);
        let (mut drift, mut ln_scale) = (1.0, 0.0);
        for layer in &self.sweep.layers {
            let (factors, growth) = self.factors(layer);
            let range = self.range(&layer.states);
            self.weights.resize(range.end, 0.0);
            let (earlier, reached) = self.weights.split_at_mut(range.start);
            for edge in &self.sweep.edges[layer.edges.clone()] {
                let from = self.spans[edge.from()];
                let landing = self.spans[edge.to()].landing(from, edge.mines()) - range.start;
                let factor = factors[edge.mines()];
                add_scaled(&mut reached[landing..], &earlier[from.range()], factor);
            }
            drift *= growth;
            if drift > MOST_DRIFT {
                ln_scale += normalize(reached).ln();
                drift = 1.0;
            }
        }
        let end = self.spans[self.spans.len() - 1];
        Tally::new(
            end.least.into(),
            self.weights[end.range()].to_vec(),
            ln_scale,
        )
    }

    /// Frees a large table while other components are counted.
    pub(super) fn shed(&mut self) {
        if self.weights.len() > MOST_IDLE_WEIGHTS {
            self.weights = Vec::new();
        }
    }

    /// Each group with its mines, on a path with `mines` in all that is drawn by its weight.
    pub(super) fn draw(
        mut self,
        mut mines: usize,
        random: &mut impl FnMut() -> f64,
    ) -> Vec<(usize, usize)> {
        if self.weights.is_empty() {
            self.forward(self.tilt);
        }
        let mut state = self.spans.len() - 1;
        let mut groups = Vec::with_capacity(self.sweep.layers.len());
        for layer in self.sweep.layers.iter().rev() {
            let (factors, _) = self.factors(layer);
            let weight = |edge: &Edge| {
                let from = self.spans[edge.from()];
                let index = mines.checked_sub(edge.mines() + usize::from(from.least));
                let before = index.and_then(|index| self.weights[from.range()].get(index));
                let leads_here = before.filter(|_| edge.to() == state);
                leads_here.map_or(0.0, |before| before * factors[edge.mines()])
            };
            let edges = &self.sweep.edges[layer.edges.clone()];
            let edge = edges[pick(edges.iter().map(weight), random())];
            groups.push((layer.group, edge.mines()));
            (state, mines) = (edge.from(), mines - edge.mines());
        }
        groups
    }

    /// Reports each group's chance of a mine in a cell. `outside` is the weight of the rest of
    /// the board for each entry of the tally that [`Counts::forward`] gave.
    pub(super) fn backward(mut self, outside: Vec<f64>, mut report: impl FnMut(usize, f64)) {
        if self.weights.is_empty() {
            self.forward(self.tilt);
        }
        let (mut later, mut earlier) = (outside, Vec::with_capacity(64));
        let mut drift = 1.0;
        for (index, layer) in self.sweep.layers.iter().enumerate().rev() {
            let (factors, growth) = self.factors(layer);
            let later_start = self.range(&layer.states).start;
            let before = index.checked_sub(1);
            let range = before.map_or(0..1, |index| self.range(&self.sweep.layers[index].states));
            earlier.clear();
            earlier.resize(range.len(), 0.0);
            let mut masses = [0.0; 9];
            for edge in &self.sweep.edges[layer.edges.clone()] {
                let (from, mines) = (self.spans[edge.from()], edge.mines());
                let landing = self.spans[edge.to()].landing(from, mines) - later_start;
                let ahead = &later[landing..landing + from.len()];
                masses[mines] += dot(&self.weights[from.range()], ahead);
                let start = from.range().start - range.start;
                add_scaled(&mut earlier[start..], ahead, factors[mines]);
            }
            let (mut mined, mut safe) = (0.0, 0.0);
            for mines in 0..=layer.size {
                mined += masses[mines] * factors[mines] * mines as f64;
                safe += masses[mines] * factors[mines] * (layer.size - mines) as f64;
            }
            report(layer.group, chance(mined, safe));
            drift *= growth;
            if drift > MOST_DRIFT {
                normalize(&mut earlier);
                drift = 1.0;
            }
            std::mem::swap(&mut later, &mut earlier);
        }
    }
}
