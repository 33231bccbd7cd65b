//! Adding, listing, deleting and bringing back games.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Params};

use super::database;
use super::details::{self, Details};
use super::entry::{
    Entry, GameId, Outcome, RULES_COLUMNS, RULES_CONDITION, in_order_of_play, menu_order,
    rules_from_row, rules_parameters,
};
use super::error::HistoryError;
use super::records::Records;
use crate::app::ranking::{Category, Precedent};
use crate::format;
use crate::game::{Practice, PracticeReason, Record, Rules};
use crate::review::Kind;

#[derive(Debug, Default)]
pub struct Listing {
    pub rules: Rules,
    /// All the rules that have been played, and the listed ones, in the order of a menu.
    pub all_rules: Vec<Rules>,
    /// The games under those rules, oldest first.
    pub entries: Vec<Entry>,
    /// How many of its rows hold impossible values, and are left out.
    pub unreadable: usize,
    /// How many games of any board have not had their figures worked out yet.
    pub unmeasured: usize,
}

/// All that is needed to bring a deleted game back.
#[derive(Clone, Debug)]
pub struct Deleted {
    entry: Entry,
    save: Option<Vec<u8>>,
}

/// Stores a game in place of an unfinished copy, unless a copy has ended already. An abandoned
/// game keeps its place and its date until it ends. `loss` is the kind of a lost game's last move.
pub fn add(
    path: &Path,
    record: &Record,
    loss: Option<Kind>,
    now_unix_ms: i64,
) -> Result<Precedent, HistoryError> {
    let mut entry = Entry::new(record, loss, now_unix_ms);
    let (save, details) = (format::write_save(record), Details::of(record));
    database::write(path, |connection| {
        let mut precedent = match entry.outcome.has_ended() {
            true => rivals(connection, entry.rules)?,
            false => Precedent::default(),
        };
        let query = "SELECT game, has_ended, practice FROM identities WHERE identity = ?";
        let known = connection.query_row(query, [record.identity], |row| row.try_into());
        if let Some((copy, had_ended, bits)) = known.optional()? {
            precedent.had_ended = had_ended;
            precedent.practice = Practice::from_bits(bits).unwrap_or(PracticeReason::Other.into());
            if had_ended {
                return Ok(precedent);
            }
            let old = find(connection, copy)?.filter(|old| old.outcome == Outcome::Abandoned);
            if let Some(old) = old.filter(|_| !entry.outcome.has_ended()) {
                (entry.id, entry.finished_at_ms) = (old.id, old.finished_at_ms);
                entry.outcome = old.outcome;
            }
            connection.execute("DELETE FROM games WHERE id = ?", [copy])?;
        }
        entry.practice.add(precedent.practice);
        let id = insert(connection, &entry, Some(save.as_bytes()), &details)?;
        if let Some(identity) = record.identity {
            let row = (
                identity,
                id,
                entry.outcome.has_ended(),
                entry.practice.bits(),
            );
            connection.execute("REPLACE INTO identities VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(precedent)
    })
}

/// The games under one set of rules: the wanted one, or else the one played last.
pub fn list(path: &Path, wanted: Option<Rules>) -> Result<Listing, HistoryError> {
    let stored = database::read(path, |connection| {
        let all_rules = rules_by_last_game(connection)?;
        let rules = wanted.or(all_rules.last().copied()).unwrap_or_default();
        let clauses = format!("WHERE {RULES_CONDITION} ORDER BY id");
        let (entries, unreadable) = select(connection, &clauses, rules_parameters(rules))?;
        Ok(Listing {
            rules,
            all_rules,
            entries: in_order_of_play(entries, |entry| entry),
            unreadable,
            unmeasured: details::count_missing(connection)?,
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
pub fn best_time(path: &Path, rules: Rules) -> Result<Option<u64>, HistoryError> {
    // Every launch asks for this, so it reads no further than the first win that counts.
    let best = database::read(path, |connection| {
        let query = format!("{} {}", Entry::query(""), ranked_clauses());
        let mut statement = connection.prepare(&query)?;
        let mut rows = statement.query(rules_parameters(rules))?;
        while let Some(row) = rows.next()? {
            if let Some(win) = Entry::from_row(row).filter(Entry::is_ranked_win) {
                return Ok(Some(win.score.elapsed_ms));
            }
        }
        Ok(None)
    })?;
    Ok(best.flatten())
}

/// A stored game with its moves.
pub fn replay(path: &Path, id: GameId) -> Result<Record, HistoryError> {
    let stored = database::read(path, |connection| fetch(connection, id))?;
    let (_, save) = stored.ok_or(HistoryError::NoSuchGame)?;
    let record = read_save(save.as_deref()).ok_or(HistoryError::DamagedReplay)?;
    Ok(Record {
        counted: true,
        ..record
    })
}

pub fn delete(path: &Path, id: GameId) -> Result<Deleted, HistoryError> {
    database::write(path, |connection| {
        let (entry, save) = fetch(connection, id)?;
        connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(Deleted { entry, save })
    })
}

/// Puts a deleted game back in its old place, unless it has come back in another way meanwhile.
pub fn restore(path: &Path, Deleted { entry, save }: &Deleted) -> Result<(), HistoryError> {
    let details = Details::of_save(save.as_deref());
    database::write(path, |connection| {
        let is_back = if entry.is_imported() {
            details.is_stored(connection)?
        } else {
            // The identity of a game that had not ended goes on to its later copy.
            let query = "SELECT 1 FROM identities WHERE identity = ? AND game != ?";
            let identity = read_save(save.as_deref()).and_then(|record| record.identity);
            connection.prepare(query)?.exists((identity, entry.id))?
        };
        if !is_back {
            insert(connection, entry, save.as_deref(), &details)?;
        }
        Ok(())
    })
}

pub(super) fn insert(
    connection: &Connection,
    entry: &Entry,
    save: Option<&[u8]>,
    details: &Details,
) -> Result<GameId, HistoryError> {
    let id = entry.insert(connection)?;
    details.insert(connection, id)?;
    if let Some(save) = save {
        let statement = "INSERT INTO replays (game, save) VALUES (?, CAST(? AS TEXT))";
        connection.prepare_cached(statement)?.execute((id, save))?;
    }
    Ok(id)
}

pub(super) fn fetch_save(connection: &Connection, id: GameId) -> rusqlite::Result<Option<Vec<u8>>> {
    let query = "SELECT CAST(save AS BLOB) FROM replays WHERE game = ?";
    let save = connection
        .prepare_cached(query)?
        .query_row([id], |row| row.get(0));
    save.optional()
}

/// `None` for a replay that is missing or damaged.
pub(super) fn read_save(save: Option<&[u8]>) -> Option<Record> {
    Some(format::read_save(save?).ok()?.0)
}

fn fetch(connection: &Connection, id: GameId) -> Result<(Entry, Option<Vec<u8>>), HistoryError> {
    let entry = find(connection, id)?.ok_or(HistoryError::NoSuchGame)?;
    Ok((entry, fetch_save(connection, id)?))
}

fn find(connection: &Connection, id: GameId) -> Result<Option<Entry>, HistoryError> {
    Ok(select(connection, "WHERE id = ?", [id])?.0.pop())
}

/// The readable games that the clauses pick, and the number of the others.
fn select(
    connection: &Connection,
    clauses: &str,
    parameters: impl Params,
) -> Result<(Vec<Entry>, usize), HistoryError> {
    let query = format!("{} {clauses}", Entry::query(""));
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

/// The best times and the records under these rules.
fn rivals(connection: &Connection, rules: Rules) -> Result<Precedent, HistoryError> {
    let (mut wins, _) = select(connection, &ranked_clauses(), rules_parameters(rules))?;
    wins.retain(Entry::is_ranked_win);
    let mut records = Records::default();
    // An older win that has not been measured yet may hold a record without flags.
    let may_be = (details::count_missing(connection)? > 0).then_some(true);
    for win in &wins {
        let no_flags = win.no_flags.or(may_be);
        records.consider(&Entry { no_flags, ..*win });
    }
    Ok(Precedent {
        times_ms: wins.iter().map(|win| win.score.elapsed_ms).collect(),
        records: Category::ALL.map(|category| Some(records.best(category).first()?.score)),
        ..Precedent::default()
    })
}

/// Picks the wins that may count under the rules that are bound to it, fastest first.
fn ranked_clauses() -> String {
    format!(
        "WHERE {RULES_CONDITION} AND outcome = 'won' AND practice = 0 \
         AND imported_at_ms IS NULL ORDER BY elapsed_ms"
    )
}

fn rules_by_last_game(connection: &Connection) -> Result<Vec<Rules>, HistoryError> {
    let columns = RULES_COLUMNS;
    let query = format!("SELECT {columns} FROM games GROUP BY {columns} ORDER BY max(id)");
    let mut statement = connection.prepare(&query)?;
    let rows = statement.query_map([], |row| Ok(rules_from_row(row, 0)))?;
    let all_rules: rusqlite::Result<_> = rows.filter_map(Result::transpose).collect();
    Ok(all_rules?)
}
