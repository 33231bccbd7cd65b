//! The next write that brings the disk in line with the shelf.
//!
//! A slot is replaced or emptied only when the game in it is safe elsewhere. So whichever write
//! fails, and wherever the program is killed, no game is lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Kept, Shelf, Slot, has_progress};
use crate::app::play::ask_verdict;
use crate::app::ranking::{self, Precedent, Sight};
use crate::app::{Effect, Now};
use crate::game::{Identity, Record, Status};
use crate::review::Kind;

const RETRY_MS: u64 = 5000;

#[derive(Clone, Debug)]
pub enum Write {
    Game(Slot, Arc<Record>),
    Remove(Slot),
    /// With the kind of the move that lost. An unfinished game gives way to its later copies.
    History(Arc<Record>, Option<Kind>),
}

impl Write {
    /// `None` stands for the history.
    fn target(&self) -> Option<Slot> {
        match self {
            Self::Game(slot, _) | Self::Remove(slot) => Some(*slot),
            Self::History(..) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Written {
    Done,
    Added(Box<Precedent>),
    /// Nothing has changed.
    Failed,
}

/// What is known to be stored.
#[derive(Default)]
pub(super) struct Disk {
    slots: BTreeMap<Slot, Arc<Record>>,
    /// The last copy that the history took of each game that a slot may be behind on.
    in_history: BTreeMap<Option<Identity>, Arc<Record>>,
    /// A game that stays the one to resume until another is under way.
    pub(super) spared: Option<Arc<Record>>,
    writing: Option<Write>,
    /// The targets that are left alone until `retry_at`.
    failed: Vec<Option<Slot>>,
    retry_at: Option<u64>,
}

impl Disk {
    pub(super) fn holding(slots: BTreeMap<Slot, Arc<Record>>) -> Self {
        Self {
            slots,
            ..Self::default()
        }
    }

    pub(super) fn try_again(&mut self, slot: Slot) {
        self.failed.retain(|&target| target != Some(slot));
    }

    fn has(&self, kept: &Kept) -> bool {
        is_same(self.slots.get(&kept.slot), &kept.record)
    }

    fn has_ranked(&self, identity: Option<Identity>) -> bool {
        (self.slots.values()).any(|copy| copy.identity == identity && self.could_rank(copy))
    }

    /// Whether the history would take a win from this copy as a ranked one.
    fn could_rank(&self, copy: &Record) -> bool {
        let is_open = |record: &Record| {
            ranking::is_ranked(record.practice) && !record.game.status().is_over()
        };
        is_open(copy) && (self.in_history.get(&copy.identity)).is_none_or(|known| is_open(known))
    }
}

impl Kept {
    /// `None` while a loss waits for its verdict.
    fn for_history(&self) -> Option<Write> {
        let loss = match self.record.game.status() {
            Status::Lost => self.verdict.known()?.as_ref(),
            _ => None,
        };
        let loss = loss.map(|verdict| verdict.verdict.kind);
        Some(Write::History(self.record.clone(), loss))
    }
}

fn is_same(stored: Option<&Arc<Record>>, record: &Arc<Record>) -> bool {
    stored.is_some_and(|stored| Arc::ptr_eq(stored, record))
}

impl Shelf {
    /// Starts the next write, unless one is under way.
    pub(in crate::app) fn proceed(
        &mut self,
        now: Now,
        is_closing: bool,
        effects: &mut Vec<Effect>,
    ) {
        self.mark_abandoned(now.unix_ms);
        for kept in self
            .leaving
            .iter_mut()
            .filter(|kept| kept.verdict.is_unasked())
        {
            kept.verdict = ask_verdict(&kept.record, None, effects);
        }
        if self.disk.retry_at.is_some_and(|at| at <= now.ms) {
            self.retry();
        }
        if self.disk.writing.is_none() {
            self.disk.writing = self.next_write(is_closing);
            effects.extend(self.disk.writing.clone().map(Effect::Write));
        }
    }

    /// Returns the game, if the write gave one to the history.
    pub(in crate::app) fn take_written(
        &mut self,
        written: &Written,
        now_ms: u64,
    ) -> Option<Arc<Record>> {
        let disk = &mut self.disk;
        match (disk.writing.take()?, written) {
            (write, Written::Failed) => {
                disk.failed.push(write.target());
                disk.retry_at.get_or_insert(now_ms + RETRY_MS);
            }
            (Write::Game(slot, record), _) => drop(disk.slots.insert(slot, record)),
            (Write::Remove(slot), _) => {
                let gone = disk.slots.remove(&slot)?.identity;
                if disk.slots.values().all(|copy| copy.identity != gone) {
                    disk.in_history.remove(&gone);
                }
            }
            (Write::History(record, _), _) => {
                self.leaving
                    .retain(|kept| !Arc::ptr_eq(&kept.record, &record));
                for kept in &mut self.aside {
                    if Arc::ptr_eq(&kept.record, &record) && ranking::is_abandoned(&record) {
                        ranking::withdraw_abandonment(Arc::make_mut(&mut kept.record));
                    }
                }
                disk.in_history.insert(record.identity, record.clone());
                return Some(record);
            }
        }
        None
    }

    pub(in crate::app) fn retry(&mut self) {
        self.disk.failed.clear();
        self.disk.retry_at = None;
    }

    pub(in crate::app) fn retry_at(&self) -> Option<u64> {
        self.disk.retry_at
    }

    pub(in crate::app) fn is_failing(&self) -> bool {
        self.disk.failed.contains(&None) || !self.disk.failed.is_empty() && !self.is_busy()
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        let awaits_verdict = |kept: &Kept| kept.verdict.known().is_none();
        self.disk.writing.is_some() || self.leaving.iter().any(awaits_verdict)
    }

    /// Whether a restart could bring a game that `sight` gives away back as a ranked one.
    pub(in crate::app) fn has_ranked_copy(&self, sight: Sight) -> bool {
        let under_way = match &self.disk.writing {
            Some(Write::Game(_, copy)) => Some(copy),
            _ => None,
        };
        let mut copies = self.disk.slots.values().chain(under_way);
        copies.any(|copy| self.disk.could_rank(copy) && sight.gives_away(copy).is_some())
    }

    fn next_write(&self, is_closing: bool) -> Option<Write> {
        let disk = &self.disk;
        let unwritten = || self.games().filter(|kept| !disk.has(kept));
        let games = unwritten()
            .filter(|kept| self.can_replace(kept))
            .map(|kept| Write::Game(kept.slot, kept.record.clone()));
        let removals = (disk.slots.iter())
            .filter(|&(&slot, copy)| self.can_empty(slot, copy))
            .map(|(&slot, _)| Write::Remove(slot));
        // A streak is counted in the order of these writes, so the one that left first goes first.
        let abandoned = (self.aside.iter()).filter(|kept| ranking::is_abandoned(&kept.record));
        let ending = (self.leaving.iter().chain(abandoned))
            .min_by_key(|kept| kept.slot)
            .and_then(Kept::for_history);
        // A game that its slot has refused is better off in the history than nowhere.
        let rescues = unwritten()
            .filter(|kept| self.needs_rescue(kept, is_closing))
            .map(|kept| Write::History(kept.record.clone(), None));
        let mut writes = games.chain(removals).chain(ending).chain(rescues);
        writes.find(|write| !disk.failed.contains(&write.target()))
    }

    fn needs_rescue(&self, kept: &Kept, is_closing: bool) -> bool {
        let record = &kept.record;
        let is_left = (is_closing || kept.slot != Slot::Resume) && has_progress(record);
        let is_unmarked =
            !ranking::is_ranked(record.practice) && self.disk.has_ranked(record.identity);
        (is_left || is_unmarked)
            && !record.counted
            && !record.game.status().is_over()
            && !is_same(self.disk.in_history.get(&record.identity), record)
    }

    fn can_replace(&self, kept: &Kept) -> bool {
        (self.disk.slots.get(&kept.slot)).is_none_or(|old| {
            old.identity == kept.record.identity || self.is_safe_elsewhere(old, kept.slot)
        })
    }

    fn can_empty(&self, slot: Slot, copy: &Arc<Record>) -> bool {
        let is_spared = slot == Slot::Resume
            && is_same(self.disk.spared.as_ref(), copy)
            && self
                .aside
                .iter()
                .any(|kept| Arc::ptr_eq(&kept.record, copy));
        !is_spared && self.is_safe_elsewhere(copy, slot)
    }

    /// A game that is no longer kept is in the history, or had nothing in it.
    fn is_safe_elsewhere(&self, copy: &Record, slot: Slot) -> bool {
        let owner = self
            .games()
            .find(|kept| kept.record.identity == copy.identity);
        owner.is_none_or(|kept| kept.slot != slot && self.disk.has(kept))
    }
}
