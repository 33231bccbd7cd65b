//! Why a position has no answer.

use crate::game::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// No layout fits the numbers round this row and column, counted from 1.
    Contradiction([usize; 2]),
    /// The numbers agree with each other, but not with the total of mines.
    MineCount,
    Cancelled,
}

impl SolveError {
    pub(super) fn contradiction(size: Size, cell: Cell) -> Self {
        Self::Contradiction(size.coordinates(cell))
    }
}
