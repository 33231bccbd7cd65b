//! The figures that take a game's replay to work out, and how older games come by theirs.

use std::ops::ControlFlow;
use std::path::Path;

use rusqlite::{Connection, Row, params};

use super::database;
use super::entry::{Entry, GameId, column, in_order_of_play};
use super::error::HistoryError;
use super::games::{fetch_save, read_save};
use crate::game::Record;
use crate::replay::Figures;

/// Older games are measured this many at a time, and the history is free in between.
const BATCH: usize = 1000;
const IS_MISSING: &str = "id NOT IN (SELECT game FROM figures)";

/// A row of the table `figures`. A game with a damaged replay has one that knows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Details {
    fingerprint: Option<i64>,
    pub(super) no_flags: Option<bool>,
    pub(super) left: Option<u32>,
    pub(super) right: Option<u32>,
    pub(super) double: Option<u32>,
    pub(super) effective: Option<u32>,
    pub(super) openings: Option<usize>,
    pub(super) islands: Option<usize>,
    pub(super) zini: Option<usize>,
    pub(super) path: Option<f64>,
    pub(super) stnb: Option<f64>,
}

impl Details {
    pub(super) const COLUMNS: &str = "fingerprint, no_flags, left_clicks, right_clicks, \
        double_clicks, effective, openings, islands, zini, path, stnb";

    pub(super) fn of(record: &Record) -> Self {
        let figures = Figures::of(record);
        Self {
            fingerprint: fingerprint(record),
            no_flags: figures.left.map(|_| figures.no_flags),
            left: figures.left,
            right: figures.right,
            double: figures.double,
            effective: figures.effective,
            openings: Some(figures.openings),
            islands: Some(figures.islands),
            zini: Some(figures.zini),
            path: figures.path,
            stnb: figures.stnb(),
        }
    }

    pub(super) fn of_save(save: Option<&[u8]>) -> Self {
        read_save(save).as_ref().map(Self::of).unwrap_or_default()
    }

    /// Whether the same game is among those that have been measured.
    pub(super) fn is_stored(&self, connection: &Connection) -> rusqlite::Result<bool> {
        let query = "SELECT 1 FROM figures WHERE fingerprint = ?";
        connection.prepare_cached(query)?.exists([self.fingerprint])
    }

    /// Does nothing if the game has gone, or has been measured by another program meanwhile.
    pub(super) fn insert(&self, connection: &Connection, game: GameId) -> rusqlite::Result<()> {
        let statement = format!(
            "INSERT OR IGNORE INTO figures (game, {}) \
             SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
            Self::COLUMNS
        );
        connection.prepare_cached(&statement)?.execute(params![
            self.fingerprint,
            self.no_flags,
            self.left,
            self.right,
            self.double,
            self.effective,
            self.openings,
            self.islands,
            self.zini,
            self.path,
            self.stnb,
            game,
        ])?;
        Ok(())
    }

    /// Reads [`Details::COLUMNS`], which start at `first`. An impossible value is unknown.
    fn from_row(row: &Row, first: usize) -> Self {
        Self {
            fingerprint: column(row, first),
            no_flags: column(row, first + 1),
            left: column(row, first + 2),
            right: column(row, first + 3),
            double: column(row, first + 4),
            effective: column(row, first + 5),
            openings: column(row, first + 6),
            islands: column(row, first + 7),
            zini: column(row, first + 8),
            path: column(row, first + 9),
            stnb: column(row, first + 10),
        }
    }
}

/// The same for every copy of a game, in any format. So it leaves out what a conversion may
/// change: marks, clicks that did nothing, the times of the moves, and the pointer.
fn fingerprint(
    Record {
        game, elapsed_ms, ..
    }: &Record,
) -> Option<i64> {
    let opening = (game.moves().iter().enumerate())
        .filter(|(index, made)| made.action.mark().is_none() && game.changed_by(*index).len() > 0);
    let numbers = [
        game.size().width(),
        game.size().height(),
        game.layout().board().mines,
    ]
    .into_iter()
    .chain(game.layout().mines())
    .chain(opening.map(|(_, made)| made.cell));
    let mut bytes = Vec::from(elapsed_ms.to_be_bytes());
    bytes.extend(numbers.flat_map(|number| (number as u16).to_be_bytes()));
    let mut checksum = glib::Checksum::new(glib::ChecksumType::Sha256)?;
    checksum.update(&bytes);
    Some(i64::from_be_bytes(*checksum.digest().first_chunk()?))
}

pub(super) fn count_missing(connection: &Connection) -> rusqlite::Result<usize> {
    let query = "SELECT max(0, (SELECT count(*) FROM games) - (SELECT count(*) FROM figures))";
    connection.query_row(query, [], |row| row.get(0))
}

/// Gives older games their figures, the latest first. After each batch, `on_progress` is told how
/// many are left, and may stop the work; the next call goes on from there.
pub fn measure_older_games(
    path: &Path,
    mut on_progress: impl FnMut(usize) -> ControlFlow<()>,
) -> Result<(), HistoryError> {
    let missing = database::read(path, |connection| Ok(missing(connection, "TRUE")?))?;
    let missing = missing.unwrap_or_default();
    let mut left = missing.len();
    for games in missing.chunks(BATCH) {
        let measured = measure(path, games)?;
        database::write(path, |connection| {
            let mut rows = games.iter().zip(&measured);
            Ok(rows.try_for_each(|(&game, details)| details.insert(connection, game))?)
        })?;
        left -= games.len();
        if on_progress(left).is_break() {
            break;
        }
    }
    Ok(())
}

/// Measures the older games that took one of these times, as only they can be the same games.
pub(super) fn measure_lookalikes(
    connection: &Connection,
    times_ms: impl Iterator<Item = u64>,
) -> rusqlite::Result<()> {
    if count_missing(connection)? > 0 {
        let times = Vec::from_iter(times_ms.map(|ms| ms.to_string())).join(", ");
        for game in missing(connection, &format!("elapsed_ms IN ({times})"))? {
            Details::of_save(fetch_save(connection, game)?.as_deref()).insert(connection, game)?;
        }
    }
    Ok(())
}

/// Every readable game, oldest first. It writes nothing, and so serves a read-only history too.
pub(super) fn of_all_games(path: &Path) -> Result<Vec<(Entry, Details)>, HistoryError> {
    let stored = database::read(path, |connection| {
        let query = Entry::query(&format!(", game IS NULL, {}", Details::COLUMNS));
        let mut statement = connection.prepare(&format!("{query} ORDER BY id"))?;
        let mut rows = statement.query([])?;
        let (mut games, mut unmeasured) = (Vec::new(), Vec::new());
        while let Some(row) = rows.next()? {
            if let Some(entry) = Entry::from_row(row) {
                unmeasured.extend(row.get::<_, bool>(Entry::WIDTH)?.then_some(games.len()));
                games.push((entry, Details::from_row(row, Entry::WIDTH + 1)));
            }
        }
        Ok((games, unmeasured))
    })?;
    let (mut games, unmeasured) = stored.unwrap_or_default();
    for places in unmeasured.chunks(BATCH) {
        let ids = Vec::from_iter(places.iter().map(|&place| games[place].0.id));
        for (&place, details) in places.iter().zip(measure(path, &ids)?) {
            games[place].1 = details;
        }
    }
    Ok(in_order_of_play(games, |(entry, _)| entry))
}

fn missing(connection: &Connection, condition: &str) -> rusqlite::Result<Vec<GameId>> {
    let query = format!("SELECT id FROM games WHERE {condition} AND {IS_MISSING} ORDER BY id DESC");
    let mut statement = connection.prepare(&query)?;
    statement.query_map([], |row| row.get(0))?.collect()
}

/// Holds the history only while it fetches the replays.
fn measure(path: &Path, games: &[GameId]) -> Result<Vec<Details>, HistoryError> {
    let saves = database::read(path, |connection| {
        let fetch = |&game| match fetch_save(connection, game).map_err(HistoryError::from) {
            // One damaged page must not keep the other games from their figures.
            Err(HistoryError::Damaged) => Ok(None),
            fetched => fetched,
        };
        games.iter().map(fetch).collect::<Result<Vec<_>, _>>()
    })?;
    let saves = saves.ok_or(HistoryError::NoSuchGame)?;
    Ok(Vec::from_iter(
        saves.iter().map(|save| Details::of_save(save.as_deref())),
    ))
}
