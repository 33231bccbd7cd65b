//! What comes out of the [`App`](super::App), for the caller to do.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::history::Request;
use super::news::News;
use super::settings::Settings;
use super::task::{Computed, Running, Task};
use crate::game::SavedGame;

pub enum Effect {
    Tell(News),
    /// To be run off the main loop, and answered with `Command::Answer`.
    Run(Task),
    /// To be answered with `Command::Written`. No other is asked for until then.
    Write(Write),
    /// To be put to the history, and answered with `Command::Reply`.
    Ask(Request),
    /// The settings before and after a change.
    KeepSettings(Box<[Settings; 2]>),
    /// The game has just ended, and its mines appear one by one.
    StartReveal,
    StopReveal,
}

/// The place of an unfinished game, which is a file to the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Resume,
    /// A higher number was set aside later.
    SetAside(u64),
}

#[derive(Clone, Debug)]
pub enum Write {
    Game(Slot, Arc<SavedGame>),
    Remove(Slot),
}

#[derive(Default)]
pub(super) struct Effects {
    due: Vec<Effect>,
    /// How many requests must still be answered before the program may end.
    promises: usize,
}

impl Effects {
    pub(super) fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.due)
    }

    pub(super) fn push(&mut self, effect: Effect) {
        self.due.push(effect);
    }

    pub(super) fn tell(&mut self, news: News) {
        self.push(Effect::Tell(news));
    }

    pub(super) fn run(
        &mut self,
        work: impl FnOnce(&AtomicBool) -> Computed + Send + 'static,
    ) -> Running {
        let (task, running) = Task::new(work);
        self.push(Effect::Run(task));
        running
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.promises += usize::from(request.is_promised());
        self.push(Effect::Ask(request));
    }

    pub(super) fn note_answered(&mut self, request: &Request) {
        self.promises -= usize::from(request.is_promised());
    }

    pub(super) fn awaits_promises(&self) -> bool {
        self.promises > 0
    }
}
