//! Proofs that take several numbers, or the total of mines.

use super::analysis::Analysis;
use super::budget::Budget;
use super::clue::Clue;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::proof::{Proof, Reason};
use super::sweep::forced_by;
use crate::game::Cell;

/// How many cells are tried in search of the smallest set.
const MOST_CANDIDATES: usize = 8;
/// What setting up a sweep costs for each clue, which the sweep itself does not count.
const STEPS_PER_CLUE: u64 = 1500;

/// The proof with the fewest numbers among the first `cells`, all of which the numbers settle.
pub(super) fn by_numbers(
    visible: &Knowledge,
    analysis: &Analysis,
    cells: &[Cell],
    budget: &mut Budget,
) -> Result<Option<Proof>, SolveError> {
    let mut best: Option<(Cell, Vec<Clue>)> = None;
    for &cell in cells.iter().take(MOST_CANDIDATES) {
        let clues = small_set(visible, cell, budget)?;
        if best.as_ref().is_none_or(|best| clues.len() < best.1.len()) {
            best = Some((cell, clues));
        }
        if budget.left() == 0 || best.as_ref().is_some_and(|best| best.1.len() <= 3) {
            break;
        }
    }
    Ok(best.map(|(cell, clues)| Proof {
        cell,
        is_mine: analysis.probability[cell] == Some(1.0),
        reason: Reason::SeveralNumbers,
        leading: clues.len(),
        clues: clues.iter().map(|clue| clue.cell).collect(),
    }))
}

/// Takes in rings of numbers until they settle `cell`, then drops each that is not needed.
fn small_set(
    visible: &Knowledge,
    cell: Cell,
    budget: &mut Budget,
) -> Result<Vec<Clue>, SolveError> {
    let mut settles = |clues: &[Clue]| -> Result<bool, SolveError> {
        Ok(budget.spend(clues.len() as u64 * STEPS_PER_CLUE)?
            && forced_by(visible.grid(), clues, budget)?
                .iter()
                .any(|&(forced, _)| forced == cell))
    };
    let mut taken = vec![false; visible.size().area()];
    let mut clues: Vec<Clue> = Vec::new();
    let mut ring = vec![cell];
    while !ring.is_empty() {
        let inner = clues.len();
        for near in ring.iter().flat_map(|&cell| visible.neighbours(cell)) {
            if !std::mem::replace(&mut taken[near], true) {
                clues.extend(visible.clue(near));
            }
        }
        if settles(&clues)? {
            break;
        }
        let outer = clues[inner..].iter();
        ring = outer
            .flat_map(|clue| visible.unknown_neighbours(clue.cell))
            .collect();
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !settles(&clues)? {
            clues.insert(index, clue);
        }
    }
    Ok(clues)
}

/// The proof of a cell that only the total settles. The total counts every mine, so it takes
/// every number that is not merely a second witness of mines that one number proves.
pub(super) fn by_count(visible: &Knowledge, analysis: &Analysis, cell: Cell) -> Proof {
    let is_found = |cell: Cell| analysis.by_numbers[cell];
    let (full, partial): (Vec<Clue>, Vec<Clue>) =
        visible.clues().partition(|clue| clue.need == clue.room());
    let (mut clues, others): (Vec<Cell>, Vec<Cell>) = partial
        .iter()
        .map(|clue| clue.cell)
        .partition(|&clue| !visible.unknown_neighbours(clue).all(is_found));
    let leading = clues.len();
    clues.extend(others);
    let mut witnessed = visible.clone();
    for clue in full {
        let mut mines = visible.unknown_neighbours(clue.cell);
        if mines.any(|mine| witnessed.fact(mine) == Fact::Unknown) {
            clues.push(clue.cell);
            for mine in visible.unknown_neighbours(clue.cell) {
                witnessed.mark(mine, true);
            }
        }
    }
    let found = analysis
        .mined
        .iter()
        .filter(|&&mine| is_found(mine))
        .count();
    Proof {
        cell,
        is_mine: analysis.probability[cell] == Some(1.0),
        reason: Reason::MineCount {
            left: visible.mines_left().unwrap_or(found) - found,
        },
        clues,
        leading,
    }
}
