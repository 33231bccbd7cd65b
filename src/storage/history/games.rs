//! Adding, listing, deleting and bringing back games.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Params};

use super::database;
use super::entry::{Category, Entry, GameId};
use super::error::HistoryError;
use crate::format;
use crate::game::Record;
use crate::review::Kind;

/// How a game that has just been added compares with the others on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) new_record: bool,
    /// The best ranked time, this game included.
    pub(crate) best_ms: Option<u64>,
}

#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) category: Category,
    /// Every category that has been played, and the listed one, in the order of a menu.
    pub(crate) categories: Vec<Category>,
    /// The category's games, oldest first.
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

/// Stores a finished game. `loss` is the kind of a lost game's last move.
pub(crate) fn add(
    path: &Path,
    record: &Record,
    loss: Option<Kind>,
    finished_at_unix_ms: i64,
) -> Result<Standing, HistoryError> {
    let entry = Entry::new(record, loss, finished_at_unix_ms);
    let save = format::write_save(record);
    database::write(path, |connection| {
        let before = best_ms(connection, entry.category)?;
        insert(connection, &entry, Some(save.as_bytes()))?;
        let new_record = entry.is_ranked_win() && before.is_none_or(|best| entry.elapsed_ms < best);
        Ok(Standing {
            new_record,
            best_ms: new_record.then_some(entry.elapsed_ms).or(before),
        })
    })
}

/// The games of one category: the wanted one, or else the one that was played last.
pub(crate) fn list(path: &Path, wanted: Option<Category>) -> Result<Listing, HistoryError> {
    let stored = database::read(path, |connection| {
        let categories = categories_by_last_game(connection)?;
        let category = wanted.or(categories.last().copied()).unwrap_or_default();
        let clauses = format!("WHERE {} ORDER BY id", Category::CONDITION);
        let (entries, unreadable) = select(connection, &clauses, category.parameters())?;
        Ok(Listing {
            category,
            categories,
            entries,
            unreadable,
        })
    })?;
    let mut listing = stored.unwrap_or_else(|| Listing {
        category: wanted.unwrap_or_default(),
        ..Listing::default()
    });
    listing.categories.push(listing.category);
    listing.categories.sort_by_key(Category::rank);
    listing.categories.dedup();
    Ok(listing)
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
        insert(connection, &deleted.entry, deleted.save.as_deref())
    })
}

pub(super) fn insert(
    connection: &Connection,
    entry: &Entry,
    save: Option<&[u8]>,
) -> Result<(), HistoryError> {
    let id = entry.insert(connection)?;
    if let Some(save) = save {
        let statement = "INSERT INTO replays (game, save) VALUES (?, CAST(? AS TEXT))";
        connection.execute(statement, (id, save))?;
    }
    Ok(())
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
    let query = format!("SELECT {} FROM games {clauses}", Entry::COLUMNS);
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

fn best_ms(connection: &Connection, category: Category) -> Result<Option<u64>, HistoryError> {
    let mut statement = connection.prepare(&format!(
        "SELECT {} FROM games WHERE {} AND outcome = 'won' AND practice = 0 ORDER BY elapsed_ms",
        Entry::COLUMNS,
        Category::CONDITION,
    ))?;
    let wins = statement.query_map(category.parameters(), |row| Ok(Entry::from_row(row)))?;
    let best = wins.filter_map(Result::transpose).next().transpose()?;
    Ok(best.map(|entry| entry.elapsed_ms))
}

fn categories_by_last_game(connection: &Connection) -> Result<Vec<Category>, HistoryError> {
    let columns = Category::COLUMNS;
    let query = format!("SELECT {columns} FROM games GROUP BY {columns} ORDER BY max(id)");
    let mut statement = connection.prepare(&query)?;
    let rows = statement.query_map([], |row| Ok(Category::from_row(row)))?;
    let categories: rusqlite::Result<_> = rows.filter_map(Result::transpose).collect();
    Ok(categories?)
}
