//! Whether the player's move in an exercise is right.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Exercise, Goal};
use crate::coach::drill::play;
use crate::game::{Action, Cell, Game, Status};
use crate::solver;

/// A move that was refused. Unless it was the last click, it leaves the board as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub cell: Cell,
    /// The move was a flag, and not an open.
    pub is_flag: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The numbers prove the opposite.
    Disproven,
    /// They prove nothing about the cell. With luck the move would have worked.
    Unproven { is_lucky: bool },
    /// A guess was due, but there was a safer one.
    Risky { risk: f64, least: f64 },
    /// It was the last click, and marked cells are left.
    OutOfClicks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    /// It would change nothing.
    Idle,
    /// No harm, but not what is asked for. Nothing has changed.
    Beside,
    /// A good move, which opened this many cells. There is more to do.
    Good(usize),
    Solved(Cell),
    Wrong(Fault),
}

impl Exercise {
    /// Judges the moves of one gesture, and makes them if they are right.
    pub fn judge(&mut self, moves: &[(Action, Cell)]) -> Feedback {
        let claims = self.claims(moves);
        let Some(&(cell, is_flag)) = claims.first() else {
            return Feedback::Idle;
        };
        let is_chord = moves.iter().any(|&(action, _)| action == Action::Chord);
        match self.goal {
            Goal::Safest if is_flag => return Feedback::Beside,
            Goal::Safest => return self.judge_guess(cell),
            Goal::Chord if !is_chord => return Feedback::Beside,
            _ => {}
        }
        // Of a chord's cells, one that is plainly wrong says most.
        let faults = (claims.iter()).filter_map(|&(cell, is_flag)| self.fault(cell, is_flag));
        let settles = claims.iter().any(|(cell, _)| self.settling.contains(cell));
        match faults.min_by_key(|fault| fault.cause != Cause::Disproven) {
            Some(_) if self.asked.is_untouched() => Feedback::Beside,
            Some(fault) => Feedback::Wrong(fault),
            None if self.goal == Goal::Settle && !settles => Feedback::Beside,
            None => {
                self.clicks += moves.len();
                self.make(&claims)
            }
        }
    }

    /// The cells that the moves would change, each with whether it is taken for a mine.
    fn claims(&self, moves: &[(Action, Cell)]) -> Vec<(Cell, bool)> {
        let position = self.position();
        let claims = |&(action, cell): &(Action, Cell)| {
            let cells = match action {
                Action::Chord => position.chord_targets(cell),
                Action::Open | Action::Flag if position.tile(cell).can_open() => vec![cell],
                _ => Vec::new(),
            };
            (cells.into_iter()).map(move |cell| (cell, action == Action::Flag))
        };
        moves.iter().flat_map(claims).collect()
    }

    fn fault(&self, cell: Cell, is_flag: bool) -> Option<Fault> {
        let risk = match self.marks.safe.contains(&cell) {
            true => 0.0,
            false => self.analysis.probability[cell]?,
        };
        let cause = match (risk, is_flag) {
            (0.0, false) | (1.0, true) => return None,
            (0.0 | 1.0, _) => Cause::Disproven,
            _ => Cause::Unproven {
                is_lucky: self.game.layout().is_mine(cell) == is_flag,
            },
        };
        Some(Fault {
            cell,
            is_flag,
            cause,
        })
    }

    /// The cell stays covered, so that luck has no say in it. Equal figures are as good.
    fn judge_guess(&self, cell: Cell) -> Feedback {
        let risks = &self.analysis.probability;
        let least = risks.iter().flatten().copied().fold(1.0, f64::min);
        match risks[cell].filter(|&risk| solver::percent(risk) > solver::percent(least)) {
            None => Feedback::Solved(cell),
            Some(risk) => Feedback::Wrong(Fault {
                cell,
                is_flag: false,
                cause: Cause::Risky { risk, least },
            }),
        }
    }

    fn make(&mut self, claims: &[(Cell, bool)]) -> Feedback {
        let closed = |game: &Game| {
            game.position()
                .tiles()
                .iter()
                .filter(|t| t.is_closed())
                .count()
        };
        let before = closed(&self.game);
        for &(cell, is_flag) in claims {
            let action = if is_flag { Action::Flag } else { Action::Open };
            play(&mut self.game, action, vec![cell]);
        }
        let is_done = match self.goal {
            Goal::AnyProven | Goal::Settle | Goal::Safest => true,
            Goal::Marked | Goal::Chord => self.marked_moves().is_empty(),
            Goal::Clicks(_) => !self
                .marks
                .safe
                .iter()
                .any(|&it| self.position().tile(it).is_closed()),
            Goal::Clear => false,
        };
        if is_done || self.game.status() == Status::Won {
            return Feedback::Solved(claims[0].0);
        }
        if self.clicks_left() == Some(0) {
            let ((cell, is_flag), cause) = (claims[0], Cause::OutOfClicks);
            return Feedback::Wrong(Fault {
                cell,
                is_flag,
                cause,
            });
        }
        // Only the small boards of lessons take more than one move, so this is quick.
        if let Ok(analysis) = solver::analyze(self.position(), &AtomicBool::new(false)) {
            (self.asked, self.analysis) = (self.position().clone(), Arc::new(analysis));
        }
        Feedback::Good(before - closed(&self.game))
    }

    fn marked_moves(&self) -> Vec<Cell> {
        let marked = self.marks.safe.iter().chain(&self.marks.mined).copied();
        marked
            .filter(|&cell| self.position().tile(cell).can_open())
            .collect()
    }
}
