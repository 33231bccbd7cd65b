//! The rows of the tables `games`, `figures` and `replays`, to values and back.
//!
//! A row with a value that no game can have is left out, and an impossible detail is unknown.

use rusqlite::functions::Context;
use rusqlite::types::{FromSql, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use super::players::IS_OWN;
use crate::app::history::{Details, Entry, GameId, HistoryError, Outcome, StoredSave};
use crate::game::{Board, Dealing, Difficulty, Guesses, Practice, Rules, Score, Size};

pub(super) const RULES_COLUMNS: &str = "width, height, mines, no_guess, difficulty, guesses";
pub(super) const HAS_RULES: &str =
    "width = ? AND height = ? AND mines = ? AND no_guess = ? AND difficulty = ? AND guesses = ?";
pub(super) const ENTRY_COLUMNS: &str = "id, finished_at_ms, outcome, practice, elapsed_ms, bbbv, \
    bbbv_solved, clicks, imported_at_ms, unbroken, player, no_flags";
pub(super) const DETAIL_COLUMNS: &str = "fingerprint, left_clicks, right_clicks, \
    double_clicks, effective, openings, islands, zini, path, stnb";
/// Where the details start, and the rules, in a row that has all kinds of column.
const DETAILS_AT: usize = 13;
const RULES_AT: usize = 23;
const NO_FLAGS_AT: usize = 11;

/// A row, as a query returns it or as a function is given it.
pub(super) trait Columns {
    fn value(&self, index: usize) -> Option<ValueRef<'_>>;
}

impl Columns for Row<'_> {
    fn value(&self, index: usize) -> Option<ValueRef<'_>> {
        self.get_ref(index).ok()
    }
}

impl Columns for Context<'_> {
    fn value(&self, index: usize) -> Option<ValueRef<'_>> {
        Some(self.get_raw(index))
    }
}

pub(super) fn rules_parameters(
    rules: Rules,
) -> (usize, usize, usize, bool, &'static str, &'static str) {
    let Board { size, mines } = rules.board;
    (
        size.width(),
        size.height(),
        mines,
        rules.dealing.is_no_guess(),
        Difficulty::choice_id(rules.dealing.difficulty()),
        rules.guesses.id(),
    )
}

/// Reads [`RULES_COLUMNS`], which start at `first`.
pub(super) fn rules(row: &Row, first: usize) -> Option<Rules> {
    let size = Size::new(column(row, first)?, column(row, first + 1)?)?;
    let mines = column(row, first + 2).filter(|&mines| mines <= size.area())?;
    let difficulty = Difficulty::choice_from_id(text(row, first + 4)?)?;
    Some(Rules {
        board: Board { size, mines },
        dealing: match (column::<u8>(row, first + 3)?, difficulty) {
            (0, None) => Dealing::Ordinary,
            (1, difficulty) => Dealing::NoGuess(difficulty),
            _ => return None,
        },
        guesses: Guesses::from_id(text(row, first + 5)?)?,
    })
}

/// Reads [`ENTRY_COLUMNS`], and [`IS_OWN`] after them.
pub(super) fn entry(row: &impl Columns, rules: Rules) -> Option<Entry> {
    let bbbv = column(row, 5).filter(|&bbbv| bbbv <= rules.board.size.area())?;
    Some(Entry {
        rules,
        id: column(row, 0)?,
        finished_at_ms: column(row, 1)?,
        outcome: Outcome::from_id(text(row, 2)?)?,
        practice: Practice::from_bits(column(row, 3)?)?,
        score: Score {
            elapsed_ms: column(row, 4)?,
            bbbv,
            bbbv_solved: column(row, 6).filter(|&solved| solved <= bbbv)?,
            clicks: column(row, 7)?,
        },
        imported_at_ms: column(row, 8)?,
        unbroken: column(row, 9).flatten(),
        player: column(row, 10)?,
        no_flags: column(row, NO_FLAGS_AT).flatten(),
        is_own: column(row, 12)?,
    })
}

/// The games that `clauses` pick, each with its details if its replay has been read.
pub(super) fn whole_games(
    connection: &Connection,
    clauses: &str,
    parameters: impl Params,
) -> rusqlite::Result<Vec<(Entry, Option<Details>)>> {
    let mut statement = connection.prepare_cached(&format!(
        "SELECT {ENTRY_COLUMNS}, {IS_OWN}, {DETAIL_COLUMNS}, {RULES_COLUMNS}, \
         game IS NOT NULL AS is_read FROM games LEFT JOIN figures ON game = id {clauses}"
    ))?;
    let games = statement.query_map(parameters, |row| {
        let details = row.get::<_, bool>("is_read")?.then(|| details(row));
        let entry = rules(row, RULES_AT).and_then(|rules| entry(row, rules));
        Ok(entry.map(|entry| (entry, details)))
    })?;
    games.filter_map(Result::transpose).collect()
}

fn details(row: &Row) -> Details {
    Details {
        no_flags: column(row, NO_FLAGS_AT),
        fingerprint: column(row, DETAILS_AT),
        left: column(row, DETAILS_AT + 1),
        right: column(row, DETAILS_AT + 2),
        double: column(row, DETAILS_AT + 3),
        effective: column(row, DETAILS_AT + 4),
        openings: column(row, DETAILS_AT + 5),
        islands: column(row, DETAILS_AT + 6),
        zini: column(row, DETAILS_AT + 7),
        path: column(row, DETAILS_AT + 8),
        stnb: column(row, DETAILS_AT + 9),
    }
}

/// A replay on a damaged page is missing, so that it keeps nobody from the other games.
pub(super) fn save(connection: &Connection, game: GameId) -> Result<StoredSave, HistoryError> {
    let query = "SELECT CAST(save AS BLOB) FROM replays WHERE game = ?";
    let save = (connection.prepare_cached(query)?).query_row([game], |row| row.get(0));
    match save.optional().map_err(HistoryError::from) {
        Err(HistoryError::Damaged) => Ok(StoredSave(None)),
        save => save.map(StoredSave),
    }
}

/// Adds a game, under a new id unless its entry has one, and returns that id.
pub(super) fn insert(
    connection: &Connection,
    entry: &Entry,
    save: &StoredSave,
    details: &Details,
) -> rusqlite::Result<GameId> {
    let (width, height, mines, no_guess, difficulty, guesses) = rules_parameters(entry.rules);
    let columns = format!("{RULES_COLUMNS}, {ENTRY_COLUMNS}");
    let values = vec!["?"; columns.split(',').count()].join(", ");
    let statement = format!("INSERT INTO games ({columns}) VALUES ({values})");
    let id = connection.prepare_cached(&statement)?.insert(params![
        width,
        height,
        mines,
        no_guess,
        difficulty,
        guesses,
        (entry.id != Entry::UNSTORED).then_some(entry.id),
        entry.finished_at_ms,
        entry.outcome.id(),
        entry.practice.bits(),
        entry.score.elapsed_ms,
        entry.score.bbbv,
        entry.score.bbbv_solved,
        entry.score.clicks,
        entry.imported_at_ms,
        entry.unbroken,
        entry.player,
        details.no_flags,
    ])?;
    insert_details(connection, id, details)?;
    if let Some(save) = &save.0 {
        let statement = "INSERT INTO replays (game, save) VALUES (?, CAST(? AS TEXT))";
        connection.prepare_cached(statement)?.execute((id, save))?;
    }
    Ok(id)
}

/// Does nothing if the game has gone, or has them already.
pub(super) fn insert_details(
    connection: &Connection,
    game: GameId,
    details: &Details,
) -> rusqlite::Result<()> {
    let statement = format!(
        "INSERT OR IGNORE INTO figures (game, {DETAIL_COLUMNS}) \
         SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?"
    );
    connection.prepare_cached(&statement)?.execute(params![
        details.fingerprint,
        details.left,
        details.right,
        details.double,
        details.effective,
        details.openings,
        details.islands,
        details.zini,
        details.path,
        details.stnb,
        game,
    ])?;
    let statement = "UPDATE games SET no_flags = ?2 WHERE id = ?1 AND no_flags IS NULL";
    (connection.prepare_cached(statement)?).execute((game, details.no_flags))?;
    Ok(())
}

fn column<T: FromSql>(row: &impl Columns, index: usize) -> Option<T> {
    T::column_result(row.value(index)?).ok()
}

fn text(row: &impl Columns, index: usize) -> Option<&str> {
    row.value(index)?.as_str().ok()
}

/// Takes games in the order of their ids, and puts the imported ones among the others by date.
/// The others keep their order, even if the clock was wrong.
pub(super) fn in_order_of_play<T: Copy>(games: Vec<T>, entry: impl Fn(&T) -> &Entry) -> Vec<T> {
    if !games.iter().any(|game| entry(game).is_imported()) {
        return games;
    }
    let date = |game: &&T| entry(game).finished_at_ms;
    let mut merged = Vec::with_capacity(games.len());
    let (mut imported, own): (Vec<&T>, Vec<&T>) =
        (games.iter()).partition(|game| entry(game).is_imported());
    imported.sort_by_cached_key(date);
    let mut imported = imported.into_iter().peekable();
    for game in own {
        merged.extend(std::iter::from_fn(|| {
            imported.next_if(|next| date(next) < date(&game))
        }));
        merged.push(*game);
    }
    merged.extend(imported);
    merged
}
