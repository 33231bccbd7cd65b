//! The steps of a game's [`Life`], and how it enters the history: once.

use crate::app::history::{EarlierCopy, Entry, Outcome};
use crate::game::{Life, PracticeReason, Record, Score, Status};
use crate::review::Kind;

fn was(record: &Record, reason: PracticeReason) -> bool {
    record.practice.reasons().any(|other| other == reason)
}

/// More than the first click, which costs nothing to make again.
pub(in crate::app) fn has_progress(record: &Record) -> bool {
    record.game.changes() > 1
        || was(record, PracticeReason::Undone)
        || !record.game.starting_position().is_untouched()
}

pub(in crate::app) fn mark_played(record: &mut Record) {
    if let Life::Resting | Life::Abandoned { .. } = record.life {
        record.life = Life::Played;
    }
}

/// The game of the last run. The moves of one from a file may be someone else's, or lie safe there.
pub(in crate::app) fn resume(record: &mut Record) {
    if !was(record, PracticeReason::Loaded) {
        mark_played(record);
    }
}

/// A game that makes way for another counts as abandoned, until it is restored and ends.
pub(in crate::app) fn abandon(record: &mut Record, at_ms: i64) {
    if record.life == Life::Played {
        record.life = Life::Abandoned { at_ms };
    }
}

/// A game is counted when it first ends. Returns the copy that the history is to get.
pub(in crate::app) fn end(record: &mut Record, at_ms: i64) -> Option<Record> {
    let copy = (!record.life.is_counted()).then(|| Record {
        life: Life::Ended { at_ms },
        ..record.clone()
    });
    let ended_at_ms = Some(at_ms);
    record.life = Life::Counted { ended_at_ms };
    copy
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotImported {
    NoMoves,
    Unfinished,
}

/// Only a whole game is imported. `file_date_ms` stands in where it has no date.
pub fn imported(record: Record, file_date_ms: i64) -> Result<Record, NotImported> {
    let ended_at_ms = record.life.date_ms().or(Some(file_date_ms));
    match (record.game.can_undo(), record.game.status().is_over()) {
        (false, _) => Err(NotImported::NoMoves),
        (_, false) => Err(NotImported::Unfinished),
        _ => Ok(Record {
            life: Life::Counted { ended_at_ms },
            identity: None,
            ..record
        }),
    }
}

/// `loss` is the kind of a lost game's last move.
pub fn entry(record: &Record, loss: Option<Kind>, now_ms: i64) -> Entry {
    let score = record.score();
    Entry {
        id: Entry::UNSTORED,
        finished_at_ms: record.life.date_ms().unwrap_or(now_ms),
        rules: record.rules,
        outcome: match record.game.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost(loss),
            _ if record.life.is_abandoned() => Outcome::Abandoned,
            Status::Ready | Status::Playing => Outcome::Unfinished,
        },
        practice: record.practice,
        score: Score {
            // SQLite's integers are signed.
            elapsed_ms: score.elapsed_ms.min(i64::MAX.unsigned_abs()),
            ..score
        },
        no_flags: None,
        unbroken: record.unbroken.filter(|_| record.game.status().is_over()),
        imported_at_ms: None,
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
