//! Games that were played elsewhere: adding them, and taking an import back.

use rusqlite::Connection;

use super::database::History;
use super::{details, players, rows};
use crate::app::history::{Details, Entry, HistoryError, Import, StoredSave};

/// A finished game, with all its work done, so that the history is held only to write it.
pub struct Arrival {
    pub entry: Entry,
    pub details: Details,
    pub save: StoredSave,
    pub player: Option<String>,
}

impl History {
    /// Adds those of the games to `import` that are not there yet, and says which they were.
    pub fn add_imported(
        &mut self,
        import: &mut Import,
        arrivals: &[&Arrival],
    ) -> Result<Vec<bool>, HistoryError> {
        if arrivals.is_empty() {
            return Ok(Vec::new());
        }
        let (at_ms, added) = self.write(|connection| {
            // The latest import is the one to take back, even if the clock has been set back.
            let at_ms = match list(connection)?.first().filter(|_| import.games == 0) {
                Some(latest) => import.at_ms.max(latest.at_ms.saturating_add(1)),
                None => import.at_ms,
            };
            let times_ms = arrivals.iter().map(|game| game.entry.score.elapsed_ms);
            details::read_lookalikes(connection, times_ms)?;
            let mut added = Vec::new();
            for game in arrivals {
                let is_new = !details::is_stored(connection, &game.details)?;
                if is_new {
                    let entry = Entry {
                        imported_at_ms: Some(at_ms),
                        player: Some(players::id_of(connection, game.player.as_deref())?),
                        ..game.entry
                    };
                    rows::insert(connection, &entry, &game.save, &game.details)?;
                }
                added.push(is_new);
            }
            players::settle(connection)?;
            Ok((at_ms, added))
        })?;
        import.at_ms = at_ms;
        import.games += added.iter().filter(|&&is_new| is_new).count();
        Ok(added)
    }

    /// The latest is first.
    pub fn imports(&mut self) -> Result<Vec<Import>, HistoryError> {
        self.read(|connection| Ok(list(connection)?))
    }

    /// Removes every game of an import, or none. Returns what was left of it.
    pub fn take_back(&mut self, Import { at_ms, .. }: Import) -> Result<Import, HistoryError> {
        self.write(|connection| {
            // Some systems' SQLite would copy every replay to the journal, and so need as much
            // room again.
            connection.pragma_update(None, "secure_delete", "fast")?;
            let games =
                connection.execute("DELETE FROM games WHERE imported_at_ms = ?", [at_ms])?;
            players::settle(connection)?;
            Ok(Import { at_ms, games })
        })
    }
}

pub(super) fn list(connection: &Connection) -> rusqlite::Result<Vec<Import>> {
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
