//! What there is to see of an exercise.

use super::PuzzleRound;
use super::attempt::Attempt;
use crate::app::picture::{Accent, Face, Picture};
use crate::app::prompt::{ExerciseState, Prompt, Subject};
use crate::coach::{Cause, Drawing, Fault, Goal, Group};
use crate::game::Cell;

impl Attempt {
    pub(super) fn prompt(&self, has_overview: bool, round: Option<&PuzzleRound>) -> Prompt {
        let has_next =
            matches!(self.subject, Subject::Lesson { lesson, .. } if lesson.next().is_some());
        Prompt {
            subject: self.subject,
            state: self.state,
            walkthrough: self.walkthrough.clone(),
            marked: self.pointed_out(),
            highlighted: self.highlighted().to_vec(),
            striped: self.striped(),
            can_show: self.can_show(),
            clicks: match self.exercise.goal() {
                Goal::Clicks(all) => self.exercise.clicks_left().map(|left| [left, all]),
                _ => None,
            },
            has_next_lesson: has_next && has_overview && round.is_none(),
            number: (round.filter(|_| !self.subject.is_lesson()))
                .map(|round| round.answers.len() + usize::from(!self.is_scored)),
            pattern: self.exercise.pattern().filter(|_| self.is_scored),
            rating: self.rating,
        }
    }

    pub(super) fn picture(&self) -> Picture {
        let exercise = &self.exercise;
        let mut picture = Picture::of_position(match self.walkthrough {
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
            match self.state {
                ExerciseState::Wrong(fault) if fault.cause != Cause::OutOfClicks => picture.accent(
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
        // The cell of a blunder would be the answer.
        if let Subject::Mistake { mistake, .. } = self.subject {
            picture.looks[mistake.cell].played = self.is_asking() && !mistake.is_blunder;
        }
        let groups = self.striped();
        picture.drawing = (!groups.is_empty()).then(|| Drawing {
            groups,
            ..Drawing::default()
        });
        match (&self.walkthrough, self.state, exercise.goal()) {
            (Some(walkthrough), ..) => picture.add_line(walkthrough.line()),
            (
                _,
                ExerciseState::Wrong(Fault { cell, .. }) | ExerciseState::Solved(cell),
                Goal::Safest,
            ) => {
                picture.accent(cell, Accent::Guess);
            }
            (_, ExerciseState::Wrong(fault), _) if !self.counterexample.is_empty() => {
                picture.accent(
                    fault.cell,
                    Accent::Supposed {
                        is_mine: !fault.is_flag,
                        is_premise: true,
                    },
                );
            }
            (_, ExerciseState::Solved(_), Goal::Clear) => {
                for look in picture.looks.iter_mut().filter(|look| !look.face.is_open()) {
                    let flagged = look.face == Face::Flag;
                    look.face = Face::FoundMine { flagged };
                }
            }
            _ => {}
        }
        if let ExerciseState::Wrong(fault) = self.state
            && fault.cause != Cause::OutOfClicks
        {
            // In a counterexample the cell has its question mark, which a frame would cross.
            picture.looks[fault.cell].played = self.counterexample.is_empty();
        }
        picture
    }

    /// The question is on show, and no proof is drawn over it.
    fn is_asking(&self) -> bool {
        self.takes_moves() && self.walkthrough.is_none()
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
        let (safe, mined): (&[Cell], &[Cell]) = match (self.state, self.exercise.goal()) {
            _ if self.walkthrough.is_some() => (&[], &[]),
            (ExerciseState::Open | ExerciseState::Shown, _) => (&marks.safe, &marks.mined),
            (ExerciseState::Wrong(it), _) if it.cause == Cause::OutOfClicks => (&marks.safe, &[]),
            (ExerciseState::Wrong(_), _) => (&[], &self.counterexample),
            // The other moves that would have been right show the whole of the pattern.
            (ExerciseState::Solved(_), Goal::AnyProven) => (&analysis.safe, &analysis.mined),
            (ExerciseState::Solved(_), _) => (&[], &[]),
        };
        let cells =
            (safe.iter().map(|&cell| (cell, false))).chain(mined.iter().map(|&cell| (cell, true)));
        cells
            .filter(|&(cell, _)| self.exercise.position().tile(cell).can_open())
            .collect()
    }
}
