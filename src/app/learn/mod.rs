//! Learn: an overview, and from it a run of exercises on the board. The player's game waits.

mod attempt;
mod journal;
mod prompt;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::Rng;

use super::activity::Activity;
use super::ranking::Sight;
use super::work::{Finding, Request};
use super::{App, Effect, News};
use crate::coach::{Exercise, Goal, Lesson, Pattern, Progress, Proof, Refutation};
use crate::game::{Cell, Position, Record};
use crate::review::Performance;
use attempt::Attempt;
use journal::Judging;
pub use journal::{DueMistake, Entry, Errand, Reply};
pub use prompt::{Outcome, Overview, Prompt, Subject};

#[derive(Clone, Debug)]
pub enum Learn {
    Overview,
    Begin(Course),
    /// Goes on, whether or not the exercise is solved.
    Next,
    Reply(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Lesson(Lesson),
    Drills(Pattern),
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnNews {
    /// An exercise is to be solved, from this cell.
    Asked(Cell),
    /// The exercise was solved, or a move was refused.
    Ruled,
    /// There is more to read about the exercise.
    Explained,
    /// A move was not what the exercise asks for.
    Reminded(Goal),
    NoMistakeLeft,
}

/// What the tasks of Learn find.
#[derive(Clone, Debug)]
pub(super) enum Found {
    Exercise(Subject, Option<Box<Exercise>>),
    Solution(Option<Arc<Proof>>),
    Refutation(Option<Refutation>),
    Games(Vec<(i64, Performance)>),
}

/// The exercise that is on its way. The last one stays until it comes, so that nothing blinks.
#[derive(Default)]
enum Coming {
    #[default]
    Nothing,
    FromHistory,
    FromTask {
        _request: Request,
    },
}

pub(super) struct Learning {
    /// What the board shows while no exercise is on it.
    covered: Position,
    /// Without it, the way back from an exercise leads straight to the game.
    has_overview: bool,
    attempt: Option<Attempt>,
    coming: Coming,
    /// How many exercises in a row were right at the first try.
    streak: u32,
    /// The mistakes that are not to be offered again in this run.
    passed: Vec<i64>,
    progress: Option<Arc<Progress>>,
    /// Why the history is out of reach.
    trouble: Option<String>,
    judging: Judging,
}

impl Learning {
    pub(super) fn position(&self) -> &Position {
        (self.attempt.as_ref()).map_or(&self.covered, |attempt| attempt.exercise.position())
    }

    fn prepare(
        &mut self,
        subject: Subject,
        effects: &mut Vec<Effect>,
        make: impl FnOnce(&AtomicBool) -> Option<Exercise> + Send + 'static,
    ) {
        let _request = Request::new(effects, move |cancel| {
            Finding::Learn(Found::Exercise(subject, make(cancel).map(Box::new)))
        });
        self.coming = Coming::FromTask { _request };
    }
}

impl App {
    pub(super) fn learning(&self) -> Option<&Learning> {
        match &self.activity {
            Activity::Learn(learning) => Some(learning),
            _ => None,
        }
    }

    pub fn is_learning(&self) -> bool {
        self.learning().is_some()
    }

    pub fn has_exercise(&self) -> bool {
        self.attempt().is_some()
    }

    /// What is being learned, and where its effects go.
    fn learning_mut(&mut self) -> Option<(&mut Learning, &mut Vec<Effect>)> {
        match &mut self.activity {
            Activity::Learn(learning) => Some((learning, &mut self.effects)),
            _ => None,
        }
    }

    pub(super) fn learn(&mut self, command: Learn) -> Option<()> {
        match command {
            Learn::Overview => {
                self.enter_learning();
                self.show_overview()
            }
            Learn::Begin(course) => {
                self.enter_learning();
                self.begin(course)
            }
            Learn::Next => self.go_on(),
            Learn::Reply(reply) => self.take_reply(reply),
        }
    }

    /// One step back: from an exercise to the overview, and from there to the game.
    pub(super) fn leave_learning_page(&mut self) {
        match self.learning() {
            Some(learning) if learning.has_overview && learning.attempt.is_some() => {
                self.show_overview();
            }
            _ => self.escape(),
        }
    }

    pub(super) fn take_found(&mut self, found: Found) -> Option<()> {
        let (learning, effects) = self.learning_mut()?;
        match found {
            Found::Exercise(subject, Some(exercise)) => {
                let first = exercise.first_cell();
                learning.attempt = Some(Attempt::new(subject, *exercise));
                learning.coming = Coming::Nothing;
                self.tell(News::Learn(LearnNews::Asked(first)));
            }
            Found::Exercise(Subject::Mistake { position, .. }, None) => {
                learning.passed.push(position);
                learning.fetch_mistake(effects);
            }
            Found::Exercise(_, None) => self.show_overview()?,
            Found::Solution(proof) => self.take_solution(proof)?,
            Found::Refutation(refutation) => self.take_refutation(refutation)?,
            Found::Games(games) => learning.keep_findings(games, effects),
        }
        Some(())
    }

    fn enter_learning(&mut self) {
        if self.is_learning() {
            return;
        }
        let learning = Learning {
            covered: Position::covered(self.own_activity().position().board()),
            has_overview: false,
            attempt: None,
            coming: Coming::Nothing,
            streak: 0,
            passed: Vec::new(),
            progress: None,
            trouble: None,
            judging: Judging::Idle,
        };
        // A hint stays as it is, for the player who comes back from its lesson.
        self.stop_waiting();
        let before = std::mem::replace(&mut self.activity, Activity::Learn(Box::new(learning)));
        self.waiting.get_or_insert(before);
    }

    fn show_overview(&mut self) -> Option<()> {
        let (learning, _) = self.learning_mut()?;
        // The same size spares the window a board that nobody sees.
        learning.covered = Position::covered(learning.position().board());
        (learning.attempt, learning.coming) = Default::default();
        learning.has_overview = true;
        self.read_progress()
    }

    fn begin(&mut self, course: Course) -> Option<()> {
        let (learning, effects) = self.learning_mut()?;
        learning.streak = 0;
        learning.passed.clear();
        match course {
            Course::Lesson(lesson) => self.ask_stage(lesson, 0),
            Course::Drills(pattern) => self.ask_drill(pattern),
            Course::Mistakes => {
                learning.fetch_mistake(effects);
                Some(())
            }
        }
    }

    fn go_on(&mut self) -> Option<()> {
        let (learning, effects) = self.learning_mut()?;
        let attempt = learning.attempt.as_ref()?;
        match attempt.subject {
            Subject::Lesson { lesson, index, .. } if index + 1 < lesson.stages().len() => {
                self.ask_stage(lesson, index + 1)
            }
            Subject::Lesson { lesson, .. } => match lesson.next() {
                Some(next) if learning.has_overview => self.ask_stage(next, 0),
                _ => {
                    self.leave_learning_page();
                    Some(())
                }
            },
            Subject::Drill(pattern) => self.ask_drill(pattern),
            Subject::Mistake { position, .. } => {
                learning
                    .passed
                    .extend((!attempt.is_scored).then_some(position));
                learning.fetch_mistake(effects);
                Some(())
            }
        }
    }

    fn ask_stage(&mut self, lesson: Lesson, index: usize) -> Option<()> {
        let (stage, seed) = (*lesson.stages().get(index)?, self.dice.random());
        let (learning, effects) = self.learning_mut()?;
        let subject = Subject::Lesson {
            lesson,
            index,
            stage,
        };
        learning.prepare(subject, effects, move |cancel| stage.exercise(seed, cancel));
        Some(())
    }

    fn ask_drill(&mut self, pattern: Pattern) -> Option<()> {
        let seed = self.dice.random();
        let (learning, effects) = self.learning_mut()?;
        let make = move |cancel: &_| Exercise::drill(pattern, seed, cancel);
        learning.prepare(Subject::Drill(pattern), effects, make);
        Some(())
    }

    fn ask_mistake(&mut self, due: DueMistake) -> Option<()> {
        let record = due.record.filter(|record| !self.is_at_stake(record));
        let (learning, effects) = self.learning_mut()?;
        let mistake = due.mistake;
        let subject = Subject::Mistake {
            position: mistake.position,
            is_blunder: mistake.is_blunder,
            played_at_ms: due.played_at_ms,
            schedule: due.schedule,
        };
        learning.prepare(subject, effects, move |cancel| {
            Exercise::before_mistake(&record?.game, mistake.move_index, mistake.cell, cancel)
        });
        Some(())
    }

    /// Whether a game on the same board could still be finished as a ranked one.
    fn is_at_stake(&self, record: &Record) -> bool {
        let sight = Sight::Replay(record);
        let own = self.waiting.as_ref().and_then(Activity::play);
        own.is_some_and(|own| sight.gives_away(&own.record).is_some())
            || self.shelf.would_expose(sight)
    }
}
