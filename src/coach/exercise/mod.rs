//! A position with something to achieve in it.

mod feedback;
mod mistake;
mod refutation;
#[cfg(test)]
mod tests;
mod thrift;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::drill::proven_moves;
use super::{Group, Pattern, Proof, Scale, pattern_of, proof_of, rating};
use crate::game::{Action, Cell, Game, Position};
use crate::solver::{self, Analysis};
pub use feedback::{Cause, Fault, Feedback};
pub use refutation::Refutation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// One move that the numbers prove.
    AnyProven,
    /// One proven move that settles the spot of a mistake.
    Settle,
    /// To open or flag each marked cell.
    Marked,
    /// To open the marked cells with one click.
    Chord,
    /// To win, by proven moves.
    Clear,
    /// To pick a cell that is as safe as any.
    Safest,
    /// To open the marked cells in this many clicks, which is the fewest.
    Clicks(usize),
}

/// What an exercise points out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub numbers: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    /// The cells on which an idea turns, with the mines that they hold.
    pub groups: Vec<Group>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    game: Game,
    /// The position of the last question. It is the game's, until the exercise is solved.
    asked: Position,
    analysis: Arc<Analysis>,
    goal: Goal,
    marks: Marks,
    /// What the solution should use, and the cell that it should be near.
    pattern: Option<Pattern>,
    near: Option<Cell>,
    /// The moves that reach [`Goal::Settle`].
    settling: Vec<Cell>,
    /// The moves that reach [`Goal::Clicks`], and how many the player has made.
    way: Vec<(Action, Cell)>,
    clicks: usize,
    rating: Option<f64>,
}

impl Exercise {
    /// `None` if cancelled.
    pub(super) fn new(
        game: Game,
        goal: Goal,
        marks: Marks,
        pattern: Option<Pattern>,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        Some(Self {
            analysis: Arc::new(solver::analyze(game.position(), cancel).ok()?),
            asked: game.position().clone(),
            game,
            goal,
            marks,
            pattern,
            near: None,
            settling: Vec::new(),
            way: Vec::new(),
            clicks: 0,
            rating: None,
        })
    }

    pub fn drill(pattern: Pattern, scale: Scale, seed: u64, cancel: &AtomicBool) -> Option<Self> {
        let (game, marks) = (super::drill(pattern, scale, seed), Marks::default());
        Self::new(game, Goal::AnyProven, marks, Some(pattern), cancel)
    }

    /// With the numbers of its solution highlighted.
    pub(super) fn guided(mut self, cancel: &AtomicBool) -> Option<Self> {
        let proof = self.solution(None, cancel)?;
        self.marks.numbers = proof.steps.into_iter().flat_map(|it| it.clues).collect();
        self.marks.numbers.sort_unstable();
        self.marks.numbers.dedup();
        Some(self)
    }

    /// As a puzzle, which moves the player's rating.
    pub fn rated(mut self, cancel: &AtomicBool) -> Option<Self> {
        let (position, size) = (&self.asked, self.game.size());
        let is_on_edge = |&cell: &Cell| {
            position.tile(cell).can_open()
                && (size.neighbours(cell)).any(|near| !position.tile(near).is_closed())
        };
        let edge = size.cells().filter(is_on_edge).count();
        let proof = self.solution(None, cancel)?;
        self.rating = Some(rating::of_puzzle(&proof, edge, self.moves().len()));
        Some(self)
    }

    pub fn rating(&self) -> Option<f64> {
        self.rating
    }

    pub fn pattern(&self) -> Option<Pattern> {
        self.pattern
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The position that proofs and odds are about.
    pub fn asked(&self) -> &Position {
        &self.asked
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// Where the keyboard's cursor starts. It gives nothing away that is not marked.
    pub fn first_cell(&self) -> Cell {
        let Marks { numbers, safe, .. } = &self.marks;
        let (position, size) = (self.position(), self.game.size());
        let is_unfinished = |&cell: &Cell| {
            !position.tile(cell).is_closed()
                && (size.neighbours(cell)).any(|near| position.tile(near).can_open())
        };
        let marked = numbers.first().or(safe.first()).copied();
        (marked.or(self.near))
            .or_else(|| size.cells().find(is_unfinished))
            .unwrap_or_default()
    }

    fn moves(&self) -> Vec<Cell> {
        match self.goal {
            Goal::Settle => self.settling.clone(),
            _ => proven_moves(&self.asked, &self.analysis),
        }
    }

    /// The proof of the move that solved the exercise, or else of one that would.
    pub fn solution(&self, played: Option<Cell>, cancel: &AtomicBool) -> Option<Proof> {
        let mut cells = self.moves();
        let mut prefer = |is_better: &dyn Fn(Cell) -> bool| {
            let better: Vec<Cell> = cells.iter().copied().filter(|&c| is_better(c)).collect();
            if !better.is_empty() {
                cells = better;
            }
        };
        prefer(&|cell| played.or(self.near) == Some(cell));
        prefer(&|cell| self.marks.safe.contains(&cell) || self.marks.mined.contains(&cell));
        if self.goal == Goal::Marked && self.pattern.is_some() {
            prefer(&|cell| pattern_of(&self.asked, cell, cancel) == self.pattern);
        }
        proof_of(&self.asked, &self.analysis, &cells, self.near, cancel).ok()?
    }
}
