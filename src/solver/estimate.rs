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
const ROUNDS: usize = 60;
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

/// Estimates each cell's chance by belief propagation, which ignores the loops among the clues.
/// `tilt` is the odds of a mine in a cell that no clue touches.
pub(super) fn estimate(part: &Component, tilt: f64, chances: &mut Vec<(Cell, f64)>) {
    let mut beliefs = vec![tilt; part.groups.len()];
    // What each clue last told each of its groups, as a factor on the odds of a mine.
    let mut messages = vec![[1.0; 8]; part.clues.len()];
    for _ in 0..ROUNDS {
        for (clue, told) in part.clues.iter().zip(&mut messages) {
            let mut others = [(0, 0.0); 8];
            for (place, group) in indices(&clue.groups).enumerate() {
                others[place] = (part.groups[group].size(), beliefs[group] / told[place]);
            }
            for (place, group) in indices(&clue.groups).enumerate() {
                let mut rest = others;
                rest[place].0 -= 1;
                // The geometric mean with the last message damps oscillation.
                let message = (odds_factor(&rest, clue.need.into()) * told[place]).sqrt();
                beliefs[group] *= message / told[place];
                told[place] = message;
            }
        }
    }
    for (group, odds) in part.groups.iter().zip(beliefs) {
        let chance = (odds / (1.0 + odds)).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT);
        chances.extend(indices(&group.cells).map(|cell| (cell, chance)));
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
