//! Adding, listing, deleting and bringing back games.

use std::sync::{Arc, Mutex};

use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, OptionalExtension, Row};

use super::database::History;
use super::players::{self, IS_OWN};
use super::rows::{self, ENTRY_COLUMNS, HAS_RULES, RULES_COLUMNS};
use super::{days, details, imports};
use crate::app::history::{
    Deleted, Details, EarlierCopy, Entry, GameId, HistoryError, Listing, Rivals, StoredSave,
};
use crate::app::ranking;
use crate::game::{Identity, Life, Practice, PracticeReason, Rules, SavedGame};

impl History {
    /// Stores a game, if `ranking::admit` lets it take the place of an earlier copy.
    pub fn add(&mut self, saved: &SavedGame, entry: Entry) -> Result<Rivals, HistoryError> {
        let (save, details) = (StoredSave::of(saved), Details::of(saved));
        self.write(|connection| {
            let (old_id, earlier) = earlier_copy(connection, saved.identity)?.unzip();
            let rivals = Rivals {
                earlier,
                wins: match entry.outcome.has_ended() {
                    true => select(connection, entry.rules, &own_wins())?.0,
                    false => Vec::new(),
                },
                has_unread: details::count_unread(connection)? > 0,
            };
            let Some(entry) = earlier.map_or(Some(entry), |it| ranking::admit(entry, it)) else {
                return Ok(rivals);
            };
            connection.execute("DELETE FROM games WHERE id = ?", [old_id])?;
            let id = rows::insert(connection, &entry, &save, &details)?;
            days::keep(connection, saved)?;
            if let Some(identity) = saved.identity {
                let row = (
                    identity,
                    id,
                    entry.outcome.has_ended(),
                    entry.practice.bits(),
                );
                connection.execute("REPLACE INTO identities VALUES (?, ?, ?, ?)", row)?;
            }
            Ok(rivals)
        })
    }

    pub fn list(&mut self, rules: Rules) -> Result<Listing, HistoryError> {
        self.read(|connection| {
            let (entries, damaged) = select(connection, rules, "")?;
            Ok(Listing {
                all_rules: all_rules(connection)?,
                entries: rows::in_order_of_play(entries, |entry| entry).into(),
                damaged,
                unread: details::count_unread(connection)?,
                imports: imports::list(connection)?,
                players: players::list(connection)?,
            })
        })
    }

    /// Every launch asks for this, so it reads no further than the first win that counts.
    pub fn best_time(&mut self, rules: Rules) -> Result<Option<u64>, HistoryError> {
        self.read(|connection| {
            let mut statement = connection.prepare_cached(&format!(
                "SELECT {ENTRY_COLUMNS}, {IS_OWN} FROM games WHERE {HAS_RULES} {} \
                 ORDER BY elapsed_ms",
                own_wins()
            ))?;
            let read = |row: &Row| Ok(rows::entry(row, rules).filter(Entry::is_ranked_win));
            let mut wins = statement.query_map(rows::rules_parameters(rules), read)?;
            let best = wins.find_map(Result::transpose).transpose()?;
            Ok(best.map(|best| best.score.elapsed_ms))
        })
    }

    /// A stored game with its moves. One that was played here gets the user's name.
    pub fn replay(&mut self, id: GameId, name: Option<String>) -> Result<SavedGame, HistoryError> {
        let stored = self.read(|connection| fetch(connection, id).map(Some))?;
        let Deleted { entry, save } = stored.ok_or(HistoryError::NoSuchGame)?;
        let mut saved = save.read().ok_or(HistoryError::DamagedReplay)?;
        let ended_at_ms = saved.life.date_ms();
        saved.life = Life::Counted { ended_at_ms };
        if !entry.is_imported() {
            saved.player = name;
        }
        Ok(saved)
    }

    pub fn delete(&mut self, id: GameId) -> Result<Deleted, HistoryError> {
        self.write(|connection| {
            let deleted = fetch(connection, id)?;
            connection.execute("DELETE FROM games WHERE id = ?", [id])?;
            Ok(deleted)
        })
    }

    /// Puts a deleted game in its old place, unless it has come back in another way meanwhile.
    pub fn put_back(&mut self, Deleted { entry, save }: &Deleted) -> Result<(), HistoryError> {
        let details = save.details();
        let identity = save.read().and_then(|saved| saved.identity);
        self.write(|connection| {
            let is_back = match entry.is_imported() {
                true => details::is_stored(connection, &details)?,
                // The identity of a game that had not ended goes on to its later copy.
                false => earlier_copy(connection, identity)?.is_some_and(|(id, _)| id != entry.id),
            };
            if !is_back {
                rows::insert(connection, entry, save, &details)?;
            }
            Ok(())
        })
    }
}

fn own_wins() -> String {
    format!("AND outcome = 'won' AND {IS_OWN}")
}

/// With the id that it has or had.
fn earlier_copy(
    connection: &Connection,
    identity: Option<Identity>,
) -> rusqlite::Result<Option<(GameId, EarlierCopy)>> {
    let query = "SELECT game, has_ended, practice FROM identities WHERE identity = ?";
    let known = connection.query_row(query, [identity], |row| row.try_into());
    let Some((id, has_ended, bits)) = known.optional()? else {
        return Ok(None);
    };
    let copy = EarlierCopy {
        has_ended,
        practice: Practice::from_bits(bits).unwrap_or(PracticeReason::Other.into()),
        entry: find(connection, id)?,
    };
    Ok(Some((id, copy)))
}

fn fetch(connection: &Connection, id: GameId) -> Result<Deleted, HistoryError> {
    Ok(Deleted {
        entry: find(connection, id)?.ok_or(HistoryError::NoSuchGame)?,
        save: rows::save(connection, id)?,
    })
}

fn find(connection: &Connection, id: GameId) -> rusqlite::Result<Option<Entry>> {
    let mut games = rows::whole_games(connection, "WHERE id = ?", [id])?;
    Ok(games.pop().map(|(entry, _)| entry))
}

/// The readable games under these rules by their ids, and the number of the others.
///
/// SQLite gives a row to a function in two thirds of the time that it takes to return one.
fn select(
    connection: &Connection,
    rules: Rules,
    condition: &str,
) -> rusqlite::Result<(Vec<Entry>, usize)> {
    let entries = Arc::new(Mutex::new(Vec::new()));
    let found = entries.clone();
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DIRECTONLY;
    connection.create_scalar_function("keep", -1, flags, move |row| {
        let entry = rows::entry(row, rules);
        found.lock().expect("no other thread has it").extend(entry);
        Ok(true)
    })?;
    let query = format!(
        "SELECT count(keep({ENTRY_COLUMNS}, {IS_OWN})) FROM games \
         WHERE {HAS_RULES} {condition}"
    );
    let count: usize =
        connection.query_row(&query, rows::rules_parameters(rules), |it| it.get(0))?;
    let mut entries = std::mem::take(&mut *entries.lock().expect("no other thread has it"));
    entries.sort_unstable_by_key(|entry| entry.id);
    let damaged = count - entries.len();
    Ok((entries, damaged))
}

/// Leaps through the index from one set of rules to the next, where `DISTINCT` reads every game.
fn all_rules(connection: &Connection) -> rusqlite::Result<Vec<Rules>> {
    let columns = Vec::from_iter(RULES_COLUMNS.split(", "));
    // A comparison of whole rows would step through the equal ones, so each column has its own.
    let leap = |at: usize| {
        let same = columns[..at]
            .iter()
            .map(|it| format!("{it} = last.{it} AND "));
        format!(
            "(SELECT id FROM games WHERE {}{1} > last.{1} ORDER BY {2} LIMIT 1)",
            String::from_iter(same),
            columns[at],
            columns[at..].join(", "),
        )
    };
    let next = Vec::from_iter((0..columns.len()).rev().map(leap)).join(", ");
    let mut statement = connection.prepare_cached(&format!(
        "WITH RECURSIVE firsts (first) AS (\
           SELECT (SELECT id FROM games ORDER BY {RULES_COLUMNS} LIMIT 1) \
           UNION SELECT coalesce({next}) FROM firsts CROSS JOIN games AS last ON id = first) \
         SELECT {RULES_COLUMNS} FROM firsts CROSS JOIN games ON id = first"
    ))?;
    let all = statement.query_map([], |row| Ok(rows::rules(row, 0)))?;
    all.filter_map(Result::transpose).collect()
}
