//! One exercise on the board: what a click means there, and what is scored.

use std::sync::Arc;

use super::{Coming, Entry, Errand, Found, LearnNews, Outcome, Subject};
use crate::app::work::{Finding, Request};
use crate::app::{App, Effect, News};
use crate::coach::{Exercise, Feedback, Goal, Proof, Refutation, Stage, Walkthrough};
use crate::game::{self, Cell, Controls, Gesture, Meaning};

pub(super) struct Attempt {
    pub(super) subject: Subject,
    pub(super) exercise: Exercise,
    /// For trying a solved exercise again.
    untouched: Exercise,
    pub(super) outcome: Outcome,
    /// Only the first try counts.
    pub(super) is_scored: bool,
    pub(super) reading: Option<Walkthrough>,
    pub(super) counterexample: Vec<Cell>,
    /// For a solution or a refutation.
    request: Option<Request>,
}

impl Attempt {
    pub(super) fn new(subject: Subject, exercise: Exercise) -> Self {
        Self {
            subject,
            untouched: exercise.clone(),
            exercise,
            outcome: Outcome::Open,
            is_scored: false,
            reading: None,
            counterexample: Vec::new(),
            request: None,
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        matches!(self.outcome, Outcome::Open | Outcome::Shown)
    }

    pub(super) fn can_show(&self) -> bool {
        let has_proof = self.exercise.goal() != Goal::Safest;
        match self.outcome {
            _ if self.exercise.asked().is_untouched() => false,
            Outcome::Open => !self.shows_odds(),
            Outcome::Wrong(_) => {
                has_proof && self.reading.as_ref().is_none_or(Walkthrough::is_last)
            }
            Outcome::Solved(_) => self.exercise.goal() == Goal::AnyProven && self.reading.is_none(),
            Outcome::Shown => false,
        }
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
        self.exercise.goal() == Goal::Safest && (is_given || self.outcome != Outcome::Open)
    }

    fn turn_to(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        (self.reading, self.counterexample, self.request) = Default::default();
    }
}

impl App {
    pub(super) fn attempt(&self) -> Option<&Attempt> {
        self.learning()?.attempt.as_ref()
    }

    /// Not one that is about to be replaced.
    fn attempt_mut(&mut self) -> Option<(&mut Attempt, &mut Vec<Effect>)> {
        let (learning, effects) = self.learning_mut()?;
        let is_staying = matches!(learning.coming, Coming::Nothing);
        Some((learning.attempt.as_mut().filter(|_| is_staying)?, effects))
    }

    pub(in crate::app) fn exercise_reading(&self) -> Option<&Walkthrough> {
        self.attempt()?.reading.as_ref()
    }

    pub(in crate::app) fn exercise_reading_mut(&mut self) -> Option<&mut Walkthrough> {
        self.attempt_mut()?.0.reading.as_mut()
    }

    pub(in crate::app) fn answer(&mut self, gesture: Gesture) -> Option<()> {
        // The lessons teach the usual clicks, and a question mark answers nothing.
        let controls = Controls {
            question_marks: false,
            left_chords: true,
            limits_flags: false,
            ..self.controls()
        };
        let (attempt, effects) = self.attempt_mut()?;
        if let Outcome::Wrong(_) = attempt.outcome {
            // A click that was meant to put the refutation away must not be judged.
            return self.retry_exercise();
        }
        let meaning = game::interpret(gesture, attempt.exercise.position(), controls);
        let (Meaning::Moves(moves), true) = (meaning, attempt.takes_moves()) else {
            return None;
        };
        match attempt.exercise.judge(&moves) {
            Feedback::Idle => self.tell(News::Opened(0)),
            Feedback::Beside => {
                let goal = attempt.exercise.goal();
                self.tell(News::Learn(LearnNews::Reminded(goal)));
            }
            Feedback::Good(opened) => {
                attempt.turn_to(Outcome::Open);
                self.tell(if opened > 0 {
                    News::Opened(opened)
                } else {
                    News::Marked
                });
            }
            Feedback::Solved(cell) => {
                attempt.turn_to(Outcome::Solved(cell));
                self.score(true);
                self.tell(News::Learn(LearnNews::Ruled));
            }
            Feedback::Wrong(fault) => {
                attempt.turn_to(Outcome::Wrong(fault));
                let exercise = attempt.exercise.clone();
                attempt.request = Some(Request::new(effects, move |cancel| {
                    Finding::Learn(Found::Refutation(exercise.refute(fault, cancel)))
                }));
                self.score(false);
            }
        }
        Some(())
    }

    /// After a wrong move, the good ones before it stand.
    pub(in crate::app) fn retry_exercise(&mut self) -> Option<()> {
        let (attempt, _) = self.attempt_mut()?;
        let first = match attempt.outcome {
            Outcome::Wrong(fault) => fault.cell,
            _ => {
                attempt.exercise = attempt.untouched.clone();
                attempt.exercise.first_cell()
            }
        };
        attempt.turn_to(Outcome::Open);
        self.tell(News::Learn(LearnNews::Asked(first)));
        Some(())
    }

    /// Shows the solution, or the next line of it.
    pub(in crate::app) fn show_solution(&mut self) -> Option<()> {
        let (attempt, effects) = self.attempt_mut()?;
        if !attempt.can_show() {
            match attempt.reading.as_mut().is_some_and(Walkthrough::forward) {
                true => self.tell_line(),
                false => self.tell(News::Learn(LearnNews::Explained)),
            }
            return Some(());
        }
        let played = match attempt.outcome {
            Outcome::Solved(cell) => Some(cell),
            _ => None,
        };
        attempt.turn_to(played.map_or(Outcome::Shown, Outcome::Solved));
        let exercise = attempt.exercise.clone();
        attempt.request = Some(Request::new(effects, move |cancel| {
            let proof =
                (exercise.goal() != Goal::Safest).then(|| exercise.solution(played, cancel));
            Finding::Learn(Found::Solution(proof.flatten().map(Arc::new)))
        }));
        match played {
            Some(_) => Some(()),
            None => self.score(false),
        }
    }

    pub(super) fn take_solution(&mut self, proof: Option<Arc<Proof>>) -> Option<()> {
        self.attempt_mut()?.0.reading = proof.map(Walkthrough::new);
        self.tell(News::Learn(LearnNews::Explained));
        Some(())
    }

    pub(super) fn take_refutation(&mut self, refutation: Option<Refutation>) -> Option<()> {
        let (attempt, _) = self.attempt_mut()?;
        match refutation {
            Some(Refutation::Proof(proof)) => attempt.reading = Some(Walkthrough::new(proof)),
            Some(Refutation::Counterexample(mines)) => attempt.counterexample = mines,
            None => {}
        }
        self.tell(News::Learn(LearnNews::Ruled));
        Some(())
    }

    /// A lesson forgives: it is finished when its last exercise is solved, at whichever try.
    fn score(&mut self, is_right: bool) -> Option<()> {
        let now_ms = self.now.unix_ms;
        let (learning, effects) = self.learning_mut()?;
        let attempt = learning.attempt.as_mut()?;
        let is_first_try = !std::mem::replace(&mut attempt.is_scored, true);
        if is_first_try {
            learning.streak = if is_right { learning.streak + 1 } else { 0 };
        }
        let entry = match attempt.subject {
            Subject::Lesson { lesson, .. } if is_right && attempt.subject.ends_lesson() => {
                Entry::Lesson(lesson)
            }
            Subject::Drill(pattern) if is_first_try => Entry::Drill { pattern, is_right },
            Subject::Mistake {
                position, schedule, ..
            } if is_first_try => Entry::Mistake {
                position,
                schedule: schedule.after(is_right, now_ms),
            },
            _ => return None,
        };
        effects.push(Effect::Consult(Errand::Keep(entry)));
        Some(())
    }
}
