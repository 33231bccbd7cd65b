//! What Learn keeps: finished lessons, drills, and what was found in each game.

mod progress;
#[cfg(test)]
mod tests;

use std::path::Path;

use rusqlite::{Connection, Row};

use super::database;
use super::entry::GameId;
use super::error::HistoryError;
use super::games::{fetch_save, read_save};
use crate::app::{DueMistake, Entry, Errand, Reply};
use crate::coach::Schedule;
use crate::game::Record;
use crate::review::{Mistake, Performance};

/// Games are judged this many at a time: about a second's work on Expert.
const BATCH: usize = 50;
/// An unfinished game could yet be finished as a ranked one, so nothing may be learned from it.
const IS_FINISHED: &str = "outcome NOT IN ('unfinished', 'abandoned')";

pub fn consult(path: &Path, errand: &Errand, now_ms: i64) -> Result<Reply, HistoryError> {
    let progress = || progress::read(path, now_ms);
    Ok(match errand {
        Errand::ReadProgress => Reply::Progress(progress()?),
        Errand::FetchGames => Reply::Games(unjudged_games(path)?),
        Errand::FetchMistake(passed) => Reply::Mistake(due_mistake(path, passed, now_ms)?),
        Errand::Keep(entry) => {
            database::write(path, |connection| Ok(keep(connection, entry)?))?;
            match entry {
                Entry::Findings(_) => Reply::Judged(progress()?),
                _ => Reply::Progress(progress()?),
            }
        }
    })
}

/// A history gets them at its first write, and reading must not be one.
fn has_tables(connection: &Connection) -> rusqlite::Result<bool> {
    connection.table_exists(None, "judged_games")
}

fn unjudged_games(path: &Path) -> Result<Vec<(GameId, Option<Record>)>, HistoryError> {
    let saves = database::read(path, |connection| {
        let is_new = match has_tables(connection)? {
            true => "id NOT IN judged_games",
            false => "TRUE",
        };
        let mut statement = connection.prepare(&format!(
            "SELECT id, CAST(save AS BLOB) FROM games LEFT JOIN replays ON game = id \
             WHERE {IS_FINISHED} AND {is_new} ORDER BY finished_at_ms DESC, id DESC LIMIT {BATCH}"
        ))?;
        let rows = statement.query_map([], |row| row.try_into())?;
        Ok(rows.collect::<rusqlite::Result<Vec<(GameId, Option<Vec<u8>>)>>>()?)
    })?;
    let games = saves.into_iter().flatten();
    Ok(games
        .map(|(id, save)| (id, read_save(save.as_deref())))
        .collect())
}

/// Those that come back go first, and then the new ones, from the latest game.
fn due_mistake(
    path: &Path,
    passed: &[i64],
    now_ms: i64,
) -> Result<Option<Box<DueMistake>>, HistoryError> {
    let due = database::read(path, |connection| {
        if !has_tables(connection)? {
            return Ok(None);
        }
        let mut statement = connection.prepare(
            "SELECT position, move_index, cell, is_blunder, ifnull(streak, 0), \
             ifnull(due_at_ms, 0), finished_at_ms, game \
             FROM mistakes JOIN games ON game = id LEFT JOIN mistake_schedule USING (position) \
             WHERE ifnull(due_at_ms, 0) <= ? \
             ORDER BY streak IS NULL, streak, due_at_ms, finished_at_ms DESC, game DESC, move_index DESC",
        )?;
        let mut rows = statement.query([now_ms])?;
        while let Some(row) = rows.next()? {
            let offered = mistake_from_row(row).ok();
            if let Some(mut due) = offered.filter(|due| !passed.contains(&due.mistake.position)) {
                due.record = read_save(fetch_save(connection, row.get(7)?)?.as_deref());
                return Ok(Some(Box::new(due)));
            }
        }
        Ok(None)
    })?;
    Ok(due.flatten())
}

fn mistake_from_row(row: &Row) -> rusqlite::Result<DueMistake> {
    Ok(DueMistake {
        mistake: Mistake {
            position: row.get(0)?,
            move_index: row.get(1)?,
            cell: row.get(2)?,
            is_blunder: row.get(3)?,
        },
        schedule: Schedule {
            streak: row.get(4)?,
            due_at_ms: row.get(5)?,
        },
        played_at_ms: row.get(6)?,
        record: None,
    })
}

fn keep(connection: &Connection, entry: &Entry) -> rusqlite::Result<()> {
    match entry {
        Entry::Lesson(lesson) => {
            connection.execute("REPLACE INTO finished_lessons VALUES (?)", [lesson.id()])?;
        }
        Entry::Drill { pattern, is_right } => {
            connection.execute(
                "INSERT INTO drills VALUES (NULL, ?, ?)",
                (pattern.id(), is_right),
            )?;
        }
        Entry::Mistake { position, schedule } => {
            let row = (position, schedule.streak, schedule.due_at_ms);
            connection.execute("REPLACE INTO mistake_schedule VALUES (?, ?, ?)", row)?;
        }
        Entry::Findings(games) => {
            for (game, findings) in games {
                keep_findings(connection, *game, findings)?;
            }
        }
    }
    Ok(())
}

fn keep_findings(
    connection: &Connection,
    game: GameId,
    findings: &Performance,
) -> rusqlite::Result<()> {
    // Meanwhile the game may have been deleted, or judged in another window.
    let claim = "INSERT OR IGNORE INTO judged_games SELECT id FROM games WHERE id = ?";
    if connection.prepare_cached(claim)?.execute([game])? == 0 {
        return Ok(());
    }
    let mut insert =
        connection.prepare_cached("INSERT INTO pattern_usage VALUES (?, ?, ?, ?, ?)")?;
    for (pattern, usage) in &findings.usage {
        insert.execute((game, pattern.id(), usage.found, usage.time_ms, usage.missed))?;
    }
    let mut insert = connection.prepare_cached("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?)")?;
    for mistake in &findings.mistakes {
        insert.execute((
            game,
            mistake.move_index,
            mistake.cell,
            mistake.is_blunder,
            mistake.position,
        ))?;
    }
    Ok(())
}
