//! The risk of opening several cells at once.

use super::analysis::Analysis;
use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::Fact;
use super::odds::solve;
use crate::game::Cell;

impl Analysis {
    /// The chance that any of `cells` is a mine, and whether that is exact.
    /// It is 0 or 1 only where that is proven.
    ///
    /// The cells are not independent, so each is solved with those before it taken as safe, within
    /// all of `budget`.
    pub fn risk(&self, cells: &[Cell], budget: &Budget) -> Result<(f64, bool), SolveError> {
        let chance_of = |cell: Cell| self.probability[cell].unwrap_or(0.0);
        if cells.iter().any(|&cell| chance_of(cell) == 1.0) {
            return Ok((1.0, true));
        }
        let mut doubtful = cells.iter().copied().filter(|&cell| chance_of(cell) > 0.0);
        let Some(mut last) = doubtful.next() else {
            return Ok((0.0, true));
        };
        let (mut risk, mut exact) = (chance_of(last), self.exact);
        let mut supposed = None;
        for cell in doubtful {
            let supposed = supposed.get_or_insert_with(|| self.proven());
            supposed.mark(last, false);
            last = cell;
            if supposed.fact(cell) == Fact::Safe {
                continue;
            }
            let chance = match solve(supposed, &mut budget.beside(budget.left())) {
                Ok(odds) => {
                    exact &= odds.exact;
                    odds.by_cell(supposed)[cell].unwrap_or(0.0)
                }
                Err(SolveError::Cancelled) => return Err(SolveError::Cancelled),
                // No layout leaves the earlier cells safe, which an estimate can overlook.
                Err(_) => 1.0,
            };
            if chance == 1.0 {
                return Ok((1.0, true));
            }
            risk += (1.0 - risk) * chance;
        }
        Ok((risk.min(1.0_f64.next_down()), exact))
    }
}
