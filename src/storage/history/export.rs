//! The history as CSV, which is the same in every locale.

use std::collections::HashMap;

use super::database::History;
use super::{players, rows};
use crate::app::history::{Details, Entry, HistoryError, Outcome, PlayerId};
use crate::game::{Dealing, Difficulty, PracticeReason};

/// A step reads at most this many replays of older games.
const GAMES_A_STEP: usize = 1000;
const IN_MEMORY: &str = "equally long rows can be written to memory";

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
    ("bbbv", |game| told(game, game.score.bbbv.to_string())),
    ("bbbv_solved", |game| {
        told(game, game.score.bbbv_solved.to_string())
    }),
    ("bbbv_per_second", |game| {
        told(game, ratio(game.score.bbbv_per_second()))
    }),
    ("clicks", |game| told(game, known(game.score.clicks))),
    ("efficiency", |game| {
        told(game, ratio(game.score.efficiency()))
    }),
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

/// Columns are only ever added at the end.
const LATER_COLUMNS: [Column<Entry>; 2] = [
    ("unbroken", |game| known(game.unbroken)),
    ("yours", |game| game.is_own.to_string()),
];

/// Every game of every board, oldest first, under a line of column names. It works out the details
/// that are missing and stores none, so it serves on a full disk too.
pub struct Export {
    waiting: std::vec::IntoIter<(Entry, Option<Details>)>,
    /// As they are written. The games that were played here have no player.
    names: HashMap<Option<PlayerId>, String>,
    table: csv::Writer<Vec<u8>>,
}

impl Export {
    pub fn new(history: &mut History, own_name: Option<String>) -> Result<Self, HistoryError> {
        let (games, players) = history.read(|it| {
            Ok((
                rows::whole_games(it, "ORDER BY id", [])?,
                players::list(it)?,
            ))
        })?;
        let names = (players.into_iter().map(|it| (Some(it.id), it.name)))
            .chain(own_name.map(|name| (None, name)))
            .map(|(player, name)| (player, as_text(name)))
            .collect();
        let mut table = csv::Writer::from_writer(Vec::new());
        let titles = (COLUMNS.map(|it| it.0).into_iter())
            .chain(DETAILS.map(|it| it.0))
            .chain(LATER_COLUMNS.map(|it| it.0))
            .chain(["player"]);
        table.write_record(titles).expect(IN_MEMORY);
        let waiting = rows::in_order_of_play(games, |(entry, _)| entry).into_iter();
        Ok(Self {
            waiting,
            names,
            table,
        })
    }

    pub fn games_left(&self) -> usize {
        self.waiting.len()
    }

    pub fn step(&mut self, history: &mut History) -> Result<(), HistoryError> {
        for (entry, details) in self.waiting.by_ref().take(GAMES_A_STEP) {
            let details = match details {
                Some(details) => details,
                None => history.read(|it| rows::save(it, entry.id))?.details(),
            };
            let values = (COLUMNS.iter().map(|(_, value)| value(&entry)))
                .chain(
                    DETAILS
                        .iter()
                        .map(|(_, value)| told(&entry, value(&details))),
                )
                .chain(LATER_COLUMNS.iter().map(|(_, value)| value(&entry)))
                .chain([known(self.names.get(&entry.player))]);
            self.table.write_record(values).expect(IN_MEMORY);
        }
        Ok(())
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.table.into_inner().expect(IN_MEMORY)
    }
}

/// A spreadsheet would run what starts like a formula, even in quotes.
fn as_text(name: String) -> String {
    match name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        true => format!("'{name}"),
        false => name,
    }
}

/// The table hides what the list hides.
fn told(game: &Entry, figure: String) -> String {
    known(game.tells_figures().then_some(figure))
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
