//! Slow work, which the caller runs off the main loop, and its answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::activity::Activity;
use super::learn::Found;
use super::{App, Command, Effect, News};
use crate::coach::Hint;
use crate::game::{Cell, Identity, Layout};
use crate::generate::{DealError, Redraw};
use crate::review::{Explanation, Luck, Verdict};
use crate::solver::{Analysis, SolveError};

#[derive(Clone, Debug)]
pub(super) enum Finding {
    Layout(Cell, Result<Layout, DealError>),
    Analysis(Result<Arc<Analysis>, SolveError>),
    Hint(Result<Option<Hint>, SolveError>),
    Verdict(Option<Identity>, Option<Arc<Explanation>>),
    Ruling(Redraw),
    Luck(Luck),
    Marks(Vec<Verdict>),
    Learn(Found),
    Lesson(Option<Arc<Explanation>>),
}

pub struct Task {
    is_cancelled: Arc<AtomicBool>,
    work: Box<dyn FnOnce(&AtomicBool) -> Finding + Send>,
}

impl Task {
    pub fn run(self) -> Command {
        Command::Answer(Answer {
            finding: (self.work)(&self.is_cancelled),
            is_cancelled: self.is_cancelled,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    is_cancelled: Arc<AtomicBool>,
    finding: Finding,
}

/// A task that is under way. Dropping this cancels it, and its answer is then ignored.
#[derive(Debug)]
pub(super) struct Request(Arc<AtomicBool>);

impl Request {
    pub(super) fn new(
        effects: &mut Vec<Effect>,
        work: impl FnOnce(&AtomicBool) -> Finding + Send + 'static,
    ) -> Self {
        let request = Self(Arc::default());
        effects.push(Effect::Run(Task {
            is_cancelled: request.0.clone(),
            work: Box::new(work),
        }));
        request
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A value that takes a task to find.
#[derive(Debug, Default)]
pub(super) enum Slow<T> {
    #[default]
    Unasked,
    Asked {
        _request: Request,
    },
    Known(T),
}

impl<T> Slow<T> {
    pub(super) fn asked(
        effects: &mut Vec<Effect>,
        work: impl FnOnce(&AtomicBool) -> Finding + Send + 'static,
    ) -> Self {
        let _request = Request::new(effects, work);
        Self::Asked { _request }
    }

    pub(super) fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }

    pub(super) fn known(&self) -> Option<&T> {
        match self {
            Self::Known(value) => Some(value),
            _ => None,
        }
    }
}

impl App {
    pub(super) fn take_answer(&mut self, answer: Answer) {
        if answer.is_cancelled.load(Ordering::Relaxed) {
            return;
        }
        match (answer.finding, &mut self.activity) {
            (Finding::Layout(start, layout), _) => self.take_layout(start, layout),
            (Finding::Analysis(analysis), _) => self.advice.take_analysis(analysis),
            (Finding::Hint(hint), _) => self.advice.take_hint(hint),
            (Finding::Verdict(identity, verdict), _) => self.take_verdict(identity, verdict),
            (Finding::Ruling(ruling), _) => self.take_ruling(ruling),
            (Finding::Luck(luck), _) => self.take_luck(luck),
            (Finding::Learn(found), _) => _ = self.take_found(found),
            (Finding::Marks(marks), Activity::Replay(watch)) => watch.take_marks(marks),
            (Finding::Lesson(lesson), Activity::Replay(watch)) => {
                watch.lesson = Slow::Known(lesson);
                self.tell(News::Concluded);
            }
            (Finding::Marks(_) | Finding::Lesson(_), _) => {}
        }
    }
}
