//! Learn: an overview, and from it a run of exercises on the board. The player's game waits.

mod attempt;
mod round;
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
use crate::coach::{Exercise, Lesson, Progress, Rating, Schedule, Walkthrough};
use crate::game::{Board, Game, Position, Rules, SavedGame};
use crate::review::Mistake;
use attempt::Attempt;
pub use round::PuzzleRound;

/// The exercise that is on its way. The last one stays until it comes, so that nothing blinks.
#[derive(Default)]
enum Coming {
    #[default]
    Nothing,
    /// A round of puzzles waits for the rating that it starts from.
    AfterRating,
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
    round: Option<PuzzleRound>,
    last_round: Option<PuzzleRound>,
    /// The mistakes that are not to be offered again in this round.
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
            round: None,
            last_round: None,
            passed: Vec::new(),
            progress: None,
            trouble: None,
        }
    }

    /// Only the spot at which `game` has just been lost.
    pub(super) fn at_mistake(game: Game, mistake: Mistake, context: &mut Context) -> Self {
        let mut learning = Self::new(game.layout().board());
        let subject = Subject::Mistake {
            mistake,
            played_at_ms: None,
            schedule: Schedule::default(),
        };
        learning.prepare(subject, &mut context.effects, move |cancel| {
            Exercise::before_mistake(&game, mistake.move_index, mistake.cell, cancel)
        });
        learning
    }

    pub(super) fn shows_progress(&self) -> bool {
        self.has_overview
    }

    /// `unjudged` is why the games of the history cannot be judged.
    pub(super) fn overview(&self, unjudged: Option<HistoryError>) -> Option<Overview> {
        (self.has_overview && self.attempt.is_none()).then(|| Overview {
            progress: self.progress.clone(),
            trouble: self.trouble.or(unjudged),
            last_round: self.last_round.clone(),
        })
    }

    pub(super) fn take_computed(&mut self, computed: ForLearn, context: &mut Context) {
        let effects = &mut context.effects;
        let is_in_round = self.round.is_some();
        match (computed, self.attempt_mut()) {
            (ForLearn::Solution(proof), Some(attempt)) => attempt.take_solution(proof, effects),
            (ForLearn::Refutation(found), Some(attempt)) => attempt.take_refutation(found, effects),
            (ForLearn::Solution(_) | ForLearn::Refutation(_), None) => {}
            (ForLearn::Exercise(subject, Some(exercise)), _) => {
                effects.tell(News::Learn(LearnNews::Asked(exercise.first_cell())));
                self.attempt = Some(Attempt::new(subject, *exercise));
                self.coming = Coming::Nothing;
            }
            (ForLearn::Exercise(Subject::Mistake { .. }, None), _) if is_in_round => {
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
                self.take_rating(Some(progress.rating().unwrap_or_default()), context);
            }
            (Request::Progress, Err(error)) => {
                self.trouble = Some(*error);
                self.take_rating(None, context);
            }
            (Request::DueMistake(_), _) if !matches!(self.coming, Coming::FromHistory) => {}
            (_, Ok(Reply::Mistake(Some(due)))) => self.ask_mistake(due, context),
            (Request::DueMistake(_), _) => self.ask_puzzle(context),
            (Request::KeepLearnt(_), Err(error)) => {
                effects.tell(News::Learn(LearnNews::NotKept(*error)));
            }
            (Request::KeepDerived(_), Ok(_)) => effects.ask(Request::Progress),
            (_, Ok(_)) if request.changes_games() => effects.ask(Request::Progress),
            _ => {}
        }
    }

    /// A round whose rating cannot be read is not rated, as it would replace the true one.
    fn take_rating(&mut self, rating: Option<Rating>, context: &mut Context) {
        if matches!(self.coming, Coming::AfterRating) {
            self.passed.clear();
            self.round = Some(PuzzleRound {
                ratings: rating.map(|rating| [rating; 2]),
                is_first: rating == Some(Rating::default()),
                began_at_ms: context.now.unix_ms,
                ..PuzzleRound::default()
            });
            self.ask_puzzle(context);
        }
    }

    /// Not one that is about to be replaced.
    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        let is_staying = matches!(self.coming, Coming::Nothing);
        self.attempt.as_mut().filter(|_| is_staying)
    }

    /// One step back: from a lesson to its round, from there to the overview, and then to the game.
    fn go_back(&mut self, context: &mut Context) -> Option<Switch> {
        match self.attempt.as_ref().filter(|_| self.has_overview) {
            None => return Some(Switch::Back),
            Some(it) if it.subject.is_lesson() && self.round.is_some() => {
                self.go_on_in_round(context)
            }
            Some(_) => self.show_overview(&mut context.effects),
        }
        None
    }

    fn show_overview(&mut self, effects: &mut Effects) {
        // The same size spares the window a board that nobody sees.
        self.covered = self.rules().board;
        (self.attempt, self.coming) = Default::default();
        self.last_round = self.round.take().filter(|round| !round.answers.is_empty());
        self.has_overview = true;
        effects.ask(Request::Progress);
    }

    /// A lesson leaves a round as it is, and leads back into it.
    fn begin(&mut self, course: Course, context: &mut Context) {
        match course {
            Course::Lesson(lesson) => self.ask_stage(lesson, 0, context),
            Course::Drills(_) | Course::Clicks => {
                self.round = Some(PuzzleRound {
                    course,
                    ..PuzzleRound::default()
                });
                self.ask_puzzle(context);
            }
            Course::Puzzles => {
                self.coming = Coming::AfterRating;
                context.effects.ask(Request::Progress);
            }
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Switch> {
        let subject = self.attempt_mut()?.subject;
        match subject {
            Subject::Lesson { lesson, index, .. } if !subject.ends_lesson() => {
                self.ask_stage(lesson, index + 1, context);
            }
            _ if self.round.is_some() => self.go_on_in_round(context),
            Subject::Lesson { lesson, .. } if self.has_overview => match lesson.next() {
                Some(next) => self.ask_stage(next, 0, context),
                None => self.show_overview(&mut context.effects),
            },
            _ => return self.go_back(context),
        }
        None
    }

    /// What is skipped is missed, or a rating would only ever rise.
    fn go_on_in_round(&mut self, context: &mut Context) {
        self.score(false, context);
        match &self.round {
            Some(round) if round.is_over() => self.show_overview(&mut context.effects),
            Some(round) if round.takes_mistake() => self.fetch_mistake(&mut context.effects),
            _ => self.ask_puzzle(context),
        }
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

    fn ask_puzzle(&mut self, context: &mut Context) {
        let Some(round) = &self.round else {
            return;
        };
        if round.course == Course::Clicks {
            let seed = context.dice.random();
            let make = move |cancel: &_| Exercise::click_puzzle(seed, cancel);
            return self.prepare(Subject::Clicks, &mut context.effects, make);
        }
        let (pattern, scale) = round.next_kind(&mut context.dice);
        let (subject, seed) = (
            match round.course {
                Course::Drills(_) => Subject::Drill(pattern),
                _ => Subject::Puzzle,
            },
            context.dice.random(),
        );
        let make = move |cancel: &_| Exercise::drill(pattern, scale, seed, cancel)?.rated(cancel);
        self.prepare(subject, &mut context.effects, make);
    }

    fn fetch_mistake(&mut self, effects: &mut Effects) {
        self.coming = Coming::FromHistory;
        effects.ask(Request::DueMistake(self.passed.clone()));
    }

    /// A mistake is held back while a game on its board could still be finished as a ranked one.
    fn ask_mistake(&mut self, due: &DueMistake, context: &mut Context) {
        let is_harmless = |saved: &SavedGame| !context.kept.would_spoil(Spoiler::Replay(saved));
        let (saved, mistake) = (due.saved.clone().filter(is_harmless), due.mistake);
        self.passed.push(mistake.position);
        let subject = Subject::Mistake {
            mistake,
            played_at_ms: Some(due.played_at_ms),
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
        let mut keep = |learnt| context.effects.ask(Request::KeepLearnt(learnt));
        if let Subject::Lesson { lesson, .. } = attempt.subject {
            if is_right && attempt.subject.ends_lesson() {
                keep(Learnt::Lesson(lesson));
            }
            return;
        }
        if !is_first_try {
            return;
        }
        let pattern = attempt.exercise.pattern();
        match (attempt.subject, pattern) {
            (_, None) => {}
            (
                Subject::Mistake {
                    mistake, schedule, ..
                },
                _,
            ) => keep(Learnt::Mistake {
                position: mistake.position,
                schedule: schedule.after(is_right, context.now.unix_ms),
            }),
            (_, Some(pattern)) => keep(Learnt::Drill { pattern, is_right }),
        }
        if let Some(round) = &mut self.round {
            round.answers.push((pattern, is_right));
            let puzzle = attempt.exercise.rating();
            if let Some(ratings @ [_, rating]) = puzzle.and_then(|it| round.rate(it, is_right)) {
                attempt.rating = (!round.is_first).then(|| ratings.map(Rating::points));
                let began_at_ms = round.began_at_ms;
                keep(Learnt::Rating {
                    began_at_ms,
                    rating,
                });
            }
        }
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
            Command::Escape => return self.go_back(context),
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

    fn pass_time(&mut self, passed_ms: u64) {
        let is_asking = |it: &mut Attempt| !it.is_scored && !it.subject.is_lesson();
        if self.attempt_mut().is_some_and(is_asking)
            && let Some(round) = &mut self.round
        {
            round.time_ms += passed_ms;
        }
    }

    fn picture(&self) -> Picture {
        let covered = || Picture::of_position(&Position::covered(self.covered));
        self.attempt.as_ref().map_or_else(covered, Attempt::picture)
    }

    fn situation(&self, _: &Context) -> Situation {
        let prompt = |attempt: &Attempt| attempt.prompt(self.has_overview, self.round.as_ref());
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
