//! The solver plays an ordinary board, seeing only the numbers that it opens.

use std::sync::atomic::AtomicBool;

use super::dice::{Dice, Stream};
use super::field::Field;
use crate::game::{Board, Cell};
use crate::solver::{self, Budget, SolveError};

/// Whether the solver wins the board that `seed` deals.
pub(crate) fn autoplay(board: Board, seed: u64) -> Result<bool, SolveError> {
    let never = AtomicBool::new(false);
    let mut field = Field::new(board, opening(board));
    field.scatter(&mut Dice::new(seed, Stream::Layout));
    let mut known = field.begin();
    while !field.advance(&mut known)? {
        match solver::choose(&mut known, &mut Budget::new(Budget::QUICK, &never))? {
            Some(cell) if field.mined[cell] => return Ok(false),
            Some(cell) => field.open(&mut known, cell),
            None => break,
        }
    }
    Ok(true)
}

/// A few cells in from a corner: the first opening is large there, and often reaches the edges.
fn opening(Board { size, .. }: Board) -> Cell {
    let inset = |side: usize| (side / 4).min(3);
    inset(size.height()) * size.width() + inset(size.width())
}
