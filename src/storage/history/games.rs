//! Adding, listing, deleting and bringing back games.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Params};

use super::database;
use super::entry::{
    Entry, GameId, Outcome, RULES_COLUMNS, RULES_CONDITION, menu_order, rules_from_row,
    rules_parameters,
};
use super::error::HistoryError;
use crate::app::ranking::Precedent;
use crate::format;
use crate::game::{Practice, PracticeReason, Record, Rules};
use crate::review::Kind;

#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) rules: Rules,
    /// All the rules that have been played, and the listed ones, in the order of a menu.
    pub(crate) all_rules: Vec<Rules>,
    /// The games under those rules, oldest first.
    pub(crate) entries: Vec<Entry>,
    /// How many of its rows hold impossible values, and are left out.
    pub(crate) unreadable: usize,
}

/// All that is needed to bring a deleted game back.
#[derive(Clone, Debug)]
pub(crate) struct Deleted {
    entry: Entry,
    save: Option<Vec<u8>>,
}

/// Stores a game in place of an unfinished copy, unless a copy has ended already.
/// `loss` is the kind of a lost game's last move.
pub(crate) fn add(
    path: &Path,
    record: &Record,
    loss: Option<Kind>,
    now_unix_ms: i64,
) -> Result<Precedent, HistoryError> {
    let mut entry = Entry::new(record, loss, now_unix_ms);
    let save = format::write_save(record);
    database::write(path, |connection| {
        let mut precedent = Precedent {
            times_ms: best_times(connection, entry.rules)?,
            ..Precedent::default()
        };
        let query = "SELECT game, has_ended, practice FROM identities WHERE identity = ?";
        let known = connection.query_row(query, [record.identity], |row| row.try_into());
        if let Some((copy, had_ended, bits)) = known.optional()? {
            precedent.had_ended = had_ended;
            precedent.practice = Practice::from_bits(bits).unwrap_or(PracticeReason::Other.into());
            if had_ended {
                return Ok(precedent);
            }
            connection.execute::<[GameId; 1]>("DELETE FROM games WHERE id = ?", [copy])?;
        }
        entry.practice.add(precedent.practice);
        let id = insert(connection, &entry, Some(save.as_bytes()))?;
        if let Some(identity) = record.identity {
            let has_ended = entry.outcome != Outcome::Unfinished;
            let row = (identity, id, has_ended, entry.practice.bits());
            connection.execute("REPLACE INTO identities VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(precedent)
    })
}

/// The games under one set of rules: the wanted one, or else the one played last.
pub(crate) fn list(path: &Path, wanted: Option<Rules>) -> Result<Listing, HistoryError> {
    let stored = database::read(path, |connection| {
        let all_rules = rules_by_last_game(connection)?;
        let rules = wanted.or(all_rules.last().copied()).unwrap_or_default();
        let clauses = format!("WHERE {RULES_CONDITION} ORDER BY id");
        let (entries, unreadable) = select(connection, &clauses, rules_parameters(rules))?;
        Ok(Listing {
            rules,
            all_rules,
            entries,
            unreadable,
        })
    })?;
    let mut listing = stored.unwrap_or_else(|| Listing {
        rules: wanted.unwrap_or_default(),
        ..Listing::default()
    });
    listing.all_rules.push(listing.rules);
    listing.all_rules.sort_by_key(menu_order);
    listing.all_rules.dedup();
    Ok(listing)
}

/// The record under these rules.
pub(crate) fn best_time(path: &Path, rules: Rules) -> Result<Option<u64>, HistoryError> {
    let times = database::read(path, |connection| best_times(connection, rules))?;
    Ok(times.and_then(|times| times.first().copied()))
}

/// Every readable game, oldest first.
pub(super) fn all(path: &Path) -> Result<Vec<Entry>, HistoryError> {
    let stored = database::read(path, |connection| select(connection, "ORDER BY id", []))?;
    Ok(stored.unwrap_or_default().0)
}

/// A stored game with its moves.
pub(crate) fn replay(path: &Path, id: GameId) -> Result<Record, HistoryError> {
    let stored = database::read(path, |connection| fetch(connection, id))?;
    let (_, save) = stored.ok_or(HistoryError::NoSuchGame)?;
    let read = save.and_then(|save| format::read_save(&save).ok());
    let (record, _) = read.ok_or(HistoryError::DamagedReplay)?;
    Ok(Record {
        counted: true,
        ..record
    })
}

pub(crate) fn delete(path: &Path, id: GameId) -> Result<Deleted, HistoryError> {
    database::write(path, |connection| {
        let (entry, save) = fetch(connection, id)?;
        connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(Deleted { entry, save })
    })
}

/// Puts a deleted game back in its old place.
pub(crate) fn restore(path: &Path, deleted: &Deleted) -> Result<(), HistoryError> {
    database::write(path, |connection| {
        insert(connection, &deleted.entry, deleted.save.as_deref()).map(drop)
    })
}

pub(super) fn insert(
    connection: &Connection,
    entry: &Entry,
    save: Option<&[u8]>,
) -> Result<GameId, HistoryError> {
    let id = entry.insert(connection)?;
    if let Some(save) = save {
        let statement = "INSERT INTO replays (game, save) VALUES (?, CAST(? AS TEXT))";
        connection.execute(statement, (id, save))?;
    }
    Ok(id)
}

fn fetch(connection: &Connection, id: GameId) -> Result<(Entry, Option<Vec<u8>>), HistoryError> {
    let (mut entries, _) = select(connection, "WHERE id = ?", [id])?;
    let entry = entries.pop().ok_or(HistoryError::NoSuchGame)?;
    let query = "SELECT CAST(save AS BLOB) FROM replays WHERE game = ?";
    let save = connection.query_row(query, [id], |row| row.get(0));
    Ok((entry, save.optional()?))
}

/// The readable games that the clauses pick, and the number of the others.
fn select(
    connection: &Connection,
    clauses: &str,
    parameters: impl Params,
) -> Result<(Vec<Entry>, usize), HistoryError> {
    let query = format!(
        "SELECT {}, {RULES_COLUMNS} FROM games {clauses}",
        Entry::COLUMNS
    );
    let mut statement = connection.prepare(&query)?;
    let mut rows = statement.query(parameters)?;
    let (mut entries, mut unreadable) = (Vec::new(), 0);
    while let Some(row) = rows.next()? {
        match Entry::from_row(row) {
            Some(entry) => entries.push(entry),
            None => unreadable += 1,
        }
    }
    Ok((entries, unreadable))
}

/// The times that count under these rules, fastest first.
fn best_times(connection: &Connection, rules: Rules) -> Result<Vec<u64>, HistoryError> {
    let clauses =
        format!("WHERE {RULES_CONDITION} AND outcome = 'won' AND practice = 0 ORDER BY elapsed_ms");
    let (wins, _) = select(connection, &clauses, rules_parameters(rules))?;
    let counted = wins.into_iter().filter(Entry::is_ranked_win);
    Ok(counted.map(|win| win.score.elapsed_ms).collect())
}

fn rules_by_last_game(connection: &Connection) -> Result<Vec<Rules>, HistoryError> {
    let columns = RULES_COLUMNS;
    let query = format!("SELECT {columns} FROM games GROUP BY {columns} ORDER BY max(id)");
    let mut statement = connection.prepare(&query)?;
    let rows = statement.query_map([], |row| Ok(rules_from_row(row, 0)))?;
    let all_rules: rusqlite::Result<_> = rows.filter_map(Result::transpose).collect();
    Ok(all_rules?)
}
