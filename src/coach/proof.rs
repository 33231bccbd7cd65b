//! Why a cell is safe or a mine, in steps.
//!
//! Flags that the solver can prove, and mines that one number alone shows, are given: they need no step.

use super::claim::Claim;
use super::drawing::{Drawing, Mark};
use super::pattern::Pattern;
use crate::game::{Cell, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub size: Size,
    /// What it ends at. The last step may prove more.
    pub cell: Cell,
    pub is_mine: bool,
    /// The given mines beside its numbers.
    pub given: Vec<Cell>,
    /// How many lines at the start only show where to look. The first step has more than those.
    pub(super) openers: usize,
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
    /// The numbers that no line before it has.
    pub new_marks: Vec<Mark>,
    pub drawing: Drawing,
}

impl Line {
    pub fn counts_mines(&self) -> bool {
        (self.claims.iter()).any(|it| matches!(it, Claim::Left { .. }))
    }
}

impl Proof {
    /// Starts it from a cell that was guessed at instead.
    pub fn after_guess(mut self, cell: Cell) -> Self {
        let line = Line {
            claims: vec![Claim::Guessed(cell)],
            new_marks: Vec::new(),
            drawing: Drawing::default(),
        };
        self.steps[0].lines.insert(0, line);
        self.openers += 1;
        self
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.steps.iter().flat_map(|step| &step.lines)
    }

    /// That of its dearest step.
    pub fn pattern(&self) -> Pattern {
        let patterns = self.steps.iter().map(|step| step.pattern);
        patterns.fold(Pattern::AllMines, Pattern::max)
    }

    /// Its numbers, and the cell that it ends at.
    pub fn scope(&self) -> impl Iterator<Item = Cell> {
        let clues = self.steps.iter().flat_map(|step| &step.clues);
        clues.copied().chain([self.cell])
    }

    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().flat_map(|step| &step.safe).copied()
    }

    pub fn mined(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().flat_map(|step| &step.mined).copied()
    }
}
