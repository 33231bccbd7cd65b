//! A game with its time and circumstances: everything that a save keeps.

use super::{Action, Cell, Game, Practice, Rules, Score, Trail};

/// Tells one game from every other, in all its copies.
pub type Identity = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub elapsed_ms: u64,
    pub rules: Rules,
    pub seed: Option<u64>,
    /// The cell that the layout was dealt round, which is safe to open first.
    pub start: Option<Cell>,
    pub practice: Practice,
    /// The game is in the history already, or is someone else's, so it must not be added.
    pub counted: bool,
    /// Given when the game comes onto the board.
    pub identity: Option<Identity>,
    /// When it ended or was abandoned: since 1970, in UTC.
    pub finished_at_ms: Option<i64>,
    /// The name in another program's replay, as plain text with no control characters.
    pub player: Option<String>,
    pub origin: Option<Origin>,
    pub trail: Trail,
}

/// Where a replay was recorded, which a converted one must still say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// As plain text.
    pub program: String,
    /// The rules there, by EVF's number.
    pub mode: u16,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self {
            rules: game.layout().board().into(),
            game,
            elapsed_ms: 0,
            seed: None,
            start: None,
            practice: Practice::default(),
            counted: false,
            identity: None,
            finished_at_ms: None,
            player: None,
            origin: None,
            trail: Trail::default(),
        }
    }

    /// The cell where play began, if it is known and safe.
    pub fn starting_cell(&self) -> Option<Cell> {
        let first_open = || {
            let mut moves = self.game.moves().iter();
            moves
                .find(|played| played.action == Action::Open)
                .map(|played| played.cell)
        };
        self.start
            .or_else(first_open)
            .filter(|&cell| !self.game.dealt_layout().is_mine(cell))
    }

    pub fn score(&self) -> Score {
        Score::of(&self.game, self.elapsed_ms)
    }
}
