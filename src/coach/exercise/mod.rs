//! A position with something to achieve in it.

mod feedback;
mod refutation;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::drill::{plain_mines, play, proven_moves};
use super::{Group, Pattern, Proof, pattern_of, proof_of};
use crate::game::{Action, Cell, Game, Position, Tile};
use crate::solver::{self, Analysis};
pub use feedback::{Cause, Fault, Feedback};
pub use refutation::Refutation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// One move that the numbers prove.
    AnyProven,
    /// To open or flag each marked cell.
    Marked,
    /// To open the marked cells with one click.
    Chord,
    /// To win, by proven moves.
    Clear,
    /// To pick a cell that is as safe as any.
    Safest,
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
        })
    }

    pub fn drill(pattern: Pattern, seed: u64, cancel: &AtomicBool) -> Option<Self> {
        let game = super::drill(pattern, seed);
        Self::new(
            game,
            Goal::AnyProven,
            Marks::default(),
            Some(pattern),
            cancel,
        )
    }

    /// The position in which `cell` was opened by mistake, at the move with this index.
    /// `None` if there is no such move, or nothing was proven then.
    pub fn before_mistake(
        played: &Game,
        move_index: usize,
        cell: Cell,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        played.moves().get(move_index)?;
        played.position().tiles().get(cell)?;
        let mut game = played.clone();
        while game.moves().len() > move_index {
            game.take_back();
        }
        let mut exercise = Self::new(game, Goal::AnyProven, Marks::default(), None, cancel)?;
        exercise.tidy_marks(cell);
        let (position, size) = (&exercise.asked, played.size());
        let is_number = |&near: &Cell| position.tile(near).number().is_some_and(|n| n > 0);
        exercise.marks.numbers = size.neighbours(cell).filter(is_number).collect();
        exercise.near = Some(cell);
        (!exercise.moves().is_empty()).then_some(exercise)
    }

    /// Leaves only proven flags, and sets those that would be too cheap an answer.
    fn tidy_marks(&mut self, mistaken: Cell) {
        let is_doubtful = |&cell: &Cell| match self.asked.tile(cell) {
            Tile::Flag => self.analysis.probability[cell] != Some(1.0),
            tile => tile == Tile::Question,
        };
        let doubtful = self.asked.size().cells().filter(is_doubtful).collect();
        play(&mut self.game, Action::Unmark, doubtful);
        let mut plain = plain_mines(self.game.position());
        plain.retain(|&cell| cell != mistaken);
        play(&mut self.game, Action::Flag, plain);
        self.asked = self.game.position().clone();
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
        proven_moves(&self.asked, &self.analysis)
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
