//! One finished game without its replay, and the row that holds it.

use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};

use crate::game::{Board, Level, Practice, Record, Size, Status};
use crate::review::Kind;

pub(crate) type GameId = i64;

/// The games that are compared with one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Category {
    pub(crate) board: Board,
    pub(crate) no_guess: bool,
}

impl Category {
    pub(super) const COLUMNS: &str = "width, height, mines, no_guess";
    pub(super) const CONDITION: &str = "width = ? AND height = ? AND mines = ? AND no_guess = ?";

    pub(super) fn parameters(self) -> (usize, usize, usize, bool) {
        let Board { size, mines } = self.board;
        (size.width(), size.height(), mines, self.no_guess)
    }

    /// Reads the first four columns.
    pub(super) fn from_row(row: &Row) -> Option<Self> {
        let size = Size::new(column(row, 0)?, column(row, 1)?)?;
        let mines = column(row, 2).filter(|&mines| mines <= size.area())?;
        let no_guess = column::<u8>(row, 3).filter(|&flag| flag <= 1)? == 1;
        Some(Self {
            board: Board { size, mines },
            no_guess,
        })
    }

    /// The levels come first, then custom boards from small to large.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let Board { size, mines } = self.board;
        let level = Level::ALL.iter().position(|l| l.board() == self.board);
        let level = level.unwrap_or(usize::MAX);
        (level, size.area(), size.width(), mines, self.no_guess)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    /// With the kind of the fatal move, where that was judged.
    Lost(Option<Kind>),
}

impl Outcome {
    fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost(kind) => kind.map_or("lost", Kind::id),
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        match id {
            "won" => Some(Self::Won),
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
    pub(crate) category: Category,
    pub(crate) outcome: Outcome,
    pub(crate) practice: Practice,
    pub(crate) elapsed_ms: u64,
    pub(crate) bbbv: usize,
    pub(crate) bbbv_solved: usize,
    pub(crate) clicks: Option<u64>,
}

impl Entry {
    pub(super) const COLUMNS: &str = "width, height, mines, no_guess, id, finished_at_ms, \
        outcome, practice, elapsed_ms, bbbv, bbbv_solved, clicks";
    /// The id of a game that is not stored yet.
    const UNSTORED: GameId = 0;

    pub(super) fn new(record: &Record, loss: Option<Kind>, finished_at_ms: i64) -> Self {
        let score = record.score();
        Self {
            id: Self::UNSTORED,
            finished_at_ms,
            category: Category {
                board: record.game.layout().board(),
                no_guess: record.no_guess,
            },
            outcome: match record.game.status() {
                Status::Won => Outcome::Won,
                _ => Outcome::Lost(loss),
            },
            practice: record.practice,
            // SQLite's integers are signed.
            elapsed_ms: score.elapsed_ms.min(i64::MAX.unsigned_abs()),
            bbbv: score.bbbv,
            bbbv_solved: score.bbbv_solved,
            clicks: score.clicks.map(|clicks| clicks.total()),
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub(crate) fn is_ranked_win(&self) -> bool {
        self.is_won() && self.practice.is_ranked()
    }

    pub(crate) fn bbbv_per_second(&self) -> Option<f64> {
        (self.elapsed_ms > 0).then(|| self.bbbv_solved as f64 * 1000.0 / self.elapsed_ms as f64)
    }

    pub(crate) fn efficiency(&self) -> Option<f64> {
        let clicks = self.clicks.filter(|&clicks| clicks > 0)?;
        Some(self.bbbv_solved as f64 / clicks as f64)
    }

    /// Reads [`Entry::COLUMNS`]. A row with a value that no game can have gives `None`.
    pub(super) fn from_row(row: &Row) -> Option<Self> {
        let category = Category::from_row(row)?;
        let bbbv = column(row, 9).filter(|&bbbv| bbbv <= category.board.size.area())?;
        Some(Self {
            category,
            id: column(row, 4)?,
            finished_at_ms: column(row, 5)?,
            outcome: Outcome::from_id(row.get_ref(6).ok()?.as_str().ok()?)?,
            practice: practice_from_bits(column(row, 7)?)?,
            elapsed_ms: column(row, 8)?,
            bbbv,
            bbbv_solved: column(row, 10).filter(|&solved| solved <= bbbv)?,
            clicks: column(row, 11)?,
        })
    }

    /// Adds the row, under a new id unless the entry has one, and returns that id.
    pub(super) fn insert(&self, connection: &Connection) -> rusqlite::Result<GameId> {
        let (width, height, mines, no_guess) = self.category.parameters();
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
                practice_bits(self.practice),
                self.elapsed_ms,
                self.bbbv,
                self.bbbv_solved,
                self.clicks,
            ],
        )?;
        Ok(connection.last_insert_rowid())
    }
}

fn column<T: FromSql>(row: &Row, index: usize) -> Option<T> {
    row.get(index).ok()
}

fn practice_bits(practice: Practice) -> u8 {
    let Practice {
        helped,
        undone,
        retried,
        seeded,
        loaded,
    } = practice;
    let reasons = [helped, undone, retried, seeded, loaded];
    (0..)
        .zip(reasons)
        .map(|(bit, on)| u8::from(on) << bit)
        .sum()
}

fn practice_from_bits(bits: u8) -> Option<Practice> {
    let [helped, undone, retried, seeded, loaded] = std::array::from_fn(|bit| bits >> bit & 1 == 1);
    let practice = Practice {
        helped,
        undone,
        retried,
        seeded,
        loaded,
    };
    (practice_bits(practice) == bits).then_some(practice)
}
