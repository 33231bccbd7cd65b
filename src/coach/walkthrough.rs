//! A proof, and the line of it that the player is at.

use std::sync::Arc;

use super::claim::Claim;
use super::drawing::Basis;
use super::pattern::Pattern;
use super::proof::{Line, Proof, Step};
use crate::game::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    proof: Arc<Proof>,
    step: usize,
    line: usize,
}

impl Walkthrough {
    /// At the first line, which never gives the answer away.
    pub fn new(proof: impl Into<Arc<Proof>>) -> Self {
        Self {
            proof: proof.into(),
            step: 0,
            line: 0,
        }
    }

    /// Returns whether it moved, as does [`Walkthrough::forward`].
    pub fn back(&mut self) -> bool {
        if self.is_first() {
            return false;
        }
        if self.line == 0 {
            self.step -= 1;
            self.line = self.step().lines.len();
        }
        self.line -= 1;
        true
    }

    pub fn forward(&mut self) -> bool {
        if self.is_last() {
            return false;
        }
        self.line += 1;
        if self.line == self.step().lines.len() {
            (self.step, self.line) = (self.step + 1, 0);
        }
        true
    }

    pub fn is_first(&self) -> bool {
        (self.step, self.line) == (0, 0)
    }

    pub fn is_last(&self) -> bool {
        self.step + 1 == self.proof.steps.len() && self.line + 1 == self.step().lines.len()
    }

    /// The line only shows where to look, so the pattern's name would give too much away.
    pub fn is_opening(&self) -> bool {
        self.step == 0 && self.line < self.proof.openers
    }

    /// The line is the first to reason by its step's pattern.
    pub fn starts_step(&self) -> bool {
        self.line
            == if self.step == 0 {
                self.proof.openers
            } else {
                0
            }
    }

    /// The hardest so far.
    pub fn pattern(&self) -> Pattern {
        let before = self.proof.steps[..self.step].iter();
        before.fold(self.step().pattern, |hardest, step| {
            hardest.max(step.pattern)
        })
    }

    /// The reasoning that has led to the line. Of the openings, only a count is part of it.
    pub fn earlier(&self) -> impl Iterator<Item = &Line> {
        let before = self.proof.lines().take(self.place().0 - 1);
        (before.enumerate())
            .filter(move |&(index, line)| index >= self.proof.openers || line.counts_mines())
            .map(|(_, line)| line)
    }

    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    pub fn step(&self) -> &Step {
        &self.proof.steps[self.step]
    }

    pub fn line(&self) -> &Line {
        &self.step().lines[self.line]
    }

    /// The cell that was guessed at, if the line is about that.
    pub fn guess(&self) -> Option<Cell> {
        self.line().claims.iter().find_map(|claim| match *claim {
            Claim::Guessed(cell) => Some(cell),
            _ => None,
        })
    }

    /// The cells that the line speaks of, with those that matter most at the end.
    pub fn subjects(&self) -> Vec<Cell> {
        let drawing = &self.line().drawing;
        let news = (drawing.ghosts.iter()).filter(|it| it.is_new && it.basis != Basis::Given);
        (drawing.witnesses.iter().map(|witness| witness.0))
            .chain(self.guess())
            .chain(drawing.groups.iter().flat_map(|group| group.cells.clone()))
            .chain(drawing.numbers.iter().map(|number| number.1))
            .chain(news.map(|ghost| ghost.cell))
            .chain(self.is_last().then_some(self.proof.cell))
            .collect()
    }

    /// The line, counted from 1 through all the steps, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        let lines = |steps: &[Step]| steps.iter().map(|step| step.lines.len()).sum::<usize>();
        let steps = &self.proof.steps;
        (lines(&steps[..self.step]) + self.line + 1, lines(steps))
    }
}
