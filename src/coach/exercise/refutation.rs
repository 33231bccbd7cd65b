//! Why a move was wrong.

use std::sync::atomic::AtomicBool;

use super::{Cause, Exercise, Fault};
use crate::coach::{Proof, proof_of};
use crate::game::{Cell, Position};
use crate::solver::{self, Budget, Fact, Knowledge};

/// How many undecided cells a counterexample settles. That is all of them in a drill.
const MOST_CELLS: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub enum Refutation {
    /// Of the opposite of what the move claimed.
    Proof(Proof),
    /// Mines round the cell that fit every number, and would make the move wrong.
    Counterexample(Vec<Cell>),
}

impl Exercise {
    /// `None` for a risky guess, which the odds refute, for a last click, and if cancelled.
    pub fn refute(&self, fault: Fault, cancel: &AtomicBool) -> Option<Refutation> {
        let position = &self.asked;
        match fault.cause {
            Cause::Disproven => proof_of(position, &self.analysis, &[fault.cell], None, cancel)
                .ok()?
                .map(Refutation::Proof),
            Cause::Unproven { .. } => counterexample(position, fault.cell, !fault.is_flag, cancel)
                .map(Refutation::Counterexample),
            Cause::Risky { .. } | Cause::OutOfClicks => None,
        }
    }
}

/// Supposes what `cell` is, and then makes each cell near a number what it most likely is.
fn counterexample(
    position: &Position,
    cell: Cell,
    is_mine: bool,
    cancel: &AtomicBool,
) -> Option<Vec<Cell>> {
    let mut known = Knowledge::new(position);
    let mut cells: Vec<Cell> = (known.unknown_cells())
        .filter(|&other| position.tile(other).can_open())
        .filter(|&other| other == cell || known.touches_number(other))
        .collect();
    cells.sort_by_key(|&other| position.size().distance_squared(cell, other));
    cells.truncate(MOST_CELLS);
    known.mark(cell, is_mine);
    for &next in &cells {
        if known.fact(next) == Fact::Unknown {
            let odds = solver::solve(&mut known, &mut Budget::new(Budget::QUICK, cancel)).ok()?;
            let chance = odds.by_cell(&known)[next]?;
            known.mark(next, chance > 0.5);
        }
    }
    known.deduce().ok()?;
    cells.retain(|&other| known.fact(other) == Fact::Mine);
    Some(cells)
}
