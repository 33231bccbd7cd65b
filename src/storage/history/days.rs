//! The results of the daily boards.

use rusqlite::{Connection, Row};

use super::database::History;
use crate::app::history::HistoryError;
use crate::app::ranking::DayResult;
use crate::game::{Day, Practice, SavedGame};

impl History {
    /// A row with a value that no result can have is left out.
    pub fn days(&mut self) -> Result<Vec<(Day, DayResult)>, HistoryError> {
        self.read(|connection| {
            let mut statement = connection.prepare_cached("SELECT * FROM days")?;
            let days = statement.query_map([], |row| Ok(day(row)))?;
            Ok(days
                .filter_map(Result::transpose)
                .collect::<Result<_, _>>()?)
        })
    }
}

fn day(row: &Row) -> Option<(Day, DayResult)> {
    let (day, cleared, elapsed_ms, bits, is_late): (String, u8, _, _, _) = row.try_into().ok()?;
    let result = DayResult {
        cleared: (cleared <= 100).then_some(cleared)?,
        elapsed_ms,
        practice: Practice::from_bits(bits)?,
        is_late,
    };
    Some((day.parse().ok()?, result))
}

/// Keeps the game's result if it gives one, and its day has none.
pub(super) fn keep(connection: &Connection, saved: &SavedGame) -> rusqlite::Result<()> {
    if let Some((day, it)) = DayResult::of(saved) {
        let (day, bits) = (day.to_string(), it.practice.bits());
        let row = (day, it.cleared, it.elapsed_ms, bits, it.is_late);
        connection.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?, ?, ?)", row)?;
    }
    Ok(())
}
