//! Adds the figures up. A row that this release cannot read is left out.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row};

use crate::coach::{Costs, Lesson, Pattern, Progress, Rating, Usage};
use crate::game::{Practice, PracticeReason, Rules};
use crate::storage::history::rows::{self, HAS_RULES, RULES_COLUMNS};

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
    let mut statement = connection.prepare(
        "SELECT count(*), count(*) FILTER (WHERE is_right = 1) FROM \
         (SELECT is_right FROM drills WHERE pattern = ? ORDER BY id DESC LIMIT ?)",
    )?;
    for pattern in Pattern::ALL {
        let recent = (pattern.id(), Progress::RECENT_ANSWERS);
        let answers = statement.query_row(recent, |row| row.try_into())?;
        progress.answers.insert(pattern, answers);
    }
    Ok(())
}

pub(super) fn add_ratings(
    connection: &Connection,
    progress: &mut Progress,
) -> rusqlite::Result<()> {
    let query = "SELECT rating, deviation, volatility, began_at_ms FROM ratings ORDER BY id";
    let read = |row: &Row| Some((row.get(3).ok()?, Rating::from_parts(row.try_into().ok()?)?));
    for round in connection
        .prepare(query)?
        .query_map([], |row| Ok(read(row)))?
    {
        progress.ratings.extend(round?);
    }
    Ok(())
}

pub(super) fn add_costs(connection: &Connection, progress: &mut Progress) -> rusqlite::Result<()> {
    // A game with hints tells nothing of the player's own pace.
    let helped = Practice::from_iter([PracticeReason::Helped]).bits();
    let games = format!("games CROSS JOIN judged_games ON game = id WHERE practice & {helped} = 0");
    let mut boards = connection.prepare(&format!(
        "SELECT {RULES_COLUMNS} FROM {games} GROUP BY {RULES_COLUMNS} HAVING count(*) >= ? \
         ORDER BY max(finished_at_ms) DESC"
    ))?;
    for rules in boards.query_map([Costs::FEWEST_GAMES], |row| Ok(rows::rules(row, 0)))? {
        if let Some(rules) = rules? {
            progress.costs.push(costs(connection, &games, rules)?);
        }
    }
    Ok(())
}

fn costs(connection: &Connection, games: &str, rules: Rules) -> rusqlite::Result<Costs> {
    let recent = format!(
        "(SELECT id, elapsed_ms FROM {games} AND {HAS_RULES} \
         ORDER BY finished_at_ms DESC, id DESC LIMIT {})",
        Costs::RECENT_GAMES
    );
    let of_board = rows::rules_parameters(rules);
    let query = format!("SELECT count(*), total(elapsed_ms) FROM {recent}");
    let (count, time_ms) = connection.query_row(&query, of_board, |row| row.try_into())?;
    let mut statement = connection.prepare(&format!(
        "SELECT pattern, total(found), total(time_ms), total(lost) \
         FROM {recent} CROSS JOIN pattern_usage ON game = id GROUP BY pattern"
    ))?;
    let read = |row: &Row| {
        // `total` never fails, whatever a row holds.
        let whole = |index| Some(row.get::<_, f64>(index).ok()? as u64);
        let usage = Usage {
            found: whole(1)?,
            time_ms: whole(2)?,
            lost: whole(3)?,
        };
        Some((Pattern::from_id(&row.get::<_, String>(0).ok()?)?, usage))
    };
    let usage = statement.query_map(of_board, |row| Ok(read(row)))?;
    let usage: rusqlite::Result<BTreeMap<_, _>> = usage.filter_map(Result::transpose).collect();
    Ok(Costs::new(rules, count, time_ms, &usage?))
}
