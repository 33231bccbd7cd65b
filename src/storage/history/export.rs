//! The history as CSV, which is the same in every locale.

use std::path::Path;

use super::entry::{Entry, Outcome};
use super::error::HistoryError;
use super::games;
use crate::game::Practice;

type Column = (&'static str, fn(&Entry) -> String);

const COLUMNS: [Column; 15] = [
    ("finished_at", |game| {
        timestamp(game.finished_at_ms).unwrap_or_default()
    }),
    ("board", |game| game.category.board.to_string()),
    ("width", |game| game.category.board.size.width().to_string()),
    ("height", |game| {
        game.category.board.size.height().to_string()
    }),
    ("mines", |game| game.category.board.mines.to_string()),
    ("no_guess", |game| game.category.no_guess.to_string()),
    ("result", |game| {
        if game.is_won() { "won" } else { "lost" }.to_owned()
    }),
    ("loss", |game| match game.outcome {
        Outcome::Lost(Some(kind)) => kind.id().to_owned(),
        _ => String::new(),
    }),
    ("practice", |game| practice_reasons(game.practice)),
    ("elapsed_ms", |game| game.elapsed_ms.to_string()),
    ("bbbv", |game| game.bbbv.to_string()),
    ("bbbv_solved", |game| game.bbbv_solved.to_string()),
    ("bbbv_per_second", |game| ratio(game.bbbv_per_second())),
    ("clicks", |game| {
        game.clicks.map(|n| n.to_string()).unwrap_or_default()
    }),
    ("efficiency", |game| ratio(game.efficiency())),
];

/// Every game of every board, oldest first, under a line of column names.
pub(crate) fn to_csv(path: &Path) -> Result<Vec<u8>, HistoryError> {
    let entries = games::all(path)?;
    Ok(table(&entries).expect("equally long rows can be written to memory"))
}

fn table(entries: &[Entry]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS.map(|(name, _)| name))?;
    for entry in entries {
        writer.write_record(COLUMNS.map(|(_, value)| value(entry)))?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

fn timestamp(unix_ms: i64) -> Option<String> {
    let moment = glib::DateTime::from_unix_utc(unix_ms.div_euclid(1000)).ok()?;
    Some(moment.format_iso8601().ok()?.into())
}

fn ratio(value: Option<f64>) -> String {
    value.map(|value| format!("{value:.3}")).unwrap_or_default()
}

fn practice_reasons(practice: Practice) -> String {
    let reasons = [
        practice.helped.then_some("helped"),
        practice.undone.then_some("undone"),
        practice.retried.then_some("retried"),
        practice.seeded.then_some("seeded"),
        practice.loaded.then_some("loaded"),
    ];
    reasons.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
