//! The guess to offer when no cell is proven safe.

use std::sync::atomic::AtomicBool;

use super::analysis::Analysis;
use super::budget::Budget;
use super::dilemma::Dilemma;
use super::error::SolveError;
use super::odds::ROUNDING;
use super::strategy::Merit;
use crate::game::{Cell, Position, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    pub risk: f64,
    pub exact: bool,
    /// A flag is only an opinion, so the best cell may be under one.
    pub is_flagged: bool,
    /// Why it is chosen although another cell is safer, if one is.
    pub over_safer: Option<Merit>,
}

/// The cell that the solver would open if it were playing. `None` once only mines are left.
pub fn best_guess(
    position: &Position,
    analysis: &Analysis,
    cancel: &AtomicBool,
) -> Result<Option<Guess>, SolveError> {
    let is_flagged = |cell| position.tile(cell) == Tile::Flag;
    let chances = analysis.probability.iter();
    let dilemma = Dilemma {
        known: &analysis.proven(),
        risks: chances.clone().map(|risk| risk.unwrap_or(0.0)).collect(),
        ln_layouts: analysis.exact.then_some(analysis.ln_layouts),
        is_flagged: &is_flagged,
    };
    // A safe cell gets here only if no proof was found for it.
    let best = match analysis.safe.first() {
        Some(&cell) => Some((cell, Merit::WinsMost)),
        None => dilemma.best_guess(&Budget::new(0, cancel))?,
    };
    Ok(best.map(|(cell, merit)| {
        let risk = dilemma.risks[cell];
        let is_any_safer = chances.flatten().any(|&other| other < risk - ROUNDING);
        Guess {
            cell,
            risk,
            exact: analysis.exact,
            is_flagged: is_flagged(cell),
            over_safer: is_any_safer.then_some(merit),
        }
    }))
}
