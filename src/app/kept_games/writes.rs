//! The next write that brings the disk in line with the kept games.
//!
//! A slot is replaced or emptied only when the game in it is safe elsewhere. So whichever write
//! fails, and wherever the program is killed, no game is lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Kept, KeptGames};
use crate::app::command::Now;
use crate::app::effect::{Effect, Effects, Slot, Write};
use crate::app::history::Request;
use crate::app::ranking::{self, has_progress};
use crate::app::reason::ask_verdict;
use crate::game::{Life, SavedGame, Status};
use crate::review::Kind;

const RETRY_MS: u64 = 5000;

#[derive(Clone)]
enum Storing {
    File(Write),
    /// With the kind of the move that lost.
    History(Arc<SavedGame>, Option<Kind>),
}

impl Storing {
    /// `None` stands for the history.
    fn target(&self) -> Option<Slot> {
        match self {
            Self::File(Write::Game(slot, _) | Write::Remove(slot)) => Some(*slot),
            Self::History(..) => None,
        }
    }
}

/// What is known to be stored.
#[derive(Default)]
pub(super) struct Disk {
    slots: BTreeMap<Slot, Arc<SavedGame>>,
    writing: Option<Storing>,
    /// The targets that are left alone until `retry_at`.
    failed: Vec<Option<Slot>>,
    retry_at: Option<u64>,
}

impl Disk {
    pub(super) fn holding(slots: BTreeMap<Slot, Arc<SavedGame>>) -> Self {
        Self {
            slots,
            ..Self::default()
        }
    }

    pub(super) fn try_again(&mut self, slot: Slot) {
        self.failed.retain(|&target| target != Some(slot));
    }

    fn has(&self, kept: &Kept) -> bool {
        is_same(self.slots.get(&kept.slot), &kept.saved)
    }
}

impl Kept {
    /// `None` while a loss waits for its verdict.
    fn for_history(&self) -> Option<Storing> {
        let loss = match self.saved.game.status() {
            Status::Lost => self.verdict.known()?.as_ref(),
            _ => None,
        };
        let loss = loss.map(|verdict| verdict.verdict.kind);
        Some(Storing::History(self.saved.clone(), loss))
    }

    fn needs_rescue(&self, is_closing: bool) -> bool {
        let saved = &self.saved;
        (is_closing || self.slot != Slot::Resume)
            && has_progress(saved)
            && !saved.life.is_counted()
            && !saved.game.status().is_over()
            && !is_same(self.rescued.as_ref(), saved)
    }
}

fn is_same(stored: Option<&Arc<SavedGame>>, saved: &Arc<SavedGame>) -> bool {
    stored.is_some_and(|stored| Arc::ptr_eq(stored, saved))
}

impl KeptGames {
    /// Starts the next write, unless one is under way.
    pub(in crate::app) fn proceed(&mut self, now: Now, is_closing: bool, effects: &mut Effects) {
        self.abandon_spared(now);
        for kept in self.leaving.iter_mut().filter(|it| it.verdict.is_unasked()) {
            kept.verdict = ask_verdict(&kept.saved, None, effects);
        }
        if self.disk.retry_at.is_some_and(|at| at <= now.ms) {
            self.retry();
        }
        if self.disk.writing.is_some() {
            return;
        }
        self.disk.writing = self.next_write(is_closing);
        match self.disk.writing.clone() {
            Some(Storing::File(write)) => effects.push(Effect::Write(write)),
            Some(Storing::History(saved, loss)) => {
                let entry = ranking::entry(&saved, loss, now.unix_ms);
                effects.ask(Request::Add(saved, entry));
            }
            None => {}
        }
    }

    pub(in crate::app) fn take_written(&mut self, is_done: bool, now: Now) {
        let disk = &mut self.disk;
        match disk.writing.take() {
            None => {}
            Some(step) if !is_done => {
                disk.failed.push(step.target());
                disk.retry_at.get_or_insert(now.ms + RETRY_MS);
            }
            Some(Storing::File(Write::Game(slot, saved))) => drop(disk.slots.insert(slot, saved)),
            Some(Storing::File(Write::Remove(slot))) => drop(disk.slots.remove(&slot)),
            Some(Storing::History(saved, _)) => {
                let is_it = |kept: &Kept| Arc::ptr_eq(&kept.saved, &saved);
                self.leaving.retain(|kept| !is_it(kept));
                for kept in self.games_mut().filter(|kept| is_it(kept)) {
                    if saved.life.is_abandoned() {
                        kept.edit().life = Life::Resting;
                    }
                    kept.rescued = Some(kept.saved.clone());
                }
            }
        }
    }

    pub(in crate::app) fn retry(&mut self) {
        self.disk.failed.clear();
        self.disk.retry_at = None;
    }

    pub(in crate::app) fn retry_at(&self) -> Option<u64> {
        self.disk.retry_at
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        let awaits_verdict = |kept: &Kept| kept.verdict.known().is_none();
        self.disk.writing.is_some() || self.leaving.iter().any(awaits_verdict)
    }

    /// A game whose moves are stored nowhere.
    pub(in crate::app) fn unkept(&self) -> Option<&SavedGame> {
        let is_unkept = |kept: &&Kept| {
            let mut copies = self.disk.slots.values().chain(&kept.rescued);
            has_progress(&kept.saved) && !copies.any(|copy| copy.game == kept.saved.game)
        };
        Some(&self.games().find(is_unkept)?.saved)
    }

    pub(in crate::app) fn give_up_unkept(&mut self) {
        let unkept = self.unkept().map(|saved| saved.identity);
        for kept in self
            .games_mut()
            .filter(|it| Some(it.saved.identity) == unkept)
        {
            kept.rescued = Some(kept.saved.clone());
        }
    }

    fn next_write(&self, is_closing: bool) -> Option<Storing> {
        let disk = &self.disk;
        let unwritten = || self.games().filter(|kept| !disk.has(kept));
        let games = unwritten()
            .filter(|kept| self.can_replace(kept))
            .map(|kept| Write::Game(kept.slot, kept.saved.clone()));
        let removals = (disk.slots.iter())
            .filter(|&(&slot, copy)| self.is_safe_elsewhere(copy, slot))
            .map(|(&slot, _)| Write::Remove(slot));
        // A streak is counted in the order of these writes, so the one that left first goes first.
        let abandoned = (self.aside.iter()).filter(|kept| kept.saved.life.is_abandoned());
        let ending = (self.leaving.iter().chain(abandoned))
            .min_by_key(|kept| kept.slot)
            .and_then(Kept::for_history);
        // A game that its slot has refused is better off in the history than nowhere.
        let rescues = unwritten()
            .filter(|kept| kept.needs_rescue(is_closing))
            .map(|kept| Storing::History(kept.saved.clone(), None));
        let files = games.chain(removals).map(Storing::File);
        let mut steps = files.chain(ending).chain(rescues);
        steps.find(|step| !disk.failed.contains(&step.target()))
    }

    fn can_replace(&self, kept: &Kept) -> bool {
        (self.disk.slots.get(&kept.slot)).is_none_or(|old| {
            old.identity == kept.saved.identity || self.is_safe_elsewhere(old, kept.slot)
        })
    }

    /// A game that is no longer kept is in the history, or had nothing in it.
    fn is_safe_elsewhere(&self, copy: &SavedGame, slot: Slot) -> bool {
        let owner = (self.games()).find(|kept| kept.saved.identity == copy.identity);
        owner.is_none_or(|kept| kept.slot != slot && self.disk.has(kept))
    }
}
