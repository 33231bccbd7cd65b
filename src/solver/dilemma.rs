//! What a guess is chosen from.

use super::knowledge::Knowledge;
use super::odds::ROUNDING;
use crate::game::Cell;

/// A position without a safe cell.
pub(super) struct Dilemma<'a> {
    /// Taught all that is proven.
    pub(super) known: &'a Knowledge,
    /// By cell, the chance of a mine. It is 0 for the open ones.
    pub(super) risks: Vec<f64>,
    /// The logarithm of the number of layouts, if the risks are exact.
    pub(super) ln_layouts: Option<f64>,
    /// Flags only break ties.
    pub(super) is_flagged: &'a dyn Fn(Cell) -> bool,
}

impl Dilemma<'_> {
    pub(super) fn safest(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Cell> {
        (cells.into_iter()).min_by_key(|&cell| self.rank(cell, self.risks[cell]))
    }

    /// Orders cells by their risk, whatever its rounding, and then puts the flagged ones last.
    pub(super) fn rank(&self, cell: Cell, risk: f64) -> (i64, bool) {
        ((risk / ROUNDING).round() as i64, (self.is_flagged)(cell))
    }
}
