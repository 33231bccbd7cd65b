//! Whether a guess could have been avoided by opening other cells first.
//!
//! A safe cell is *mute* if its number is the same in every layout, and it counts as open. A
//! *region* is the cells, other than proven mines, that touch each other or share a number. It is
//! *sealed* if it has no safe cell and the same count of mines in every layout.

use super::analysis::Analysis;
use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::layouts::{Count, Layouts};
use crate::game::Cell;

/// An expected number that is further than this from a whole one cannot be constant.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Necessity {
    /// No cell is proven safe.
    NoSafeCell,
    /// Every safe cell is mute.
    NothingToLearn,
    /// The guess is among these cells, in reading order, which hold exactly this many mines.
    Sealed {
        cells: Vec<Cell>,
        mines: usize,
    },
    Needless,
    /// A cell is proven safe, and the budget did not reach to tell more.
    Unknown,
}

impl Necessity {
    pub fn is_forced(&self) -> bool {
        !matches!(self, Self::Needless | Self::Unknown)
    }
}

impl Analysis {
    /// Of opening these cells at once, which touch one number if they are several.
    pub fn necessity(&self, cells: &[Cell], budget: &mut Budget) -> Result<Necessity, SolveError> {
        if self.safe.is_empty() {
            return Ok(Necessity::NoSafeCell);
        }
        if !self.exact {
            return Ok(Necessity::Unknown);
        }
        let mut inquiry = Inquiry {
            known: &self.proven(),
            chances: &self.probability,
            is_mute: vec![false; self.probability.len()],
            budget,
        };
        match inquiry.conclude(cells, &self.safe) {
            Ok(necessity) | Err(Stop::At(necessity)) => Ok(necessity),
            Err(Stop::Error(error)) => Err(error),
        }
    }
}

/// The first safe cell that would tell something ends the inquiry.
enum Stop {
    At(Necessity),
    Error(SolveError),
}

struct Inquiry<'a, 'b> {
    known: &'a Knowledge,
    chances: &'a [Option<f64>],
    /// The safe cells that have been found to be so.
    is_mute: Vec<bool>,
    budget: &'a mut Budget<'b>,
}

impl Inquiry<'_, '_> {
    fn conclude(&mut self, guessed: &[Cell], safe: &[Cell]) -> Result<Necessity, Stop> {
        let is_inside = self.region(guessed)?;
        let cells = Vec::from_iter(self.known.unknown_cells().filter(|&cell| is_inside[cell]));
        let layouts = self.count(self.known.clone())?;
        let mines = layouts.and_then(|layouts| layouts.mines_in(|cell| is_inside[cell]));
        if let Some(mines) = mines.filter(|_| !cells.is_empty()) {
            return Ok(Necessity::Sealed { cells, mines });
        }
        safe.iter().try_for_each(|&cell| self.require_mute(cell))?;
        Ok(Necessity::NothingToLearn)
    }

    /// By cell, whether it is in the region of the guess.
    fn region(&mut self, guessed: &[Cell]) -> Result<Vec<bool>, Stop> {
        let known = self.known;
        let mut is_inside = vec![false; self.chances.len()];
        let mut pending = guessed.to_vec();
        while let Some(cell) = pending.pop() {
            if known.fact(cell) != Fact::Unknown || std::mem::replace(&mut is_inside[cell], true) {
                continue;
            }
            for near in known.neighbours(cell) {
                pending.push(near);
                if let Fact::Open | Fact::Safe = known.fact(near) {
                    for linked in known.neighbours(near).chain([near]) {
                        self.require_mute(linked)?;
                        pending.push(linked);
                    }
                }
            }
        }
        Ok(is_inside)
    }

    /// Stops if the cell is safe and could show more than one number.
    fn require_mute(&mut self, cell: Cell) -> Result<(), Stop> {
        let known = self.known;
        if known.fact(cell) != Fact::Safe || self.is_mute[cell] {
            return Ok(());
        }
        let around = known.neighbours(cell);
        let least = around
            .filter(|&near| known.fact(near) == Fact::Mine)
            .count();
        let in_doubt = || known.unknown_neighbours(cell);
        let expected: f64 = in_doubt().filter_map(|near| self.chances[near]).sum();
        if (expected - expected.round()).abs() > ROUNDING {
            return Err(Stop::At(Necessity::Needless));
        }
        for mines in (0..=in_doubt().count()).filter(|&mines| mines as f64 != expected.round()) {
            let mut supposed = known.clone();
            supposed.open(cell, (least + mines) as u8);
            if self.count(supposed)?.is_some() {
                return Err(Stop::At(Necessity::Needless));
            }
        }
        self.is_mute[cell] = true;
        Ok(())
    }

    fn count(&mut self, known: Knowledge) -> Result<Option<Box<Layouts>>, Stop> {
        match Layouts::count(known, self.budget).map_err(Stop::Error)? {
            Count::Fitting(layouts) => Ok(Some(layouts)),
            Count::NoneFits => Ok(None),
            Count::PastBudget => Err(Stop::At(Necessity::Unknown)),
        }
    }
}
