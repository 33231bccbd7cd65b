//! A game with its time and circumstances: everything that a save keeps.

use std::sync::Arc;

use super::{Action, Attempt, Cell, Daily, Day, Game, Practice, Rules, Run, Score, Trail};

/// Tells one game from every other, in all its copies.
pub type Identity = i64;

/// Where a game stands with the history. Dates are since 1970, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// Nobody has moved since it came onto the board, so to leave it is not to abandon it.
    Resting,
    /// A file does not tell this from `Resting`.
    Played,
    /// It made way for another game, and the history has yet to hear of that.
    Abandoned { at_ms: i64 },
    /// It was won or lost, and the history has yet to hear of that.
    Ended { at_ms: i64 },
    /// It is in the history already, or is someone else's, so it must not be added.
    Counted { ended_at_ms: Option<i64> },
}

impl Life {
    /// When it ended or was abandoned.
    pub fn date_ms(self) -> Option<i64> {
        match self {
            Self::Resting | Self::Played => None,
            Self::Abandoned { at_ms } | Self::Ended { at_ms } => Some(at_ms),
            Self::Counted { ended_at_ms } => ended_at_ms,
        }
    }

    pub fn is_abandoned(self) -> bool {
        matches!(self, Self::Abandoned { .. })
    }

    pub fn is_counted(self) -> bool {
        matches!(self, Self::Counted { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    pub elapsed_ms: u64,
    pub rules: Rules,
    pub seed: Option<u64>,
    /// The cell that the layout was dealt round, which is safe to open first.
    pub start: Option<Cell>,
    pub practice: Practice,
    pub daily: Option<Daily>,
    /// Played in one sitting and without aids; `app::ranking` has the rule. Older games do not say.
    pub unbroken: Option<bool>,
    pub life: Life,
    /// Given when the game comes onto the board.
    pub identity: Option<Identity>,
    /// The name in another program's replay, as plain text with no control characters.
    pub player: Option<String>,
    pub origin: Option<Origin>,
    /// The game that this one races.
    pub rival: Option<Arc<Run>>,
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

impl SavedGame {
    pub fn new(game: Game) -> Self {
        Self {
            rules: game.layout().board().into(),
            game,
            elapsed_ms: 0,
            seed: None,
            start: None,
            practice: Practice::default(),
            daily: None,
            unbroken: None,
            life: Life::Resting,
            identity: None,
            player: None,
            origin: None,
            rival: None,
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

    /// The day whose result this game decides, from its first move on.
    pub fn counts_for(&self) -> Option<Day> {
        let daily = self.daily?;
        matches!(daily.attempt, Attempt::OnTime | Attempt::Late).then_some(daily.day)
    }

    pub fn score(&self) -> Score {
        Score::of(&self.game, self.elapsed_ms)
    }
}
