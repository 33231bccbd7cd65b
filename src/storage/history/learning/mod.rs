//! What Learn keeps: finished lessons, drills, ratings, and what was found in each game.

mod progress;

use rusqlite::{Connection, Row};

use super::database::History;
use super::players::IS_OWN;
use super::rows;
use crate::app::history::{DueMistake, GameId, HistoryError, Learnt};
use crate::coach::{Progress, Schedule};
use crate::review::{Mistake, Performance};

/// An unfinished game could yet be finished as a ranked one, so nothing may be learned from it.
pub(super) const IS_FINISHED: &str = "outcome NOT IN ('unfinished', 'abandoned')";
/// Only this many of the latest flawed games offer a new mistake, so that the queue stays short.
const FLAWED_GAMES: usize = 20;

impl History {
    pub fn progress(&mut self, now_ms: i64) -> Result<Progress, HistoryError> {
        self.read(|connection| {
            let count = |query: &str| connection.query_row(query, [], |row| row.get(0));
            let mut progress = Progress {
                games: count(&format!(
                    "SELECT count(*) FROM games WHERE {IS_FINISHED} AND {IS_OWN}"
                ))?,
                judged: count("SELECT count(*) FROM judged_games")?,
                ..Progress::default()
            };
            progress::add_lessons(connection, &mut progress)?;
            progress::add_ratings(connection, &mut progress)?;
            progress::add_costs(connection, &mut progress)?;
            progress.mistakes_due = queue(connection, now_ms)?.len();
            Ok(progress)
        })
    }

    pub fn keep_learnt(&mut self, learnt: Learnt) -> Result<(), HistoryError> {
        self.write(|connection| Ok(keep(connection, learnt)?))
    }

    pub fn due_mistake(
        &mut self,
        passed: &[i64],
        now_ms: i64,
    ) -> Result<Option<Box<DueMistake>>, HistoryError> {
        self.read(|connection| {
            let mut queue = queue(connection, now_ms)?.into_iter();
            let first = queue.find(|(due, _)| !passed.contains(&due.mistake.position));
            let Some((mut due, game)) = first else {
                return Ok(None);
            };
            due.saved = rows::save(connection, game)?.read();
            Ok(Some(Box::new(due)))
        })
    }
}

/// The due mistakes, each with its game. A game offers its last one, which lost it if any did.
/// Those that were missed again come first, then the new ones: blunders, and guesses that lost.
fn queue(connection: &Connection, now_ms: i64) -> rusqlite::Result<Vec<(DueMistake, GameId)>> {
    let mut statement = connection.prepare(
        "WITH offered (game, move_index) AS (\
           SELECT game, move_index FROM mistake_schedule CROSS JOIN mistakes USING (position) \
           UNION SELECT id, (SELECT max(move_index) FROM mistakes WHERE game = id) FROM (\
             SELECT id FROM games WHERE EXISTS (SELECT 1 FROM mistakes WHERE game = id) \
             ORDER BY finished_at_ms DESC, id DESC LIMIT ?)) \
         SELECT position, move_index, cell, is_blunder, ifnull(streak, 0), ifnull(due_at_ms, 0), \
           finished_at_ms, max(game) \
         FROM offered CROSS JOIN mistakes USING (game, move_index) JOIN games ON game = id \
           LEFT JOIN mistake_schedule USING (position) \
         WHERE ifnull(due_at_ms, 0) <= ? GROUP BY position \
         ORDER BY streak IS NOT 0, streak, due_at_ms, is_blunder DESC, \
           outcome = 'needless-guess' DESC, finished_at_ms DESC, game DESC",
    )?;
    let readable = |row: &Row| Ok(mistake_from_row(row).ok().zip(row.get(7).ok()));
    let rows = statement.query_map((FLAWED_GAMES, now_ms), readable)?;
    rows.filter_map(Result::transpose).collect()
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
        Learnt::Rating {
            began_at_ms,
            rating,
        } => {
            let (rating, deviation, volatility) = rating.parts();
            let row = (began_at_ms, rating, deviation, volatility);
            connection.execute("REPLACE INTO ratings VALUES (NULL, ?, ?, ?, ?)", row)?;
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
    // Meanwhile the game may have been deleted, disowned, or judged in another window.
    let claim = format!(
        "INSERT OR IGNORE INTO judged_games SELECT id FROM games WHERE id = ? AND {IS_OWN}"
    );
    if connection.prepare_cached(&claim)?.execute([game])? == 0 {
        return Ok(());
    }
    let mut insert =
        connection.prepare_cached("INSERT INTO pattern_usage VALUES (?, ?, ?, ?, ?)")?;
    for (pattern, usage) in &performance.usage {
        insert.execute((game, pattern.id(), usage.found, usage.time_ms, usage.lost))?;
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
