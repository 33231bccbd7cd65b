//! Adds the figures up. A row that this release cannot read is left out.

use rusqlite::Connection;

use crate::coach::{Lesson, Pattern, Progress, Skill, Usage};

pub(super) fn add_lessons(
    connection: &Connection,
    progress: &mut Progress,
) -> rusqlite::Result<()> {
    let mut statement = connection.prepare("SELECT 1 FROM finished_lessons WHERE lesson = ?")?;
    for lesson in Lesson::all() {
        if statement.exists([lesson.id()])? {
            progress.finished.insert(lesson);
        }
    }
    Ok(())
}

pub(super) fn add_skills(connection: &Connection, progress: &mut Progress) -> rusqlite::Result<()> {
    // `total` never fails, whatever a row holds.
    let whole = |total: f64| total as u64;
    let mut drills = connection.prepare(
        "SELECT count(*), total(is_right = 1) FROM \
         (SELECT is_right FROM drills WHERE pattern = ? ORDER BY id DESC LIMIT ?)",
    )?;
    let mut games = connection.prepare(
        "SELECT total(found), total(time_ms), total(missed) FROM pattern_usage \
         WHERE pattern = ? AND game IN (SELECT id FROM games CROSS JOIN judged_games ON game = id \
         ORDER BY finished_at_ms DESC, id DESC LIMIT ?)",
    )?;
    for pattern in Pattern::ALL {
        let id = pattern.id();
        let (tried, right) =
            drills.query_row((id, Progress::RECENT_DRILLS), |row| row.try_into())?;
        let (found, time_ms, missed) =
            games.query_row((id, Progress::RECENT_GAMES), |row| row.try_into())?;
        let in_games = Usage {
            found: whole(found),
            time_ms: whole(time_ms),
            missed: whole(missed),
        };
        let right = whole(right);
        progress.skills.insert(
            pattern,
            Skill {
                tried,
                right,
                in_games,
            },
        );
    }
    Ok(())
}

pub(super) fn add_mistakes(
    connection: &Connection,
    now_ms: i64,
    progress: &mut Progress,
) -> rusqlite::Result<()> {
    let query = "SELECT (SELECT count(DISTINCT position) FROM mistakes) - count(*), \
        CAST(min(due_at_ms) AS INTEGER) FROM mistake_schedule AS later WHERE due_at_ms > ? \
        AND EXISTS (SELECT 1 FROM mistakes WHERE position = later.position)";
    let (due, next_at_ms): (u64, Option<i64>) =
        connection.query_row(query, [now_ms], |row| row.try_into())?;
    progress.mistakes_due = due;
    progress.next_mistake_in_ms = next_at_ms.map(|at_ms| at_ms.abs_diff(now_ms));
    Ok(())
}
