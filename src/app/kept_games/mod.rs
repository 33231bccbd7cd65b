//! Which games are kept: the one on the board, those set aside, and those bound for the history.
//!
//! Each has a slot, which is a file to the caller. `writes` brings the slots in line.

mod writes;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::command::Now;
use super::effect::{Effects, Slot};
use super::ranking::{self, Spoiler};
use super::reason::ask_verdict;
use super::task::Slow;
use crate::game::{Day, Identity, Life, SavedGame};
use crate::review::Explanation;
use crate::solver::Analysis;
use writes::Disk;

/// Past this many games set aside, one can no longer be restored. A daily attempt always can.
pub(super) const MOST_GAMES: usize = 20;
/// Games with fewer moves than this make room first.
const SLIGHT_MOVES: usize = 10;

struct Kept {
    /// Shared with the slots that hold this very state of the game.
    saved: Arc<SavedGame>,
    slot: Slot,
    /// The history waits for this.
    verdict: Slow<Option<Arc<Explanation>>>,
    /// The last state that the history took, or the player saved, in place of the slot.
    rescued: Option<Arc<SavedGame>>,
}

#[derive(Default)]
pub(super) struct KeptGames {
    current: Option<Kept>,
    /// The next to come back is first.
    aside: VecDeque<Kept>,
    leaving: Vec<Kept>,
    last_number: u64,
    disk: Disk,
}

impl KeptGames {
    /// A crash may have left a game in two slots. Then the copy that got further counts.
    pub(super) fn new(files: Vec<(Slot, SavedGame)>) -> Self {
        let files: BTreeMap<_, _> = (files.into_iter())
            .map(|(slot, saved)| (slot, Arc::new(saved)))
            .collect();
        let mut latest = BTreeMap::<Option<Identity>, Kept>::new();
        let mut games = Self::default();
        for (&slot, copy) in &files {
            let kept =
                (latest.entry(copy.identity)).or_insert_with(|| Kept::new(copy.clone(), slot));
            let mut practice = kept.saved.practice;
            practice.add(copy.practice);
            let reach = |it: &SavedGame| {
                (
                    it.game.status().is_over(),
                    it.elapsed_ms,
                    it.game.moves().len(),
                )
            };
            if reach(copy) > reach(&kept.saved) {
                *kept = Kept::new(copy.clone(), slot);
            }
            if kept.saved.practice != practice {
                kept.edit().practice = practice;
            }
            if let Slot::SetAside(number) = slot {
                games.last_number = number;
            }
        }
        let mut latest = Vec::from_iter(latest.into_values());
        latest.sort_by_key(|kept| kept.slot);
        for mut kept in latest {
            match (kept.saved.game.status().is_over(), kept.slot) {
                (true, _) if kept.saved.life.is_counted() => {}
                (true, Slot::Resume) => {
                    kept.slot = games.new_slot();
                    games.leaving.push(kept);
                }
                (true, _) => games.leaving.push(kept),
                (false, Slot::Resume) => {
                    ranking::resume(kept.edit());
                    games.current = Some(kept);
                }
                (false, _) => games.aside.push_front(kept),
            }
        }
        games.disk = Disk::holding(files);
        games.make_room();
        games
    }

    pub(super) fn current(&self) -> Option<&SavedGame> {
        Some(&self.current.as_ref()?.saved)
    }

    pub(super) fn has_previous(&self) -> bool {
        !self.aside.is_empty()
    }

    /// Takes the state of the game on the board: once a second while it runs, and otherwise
    /// whenever it changes. A reason for practice does not wait, nor does a day's first move.
    pub(super) fn keep_current(&mut self, saved: &SavedGame, is_running: bool) {
        let is_news = self.current().is_none_or(|kept| {
            let is_due = !is_running || kept.elapsed_ms / 1000 != saved.elapsed_ms / 1000;
            (kept.practice, kept.daily) != (saved.practice, saved.daily) || is_due && kept != saved
        });
        if saved.game.status().is_over() {
            self.current = None;
        } else if is_news {
            self.put_on_board(Kept::new(Arc::new(saved.clone()), Slot::Resume));
        }
    }

    /// The game on the board makes way. Returns whether it was worth keeping.
    ///
    /// To open a file or a board from the desktop is not to give the unfinished game up. It stays
    /// the one to resume until another needs that slot, and is abandoned once another is played.
    pub(super) fn set_aside(
        &mut self,
        saved: Option<&SavedGame>,
        by_launch: bool,
        now: Now,
    ) -> bool {
        let Some(mut kept) = self.take_current(saved) else {
            return false;
        };
        if !by_launch {
            self.leave(&mut kept, now);
        }
        self.aside.push_front(kept);
        self.make_room();
        true
    }

    /// Takes the next game off. The one on the board goes last, so that swaps reach them all.
    pub(super) fn swap(&mut self, saved: Option<&SavedGame>, now: Now) -> Option<SavedGame> {
        let mut next = self.aside.pop_front()?;
        if let Some(mut displaced) = self.take_current(saved) {
            self.leave(&mut displaced, now);
            self.aside.push_back(displaced);
        }
        if next.saved.life.is_abandoned() {
            ranking::mark_played(next.edit());
        }
        self.put_on_board(next);
        self.current().cloned()
    }

    /// Makes the attempt at this day the next to come back. Returns whether one is set aside.
    pub(super) fn bring_forward(&mut self, day: Day) -> bool {
        let index = (self.aside.iter()).position(|kept| kept.saved.counts_for() == Some(day));
        let attempt = index.and_then(|index| self.aside.remove(index));
        attempt.map(|kept| self.aside.push_front(kept)).is_some()
    }

    /// The first attempts at daily boards that are unfinished, or not in the history yet.
    pub(super) fn attempts(&self) -> impl Iterator<Item = &SavedGame> {
        (self.games().map(|kept| &*kept.saved)).filter(|saved| saved.counts_for().is_some())
    }

    /// The game on the board has ended, and is for the history.
    pub(super) fn finish(
        &mut self,
        saved: SavedGame,
        analysis: Option<Arc<Analysis>>,
        effects: &mut Effects,
    ) {
        let (slot, verdict) = (self.new_slot(), ask_verdict(&saved, analysis, effects));
        self.current = None;
        self.leaving.push(Kept {
            verdict,
            ..Kept::new(Arc::new(saved), slot)
        });
        self.retry();
    }

    pub(super) fn take_verdict(&mut self, of: Option<Identity>, verdict: Option<Arc<Explanation>>) {
        if let Some(kept) = (self.leaving.iter_mut()).find(|kept| kept.saved.identity == of) {
            kept.verdict = Slow::Known(verdict);
        }
    }

    /// Makes practice of every game off the board that is given away.
    pub(super) fn spoil(&mut self, spoiler: Spoiler) {
        for kept in self.aside.iter_mut().chain(&mut self.leaving) {
            if spoiler.gives_away(&kept.saved).is_some() {
                spoiler.mark(kept.edit());
            }
        }
    }

    pub(super) fn would_spoil(&self, spoiler: Spoiler) -> bool {
        (self.games()).any(|kept| spoiler.gives_away(&kept.saved).is_some())
    }

    fn put_on_board(&mut self, kept: Kept) {
        let spared = self.aside.iter().position(|it| it.slot == Slot::Resume);
        if let Some(index) = spared {
            self.aside[index].slot = self.new_slot();
        }
        self.current = Some(Kept {
            slot: Slot::Resume,
            ..kept
        });
        self.disk.try_again(Slot::Resume);
    }

    fn take_current(&mut self, saved: Option<&SavedGame>) -> Option<Kept> {
        self.keep_current(saved?, false);
        let kept = self.current.take()?;
        self.retry();
        ranking::has_progress(&kept.saved).then_some(kept)
    }

    /// The mark stays in a game's file until the history has taken it, so it outlives a crash.
    fn leave(&mut self, kept: &mut Kept, now: Now) {
        kept.slot = self.new_slot();
        ranking::abandon(kept.edit(), now.unix_ms);
    }

    /// Only a launch sets a played game aside without abandoning it.
    fn abandon_spared(&mut self, now: Now) {
        let is_played = |kept: &Kept| kept.saved.life == Life::Played;
        if self.current.as_ref().is_some_and(is_played) {
            for kept in self.aside.iter_mut().filter(|kept| is_played(kept)) {
                ranking::abandon(kept.edit(), now.unix_ms);
            }
        }
    }

    fn make_room(&mut self) {
        let can_go = |kept: &Kept| kept.saved.counts_for().is_none();
        while self.aside.iter().filter(|kept| can_go(kept)).count() > MOST_GAMES {
            let worth = |&index: &usize| {
                let kept: &Kept = &self.aside[index];
                (kept.saved.game.changes() >= SLIGHT_MOVES, kept.slot)
            };
            let others = (1..self.aside.len()).filter(|&index| can_go(&self.aside[index]));
            let least = others.min_by_key(worth);
            let evicted = least.and_then(|index| self.aside.remove(index));
            (self.leaving).extend(evicted.filter(|kept| !kept.saved.life.is_counted()));
        }
    }

    fn new_slot(&mut self) -> Slot {
        self.last_number = self.last_number.wrapping_add(1);
        Slot::SetAside(self.last_number)
    }

    /// Those that could be lost soonest come first.
    fn games(&self) -> impl Iterator<Item = &Kept> {
        self.leaving.iter().chain(&self.aside).chain(&self.current)
    }

    fn games_mut(&mut self) -> impl Iterator<Item = &mut Kept> {
        (self.leaving.iter_mut().chain(&mut self.aside)).chain(&mut self.current)
    }
}

impl Kept {
    fn new(saved: Arc<SavedGame>, slot: Slot) -> Self {
        Self {
            saved,
            slot,
            verdict: Slow::Unasked,
            rescued: None,
        }
    }

    /// The result is a new state, which no slot holds yet.
    fn edit(&mut self) -> &mut SavedGame {
        Arc::make_mut(&mut self.saved)
    }
}
