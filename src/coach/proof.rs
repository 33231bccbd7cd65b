//! Why a cell is safe or a mine, in steps.
//!
//! Flags that the solver can prove, and mines that one number alone shows, are given: they need no step.

use std::sync::atomic::AtomicBool;

use super::claim::Claim;
use super::drawing::Drawing;
use super::pattern::Pattern;
use super::{narration, search};
use crate::game::{Cell, Position, Size};
use crate::solver::{self, Analysis, SolveError};

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub size: Size,
    /// What it ends at. The last step may prove more.
    pub cell: Cell,
    pub is_mine: bool,
    /// The given mines beside its numbers.
    pub given: Vec<Cell>,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// `safe` and `mined` follow from `clues`, the steps before and the given mines, and from the
/// total of mines only in a [`Pattern::MineCount`].
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub pattern: Pattern,
    pub clues: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    /// Never empty.
    pub lines: Vec<Line>,
}

/// A sentence or two, and what the board shows meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub claims: Vec<Claim>,
    pub drawing: Drawing,
}

impl Proof {
    /// That of its dearest step.
    #[cfg(test)]
    pub fn pattern(&self) -> Pattern {
        let patterns = self.steps.iter().map(|step| step.pattern);
        patterns.fold(Pattern::AllMines, Pattern::max)
    }

    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().flat_map(|step| &step.safe).copied()
    }

    pub fn mined(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().flat_map(|step| &step.mined).copied()
    }
}

/// The cheapest proof of any one of `cells`, none of which is taken as given. Among equals, the nearest.
pub fn proof_of(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    near: Option<Cell>,
    cancel: &AtomicBool,
) -> Result<Option<Proof>, SolveError> {
    Ok(search::route(position, analysis, cells, near, cancel)?.map(narration::tell))
}

/// The pattern of [`proof_of`]. `None` also if cancelled.
pub fn cheapest_pattern(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    cancel: &AtomicBool,
) -> Option<Pattern> {
    let route = search::route(position, analysis, cells, None, cancel);
    route.ok()??.pattern()
}

/// Like [`cheapest_pattern`], but it solves the position only if one number is not enough.
/// Some layout must fit the position.
pub fn pattern_of(position: &Position, cell: Cell, cancel: &AtomicBool) -> Option<Pattern> {
    let size = position.size();
    let covered =
        |number| (size.neighbours(number)).filter(|&near| position.tile(near).number().is_none());
    let reads = |number, count: usize| position.tile(number).number() == Some(count as u8);
    let is_full =
        |number| position.tile(number).number().is_some() && reads(number, covered(number).count());
    let is_plain_mine = |mine: &Cell| size.neighbours(*mine).any(is_full);
    let is_met = |number| {
        position.tile(number).number().is_some()
            && reads(number, covered(number).filter(is_plain_mine).count())
    };
    if !position.tile(cell).is_closed() {
        None
    } else if is_plain_mine(&cell) {
        Some(Pattern::AllMines)
    } else if size.neighbours(cell).any(is_met) {
        Some(Pattern::AllSafe)
    } else {
        let analysis = solver::analyze(position, cancel).ok()?;
        cheapest_pattern(position, &analysis, &[cell], cancel)
    }
}
