//! The names of the imported games, and which of them are the user's.

use rusqlite::{Connection, Row};

use super::database::History;
use super::rows;
use crate::app::history::{GameId, HistoryError, Player, PlayerId};
use crate::app::ranking;
use crate::format;

pub(super) const IS_OWN: &str =
    "(player IS NULL OR player IN (SELECT id FROM players WHERE is_own))";

impl History {
    /// The commonest is first.
    pub fn players(&mut self) -> Result<Vec<Player>, HistoryError> {
        self.read(|connection| Ok(list(connection)?))
    }

    /// Says whether these names are the user's, and confirms the others as they are.
    pub fn claim(&mut self, answers: &[(PlayerId, bool)]) -> Result<(), HistoryError> {
        self.write(|connection| {
            let confirm = "UPDATE players SET is_answered = 1 \
                WHERE EXISTS (SELECT 1 FROM games WHERE player = players.id)";
            connection.execute(confirm, [])?;
            let mut answer = connection.prepare("UPDATE players SET is_own = ?2 WHERE id = ?1")?;
            for &player in answers {
                answer.execute(player)?;
            }
            Ok(forget_lessons_of_others(connection)?)
        })
    }
}

pub(super) fn list(connection: &Connection) -> rusqlite::Result<Vec<Player>> {
    let mut statement = connection.prepare_cached(
        "SELECT id, name, (SELECT count(*) FROM games WHERE player = players.id) AS total, \
         is_own, is_answered FROM players ORDER BY total DESC, name = '', id",
    )?;
    let read = |row: &Row| {
        let (id, name, games, is_own, is_answered): (_, String, _, _, _) = row.try_into().ok()?;
        (games > 0).then(|| Player {
            id,
            name: format::plain_name(&name).unwrap_or_default(),
            games,
            is_own,
            is_answered,
        })
    };
    let players = statement.query_map([], |row| Ok(read(row)))?;
    players.filter_map(Result::transpose).collect()
}

pub(super) fn id_of(connection: &Connection, name: Option<&str>) -> rusqlite::Result<PlayerId> {
    let name = [name.unwrap_or_default()];
    (connection.prepare_cached("INSERT OR IGNORE INTO players (name) VALUES (?)")?)
        .execute(name)?;
    (connection.prepare_cached("SELECT id FROM players WHERE name = ?")?)
        .query_row(name, |row| row.get(0))
}

/// Gives the names without an answer their default, after imported games have come or gone.
pub(super) fn settle(connection: &Connection) -> rusqlite::Result<()> {
    let update = "UPDATE players SET is_own = (id IS ?1) \
        WHERE NOT is_answered AND is_own != (id IS ?1)";
    match connection.execute(update, [ranking::presumed_own(&list(connection)?)])? {
        0 => Ok(()),
        _ => forget_lessons_of_others(connection),
    }
}

fn forget_lessons_of_others(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(
        "DELETE FROM judged_games WHERE game IN \
         (SELECT id FROM games WHERE player IN (SELECT id FROM players WHERE NOT is_own))",
    )
}

/// Of a history of schema 5, whose names are only in the replays. They are read outside the
/// migration, as SQLite refuses to write in a transaction that has met a damaged page.
pub(super) fn read_older(
    connection: &Connection,
) -> Result<Vec<(GameId, Option<String>)>, HistoryError> {
    let mut imported = connection.prepare("SELECT id FROM games WHERE imported_at_ms NOT NULL")?;
    let games: rusqlite::Result<Vec<_>> = imported.query_map([], |row| row.get(0))?.collect();
    let named = |game| Ok((game, rows::save(connection, game)?.player()));
    games?.into_iter().map(named).collect()
}

pub(super) fn keep_older(
    connection: &Connection,
    games: &[(GameId, Option<String>)],
) -> rusqlite::Result<()> {
    let mut update = connection.prepare("UPDATE games SET player = ? WHERE id = ?")?;
    for (game, name) in games {
        update.execute((id_of(connection, name.as_deref())?, game))?;
    }
    settle(connection)
}
