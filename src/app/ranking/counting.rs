//! The steps of a game's [`Life`], and how it enters the history: once.

use crate::app::history::{EarlierCopy, Entry, Outcome};
use crate::game::{Life, PracticeReason, SavedGame, Score, Status};
use crate::review::Kind;

fn was(saved: &SavedGame, reason: PracticeReason) -> bool {
    saved.practice.reasons().any(|other| other == reason)
}

/// More than the first click, which costs nothing to make again, except on a daily board.
pub(in crate::app) fn has_progress(saved: &SavedGame) -> bool {
    saved.game.changes() > 1
        || saved.counts_for().is_some()
        || was(saved, PracticeReason::Undone)
        || !saved.game.starting_position().is_untouched()
}

pub(in crate::app) fn mark_played(saved: &mut SavedGame) {
    if let Life::Resting | Life::Abandoned { .. } = saved.life {
        saved.life = Life::Played;
    }
}

/// The game of the last run. The moves of one from a file may be someone else's, or lie safe there.
pub(in crate::app) fn resume(saved: &mut SavedGame) {
    if !was(saved, PracticeReason::Loaded) {
        mark_played(saved);
    }
}

/// A game that makes way for another counts as abandoned, until it is restored and ends.
pub(in crate::app) fn abandon(saved: &mut SavedGame, at_ms: i64) {
    if saved.life == Life::Played {
        saved.life = Life::Abandoned { at_ms };
    }
}

/// A game is counted when it first ends. Returns the copy that the history is to get.
pub(in crate::app) fn end(saved: &mut SavedGame, at_ms: i64) -> Option<SavedGame> {
    let copy = (!saved.life.is_counted()).then(|| SavedGame {
        life: Life::Ended { at_ms },
        ..saved.clone()
    });
    let ended_at_ms = Some(at_ms);
    saved.life = Life::Counted { ended_at_ms };
    copy
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotImported {
    NoMoves,
    Unfinished,
}

/// Only a whole game is imported. `file_date_ms` stands in where it has no date.
pub fn imported(saved: SavedGame, file_date_ms: i64) -> Result<SavedGame, NotImported> {
    let ended_at_ms = saved.life.date_ms().or(Some(file_date_ms));
    match (saved.game.can_undo(), saved.game.status().is_over()) {
        (false, _) => Err(NotImported::NoMoves),
        (_, false) => Err(NotImported::Unfinished),
        _ => Ok(SavedGame {
            life: Life::Counted { ended_at_ms },
            identity: None,
            ..saved
        }),
    }
}

/// `loss` is the kind of a lost game's last move.
pub fn entry(saved: &SavedGame, loss: Option<Kind>, now_ms: i64) -> Entry {
    let score = saved.score();
    Entry {
        id: Entry::UNSTORED,
        finished_at_ms: saved.life.date_ms().unwrap_or(now_ms),
        rules: saved.rules,
        outcome: match saved.game.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost(loss),
            _ if saved.life.is_abandoned() => Outcome::Abandoned,
            Status::Ready | Status::Playing => Outcome::Unfinished,
        },
        practice: saved.practice,
        score: Score {
            // SQLite's integers are signed.
            elapsed_ms: score.elapsed_ms.min(i64::MAX.unsigned_abs()),
            ..score
        },
        no_flags: None,
        unbroken: saved.unbroken.filter(|_| saved.game.status().is_over()),
        imported_at_ms: None,
        player: None,
        is_own: true,
    }
}

/// The entry that takes the place of an earlier copy of its game, unless that one had ended.
/// An abandoned game keeps its place and its date until it ends.
pub fn admit(mut entry: Entry, earlier: EarlierCopy) -> Option<Entry> {
    entry.practice.add(earlier.practice);
    if let Some(old) = earlier.entry
        && old.outcome == Outcome::Abandoned
        && !entry.outcome.has_ended()
    {
        (entry.id, entry.finished_at_ms) = (old.id, old.finished_at_ms);
        entry.outcome = old.outcome;
    }
    (!earlier.has_ended).then_some(entry)
}
