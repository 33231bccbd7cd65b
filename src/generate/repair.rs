//! Moves single mines until logic clears the board.
//!
//! A pass plays from the first cell, and moves a mine wherever it is stuck. That can spoil an
//! earlier deduction, so only a pass that moves nothing accepts the board.

use super::dice::Dice;
use super::field::Field;
use super::grade::{Playthrough, least_stalls};
use crate::game::{Cell, Difficulty};
use crate::solver::{Budget, Fact, Knowledge, SolveError};

const STEPS_PER_PASS_CELL: u64 = 40;
const STEPS_PER_MOVE_CELL: u64 = 10;
/// After this many passes, a fresh deal is the better bet.
const MOST_PASSES: usize = 2000;
/// How many cells are tried in search of a change that lets play go on.
const MOST_TRIES: usize = 4;
const MOST_PICKS: usize = 64;

/// Returns whether the board can be cleared now. Nothing in it is harder than `limit`, and it
/// keeps no more stalls than that difficulty needs.
pub(super) fn repair(
    field: &mut Field,
    dice: &mut Dice,
    limit: Difficulty,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    let area = field.board.size.area() as u64;
    for _ in 0..MOST_PASSES {
        let mut trial = Playthrough::new(field);
        while trial.stalls < least_stalls(limit) {
            // A move has spoiled one of the stalls that the board came with.
            if trial.advance(field, limit)? || !trial.pass_stall(budget)? {
                return Ok(false);
            }
        }
        if trial.advance(field, limit)? {
            return Ok(true);
        }
        budget.spend(area * STEPS_PER_PASS_CELL)?;
        while !trial.advance(field, limit)? {
            if !budget.spend(area * STEPS_PER_MOVE_CELL)? {
                return Ok(false);
            }
            if !swap_at_edge(field, &mut trial.known, limit, dice)? {
                breach(field, &trial.known, dice);
                break;
            }
        }
    }
    Ok(false)
}

/// The unknown cells. Each pair has the safe ones at index 0, and the mines at 1.
#[derive(Default)]
struct Survey {
    /// Beside a number.
    edge: [Vec<Cell>; 2],
    beyond: [Vec<Cell>; 2],
}

impl Survey {
    fn new(field: &Field, known: &Knowledge) -> Self {
        let mut survey = Self::default();
        for cell in known.unknown_cells() {
            let part = if known.touches_number(cell) {
                &mut survey.edge
            } else {
                &mut survey.beyond
            };
            part[usize::from(field.mined[cell])].push(cell);
        }
        survey
    }

    /// Whether to take a mine from the edge, rather than to put one there. Half the time this
    /// evens out the unexplored area, so that mines do not pile up ahead of the player.
    fn should_clear(&self, field: &Field, dice: &mut Dice) -> bool {
        let [safe, mined] = [self.beyond[0].len(), self.beyond[1].len()];
        if safe + mined == 0 || dice.below(2) == 0 {
            return dice.below(2) == 0;
        }
        mined * field.places.len() <= field.board.mines * (safe + mined)
    }
}

/// Swaps a cell at the edge of the known area with one of the other kind, if there are such.
fn swap_at_edge(
    field: &mut Field,
    known: &mut Knowledge,
    limit: Difficulty,
    dice: &mut Dice,
) -> Result<bool, SolveError> {
    let survey = Survey::new(field, known);
    let clear = survey.should_clear(field, dice);
    let edge = &survey.edge[usize::from(clear)];
    let beyond = dice.pick(&survey.beyond[usize::from(!clear)]);
    let partner = beyond.or_else(|| settled_cell(field, known, !clear, dice));
    let Some(partner) = partner.filter(|_| !edge.is_empty()) else {
        return Ok(false);
    };
    if beyond.is_some() {
        known.change_cell(partner, clear);
    }
    let unknown = known.unknown_count();
    for tries_left in (0..MOST_TRIES).rev() {
        let cell = edge[dice.below(edge.len())];
        known.change_cell(cell, !clear);
        match limit {
            Difficulty::Easy => known.deduce_safe_singly()?,
            _ => known.deduce_safe()?,
        };
        if known.unknown_count() < unknown || tries_left == 0 {
            field.mined.swap(cell, partner);
            break;
        }
        known.change_cell(cell, clear);
    }
    Ok(true)
}

/// A known cell that can change without a bearing on the rest of this pass.
fn settled_cell(field: &Field, known: &Knowledge, is_mine: bool, dice: &mut Dice) -> Option<Cell> {
    let is_settled = |cell: Cell| {
        known.fact(cell) != Fact::Unknown && known.unknown_neighbours(cell).next().is_none()
    };
    let mut picks = (0..MOST_PICKS).filter_map(|_| dice.pick(&field.places));
    picks.find(|&cell| field.mined[cell] == is_mine && is_settled(cell))
}

/// Moves a mine that stands in the way to any free cell. That ends the pass.
fn breach(field: &mut Field, known: &Knowledge, dice: &mut Dice) {
    let (mut wall, free): (Vec<Cell>, Vec<Cell>) =
        field.places.iter().partition(|&&cell| field.mined[cell]);
    wall.retain(|&cell| {
        let borders_unknown =
            known.fact(cell) == Fact::Unknown || known.unknown_neighbours(cell).next().is_some();
        borders_unknown && known.touches_number(cell)
    });
    if let Some((from, to)) = dice.pick(&wall).zip(dice.pick(&free)) {
        field.mined.swap(from, to);
    }
}
