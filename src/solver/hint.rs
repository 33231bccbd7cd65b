//! Chooses the move to offer the player.

use std::sync::atomic::AtomicBool;

use super::analysis::Analysis;
use super::budget::Budget;
use super::clue::Grid;
use super::error::SolveError;
use super::proof::Proof;
use super::{patterns, several};
use crate::game::{Cell, Position, Tile};

/// What the search for a small set of numbers may take.
const PROOF_STEPS: u64 = 150_000_000;
/// Chances that differ by less than this differ only by rounding.
const SAME_RISK: f64 = 1e-10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    Proven(Proof),
    /// The proof shows that a flagged cell is safe.
    WrongFlag(Proof),
    Guess {
        cell: Cell,
        risk: f64,
        exact: bool,
    },
}

impl Hint {
    pub(crate) fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Proven(proof) | Self::WrongFlag(proof) => Some(proof),
            Self::Guess { .. } => None,
        }
    }

    pub(crate) fn cell(&self) -> Cell {
        match self {
            Self::Proven(proof) | Self::WrongFlag(proof) => proof.cell,
            Self::Guess { cell, .. } => *cell,
        }
    }
}

/// A wrong flag, or else the simplest move near a cell, or else the safest guess.
/// `None` once the game is over.
pub(super) fn hint_from(
    position: &Position,
    analysis: &Analysis,
    near: Option<Cell>,
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    let is_cleared = analysis
        .probability
        .iter()
        .flatten()
        .all(|&risk| risk == 1.0);
    if is_cleared || position.tiles().contains(&Tile::Exploded) {
        return Ok(None);
    }
    let is_flagged = |cell: &Cell| position.tile(*cell) == Tile::Flag;
    let wrong: Vec<Cell> = analysis.safe.iter().copied().filter(is_flagged).collect();
    if let Some(proof) = simplest_proof(position, analysis, &wrong, near, cancel)? {
        return Ok(Some(Hint::WrongFlag(proof)));
    }
    let proven = analysis.safe.iter().chain(&analysis.mined).copied();
    let moves: Vec<Cell> = proven.filter(|cell| !is_flagged(cell)).collect();
    let proof = simplest_proof(position, analysis, &moves, near, cancel)?;
    Ok(proof
        .map(Hint::Proven)
        .or_else(|| guess(position, analysis, near)))
}

#[cfg(test)]
pub(crate) fn hint(
    position: &Position,
    near: Option<Cell>,
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    hint_from(position, &super::analyze(position, cancel)?, near, cancel)
}

/// The cell to open next: the safe one with the simplest proof, or else the safest guess.
pub(crate) fn best_open(
    position: &Position,
    analysis: &Analysis,
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    let proof = simplest_proof(position, analysis, &analysis.safe, None, cancel)?;
    let hint = proof.map(|proof| match position.tile(proof.cell) {
        Tile::Flag => Hint::WrongFlag(proof),
        _ => Hint::Proven(proof),
    });
    Ok(hint.or_else(|| guess(position, analysis, None)))
}

/// The simplest proof of any of `cells`, all of which `analysis` has proven.
pub(crate) fn simplest_proof(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    near: Option<Cell>,
    cancel: &AtomicBool,
) -> Result<Option<Proof>, SolveError> {
    if cells.is_empty() {
        return Ok(None);
    }
    let visible = &analysis.visible;
    let distance = |cell| distance(position, near, cell);
    if let Some(proof) = patterns::simplest(position, visible, cells, distance) {
        return Ok(Some(proof));
    }
    let mut cells = cells.to_vec();
    cells.sort_by_key(|&cell| (analysis.probability[cell] != Some(0.0), distance(cell)));
    let first = cells[0];
    cells.retain(|&cell| analysis.by_numbers[cell]);
    let budget = &mut Budget::new(PROOF_STEPS, cancel);
    let proof = several::by_numbers(visible, analysis, &cells, budget)?;
    Ok(proof.or_else(|| Some(several::by_count(visible, analysis, first))))
}

fn distance(position: &Position, near: Option<Cell>, cell: Cell) -> usize {
    near.map_or(0, |near| position.size().distance_squared(near, cell))
}

/// Among the safest cells, the one with the fewest doubtful neighbours: its number says most.
fn guess(position: &Position, analysis: &Analysis, near: Option<Cell>) -> Option<Hint> {
    let size = position.size();
    let risk_of = |cell: Cell| analysis.probability[cell].filter(|&risk| risk < 1.0);
    let all = size.cells().filter_map(|cell| Some((cell, risk_of(cell)?)));
    let is_unflagged = |cell| position.tile(cell).can_open();
    let only_flags = !all.clone().any(|(cell, _)| is_unflagged(cell));
    let choices = all.filter(|&(cell, _)| only_flags || is_unflagged(cell));
    let least = choices.clone().map(|(_, risk)| risk).reduce(f64::min)?;
    let is_doubtful: Vec<u8> = size
        .cells()
        .map(|cell| u8::from(risk_of(cell).is_some()))
        .collect();
    let grid = Grid::new(size);
    let doubtful_around = grid.gather(&is_doubtful);
    let safest = choices.filter(|&(_, risk)| risk <= least + SAME_RISK);
    let (cell, risk) = safest.min_by_key(|&(cell, _)| {
        let (row, column) = size.row_column(cell);
        let doubtful = (doubtful_around[cell] & grid.directions(row, column)).count_ones();
        (doubtful == 0, doubtful, distance(position, near, cell))
    })?;
    Some(Hint::Guess {
        cell,
        risk,
        exact: analysis.exact,
    })
}
