//! One game of the history, without its replay.

use super::player::PlayerId;
use crate::game::{Figure, Practice, Rules, Score};
use crate::review::Kind;

pub type GameId = i64;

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

    pub fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Abandoned => "abandoned",
            Self::Unfinished => "unfinished",
            Self::Lost(kind) => kind.map_or("lost", Kind::id),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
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
    /// Unknown for a game from before that mark.
    pub unbroken: Option<bool>,
    /// The same for all the games of one import. `None` for a game that was played here.
    pub imported_at_ms: Option<i64>,
    /// Every imported game has one.
    pub player: Option<PlayerId>,
    /// It was played here, or under a name that is the user's.
    pub is_own: bool,
}

impl Entry {
    /// The id of a game that is not stored yet.
    pub const UNSTORED: GameId = 0;

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub fn is_imported(&self) -> bool {
        self.imported_at_ms.is_some()
    }

    /// A game that may yet be restored tells only its time, as the rest would betray its layout.
    pub fn tells_figures(&self) -> bool {
        self.outcome.has_ended()
    }

    pub fn figure(&self, figure: Figure) -> Option<f64> {
        let is_told = figure == Figure::Time || self.tells_figures();
        figure.of(self.score).filter(|_| is_told)
    }
}
