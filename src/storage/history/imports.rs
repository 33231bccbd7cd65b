//! Games that were played elsewhere: adding them, and taking an import back.

use std::path::Path;

use rusqlite::Connection;

use super::details::{self, Details};
use super::entry::Entry;
use super::error::HistoryError;
use super::{database, games};
use crate::game::{Record, Rules};
use crate::review::Kind;

/// The games that came in together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Import {
    /// When it began, since 1970 in UTC. No two imports have the same.
    pub at_ms: i64,
    pub games: usize,
}

/// A finished game, with all its work done, so that the history is held only to write it.
pub struct Arrival {
    entry: Entry,
    details: Details,
    save: Vec<u8>,
}

impl Arrival {
    /// `record` has its date, and `save` is its text.
    pub fn new(record: &Record, loss: Option<Kind>, save: Vec<u8>) -> Self {
        Self {
            entry: Entry::new(record, loss, 0),
            details: Details::of(record),
            save,
        }
    }

    pub fn rules(&self) -> Rules {
        self.entry.rules
    }
}

/// Adds those of the games to `import` that the history does not have, and says which they were.
pub fn add_imported(
    path: &Path,
    import: &mut Import,
    arrivals: &[&Arrival],
) -> Result<Vec<bool>, HistoryError> {
    if arrivals.is_empty() {
        return Ok(Vec::new());
    }
    let (at_ms, added) = database::write(path, |connection| {
        // The latest import is the one to take back, even if the clock has been set back.
        let at_ms = match list(connection)?.first().filter(|_| import.games == 0) {
            Some(latest) => import.at_ms.max(latest.at_ms.saturating_add(1)),
            None => import.at_ms,
        };
        let times_ms = arrivals.iter().map(|game| game.entry.score.elapsed_ms);
        details::measure_lookalikes(connection, times_ms)?;
        let mut added = Vec::new();
        for Arrival {
            entry,
            details,
            save,
        } in arrivals
        {
            let is_new = !details.is_stored(connection)?;
            if is_new {
                let entry = Entry {
                    imported_at_ms: Some(at_ms),
                    ..*entry
                };
                games::insert(connection, &entry, Some(save), details)?;
            }
            added.push(is_new);
        }
        Ok((at_ms, added))
    })?;
    import.at_ms = at_ms;
    import.games += added.iter().filter(|&&is_new| is_new).count();
    Ok(added)
}

/// The latest is first.
pub fn imports(path: &Path) -> Result<Vec<Import>, HistoryError> {
    Ok(database::read(path, |connection| Ok(list(connection)?))?.unwrap_or_default())
}

/// Removes every game of an import, or none. Returns their number.
pub fn take_back(path: &Path, import: Import) -> Result<usize, HistoryError> {
    database::write(path, |connection| {
        // Some systems' SQLite would copy every replay to the journal, and so need as much room again.
        connection.pragma_update(None, "secure_delete", "fast")?;
        Ok(connection.execute("DELETE FROM games WHERE imported_at_ms = ?", [import.at_ms])?)
    })
}

fn list(connection: &Connection) -> rusqlite::Result<Vec<Import>> {
    let mut statement = connection.prepare(
        "SELECT imported_at_ms, count(*) FROM games WHERE imported_at_ms IS NOT NULL \
         AND typeof(imported_at_ms) = 'integer' GROUP BY 1 ORDER BY 1 DESC",
    )?;
    let rows = statement.query_map([], |row| {
        let (at_ms, games) = row.try_into()?;
        Ok(Import { at_ms, games })
    })?;
    rows.collect()
}
