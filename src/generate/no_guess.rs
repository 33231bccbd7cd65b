//! Boards that logic alone can clear.
//!
//! Rejection is exactly uniform, so it comes first. Repair clumps the mines, and serves only boards
//! that are too dense or too large for rejection.

use std::sync::atomic::AtomicBool;

use super::coin_toss::has_coin_toss;
use super::dice::{Dice, Stream};
use super::field::{Field, deal};
use super::graded::GradedDealer;
use super::repair::repair;
use crate::game::{Board, Cell, Dealing, Difficulty, Layout, Rules};
use crate::solver::{self, Budget, SolveError};

/// Whole boards are dealt and rejected until they add up to this many cells.
const REJECTED_CELLS: usize = 100_000;
/// A board that the first click wins is dealt only after this many of them, and no other.
const MOST_INSTANT_WINS: usize = 1000;
const SEARCH_STEPS: u64 = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    TooDense,
    /// The search found no board of this difficulty.
    TooRare(Difficulty),
    Cancelled,
}

/// The layout that `seed` gives under these rules.
pub fn deal_by(
    Rules { board, dealing, .. }: Rules,
    start: Cell,
    seed: u64,
    cancel: &AtomicBool,
) -> Result<Layout, DealError> {
    match dealing {
        Dealing::Ordinary => Ok(deal(board, start, seed)),
        Dealing::NoGuess(None) => deal_no_guess(board, start, seed, cancel),
        Dealing::NoGuess(Some(wanted)) => {
            let dealer = GradedDealer {
                field: Field::new(board, start),
                dice: Dice::new(seed, Stream::Layout),
                wanted,
                budget: Budget::new(SEARCH_STEPS, cancel),
            };
            outcome(board, dealer.run(), DealError::TooRare(wanted))
        }
    }
}

/// A layout that can be cleared from `start` without a guess.
pub(super) fn deal_no_guess(
    board: Board,
    start: Cell,
    seed: u64,
    cancel: &AtomicBool,
) -> Result<Layout, DealError> {
    let (field, dice) = (Field::new(board, start), Dice::new(seed, Stream::Layout));
    outcome(board, search(field, dice, cancel), DealError::TooDense)
}

fn outcome(
    board: Board,
    found: Result<Option<Layout>, SolveError>,
    failure: DealError,
) -> Result<Layout, DealError> {
    match found {
        Ok(Some(layout)) if layout.board() == board => Ok(layout),
        Err(SolveError::Cancelled) => Err(DealError::Cancelled),
        _ => Err(failure),
    }
}

/// Rejection is exactly uniform, so it comes first. Repair takes over where it is too slow.
fn search(
    mut field: Field,
    mut dice: Dice,
    cancel: &AtomicBool,
) -> Result<Option<Layout>, SolveError> {
    let mut rejections = REJECTED_CELLS / field.board.size.area();
    let mut budget = Budget::new(SEARCH_STEPS, cancel);
    let (mut instant_win, mut instant_wins) = (None, 0);
    while instant_wins < MOST_INSTANT_WINS && budget.spend(1)? {
        field.scatter(&mut dice);
        let is_clearable = if rejections > 0 {
            !has_coin_toss(&field) && can_clear(&field, cancel)?
        } else {
            repair(&mut field, &mut dice, Difficulty::Medium, &mut budget)?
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
