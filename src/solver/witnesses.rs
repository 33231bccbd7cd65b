//! A few numbers that are enough to settle a cell.

use super::budget::Budget;
use super::clue::Clue;
use super::error::SolveError;
use super::knowledge::Knowledge;
use super::sweep::forced_by;
use crate::game::Cell;

/// What setting up a sweep costs for each clue, which the sweep itself does not count.
const STEPS_PER_CLUE: u64 = 1500;

/// Takes in rings of numbers until they settle `cell`, then drops each that is not needed.
pub fn witnesses(
    known: &Knowledge,
    cell: Cell,
    budget: &mut Budget,
) -> Result<Vec<Cell>, SolveError> {
    let mut settles = |clues: &[Clue]| -> Result<bool, SolveError> {
        Ok(budget.spend(clues.len() as u64 * STEPS_PER_CLUE)?
            && forced_by(known.grid(), clues, budget)?
                .iter()
                .any(|&(forced, _)| forced == cell))
    };
    let mut taken = vec![false; known.size().area()];
    let mut clues: Vec<Clue> = Vec::new();
    let mut ring = vec![cell];
    while !ring.is_empty() {
        let inner = clues.len();
        for near in ring.iter().flat_map(|&cell| known.neighbours(cell)) {
            if !std::mem::replace(&mut taken[near], true) {
                clues.extend(known.clue(near));
            }
        }
        if settles(&clues)? {
            break;
        }
        let outer = clues[inner..].iter();
        ring = outer
            .flat_map(|clue| known.unknown_neighbours(clue.cell))
            .collect();
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !settles(&clues)? {
            clues.insert(index, clue);
        }
    }
    Ok(clues.iter().map(|clue| clue.cell).collect())
}
