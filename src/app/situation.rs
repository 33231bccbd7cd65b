//! What is to be told beside the board.

use std::sync::Arc;

use super::news::Change;
use super::picture::interior_odds;
use super::prompt::Prompt;
use super::ranking::Standing;
use crate::coach::Hint;
use crate::game::{Dealing, Practice, Status};
use crate::generate::DealError;
use crate::replay::Figures;
use crate::review::{Explanation, Luck, Verdict};
use crate::solver::SolveError;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Situation {
    /// The blank board of the first launch.
    Welcome,
    Blank(Dealing),
    Dealing,
    DealFailed(DealError),
    /// The mines are placed, and nothing is open.
    Ready {
        start_is_marked: bool,
    },
    #[default]
    Playing,
    /// A guess is taking long to judge.
    Judging,
    Odds {
        exact: bool,
        /// In percent, the chance of the cells that show none.
        interior: Option<u8>,
        is_position: bool,
    },
    Hint {
        hint: Hint,
        is_position: bool,
    },
    Unsolvable(SolveError),
    Over(Ending),
    Replay(Moment),
    Exercise(Prompt),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub won: bool,
    pub figures: Figures,
    pub practice: Practice,
    pub has_moves: bool,
    /// Known once the history has taken the game.
    pub standing: Option<Standing>,
    /// Known once the solver has judged a loss.
    pub verdict: Option<Arc<Explanation>>,
    /// Known once the moves are judged. Under Classic, only if a guess was forced.
    pub luck: Option<Luck>,
    pub shows_reason: bool,
    pub can_try_again: bool,
}

/// What a player may ask to see during a game. None of it tells of the mines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiveFigures {
    /// The time on a clock that stands still. `App::elapsed_ms_at` reads a running one.
    pub resting_ms: Option<u64>,
    pub clicks: Option<u64>,
}

/// A replay as it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// How many of the moves that changed the board have been shown, and how many there are.
    pub shown: usize,
    pub moves: usize,
    pub status: Status,
    pub figures: Figures,
    pub last_move: Option<Change>,
    pub marks: Option<Arc<[Verdict]>>,
    /// Of the guess or mistake that it is stopped at.
    pub explanation: Option<Arc<Explanation>>,
}

impl Moment {
    /// In percent, the chance of the cells that show none among a guess's odds.
    /// Where there is a proof, no odds are shown.
    pub fn interior(&self) -> Option<u8> {
        let explanation = self
            .explanation
            .as_ref()
            .filter(|explanation| explanation.proof.is_none())?;
        interior_odds(&explanation.position, &explanation.analysis)
    }
}
