//! What Learn keeps: finished lessons, drills, and what was found in each game.

mod progress;

use rusqlite::{Connection, Row};

use super::database::History;
use super::rows;
use crate::app::history::{DueMistake, GameId, HistoryError, Learnt};
use crate::coach::{Progress, Schedule};
use crate::review::{Mistake, Performance};

/// An unfinished game could yet be finished as a ranked one, so nothing may be learned from it.
pub(super) const IS_FINISHED: &str = "outcome NOT IN ('unfinished', 'abandoned')";

impl History {
    pub fn progress(&mut self, now_ms: i64) -> Result<Progress, HistoryError> {
        self.read(|connection| {
            let count = |query: &str| connection.query_row(query, [], |row| row.get(0));
            let mut progress = Progress {
                games: count(&format!("SELECT count(*) FROM games WHERE {IS_FINISHED}"))?,
                judged: count("SELECT count(*) FROM judged_games")?,
                ..Progress::default()
            };
            progress::add_lessons(connection, &mut progress)?;
            progress::add_skills(connection, &mut progress)?;
            progress::add_mistakes(connection, now_ms, &mut progress)?;
            Ok(progress)
        })
    }

    pub fn keep_learnt(&mut self, learnt: Learnt) -> Result<(), HistoryError> {
        self.write(|connection| Ok(keep(connection, learnt)?))
    }

    /// Those that come back go first, and then the new ones, from the latest game.
    pub fn due_mistake(
        &mut self,
        passed: &[i64],
        now_ms: i64,
    ) -> Result<Option<Box<DueMistake>>, HistoryError> {
        self.read(|connection| {
        let mut statement = connection.prepare(
            "SELECT position, move_index, cell, is_blunder, ifnull(streak, 0), \
             ifnull(due_at_ms, 0), finished_at_ms, game \
             FROM mistakes JOIN games ON game = id LEFT JOIN mistake_schedule USING (position) \
             WHERE ifnull(due_at_ms, 0) <= ? \
             ORDER BY streak IS NULL, streak, due_at_ms, finished_at_ms DESC, game DESC, move_index DESC",
        )?;
        let mut due_rows = statement.query([now_ms])?;
        while let Some(row) = due_rows.next()? {
            let offered = mistake_from_row(row).ok();
            if let Some(mut due) = offered.filter(|due| !passed.contains(&due.mistake.position)) {
                due.saved = rows::save(connection, row.get(7)?)?.read();
                return Ok(Some(Box::new(due)));
            }
        }
        Ok(None)
    })
    }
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
        saved: None,
    })
}

fn keep(connection: &Connection, learnt: Learnt) -> rusqlite::Result<()> {
    match learnt {
        Learnt::Lesson(lesson) => {
            connection.execute("REPLACE INTO finished_lessons VALUES (?)", [lesson.id()])?;
        }
        Learnt::Drill { pattern, is_right } => {
            connection.execute(
                "INSERT INTO drills VALUES (NULL, ?, ?)",
                (pattern.id(), is_right),
            )?;
        }
        Learnt::Mistake { position, schedule } => {
            let row = (position, schedule.streak, schedule.due_at_ms);
            connection.execute("REPLACE INTO mistake_schedule VALUES (?, ?, ?)", row)?;
        }
    }
    Ok(())
}

pub(super) fn keep_performance(
    connection: &Connection,
    game: GameId,
    performance: &Performance,
) -> rusqlite::Result<()> {
    // Meanwhile the game may have been deleted, or judged in another window.
    let claim = "INSERT OR IGNORE INTO judged_games SELECT id FROM games WHERE id = ?";
    if connection.prepare_cached(claim)?.execute([game])? == 0 {
        return Ok(());
    }
    let mut insert =
        connection.prepare_cached("INSERT INTO pattern_usage VALUES (?, ?, ?, ?, ?)")?;
    for (pattern, usage) in &performance.usage {
        insert.execute((game, pattern.id(), usage.found, usage.time_ms, usage.missed))?;
    }
    let mut insert = connection.prepare_cached("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?)")?;
    for mistake in &performance.mistakes {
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
