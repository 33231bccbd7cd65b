//! What there is to see of Learn.

use std::sync::Arc;

use super::Learning;
use super::attempt::Attempt;
use crate::app::{Accent, App, Face, Picture};
use crate::coach::{
    Drawing, Fault, Goal, Group, Lesson, Pattern, Progress, Schedule, Stage, Walkthrough,
};
use crate::game::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// `None` until the history has answered.
    pub progress: Option<Arc<Progress>>,
    /// Why the history is out of reach.
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Lesson {
        lesson: Lesson,
        index: usize,
        stage: Stage,
    },
    Drill(Pattern),
    Mistake {
        position: i64,
        is_blunder: bool,
        played_at_ms: i64,
        schedule: Schedule,
    },
}

impl Subject {
    pub fn ends_lesson(self) -> bool {
        matches!(self, Self::Lesson { lesson, index, .. } if index + 1 == lesson.stages().len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Open,
    /// The player has asked for the solution, and may still play it.
    Shown,
    Wrong(Fault),
    /// By a move on this cell.
    Solved(Cell),
}

/// An exercise, as far as the player has got with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub subject: Subject,
    pub outcome: Outcome,
    pub reading: Option<Walkthrough>,
    /// The covered cells that are pointed out: moves to make, or the mines of a counterexample.
    /// Each comes with whether it is a mine.
    pub marked: Vec<(Cell, bool)>,
    /// The numbers and the groups of cells that the question points out.
    pub highlighted: Vec<Cell>,
    pub striped: Vec<Group>,
    pub can_show: bool,
    /// Going on after a lesson leads to the next one.
    pub has_next_lesson: bool,
    pub streak: u32,
}

impl App {
    /// `None` unless the overview is what the window shows.
    pub fn overview(&self) -> Option<Overview> {
        let learning = self.learning()?;
        (learning.has_overview && learning.attempt.is_none()).then(|| Overview {
            progress: learning.progress.clone(),
            trouble: learning.trouble.clone(),
        })
    }
}

impl Learning {
    pub(in crate::app) fn prompt(&self) -> Option<Prompt> {
        let attempt = self.attempt.as_ref()?;
        let has_next =
            matches!(attempt.subject, Subject::Lesson { lesson, .. } if lesson.next().is_some());
        Some(Prompt {
            subject: attempt.subject,
            outcome: attempt.outcome,
            reading: attempt.reading.clone(),
            marked: attempt.pointed_out(),
            highlighted: attempt.highlighted().to_vec(),
            striped: attempt.striped(),
            can_show: attempt.can_show(),
            has_next_lesson: has_next && self.has_overview,
            streak: self.streak,
        })
    }

    pub(in crate::app) fn picture(&self) -> Picture {
        (self.attempt.as_ref())
            .map_or_else(|| Picture::of_position(&self.covered), Attempt::picture)
    }
}

impl Attempt {
    fn picture(&self) -> Picture {
        let exercise = &self.exercise;
        let mut picture = Picture::of_position(match self.reading {
            Some(_) => exercise.asked(),
            None => exercise.position(),
        });
        picture.playable = self.takes_moves();
        if self.shows_odds() {
            picture.add_odds(exercise.analysis());
            // A cell without a figure would look like the safest.
            picture.looks.iter_mut().for_each(|look| look.quiet = false);
        }
        for (cell, is_mine) in self.pointed_out() {
            match self.outcome {
                Outcome::Wrong(_) => picture.accent(
                    cell,
                    Accent::Supposed {
                        is_mine,
                        is_premise: false,
                    },
                ),
                _ if picture.position.is_untouched() => picture.accent(cell, Accent::Start),
                _ => picture.accent(cell, if is_mine { Accent::Mine } else { Accent::Safe }),
            }
        }
        for &number in self.highlighted() {
            picture.accent(number, Accent::Clue);
        }
        let groups = self.striped();
        picture.drawing = (!groups.is_empty()).then(|| Drawing {
            groups,
            ..Drawing::default()
        });
        match (&self.reading, self.outcome, exercise.goal()) {
            (Some(reading), ..) => picture.add_line(reading.line()),
            (_, Outcome::Wrong(Fault { cell, .. }) | Outcome::Solved(cell), Goal::Safest) => {
                picture.accent(cell, Accent::Guess);
            }
            (_, Outcome::Wrong(fault), _) if !self.counterexample.is_empty() => {
                picture.accent(
                    fault.cell,
                    Accent::Supposed {
                        is_mine: !fault.is_flag,
                        is_premise: true,
                    },
                );
            }
            (_, Outcome::Solved(_), Goal::Clear) => {
                for look in picture.looks.iter_mut().filter(|look| !look.face.is_open()) {
                    let flagged = look.face == Face::Flag;
                    look.face = Face::FoundMine { flagged };
                }
            }
            _ => {}
        }
        if let Outcome::Wrong(fault) = self.outcome {
            // In a counterexample the cell has its question mark, which a frame would cross.
            picture.looks[fault.cell].played = self.counterexample.is_empty();
        }
        picture
    }

    /// The question is on show, and no proof is drawn over it.
    fn is_asking(&self) -> bool {
        self.takes_moves() && self.reading.is_none()
    }

    fn highlighted(&self) -> &[Cell] {
        match self.is_asking() {
            true => &self.exercise.marks().numbers,
            false => &[],
        }
    }

    fn striped(&self) -> Vec<Group> {
        let is_covered = |&cell: &Cell| self.exercise.position().tile(cell).can_open();
        let is_shown = |group: &&Group| self.is_asking() && group.cells.iter().all(is_covered);
        self.exercise
            .marks()
            .groups
            .iter()
            .filter(is_shown)
            .cloned()
            .collect()
    }

    /// Covered cells, each with whether it is shown as a mine.
    fn pointed_out(&self) -> Vec<(Cell, bool)> {
        let (marks, analysis) = (self.exercise.marks(), self.exercise.analysis());
        let (safe, mined): (&[Cell], &[Cell]) = match (self.outcome, self.exercise.goal()) {
            _ if self.reading.is_some() => (&[], &[]),
            (Outcome::Open | Outcome::Shown, _) => (&marks.safe, &marks.mined),
            (Outcome::Wrong(_), _) => (&[], &self.counterexample),
            // The other moves that would have been right show the whole of the pattern.
            (Outcome::Solved(_), Goal::AnyProven) => (&analysis.safe, &analysis.mined),
            (Outcome::Solved(_), _) => (&[], &[]),
        };
        let cells =
            (safe.iter().map(|&cell| (cell, false))).chain(mined.iter().map(|&cell| (cell, true)));
        cells
            .filter(|&(cell, _)| self.exercise.position().tile(cell).can_open())
            .collect()
    }
}
