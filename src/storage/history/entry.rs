//! One finished game without its replay, and the row that holds it.

use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};

use crate::app::ranking;
use crate::game::{Board, Dealing, Practice, Record, Rules, Score, Size, Status};
use crate::review::Kind;

pub(crate) type GameId = i64;

pub(super) const RULES_COLUMNS: &str = "width, height, mines, no_guess";
pub(super) const RULES_CONDITION: &str = "width = ? AND height = ? AND mines = ? AND no_guess = ?";

pub(super) fn rules_parameters(Rules { board, dealing }: Rules) -> (usize, usize, usize, bool) {
    let Board { size, mines } = board;
    (size.width(), size.height(), mines, dealing.is_no_guess())
}

/// Reads the first four columns.
pub(super) fn rules_from_row(row: &Row) -> Option<Rules> {
    let size = Size::new(column(row, 0)?, column(row, 1)?)?;
    let mines = column(row, 2).filter(|&mines| mines <= size.area())?;
    Some(Rules {
        board: Board { size, mines },
        dealing: Dealing::from_switch(column::<u8>(row, 3).filter(|&flag| flag <= 1)? == 1),
    })
}

/// The levels come first, then custom boards from small to large.
pub(super) fn menu_order(&Rules { board, dealing }: &Rules) -> impl Ord + use<> {
    let level = board.level().map_or(usize::MAX, |level| level as usize);
    (
        level,
        board.size.area(),
        board.size.width(),
        board.mines,
        dealing,
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    /// With the kind of the fatal move, where that was judged.
    Lost(Option<Kind>),
    /// There was no room for it among the games set aside, or its file could not be written.
    Unfinished,
}

impl Outcome {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Lost(kind) => kind.map_or("lost", Kind::id),
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        match id {
            "won" => Some(Self::Won),
            "unfinished" => Some(Self::Unfinished),
            "lost" => Some(Self::Lost(None)),
            _ => Some(Self::Lost(Some(Kind::from_id(id)?))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// Since 1970, in UTC.
    pub(crate) finished_at_ms: i64,
    pub(crate) rules: Rules,
    pub(crate) outcome: Outcome,
    pub(crate) practice: Practice,
    pub(crate) score: Score,
}

impl Entry {
    pub(super) const COLUMNS: &str = "width, height, mines, no_guess, id, finished_at_ms, \
        outcome, practice, elapsed_ms, bbbv, bbbv_solved, clicks";
    /// The id of a game that is not stored yet.
    const UNSTORED: GameId = 0;

    pub(super) fn new(record: &Record, loss: Option<Kind>, now_ms: i64) -> Self {
        let score = record.score();
        Self {
            id: Self::UNSTORED,
            finished_at_ms: record.finished_at_ms.unwrap_or(now_ms),
            rules: record.rules,
            outcome: match record.game.status() {
                Status::Won => Outcome::Won,
                Status::Lost => Outcome::Lost(loss),
                Status::Ready | Status::Playing => Outcome::Unfinished,
            },
            practice: record.practice,
            score: Score {
                // SQLite's integers are signed.
                elapsed_ms: score.elapsed_ms.min(i64::MAX.unsigned_abs()),
                ..score
            },
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub(crate) fn is_ranked_win(&self) -> bool {
        self.is_won() && ranking::sets_time(self.practice, self.score.elapsed_ms)
    }

    /// Reads [`Entry::COLUMNS`]. A row with a value that no game can have gives `None`.
    pub(super) fn from_row(row: &Row) -> Option<Self> {
        let rules = rules_from_row(row)?;
        let bbbv = column(row, 9).filter(|&bbbv| bbbv <= rules.board.size.area())?;
        Some(Self {
            rules,
            id: column(row, 4)?,
            finished_at_ms: column(row, 5)?,
            outcome: Outcome::from_id(row.get_ref(6).ok()?.as_str().ok()?)?,
            practice: Practice::from_bits(column(row, 7)?)?,
            score: Score {
                elapsed_ms: column(row, 8)?,
                bbbv,
                bbbv_solved: column(row, 10).filter(|&solved| solved <= bbbv)?,
                clicks: column(row, 11)?,
            },
        })
    }

    /// Adds the row, under a new id unless the entry has one, and returns that id.
    pub(super) fn insert(&self, connection: &Connection) -> rusqlite::Result<GameId> {
        let (width, height, mines, no_guess) = rules_parameters(self.rules);
        let columns = Self::COLUMNS;
        connection.execute(
            &format!("INSERT INTO games ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
            params![
                width,
                height,
                mines,
                no_guess,
                (self.id != Self::UNSTORED).then_some(self.id),
                self.finished_at_ms,
                self.outcome.id(),
                self.practice.bits(),
                self.score.elapsed_ms,
                self.score.bbbv,
                self.score.bbbv_solved,
                self.score.clicks,
            ],
        )?;
        Ok(connection.last_insert_rowid())
    }
}

fn column<T: FromSql>(row: &Row, index: usize) -> Option<T> {
    row.get(index).ok()
}
