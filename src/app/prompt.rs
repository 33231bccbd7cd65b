//! What there is to tell of Learn.

use std::sync::Arc;

use super::history::HistoryError;
use super::learn::PuzzleRound;
use crate::coach::{Fault, Group, Lesson, Pattern, Progress, Schedule, Stage, Walkthrough};
use crate::game::Cell;
use crate::review::Mistake;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// `None` until the history has answered.
    pub progress: Option<Arc<Progress>>,
    /// Why the history is out of reach.
    pub trouble: Option<HistoryError>,
    /// The one that the player has just come from.
    pub last_round: Option<PuzzleRound>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Lesson {
        lesson: Lesson,
        index: usize,
        stage: Stage,
    },
    Drill(Pattern),
    Puzzle,
    Clicks,
    Mistake {
        mistake: Mistake,
        /// `None` for the game that has just been lost.
        played_at_ms: Option<i64>,
        schedule: Schedule,
    },
}

impl Subject {
    pub fn is_lesson(self) -> bool {
        matches!(self, Self::Lesson { .. })
    }

    pub fn ends_lesson(self) -> bool {
        matches!(self, Self::Lesson { lesson, index, .. } if index + 1 == lesson.stages().len())
    }
}

/// How far the player has got with an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseState {
    Open,
    /// The player has asked for the solution, and may still play it.
    Shown,
    Wrong(Fault),
    /// By a move on this cell.
    Solved(Cell),
}

/// An exercise, as the panel tells of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub subject: Subject,
    pub state: ExerciseState,
    pub walkthrough: Option<Walkthrough>,
    /// The covered cells that are pointed out: moves to make, or the mines of a counterexample.
    /// Each comes with whether it is a mine.
    pub marked: Vec<(Cell, bool)>,
    /// The numbers and the groups of cells that the question points out.
    pub highlighted: Vec<Cell>,
    pub striped: Vec<Group>,
    pub can_show: bool,
    /// Where they are counted: the clicks that are left, and all that there were.
    pub clicks: Option<[usize; 2]>,
    /// Going on after a lesson leads to the next one.
    pub has_next_lesson: bool,
    /// Its place in a round, from 1.
    pub number: Option<usize>,
    /// Told only once the first try is made, as is the rating before and after that try.
    pub pattern: Option<Pattern>,
    pub rating: Option<[i32; 2]>,
}
