//! The history as CSV, which is the same in every locale.

use std::path::Path;

use super::details::{self, Details};
use super::entry::{Entry, Outcome};
use super::error::HistoryError;
use crate::game::{Dealing, Difficulty, PracticeReason};

type Column<T> = (&'static str, fn(&T) -> String);

const COLUMNS: [Column<Entry>; 19] = [
    ("finished_at", |game| {
        timestamp(game.finished_at_ms).unwrap_or_default()
    }),
    ("board", |game| game.rules.board.to_string()),
    ("width", |game| game.rules.board.size.width().to_string()),
    ("height", |game| game.rules.board.size.height().to_string()),
    ("mines", |game| game.rules.board.mines.to_string()),
    ("no_guess", |game| {
        game.rules.dealing.is_no_guess().to_string()
    }),
    ("result", |game| {
        match game.outcome {
            Outcome::Lost(_) => "lost",
            Outcome::Abandoned => Outcome::Unfinished.id(),
            other => other.id(),
        }
        .to_owned()
    }),
    ("loss", |game| match game.outcome {
        Outcome::Lost(Some(kind)) => kind.id().to_owned(),
        _ => String::new(),
    }),
    ("practice", |game| {
        Vec::from_iter(game.practice.reasons().map(PracticeReason::id)).join(" ")
    }),
    ("elapsed_ms", |game| game.score.elapsed_ms.to_string()),
    ("bbbv", |game| game.score.bbbv.to_string()),
    ("bbbv_solved", |game| game.score.bbbv_solved.to_string()),
    ("bbbv_per_second", |game| {
        ratio(game.score.bbbv_per_second())
    }),
    ("clicks", |game| known(game.score.clicks)),
    ("efficiency", |game| ratio(game.score.efficiency())),
    ("difficulty", |game| match game.rules.dealing {
        Dealing::Ordinary => String::new(),
        Dealing::NoGuess(choice) => Difficulty::choice_id(choice).to_owned(),
    }),
    ("guesses", |game| game.rules.guesses.id().to_owned()),
    ("abandoned", |game| {
        (game.outcome == Outcome::Abandoned).to_string()
    }),
    ("imported", |game| game.is_imported().to_string()),
];

const DETAILS: [Column<Details>; 10] = [
    ("no_flags", |game| known(game.no_flags)),
    ("left", |game| known(game.left)),
    ("right", |game| known(game.right)),
    ("double", |game| known(game.double)),
    ("effective", |game| known(game.effective)),
    ("openings", |game| known(game.openings)),
    ("islands", |game| known(game.islands)),
    ("zini", |game| known(game.zini)),
    ("path", |game| ratio(game.path)),
    ("stnb", |game| ratio(game.stnb)),
];

/// Every game of every board, oldest first, under a line of column names.
pub fn to_csv(path: &Path) -> Result<Vec<u8>, HistoryError> {
    let games = details::of_all_games(path)?;
    Ok(table(&games).expect("equally long rows can be written to memory"))
}

fn table(games: &[(Entry, Details)]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let names = COLUMNS.iter().map(|(name, _)| name);
    writer.write_record(names.chain(DETAILS.iter().map(|(name, _)| name)))?;
    for (entry, details) in games {
        let values = COLUMNS.iter().map(|(_, value)| value(entry));
        writer.write_record(values.chain(DETAILS.iter().map(|(_, value)| value(details))))?;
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

fn known(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
