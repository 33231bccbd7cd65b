//! Chooses what to offer the player: a proof, or else a guess.

use std::sync::atomic::AtomicBool;

use super::prover::proof_of;
use super::walkthrough::Walkthrough;
use crate::game::{Cell, Position, Tile};
use crate::solver::{self, Analysis, Guess, SolveError};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Proof(Walkthrough),
    Guess(Guess),
}

impl Hint {
    pub fn cell(&self) -> Cell {
        match self {
            Self::Proof(walkthrough) => walkthrough.proof().cell,
            Self::Guess(guess) => guess.cell,
        }
    }
}

/// A wrong flag comes first, as it would mislead the player in any other proof. A `passed` cell
/// is offered only when there is no other. `None` once the game is over.
pub fn hint(
    position: &Position,
    analysis: &Analysis,
    near: Cell,
    passed: &[Cell],
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    let safe = || analysis.safe.iter().copied();
    let mut cells: Vec<Cell> = safe()
        .filter(|&cell| position.tile(cell) == Tile::Flag)
        .collect();
    if cells.is_empty() {
        cells.extend(safe().filter(|cell| !passed.contains(cell)));
    }
    if cells.is_empty() {
        cells.extend(safe());
    }
    let proof = proof_of(position, analysis, &cells, Some(near), cancel)?;
    or_guess(proof.map(Walkthrough::new), position, analysis, cancel)
}

/// The cell to open next: the safe one with the cheapest proof, or else the best guess.
pub fn best_open(
    position: &Position,
    analysis: &Analysis,
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    let proof = proof_of(position, analysis, &analysis.safe, None, cancel)?;
    or_guess(proof.map(Walkthrough::new), position, analysis, cancel)
}

fn or_guess(
    walkthrough: Option<Walkthrough>,
    position: &Position,
    analysis: &Analysis,
    cancel: &AtomicBool,
) -> Result<Option<Hint>, SolveError> {
    Ok(match walkthrough {
        _ if position.tiles().contains(&Tile::Exploded) => None,
        Some(walkthrough) => Some(Hint::Proof(walkthrough)),
        None => solver::best_guess(position, analysis, cancel)?.map(Hint::Guess),
    })
}
