//! The risk of opening several cells at once.

use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::solve;
use crate::game::Cell;

/// The chance that any of `cells` is a mine, given each cell's own `chances` under `known`.
/// Exactly 0 or 1 only where that is proven.
///
/// The cells are not independent, so each is weighed with those before it taken as safe.
pub fn any_mine(
    known: &Knowledge,
    chances: &[Option<f64>],
    cells: &[Cell],
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    if cells.iter().any(|&cell| chances[cell] == Some(1.0)) {
        return Ok(1.0);
    }
    let in_doubt = |cell: &Cell| chances[*cell].is_some_and(|chance| chance > 0.0);
    let mut doubtful = cells.iter().copied().filter(in_doubt);
    let Some(mut last) = doubtful.next() else {
        return Ok(0.0);
    };
    let mut risk = chances[last].unwrap_or(0.0);
    let mut supposed = known.clone();
    for cell in doubtful {
        supposed.mark(last, false);
        last = cell;
        if supposed.fact(cell) == Fact::Safe {
            continue;
        }
        let chance = match solve(&mut supposed, budget) {
            Ok(odds) => odds.by_cell(&supposed)[cell].unwrap_or(0.0),
            Err(SolveError::Cancelled) => return Err(SolveError::Cancelled),
            // No layout leaves the earlier cells safe, which an estimate can overlook.
            Err(_) => 1.0,
        };
        if chance == 1.0 {
            return Ok(1.0);
        }
        risk += (1.0 - risk) * chance;
    }
    Ok(risk.min(1.0_f64.next_down()))
}
