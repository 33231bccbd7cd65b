//! What can still be said about a component that is past the budget.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::clue::Clue;
use super::error::SolveError;
use super::frontier::{Component, indices};
use super::knowledge::Knowledge;
use super::sweep::forced_by;
use crate::game::Cell;

/// Windows are twice this wide and high, and overlap by half.
const WINDOW_STRIDE: usize = 4;
const ROUNDS: usize = 100;
/// An estimate stays this far from certainty.
const LEAST_DOUBT: f64 = 1e-3;

/// Proves what small windows of the board prove. Returns whether that was anything.
pub(super) fn prove_in_windows(
    known: &mut Knowledge,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    let mut windows: BTreeMap<_, Vec<Cell>> = BTreeMap::new();
    for clue in known.clues() {
        let (row, column) = known.size().row_column(clue.cell);
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let window = (row / WINDOW_STRIDE + down, column / WINDOW_STRIDE + right);
            windows.entry(window).or_default().push(clue.cell);
        }
    }
    let unknown = known.unknown_count();
    for cells in windows.values() {
        let clues: Vec<Clue> = cells.iter().filter_map(|&cell| known.clue(cell)).collect();
        for (cell, is_mine) in forced_by(known.grid(), &clues, budget)? {
            known.mark(cell, is_mine);
        }
        known.deduce()?;
    }
    Ok(known.unknown_count() < unknown)
}

/// Estimates the chances in `parts` by belief propagation, which ignores the loops among clues.
///
/// The parts lie within `free` cells of a mean `density`. Returns the chance of the rest of those.
pub(super) fn estimate(
    parts: &[&Component],
    free: usize,
    density: f64,
    chances: &mut Vec<(Cell, f64)>,
) -> f64 {
    let interior = free - parts.iter().map(|part| part.cell_count()).sum::<usize>();
    let mut beliefs: Vec<Beliefs> = parts.iter().map(|part| Beliefs::new(part)).collect();
    let mut tilt = odds_of(density);
    for _ in 0..ROUNDS {
        beliefs.iter_mut().for_each(|part| part.propagate(tilt));
        let cells = beliefs.iter().flat_map(|part| part.chances(tilt));
        let mines =
            cells.map(|(_, chance)| chance).sum::<f64>() + interior as f64 * chance_of(tilt);
        tilt = odds_of(chance_of(
            tilt * odds_of(density) / odds_of(mines / free as f64),
        ));
    }
    chances.extend(beliefs.iter().flat_map(|part| part.chances(tilt)));
    chance_of(tilt)
}

fn odds_of(chance: f64) -> f64 {
    chance / (1.0 - chance)
}

fn chance_of(odds: f64) -> f64 {
    (odds / (1.0 + odds)).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
}

/// Factors on the odds of a mine.
struct Beliefs<'a> {
    part: &'a Component,
    /// What each clue last told each of its groups.
    messages: Vec<[f64; 8]>,
    /// The product of the messages to each group.
    factors: Vec<f64>,
}

impl<'a> Beliefs<'a> {
    fn new(part: &'a Component) -> Self {
        Self {
            part,
            messages: vec![[1.0; 8]; part.clues.len()],
            factors: vec![1.0; part.groups.len()],
        }
    }

    /// `tilt` is the odds of a mine in a cell that no clue touches.
    fn propagate(&mut self, tilt: f64) {
        for (clue, told) in self.part.clues.iter().zip(&mut self.messages) {
            let mut others = [(0, 0.0); 8];
            for (place, group) in indices(&clue.groups).enumerate() {
                others[place] = (
                    self.part.groups[group].size(),
                    tilt * self.factors[group] / told[place],
                );
            }
            for (place, group) in indices(&clue.groups).enumerate() {
                let mut rest = others;
                rest[place].0 -= 1;
                // The geometric mean with the last message damps oscillation.
                let message = (odds_factor(&rest, clue.need.into()) * told[place]).sqrt();
                self.factors[group] *= message / told[place];
                told[place] = message;
            }
        }
    }

    fn chances(&self, tilt: f64) -> impl Iterator<Item = (Cell, f64)> {
        let groups = self.part.groups.iter().zip(&self.factors);
        groups.flat_map(move |(group, factor)| {
            indices(&group.cells).map(move |cell| (cell, chance_of(tilt * factor)))
        })
    }
}

/// How much likelier the `rest`, each a number of cells with their odds, are to hold one mine
/// less than `need` than to hold it all.
fn odds_factor(rest: &[(u8, f64)], need: usize) -> f64 {
    let mut ways = [0.0; 10];
    ways[1] = 1.0;
    for &(cells, odds) in rest {
        for _ in 0..cells {
            for mines in (1..=need + 1).rev() {
                ways[mines] += ways[mines - 1] * odds;
            }
        }
    }
    (ways[need] / ways[need + 1].max(f64::MIN_POSITIVE)).clamp(1e-6, 1e6)
}
