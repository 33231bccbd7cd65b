//! How hard a board is: play it from its first cell, always by the cheapest rule that gives anything.

use std::sync::atomic::AtomicBool;

use super::field::Field;
use crate::game::{Cell, Difficulty, Layout};
use crate::solver::{self, Budget, Knowledge, SolveError};

/// The stalls that make a board evil.
const EVIL_STALLS: usize = 3;

/// `None` if the board needs a guess, or is past the solver's budget.
pub fn grade(layout: &Layout, start: Cell, cancel: &AtomicBool) -> Option<Difficulty> {
    if layout.is_mine(start) {
        return None;
    }
    let field = Field::of(layout, start);
    let mut budget = Budget::new(Budget::FULL, cancel);
    let mut trial = Playthrough::new(&field);
    while !trial.advance(&field, Difficulty::Evil).ok()? {
        trial.pass_stall(&mut budget).ok()?.then_some(())?;
    }
    Some(trial.difficulty())
}

pub(super) fn least_stalls(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy | Difficulty::Medium => 0,
        Difficulty::Hard => 1,
        Difficulty::Evil => EVIL_STALLS,
    }
}

/// A board that is being played by logic, and what that has taken so far.
#[derive(Clone)]
pub(super) struct Playthrough {
    pub(super) known: Knowledge,
    pub(super) stalls: usize,
    pub(super) opened: usize,
    used_pairs: bool,
}

impl Playthrough {
    pub(super) fn new(field: &Field) -> Self {
        Self {
            known: field.begin(),
            stalls: 0,
            opened: 0,
            used_pairs: false,
        }
    }

    pub(super) fn difficulty(&self) -> Difficulty {
        match self.stalls {
            0 if self.used_pairs => Difficulty::Medium,
            0 => Difficulty::Easy,
            EVIL_STALLS.. => Difficulty::Evil,
            _ => Difficulty::Hard,
        }
    }

    /// Opens all that one number proves, and two unless the `limit` forbids it.
    /// Returns whether every safe cell is then certain.
    pub(super) fn advance(&mut self, field: &Field, limit: Difficulty) -> Result<bool, SolveError> {
        self.advance_to(field, limit, usize::MAX)
    }

    /// Like [`Playthrough::advance`], but it also stops once so many cells are `opened`.
    pub(super) fn advance_to(
        &mut self,
        field: &Field,
        limit: Difficulty,
        opened: usize,
    ) -> Result<bool, SolveError> {
        let known = &mut self.known;
        while self.opened < opened {
            if let Some(cell) = known.deduce_safe_singly()? {
                field.open(known, cell);
                self.opened += 1;
                continue;
            }
            let mines = known.mines_left()?;
            if mines == 0 || mines == known.unknown_count() {
                return Ok(true);
            }
            if limit == Difficulty::Easy || !known.apply_pair() {
                break;
            }
            self.used_pairs = true;
        }
        Ok(false)
    }

    /// Takes every cell that the exact solver proves. Returns whether a safe one is among them.
    pub(super) fn pass_stall(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        let odds = solver::solve(&mut self.known, budget)?;
        if !odds.exact {
            return Ok(false);
        }
        odds.teach(&mut self.known);
        let has_passed = self.known.next_safe().is_some();
        self.stalls += usize::from(has_passed);
        Ok(has_passed)
    }

    /// Plays to the end. Returns whether the board is cleared, at exactly this difficulty.
    pub(super) fn finish(
        &mut self,
        field: &Field,
        wanted: Difficulty,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        while !self.advance(field, wanted)? {
            if wanted < Difficulty::Hard || !self.pass_stall(budget)? {
                return Ok(false);
            }
        }
        Ok(self.difficulty() == wanted)
    }
}
