//! Learn: an overview, and from it a run of exercises on the board. The player's game waits.

mod attempt;
mod view;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rand::Rng;

use super::command::{Command, Course, Learn};
use super::effect::Effects;
use super::history::{DueMistake, HistoryError, Learnt, Reply, Request};
use super::mode::{Context, Mode, Switch};
use super::news::{LearnNews, News};
use super::picture::Picture;
use super::prompt::{Overview, Subject};
use super::ranking::Spoiler;
use super::situation::Situation;
use super::task::{Computed, ForLearn, Running};
use crate::coach::{Exercise, Lesson, Pattern, Progress, Walkthrough};
use crate::game::{Board, Position, Rules, SavedGame};
use attempt::Attempt;

/// The exercise that is on its way. The last one stays until it comes, so that nothing blinks.
#[derive(Default)]
enum Coming {
    #[default]
    Nothing,
    FromHistory,
    FromTask {
        _task: Running,
    },
}

pub(super) struct Learning {
    /// What the board shows while no exercise is on it.
    covered: Board,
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
    trouble: Option<HistoryError>,
}

impl Learning {
    pub(super) fn new(covered: Board) -> Self {
        Self {
            covered,
            has_overview: false,
            attempt: None,
            coming: Coming::Nothing,
            streak: 0,
            passed: Vec::new(),
            progress: None,
            trouble: None,
        }
    }

    pub(super) fn shows_progress(&self) -> bool {
        self.has_overview
    }

    /// `unjudged` is why the games of the history cannot be judged.
    pub(super) fn overview(&self, unjudged: Option<HistoryError>) -> Option<Overview> {
        (self.has_overview && self.attempt.is_none()).then(|| Overview {
            progress: self.progress.clone(),
            trouble: self.trouble.or(unjudged),
        })
    }

    pub(super) fn take_computed(&mut self, computed: ForLearn, context: &mut Context) {
        let effects = &mut context.effects;
        match (computed, self.attempt_mut()) {
            (ForLearn::Solution(proof), Some(attempt)) => attempt.take_solution(proof, effects),
            (ForLearn::Refutation(found), Some(attempt)) => attempt.take_refutation(found, effects),
            (ForLearn::Solution(_) | ForLearn::Refutation(_), None) => {}
            (ForLearn::Exercise(subject, Some(exercise)), _) => {
                effects.tell(News::Learn(LearnNews::Asked(exercise.first_cell())));
                self.attempt = Some(Attempt::new(subject, *exercise));
                self.coming = Coming::Nothing;
            }
            (ForLearn::Exercise(Subject::Mistake { position, .. }, None), _) => {
                self.passed.push(position);
                self.fetch_mistake(effects);
            }
            (ForLearn::Exercise(_, None), _) => self.show_overview(effects),
        }
    }

    pub(super) fn take_reply(
        &mut self,
        request: &Request,
        reply: &Result<Reply, HistoryError>,
        context: &mut Context,
    ) {
        let effects = &mut context.effects;
        match (request, reply) {
            (_, Ok(Reply::Progress(progress))) => {
                (self.progress, self.trouble) = (Some(progress.clone()), None);
            }
            (Request::Progress, Err(error)) => self.trouble = Some(*error),
            (Request::DueMistake(_), _) if !matches!(self.coming, Coming::FromHistory) => {}
            (_, Ok(Reply::Mistake(Some(due)))) => self.ask_mistake(due, context),
            (Request::DueMistake(_), _) => {
                self.show_overview(effects);
                match reply {
                    Ok(_) => effects.tell(News::Learn(LearnNews::NoMistakeLeft)),
                    Err(error) => self.trouble = Some(*error),
                }
            }
            (Request::KeepLearnt(_), Err(error)) => {
                effects.tell(News::Learn(LearnNews::NotKept(*error)));
            }
            (Request::KeepLearnt(_) | Request::KeepDerived(_), Ok(_)) => {
                effects.ask(Request::Progress);
            }
            (_, Ok(_)) if request.changes_games() => effects.ask(Request::Progress),
            _ => {}
        }
    }

    /// Not one that is about to be replaced.
    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        let is_staying = matches!(self.coming, Coming::Nothing);
        self.attempt.as_mut().filter(|_| is_staying)
    }

    /// One step back: from an exercise to the overview, and from there to the game.
    fn go_back(&mut self, effects: &mut Effects) -> Option<Switch> {
        if !self.has_overview || self.attempt.is_none() {
            return Some(Switch::Back);
        }
        self.show_overview(effects);
        None
    }

    fn show_overview(&mut self, effects: &mut Effects) {
        // The same size spares the window a board that nobody sees.
        self.covered = self.rules().board;
        (self.attempt, self.coming) = Default::default();
        self.has_overview = true;
        effects.ask(Request::Progress);
    }

    fn begin(&mut self, course: Course, context: &mut Context) {
        self.streak = 0;
        self.passed.clear();
        match course {
            Course::Lesson(lesson) => self.ask_stage(lesson, 0, context),
            Course::Drills(pattern) => self.ask_drill(pattern, context),
            Course::Mistakes => self.fetch_mistake(&mut context.effects),
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Switch> {
        let attempt = self.attempt.as_ref()?;
        match attempt.subject {
            Subject::Lesson { lesson, index, .. } if index + 1 < lesson.stages().len() => {
                self.ask_stage(lesson, index + 1, context);
            }
            Subject::Lesson { lesson, .. } => match lesson.next() {
                Some(next) if self.has_overview => self.ask_stage(next, 0, context),
                _ => return self.go_back(&mut context.effects),
            },
            Subject::Drill(pattern) => self.ask_drill(pattern, context),
            Subject::Mistake { position, .. } => {
                self.passed.extend((!attempt.is_scored).then_some(position));
                self.fetch_mistake(&mut context.effects);
            }
        }
        None
    }

    fn ask_stage(&mut self, lesson: Lesson, index: usize, context: &mut Context) {
        let (stage, seed) = (lesson.stages()[index], context.dice.random());
        let subject = Subject::Lesson {
            lesson,
            index,
            stage,
        };
        let make = move |cancel: &_| stage.exercise(seed, cancel);
        self.prepare(subject, &mut context.effects, make);
    }

    fn ask_drill(&mut self, pattern: Pattern, context: &mut Context) {
        let seed = context.dice.random();
        let make = move |cancel: &_| Exercise::drill(pattern, seed, cancel);
        self.prepare(Subject::Drill(pattern), &mut context.effects, make);
    }

    fn fetch_mistake(&mut self, effects: &mut Effects) {
        let mut passed = self.passed.clone();
        // The history may have refused its new schedule.
        if let Some(Subject::Mistake { position, .. }) = self.attempt.as_ref().map(|a| a.subject) {
            passed.push(position);
        }
        self.coming = Coming::FromHistory;
        effects.ask(Request::DueMistake(passed));
    }

    /// A mistake is held back while a game on its board could still be finished as a ranked one.
    fn ask_mistake(&mut self, due: &DueMistake, context: &mut Context) {
        let is_harmless = |saved: &SavedGame| !context.kept.would_spoil(Spoiler::Replay(saved));
        let (saved, mistake) = (due.saved.clone().filter(is_harmless), due.mistake);
        let subject = Subject::Mistake {
            position: mistake.position,
            is_blunder: mistake.is_blunder,
            played_at_ms: due.played_at_ms,
            schedule: due.schedule,
        };
        self.prepare(subject, &mut context.effects, move |cancel| {
            Exercise::before_mistake(&saved?.game, mistake.move_index, mistake.cell, cancel)
        });
    }

    fn prepare(
        &mut self,
        subject: Subject,
        effects: &mut Effects,
        make: impl FnOnce(&AtomicBool) -> Option<Exercise> + Send + 'static,
    ) {
        let _task = effects.run(move |cancel| {
            Computed::Learn(ForLearn::Exercise(subject, make(cancel).map(Box::new)))
        });
        self.coming = Coming::FromTask { _task };
    }

    /// A lesson forgives: it is finished when its last exercise is solved, at whichever try.
    fn score(&mut self, is_right: bool, context: &mut Context) {
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let is_first_try = !std::mem::replace(&mut attempt.is_scored, true);
        if is_first_try {
            self.streak = if is_right { self.streak + 1 } else { 0 };
        }
        let learnt = match attempt.subject {
            Subject::Lesson { lesson, .. } if is_right && attempt.subject.ends_lesson() => {
                Learnt::Lesson(lesson)
            }
            Subject::Drill(pattern) if is_first_try => Learnt::Drill { pattern, is_right },
            Subject::Mistake {
                position, schedule, ..
            } if is_first_try => Learnt::Mistake {
                position,
                schedule: schedule.after(is_right, context.now.unix_ms),
            },
            _ => return,
        };
        context.effects.ask(Request::KeepLearnt(learnt));
    }
}

impl Mode for Learning {
    fn can(&self, command: &Command) -> bool {
        use Command::{Hint, Learn, Retry};
        self.attempt.is_some() && matches!(command, Hint { .. } | Retry | Learn(_))
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Option<Switch> {
        let (controls, effects) = (context.controls(false), &mut context.effects);
        match command {
            Command::Learn(Learn::Overview) => self.show_overview(effects),
            Command::Learn(Learn::Begin(course)) => self.begin(course, context),
            Command::Learn(Learn::Next) => return self.go_on(context),
            Command::Escape => return self.go_back(effects),
            Command::Retry => self.attempt_mut()?.retry(effects),
            Command::Gesture(gesture) => {
                let is_right = self.attempt_mut()?.answer(gesture, controls, effects)?;
                self.score(is_right, context);
            }
            Command::Hint { .. } => {
                let gives_up = self.attempt_mut()?.show_solution(effects);
                if gives_up {
                    self.score(false, context);
                }
            }
            _ => {}
        }
        None
    }

    fn picture(&self) -> Picture {
        let covered = || Picture::of_position(&Position::covered(self.covered));
        self.attempt.as_ref().map_or_else(covered, Attempt::picture)
    }

    fn situation(&self, _: &Context) -> Situation {
        let prompt = |attempt: &Attempt| attempt.prompt(self.has_overview, self.streak);
        (self.attempt.as_ref().map(prompt)).map_or_else(Situation::default, Situation::Exercise)
    }

    fn rules(&self) -> Rules {
        let board = |attempt: &Attempt| attempt.exercise.position().board();
        self.attempt.as_ref().map_or(self.covered, board).into()
    }

    fn walkthrough(&self) -> Option<&Walkthrough> {
        self.attempt.as_ref()?.walkthrough.as_ref()
    }

    fn walkthrough_mut(&mut self) -> Option<&mut Walkthrough> {
        self.attempt_mut()?.walkthrough.as_mut()
    }
}
