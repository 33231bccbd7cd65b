//! What the player has on the board: nothing yet, a game, or a position.

use crate::app::ranking::{Seed, Standing};
use crate::app::reason::Reason;
use crate::app::task::{Running, Slow};
use crate::game::{Position, Rules, SavedGame};
use crate::generate::DealError;
use crate::review::Luck;

/// A deal that takes longer than this is worth a word.
const SLOW_DEAL_MS: u64 = 200;

pub(super) enum OnBoard {
    /// Before the first open there is no layout.
    Blank(Blank),
    Game(Box<Round>),
    /// It has no layout, and is there for its odds and hints.
    Position(Position),
}

pub(super) struct Blank {
    pub(super) rules: Rules,
    /// Drawn at the first open, unless the player chose it.
    pub(super) seed: Option<Seed>,
    pub(super) covered: Position,
    pub(super) deal: Deal,
}

/// Of a layout that needs no guess, which takes a search.
pub(super) enum Deal {
    Unasked,
    UnderWay { since_ms: u64, _task: Running },
    Failed(DealError),
}

impl Blank {
    pub(super) fn slow_at(&self) -> Option<u64> {
        match self.deal {
            Deal::UnderWay { since_ms, .. } => Some(since_ms + SLOW_DEAL_MS),
            _ => None,
        }
    }
}

pub(super) struct Round {
    pub(super) saved: SavedGame,
    pub(super) aftermath: Aftermath,
}

/// What is found out once a game has ended.
#[derive(Default)]
pub(super) struct Aftermath {
    pub(super) verdict: Slow<Option<Reason>>,
    pub(super) shows_reason: bool,
    /// When it ended, and until when a click still belongs to it.
    pub(super) last_clicks_ms: Option<(u64, u64)>,
    /// Known once the history has taken the game.
    pub(super) standing: Option<Standing>,
    pub(super) luck: Slow<Luck>,
}

impl OnBoard {
    pub(super) fn blank(rules: Rules, seed: Option<Seed>) -> Self {
        Self::Blank(Blank {
            rules,
            seed,
            covered: Position::covered(rules.board),
            deal: Deal::Unasked,
        })
    }

    pub(super) fn game(saved: SavedGame) -> Self {
        let aftermath = Aftermath::default();
        Self::Game(Box::new(Round { saved, aftermath }))
    }

    pub(super) fn round(&self) -> Option<&Round> {
        match self {
            Self::Game(round) => Some(round),
            _ => None,
        }
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        match self {
            Self::Game(round) => Some(round),
            _ => None,
        }
    }

    pub(super) fn position(&self) -> &Position {
        match self {
            Self::Blank(blank) => &blank.covered,
            Self::Game(round) => round.saved.game.position(),
            Self::Position(position) => position,
        }
    }
}
