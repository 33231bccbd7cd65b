//! The games whose replays have not been read or judged yet, and what is then found in them.

use rusqlite::Connection;

use super::database::History;
use super::players::IS_OWN;
use super::{learning, rows};
use crate::app::history::{Derived, Details, GameId, HistoryError, Unread};

/// About a second's work each, on Expert.
const READ_AT_A_TIME: usize = 1000;
const JUDGED_AT_A_TIME: usize = 50;
const IS_UNREAD: &str = "id NOT IN (SELECT game FROM figures)";

impl History {
    /// The latest first. Details come before judging, as they are quick to find.
    pub fn unread(&mut self, judges: bool) -> Result<Vec<Unread>, HistoryError> {
        self.read(|connection| {
            let is_to_be_judged = count_unread(connection)? == 0;
            let clauses = match is_to_be_judged {
                false => format!("{IS_UNREAD} ORDER BY id DESC LIMIT {READ_AT_A_TIME}"),
                true if judges => format!(
                    "{} AND {IS_OWN} AND id NOT IN judged_games \
                     ORDER BY finished_at_ms DESC, id DESC LIMIT {JUDGED_AT_A_TIME}",
                    learning::IS_FINISHED
                ),
                true => return Ok(Vec::new()),
            };
            let unread = |game| {
                Ok(Unread {
                    game,
                    save: rows::save(connection, game)?,
                    is_to_be_judged,
                })
            };
            ids(connection, &clauses)?.into_iter().map(unread).collect()
        })
    }

    pub fn keep_derived(&mut self, games: &[Derived]) -> Result<(), HistoryError> {
        self.write(|connection| {
            for derived in games {
                rows::insert_details(connection, derived.game, &derived.details)?;
                if let Some(performance) = &derived.performance {
                    learning::keep_performance(connection, derived.game, performance)?;
                }
            }
            Ok(())
        })
    }
}

pub(super) fn count_unread(connection: &Connection) -> rusqlite::Result<usize> {
    let query = "SELECT max(0, (SELECT count(*) FROM games) - (SELECT count(*) FROM figures))";
    connection.query_row(query, [], |row| row.get(0))
}

/// Whether the same game is among those that have been read.
pub(super) fn is_stored(connection: &Connection, details: &Details) -> rusqlite::Result<bool> {
    let query = "SELECT 1 FROM figures WHERE fingerprint = ?";
    (connection.prepare_cached(query)?).exists([details.fingerprint])
}

/// Reads the older games that took one of these times, as only they can be the same games.
pub(super) fn read_lookalikes(
    connection: &Connection,
    times_ms: impl Iterator<Item = u64>,
) -> Result<(), HistoryError> {
    if count_unread(connection)? > 0 {
        let times = Vec::from_iter(times_ms.map(|ms| ms.to_string())).join(", ");
        for game in ids(
            connection,
            &format!("elapsed_ms IN ({times}) AND {IS_UNREAD}"),
        )? {
            rows::insert_details(connection, game, &rows::save(connection, game)?.details())?;
        }
    }
    Ok(())
}

fn ids(connection: &Connection, clauses: &str) -> rusqlite::Result<Vec<GameId>> {
    let mut statement = connection.prepare(&format!("SELECT id FROM games WHERE {clauses}"))?;
    statement.query_map([], |row| row.get(0))?.collect()
}
