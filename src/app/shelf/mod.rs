//! Which games are kept: the one on the board, those set aside, and those bound for the history.
//!
//! Each has a slot, which is a file to the caller. `writes` brings the slots in line.

mod writes;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::Effect;
use super::play::ask_verdict;
use super::ranking::{self, Sight};
use super::work::Slow;
use crate::game::{Identity, PracticeReason, Record};
use crate::review::Explanation;
use crate::solver::Analysis;
use writes::Disk;
pub use writes::{Write, Written};

/// Past this many games set aside, one moves to the history as unfinished.
pub(super) const MOST_GAMES: usize = 20;
/// Games with fewer moves than this make room first.
const SLIGHT_MOVES: usize = 10;

/// A higher number on the shelf was set aside later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Resume,
    Shelf(u64),
}

struct Kept {
    /// Shared with the slots that hold this very state of the game.
    record: Arc<Record>,
    slot: Slot,
    /// The history waits for this.
    verdict: Slow<Option<Arc<Explanation>>>,
    /// It has been played since it came onto the board, so to set it aside is to abandon it.
    is_played: bool,
}

#[derive(Default)]
pub(super) struct Shelf {
    current: Option<Kept>,
    /// The next to come back is first.
    aside: VecDeque<Kept>,
    leaving: Vec<Kept>,
    last_number: u64,
    disk: Disk,
}

/// More than the first click, which costs nothing to make again.
pub(super) fn has_progress(Record { game, practice, .. }: &Record) -> bool {
    let was_undone = practice
        .reasons()
        .any(|reason| reason == PracticeReason::Undone);
    game.changes() > 1 || was_undone || !game.starting_position().is_untouched()
}

impl Shelf {
    /// A crash may have left a game in two slots. Then the copy that got further counts.
    pub(super) fn new(files: Vec<(Slot, Record)>) -> Self {
        let files: BTreeMap<_, _> = (files.into_iter())
            .map(|(slot, record)| (slot, Arc::new(record)))
            .collect();
        let mut games = BTreeMap::<Option<Identity>, Kept>::new();
        let mut shelf = Self::default();
        for (&slot, copy) in &files {
            let kept = games
                .entry(copy.identity)
                .or_insert_with(|| Kept::new(copy.clone(), slot));
            let mut practice = kept.record.practice;
            practice.add(copy.practice);
            let reach = |Record {
                             game, elapsed_ms, ..
                         }: &Record| {
                (game.status().is_over(), *elapsed_ms, game.moves().len())
            };
            if reach(copy) > reach(&kept.record) {
                *kept = Kept::new(copy.clone(), slot);
            }
            if kept.record.practice != practice {
                Arc::make_mut(&mut kept.record).practice = practice;
            }
            if let Slot::Shelf(number) = slot {
                shelf.last_number = number;
            }
        }
        let mut games = Vec::from_iter(games.into_values());
        games.sort_by_key(|kept| kept.slot);
        for kept in games {
            match (kept.record.game.status().is_over(), kept.slot) {
                (true, _) if kept.record.counted => {}
                (true, Slot::Resume) => {
                    let slot = shelf.new_slot();
                    shelf.leaving.push(Kept::new(kept.record, slot));
                }
                (true, _) => shelf.leaving.push(kept),
                (false, Slot::Resume) => shelf.current = Some(Kept::on_board(kept.record, None)),
                (false, _) => shelf.aside.push_front(kept),
            }
        }
        shelf.disk = Disk::holding(files);
        shelf.make_room();
        shelf
    }

    pub(super) fn current(&self) -> Option<&Record> {
        Some(&self.current.as_ref()?.record)
    }

    pub(super) fn has_previous(&self) -> bool {
        !self.aside.is_empty()
    }

    /// Takes the state of the game on the board. A new game or a reason for practice is always due.
    pub(super) fn keep_current(&mut self, record: &Record, is_due: bool) {
        let is_news = self
            .current()
            .is_none_or(|kept| kept.practice != record.practice || is_due && kept != record);
        if record.game.status().is_over() {
            self.current = None;
        } else if is_news {
            self.current = Some(Kept::on_board(
                Arc::new(record.clone()),
                self.current.take(),
            ));
            self.disk.try_again(Slot::Resume);
        }
    }

    /// The game on the board makes way. Returns whether it was worth keeping.
    pub(super) fn set_aside(&mut self, record: Option<&Record>, by_launch: bool) -> bool {
        let Some(kept) = self.take_current(record) else {
            return false;
        };
        // Opening a file or a board from the desktop does not give the unfinished game up.
        self.disk.spared = by_launch.then(|| kept.record.clone());
        self.aside.push_front(kept);
        self.make_room();
        true
    }

    /// Takes the next game off. The one on the board goes last, so that swaps reach them all.
    pub(super) fn swap(&mut self, record: Option<&Record>) -> Option<Record> {
        let mut next = self.aside.pop_front()?;
        let displaced = self.take_current(record);
        self.disk.spared = None;
        self.aside.extend(displaced);
        next.slot = Slot::Resume;
        if ranking::is_abandoned(&next.record) {
            // The history has not been told yet.
            next.is_played = true;
            ranking::withdraw_abandonment(Arc::make_mut(&mut next.record));
        }
        self.current = Some(next);
        self.current().cloned()
    }

    /// The game on the board has ended, and is for the history.
    pub(super) fn finish(
        &mut self,
        record: Record,
        analysis: Option<Arc<Analysis>>,
        effects: &mut Vec<Effect>,
    ) {
        let (slot, verdict) = (self.new_slot(), ask_verdict(&record, analysis, effects));
        self.current = None;
        self.leaving.push(Kept {
            verdict,
            ..Kept::new(Arc::new(record), slot)
        });
        self.retry();
    }

    pub(super) fn take_verdict(&mut self, of: Option<Identity>, verdict: Option<Arc<Explanation>>) {
        if let Some(kept) = self
            .leaving
            .iter_mut()
            .find(|kept| kept.record.identity == of)
        {
            kept.verdict = Slow::Known(verdict);
        }
    }

    /// Makes practice of every game off the board that `sight` gives away.
    pub(super) fn expose(&mut self, sight: Sight) {
        for kept in self.aside.iter_mut().chain(&mut self.leaving) {
            if let Some(reason) = sight.gives_away(&kept.record) {
                Arc::make_mut(&mut kept.record).practice.add(reason);
            }
        }
    }

    /// Whether `sight` gives away a ranked game, here or as a restart would find it.
    pub(super) fn would_expose(&self, sight: Sight) -> bool {
        let is_exposed = |kept: &Kept| sight.gives_away(&kept.record).is_some();
        self.games().any(is_exposed) || self.has_ranked_copy(sight)
    }

    fn take_current(&mut self, record: Option<&Record>) -> Option<Kept> {
        self.keep_current(record?, true);
        let kept = self.current.take()?;
        self.retry();
        has_progress(&kept.record).then(|| Kept {
            slot: self.new_slot(),
            ..kept
        })
    }

    /// The mark stays in a game's file until the history has taken it, so it outlives a crash.
    fn mark_abandoned(&mut self, now_unix_ms: i64) {
        let is_superseded = self.current.as_ref().is_some_and(|kept| kept.is_played);
        let spared = self.disk.spared.as_ref().filter(|_| !is_superseded);
        let is_spared = |kept: &Kept| spared.is_some_and(|it| it.identity == kept.record.identity);
        for kept in &mut self.aside {
            if kept.is_played && !kept.record.counted && !is_spared(kept) {
                kept.is_played = false;
                ranking::abandon(Arc::make_mut(&mut kept.record), now_unix_ms);
            }
        }
    }

    fn make_room(&mut self) {
        while self.aside.len() > MOST_GAMES {
            let worth = |&index: &usize| {
                let kept: &Kept = &self.aside[index];
                (kept.record.game.changes() >= SLIGHT_MOVES, kept.slot)
            };
            let least = (1..self.aside.len()).min_by_key(worth);
            let evicted = least.and_then(|index| self.aside.remove(index));
            self.leaving
                .extend(evicted.filter(|kept| !kept.record.counted));
        }
    }

    fn new_slot(&mut self) -> Slot {
        self.last_number = self.last_number.wrapping_add(1);
        Slot::Shelf(self.last_number)
    }

    /// Those that could be lost soonest come first.
    fn games(&self) -> impl Iterator<Item = &Kept> {
        self.leaving.iter().chain(&self.aside).chain(&self.current)
    }
}

impl Kept {
    fn new(record: Arc<Record>, slot: Slot) -> Self {
        let verdict = Slow::Unasked;
        Self {
            record,
            slot,
            verdict,
            is_played: false,
        }
    }

    /// `before` is the last that was kept of the board.
    fn on_board(record: Arc<Record>, before: Option<Self>) -> Self {
        let is_played = match before.filter(|old| old.record.identity == record.identity) {
            Some(old) => old.is_played || old.record.game.position() != record.game.position(),
            None => !ranking::is_loaded(&record),
        };
        Self {
            is_played,
            ..Self::new(record, Slot::Resume)
        }
    }
}
