//! Moves single mines until the rules for one and two numbers clear the board.
//!
//! A pass plays from the first cell, and moves a mine wherever it is stuck. That can spoil an
//! earlier deduction, so only a pass that moves nothing accepts the board.

use super::dice::Dice;
use super::field::Field;
use crate::game::Cell;
use crate::solver::{Budget, Fact, Knowledge, SolveError};

const STEPS_PER_PASS_CELL: u64 = 80;
const STEPS_PER_SCAN_CELL: u64 = 10;
/// After this many passes, a fresh deal is the better bet.
const MOST_PASSES: usize = 200;

pub(super) fn repair(
    field: &mut Field,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    let area = field.board.size.area() as u64;
    for _ in 0..MOST_PASSES {
        let mut known = field.begin();
        if field.advance(&mut known)? {
            return Ok(true);
        }
        budget.spend(area * STEPS_PER_PASS_CELL)?;
        loop {
            if !budget.spend(area * STEPS_PER_SCAN_CELL)? {
                return Ok(false);
            }
            if !move_mine(field, &mut known, dice) || field.advance(&mut known)? {
                break;
            }
        }
    }
    Ok(false)
}

/// Swaps a cell at the edge of the known area with one of the other kind.
/// Returns whether the pass can go on.
fn move_mine(field: &mut Field, known: &mut Knowledge, dice: &mut Dice) -> bool {
    let touches_number = |cell: Cell| {
        known
            .neighbours(cell)
            .any(|near| known.fact(near) == Fact::Open)
    };
    let (edge, beyond): (Vec<Cell>, Vec<Cell>) = known
        .unknown_cells()
        .partition(|&cell| touches_number(cell));
    let Some(cell) = dice.pick(&edge) else {
        return false;
    };
    let other_kind = |cells: &[Cell]| -> Vec<Cell> {
        cells
            .iter()
            .copied()
            .filter(|&other| field.mined[other] != field.mined[cell])
            .collect()
    };
    if let Some(other) = dice.pick(&other_kind(&beyond)) {
        field.mined.swap(cell, other);
        known.shift_numbers(cell, field.mined[cell]);
        return true;
    }
    if let Some(other) = dice.pick(&other_kind(&field.places)) {
        field.mined.swap(cell, other);
    }
    false
}
