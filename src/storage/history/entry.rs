//! One finished game without its replay, and the row that holds it.

use rusqlite::types::FromSql;
use rusqlite::{Connection, Row, params};

use crate::app::ranking;
use crate::game::{
    Board, Dealing, Difficulty, Figure, Guesses, Practice, Record, Rules, Score, Size, Status,
};
use crate::review::Kind;

pub type GameId = i64;

pub(super) const RULES_COLUMNS: &str = "width, height, mines, no_guess, difficulty, guesses";
pub(super) const RULES_CONDITION: &str =
    "width = ? AND height = ? AND mines = ? AND no_guess = ? AND difficulty = ? AND guesses = ?";

type RulesParameters = (usize, usize, usize, bool, &'static str, &'static str);

pub(super) fn rules_parameters(
    Rules {
        board,
        dealing,
        guesses,
    }: Rules,
) -> RulesParameters {
    let Board { size, mines } = board;
    let difficulty = Difficulty::choice_id(dealing.difficulty());
    (
        size.width(),
        size.height(),
        mines,
        dealing.is_no_guess(),
        difficulty,
        guesses.id(),
    )
}

/// Reads [`RULES_COLUMNS`], which start at `first`.
pub(super) fn rules_from_row(row: &Row, first: usize) -> Option<Rules> {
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

/// The levels come first, then custom boards from small to large.
pub(super) fn menu_order(
    &Rules {
        board,
        dealing,
        guesses,
    }: &Rules,
) -> impl Ord + use<> {
    let level = board.level().map_or(usize::MAX, |level| level as usize);
    (
        level,
        board.size.area(),
        board.size.width(),
        board.mines,
        dealing,
        guesses,
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// With the kind of the fatal move, where that was judged.
    Lost(Option<Kind>),
    /// It made way for another game, and has not been finished since.
    Abandoned,
    /// It is here only for safety, as its own file could not be kept.
    Unfinished,
}

impl Outcome {
    /// Any other game may yet be restored and won.
    pub fn has_ended(self) -> bool {
        matches!(self, Self::Won | Self::Lost(_))
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Abandoned => "abandoned",
            Self::Unfinished => "unfinished",
            Self::Lost(kind) => kind.map_or("lost", Kind::id),
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        match id {
            "won" => Some(Self::Won),
            "abandoned" => Some(Self::Abandoned),
            "unfinished" => Some(Self::Unfinished),
            "lost" => Some(Self::Lost(None)),
            _ => Some(Self::Lost(Some(Kind::from_id(id)?))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    /// Since 1970, in UTC.
    pub finished_at_ms: i64,
    pub rules: Rules,
    pub outcome: Outcome,
    pub practice: Practice,
    pub score: Score,
    /// Unknown until its replay has been read, and where that cannot tell.
    pub no_flags: Option<bool>,
    /// The same for all the games of one import. `None` for a game that was played here.
    pub imported_at_ms: Option<i64>,
}

impl Entry {
    /// [`RULES_COLUMNS`] follow these.
    const COLUMNS: &str = "id, finished_at_ms, outcome, practice, elapsed_ms, bbbv, bbbv_solved, \
        clicks, imported_at_ms";
    /// How many columns [`Entry::query`] gives.
    pub(super) const WIDTH: usize = 16;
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
                _ if ranking::is_abandoned(record) => Outcome::Abandoned,
                Status::Ready | Status::Playing => Outcome::Unfinished,
            },
            practice: record.practice,
            score: Score {
                // SQLite's integers are signed.
                elapsed_ms: score.elapsed_ms.min(i64::MAX.unsigned_abs()),
                ..score
            },
            no_flags: None,
            imported_at_ms: None,
        }
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// A game that may yet be restored tells only its time, as the rest would betray its layout.
    pub fn figure(&self, figure: Figure) -> Option<f64> {
        let is_told = figure == Figure::Time || self.outcome.has_ended();
        figure.of(self.score).filter(|_| is_told)
    }

    pub fn is_imported(&self) -> bool {
        self.imported_at_ms.is_some()
    }

    /// Whether it can be among the best of its kind: those played here, or the imported ones.
    pub fn sets_time(&self) -> bool {
        self.is_won() && ranking::sets_time(self.practice, self.score.elapsed_ms)
    }

    pub fn is_ranked_win(&self) -> bool {
        self.sets_time() && !self.is_imported()
    }

    /// Selects what [`Entry::from_row`] reads, and then `more`, which starts with a comma.
    pub(super) fn query(more: &str) -> String {
        format!(
            "SELECT {}, {RULES_COLUMNS}, no_flags{more} \
             FROM games LEFT JOIN figures ON game = id",
            Self::COLUMNS
        )
    }

    /// A row with a value that no game can have gives `None`.
    pub(super) fn from_row(row: &Row) -> Option<Self> {
        let rules = rules_from_row(row, 9)?;
        let bbbv = column(row, 5).filter(|&bbbv| bbbv <= rules.board.size.area())?;
        Some(Self {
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
            no_flags: column(row, 15).flatten(),
        })
    }

    /// Adds the row, under a new id unless the entry has one, and returns that id.
    pub(super) fn insert(&self, connection: &Connection) -> rusqlite::Result<GameId> {
        let (width, height, mines, no_guess, difficulty, guesses) = rules_parameters(self.rules);
        let columns = format!("{RULES_COLUMNS}, {}", Self::COLUMNS);
        let values = vec!["?"; columns.split(',').count()].join(", ");
        let statement = format!("INSERT INTO games ({columns}) VALUES ({values})");
        connection.prepare_cached(&statement)?.execute(params![
            width,
            height,
            mines,
            no_guess,
            difficulty,
            guesses,
            (self.id != Self::UNSTORED).then_some(self.id),
            self.finished_at_ms,
            self.outcome.id(),
            self.practice.bits(),
            self.score.elapsed_ms,
            self.score.bbbv,
            self.score.bbbv_solved,
            self.score.clicks,
            self.imported_at_ms,
        ])?;
        Ok(connection.last_insert_rowid())
    }
}

pub(super) fn column<T: FromSql>(row: &Row, index: usize) -> Option<T> {
    row.get(index).ok()
}

fn text<'a>(row: &'a Row, index: usize) -> Option<&'a str> {
    row.get_ref(index).ok()?.as_str().ok()
}

/// Takes games in the order of their ids, and puts the imported ones among the others by date.
/// The others keep their order, even if the clock was wrong.
pub(super) fn in_order_of_play<T>(games: Vec<T>, entry: impl Fn(&T) -> &Entry) -> Vec<T> {
    if !games.iter().any(|game| entry(game).is_imported()) {
        return games;
    }
    let date = |game: &T| entry(game).finished_at_ms;
    let mut merged = Vec::with_capacity(games.len());
    let (mut imported, own): (Vec<T>, Vec<T>) =
        (games.into_iter()).partition(|game| entry(game).is_imported());
    imported.sort_by_cached_key(date);
    let mut imported = imported.into_iter().peekable();
    for game in own {
        merged.extend(std::iter::from_fn(|| {
            imported.next_if(|next| date(next) < date(&game))
        }));
        merged.push(game);
    }
    merged.extend(imported);
    merged
}
