//! Slow work, which the caller runs off the main loop, and its answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::efficiency::Searched;
use super::history::Derived;
use super::prompt::Subject;
use crate::coach::{Exercise, Hint, Proof, Refutation};
use crate::game::{Cell, Identity, Layout};
use crate::generate::{DealError, Redraw};
use crate::review::{Explanation, Luck, Verdict};
use crate::solver::{Analysis, SolveError};

#[derive(Clone, Debug)]
pub(super) enum Computed {
    Play(ForPlay),
    Replay(ForReplay),
    Learn(ForLearn),
    /// Of a loss, which may have left the board by now.
    Verdict(Option<Identity>, Option<Arc<Explanation>>),
    Derived(Vec<Derived>),
}

#[derive(Clone, Debug)]
pub(super) enum ForPlay {
    Layout(Cell, Result<Layout, DealError>),
    Analysis(Result<Arc<Analysis>, SolveError>),
    Hint(Option<Hint>),
    Ruling(Redraw),
    Luck(Luck),
}

#[derive(Clone, Debug)]
pub(super) enum ForReplay {
    Marks(Vec<Verdict>),
    Efficiency(Option<Searched>),
    Explanation(Option<Arc<Explanation>>),
}

#[derive(Clone, Debug)]
pub(super) enum ForLearn {
    Exercise(Subject, Option<Box<Exercise>>),
    Solution(Option<Arc<Proof>>),
    Refutation(Option<Refutation>),
}

pub struct Task {
    is_cancelled: Arc<AtomicBool>,
    work: Box<dyn FnOnce(&AtomicBool) -> Computed + Send>,
}

impl Task {
    pub(super) fn new(
        work: impl FnOnce(&AtomicBool) -> Computed + Send + 'static,
    ) -> (Self, Running) {
        let is_cancelled = Arc::<AtomicBool>::default();
        let (running, work) = (Running(is_cancelled.clone()), Box::new(work));
        (Self { is_cancelled, work }, running)
    }

    pub fn run(self) -> Answer {
        Answer {
            computed: (self.work)(&self.is_cancelled),
            is_cancelled: self.is_cancelled,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Answer {
    is_cancelled: Arc<AtomicBool>,
    computed: Computed,
}

impl Answer {
    pub(super) fn unless_cancelled(self) -> Option<Computed> {
        (!self.is_cancelled.load(Ordering::Relaxed)).then_some(self.computed)
    }
}

/// A task that is under way. Dropping this cancels it, and its answer is then ignored.
#[derive(Debug)]
pub(super) struct Running(Arc<AtomicBool>);

impl Drop for Running {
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
        _task: Running,
    },
    Known(T),
}

impl<T> From<Running> for Slow<T> {
    fn from(_task: Running) -> Self {
        Self::Asked { _task }
    }
}

impl<T> Slow<T> {
    pub(super) fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }

    pub(super) fn known(&self) -> Option<&T> {
        match self {
            Self::Known(value) => Some(value),
            _ => None,
        }
    }

    pub(super) fn known_mut(&mut self) -> Option<&mut T> {
        match self {
            Self::Known(value) => Some(value),
            _ => None,
        }
    }
}
