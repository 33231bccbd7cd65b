//! One exercise on the board, and what a click means there.

use std::sync::Arc;

use crate::app::command::Turn;
use crate::app::effect::Effects;
use crate::app::news::{Change, LearnNews, News};
use crate::app::prompt::{ExerciseState, Subject};
use crate::app::reason;
use crate::app::task::{Computed, ForLearn, Running};
use crate::coach::{Cause, Exercise, Feedback, Goal, Proof, Refutation, Stage, Walkthrough};
use crate::game::{self, Cell, Controls, Gesture, Meaning};

pub(super) struct Attempt {
    pub(super) subject: Subject,
    pub(super) exercise: Exercise,
    /// For trying a solved exercise again.
    untouched: Exercise,
    pub(super) state: ExerciseState,
    /// Only the first try counts.
    pub(super) is_scored: bool,
    /// The rating before and after that try.
    pub(super) rating: Option<[i32; 2]>,
    pub(super) walkthrough: Option<Walkthrough>,
    pub(super) counterexample: Vec<Cell>,
    /// For a solution or a refutation.
    task: Option<Running>,
}

impl Attempt {
    pub(super) fn new(subject: Subject, exercise: Exercise) -> Self {
        Self {
            subject,
            untouched: exercise.clone(),
            exercise,
            state: ExerciseState::Open,
            is_scored: false,
            rating: None,
            walkthrough: None,
            counterexample: Vec::new(),
            task: None,
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        matches!(self.state, ExerciseState::Open | ExerciseState::Shown)
    }

    pub(super) fn can_show(&self) -> bool {
        let has_proof = self.exercise.goal() != Goal::Safest;
        match self.state {
            _ if self.exercise.asked().is_untouched() => false,
            ExerciseState::Open if self.counts_clicks() => self.exercise.marks().numbers.is_empty(),
            ExerciseState::Open => !self.shows_odds(),
            ExerciseState::Wrong(_) => {
                has_proof && self.walkthrough.as_ref().is_none_or(Walkthrough::is_last)
            }
            ExerciseState::Solved(_) => {
                matches!(self.exercise.goal(), Goal::AnyProven | Goal::Settle)
                    && self.walkthrough.is_none()
            }
            ExerciseState::Shown => false,
        }
    }

    fn counts_clicks(&self) -> bool {
        self.exercise.clicks_left().is_some()
    }

    /// The odds are the solution where a guess is asked for.
    pub(super) fn shows_odds(&self) -> bool {
        let is_given = matches!(
            self.subject,
            Subject::Lesson {
                stage: Stage::ReadOdds,
                ..
            }
        );
        self.exercise.goal() == Goal::Safest && (is_given || self.state != ExerciseState::Open)
    }

    /// Returns whether the answer is right, if the gesture gave one.
    pub(super) fn answer(
        &mut self,
        gesture: Gesture,
        controls: Controls,
        effects: &mut Effects,
    ) -> Option<bool> {
        if let ExerciseState::Wrong(_) = self.state {
            // A click that was meant to put the refutation away must not be judged.
            self.retry(effects);
            return None;
        }
        // The lessons teach the usual clicks, and a question mark answers nothing.
        let controls = Controls {
            question_marks: false,
            left_chords: true,
            limits_flags: false,
            ..controls
        };
        let before = self.exercise.position().clone();
        let meaning = game::interpret(gesture, &before, controls);
        let (Meaning::Moves(moves), true) = (meaning, self.takes_moves()) else {
            return None;
        };
        let &(action, at) = moves.last()?;
        let ruling = self.exercise.judge(&moves);
        let cells = before.cells_unlike(self.exercise.position());
        let moved = News::Moved(Change { action, at, cells });
        match ruling {
            Feedback::Idle => effects.tell(moved),
            Feedback::Beside => {
                effects.tell(News::Learn(LearnNews::Reminded(self.exercise.goal())))
            }
            Feedback::Good(_) => {
                self.turn_to(ExerciseState::Open);
                effects.tell(moved);
            }
            Feedback::Solved(cell) => {
                self.turn_to(ExerciseState::Solved(cell));
                effects.tell(News::Learn(LearnNews::Ruled));
                return Some(true);
            }
            Feedback::Wrong(fault) => {
                self.turn_to(ExerciseState::Wrong(fault));
                let exercise = self.exercise.clone();
                self.task = Some(effects.run(move |cancel| {
                    Computed::Learn(ForLearn::Refutation(exercise.refute(fault, cancel)))
                }));
                return Some(false);
            }
        }
        None
    }

    /// After a wrong move, the good ones before it stand.
    pub(super) fn retry(&mut self, effects: &mut Effects) {
        let first = match self.state {
            ExerciseState::Wrong(fault) if fault.cause != Cause::OutOfClicks => fault.cell,
            _ => {
                self.exercise = self.untouched.clone();
                self.exercise.first_cell()
            }
        };
        self.turn_to(ExerciseState::Open);
        effects.tell(News::Learn(LearnNews::Asked(first)));
    }

    /// Shows the solution, or the next line of it. Returns whether that gives the exercise up.
    pub(super) fn show_solution(&mut self, effects: &mut Effects) -> bool {
        if !self.can_show() {
            if !reason::turn(self.walkthrough.as_mut(), Turn::Forward, effects) {
                effects.tell(News::Learn(LearnNews::Explained));
            }
            return false;
        }
        if self.counts_clicks() {
            // The way is one from the start, and stays on show for each further try.
            self.untouched = self.untouched.clone().with_way_shown();
            self.turn_to(ExerciseState::Open);
            self.retry(effects);
            return true;
        }
        let played = match self.state {
            ExerciseState::Solved(cell) => Some(cell),
            _ => None,
        };
        self.turn_to(played.map_or(ExerciseState::Shown, ExerciseState::Solved));
        let exercise = self.exercise.clone();
        self.task = Some(effects.run(move |cancel| {
            let proof =
                (exercise.goal() != Goal::Safest).then(|| exercise.solution(played, cancel));
            Computed::Learn(ForLearn::Solution(proof.flatten().map(Arc::new)))
        }));
        played.is_none()
    }

    pub(super) fn take_solution(&mut self, proof: Option<Arc<Proof>>, effects: &mut Effects) {
        self.walkthrough = proof.map(Walkthrough::new);
        effects.tell(News::Learn(LearnNews::Explained));
    }

    pub(super) fn take_refutation(&mut self, found: Option<Refutation>, effects: &mut Effects) {
        match found {
            Some(Refutation::Proof(proof)) => self.walkthrough = Some(Walkthrough::new(proof)),
            Some(Refutation::Counterexample(mines)) => self.counterexample = mines,
            None => {}
        }
        effects.tell(News::Learn(LearnNews::Ruled));
    }

    fn turn_to(&mut self, state: ExerciseState) {
        self.state = state;
        (self.walkthrough, self.counterexample, self.task) = Default::default();
    }
}
