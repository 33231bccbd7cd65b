//! Boards that logic alone can clear.

use std::sync::atomic::AtomicBool;

use super::dice::{Dice, Stream};
use super::field::{Field, deal};
use super::repair::repair;
use crate::game::{Board, Cell, Dealing, Layout, Rules};
use crate::solver::{self, Budget, SolveError};

/// Whole boards are dealt and rejected until they add up to this many cells.
const REJECTED_CELLS: usize = 100_000;
/// A board that the first click wins is dealt only after this many of them, and no other.
const MOST_INSTANT_WINS: usize = 1000;
const REPAIR_STEPS: u64 = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    TooDense,
    Cancelled,
}

/// The layout that `seed` gives under these rules.
pub(crate) fn deal_by(
    Rules { board, dealing }: Rules,
    start: Cell,
    seed: u64,
    cancel: &AtomicBool,
) -> Result<Layout, DealError> {
    match dealing {
        Dealing::Ordinary => Ok(deal(board, start, seed)),
        Dealing::NoGuess => deal_no_guess(board, start, seed, cancel),
    }
}

/// A layout that can be cleared from `start` without a guess.
pub(super) fn deal_no_guess(
    board: Board,
    start: Cell,
    seed: u64,
    cancel: &AtomicBool,
) -> Result<Layout, DealError> {
    match search(
        Field::new(board, start),
        Dice::new(seed, Stream::Layout),
        cancel,
    ) {
        Ok(Some(layout)) if layout.board() == board => Ok(layout),
        Err(SolveError::Cancelled) => Err(DealError::Cancelled),
        _ => Err(DealError::TooDense),
    }
}

/// Rejection is exactly uniform, so it comes first. Repair takes over where it is too slow.
fn search(
    mut field: Field,
    mut dice: Dice,
    cancel: &AtomicBool,
) -> Result<Option<Layout>, SolveError> {
    let mut rejections = REJECTED_CELLS / field.board.size.area();
    let mut budget = Budget::new(REPAIR_STEPS, cancel);
    let (mut instant_win, mut instant_wins) = (None, 0);
    while instant_wins < MOST_INSTANT_WINS && budget.spend(1)? {
        field.scatter(&mut dice);
        let is_clearable = if rejections > 0 {
            can_clear(&field, cancel)?
        } else {
            repair(&mut field, &mut dice, &mut budget)?
        };
        if !is_clearable {
            rejections = rejections.saturating_sub(1);
            continue;
        }
        let layout = field.layout();
        if layout.bbbv() > 1 {
            return Ok(Some(layout));
        }
        instant_win = Some(layout);
        instant_wins += 1;
    }
    Ok(instant_win)
}

fn can_clear(field: &Field, cancel: &AtomicBool) -> Result<bool, SolveError> {
    let mut known = field.begin();
    while !field.advance(&mut known)? {
        if !solver::prove(&mut known, &mut Budget::new(Budget::QUICK, cancel))? {
            return Ok(false);
        }
    }
    Ok(true)
}
