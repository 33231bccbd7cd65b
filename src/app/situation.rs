//! What is to be told beside the board.

use std::sync::Arc;

use super::news::Change;
use super::picture::interior_odds;
use super::prompt::Prompt;
use super::race::Duel;
use super::ranking::Standing;
use crate::coach::Hint;
use crate::game::{Cell, Dealing, Move, Practice, Run, Status};
use crate::generate::DealError;
use crate::replay::Figures;
use crate::review::{Account, Explanation, Kind, Luck, Pause, Verdict, Waste};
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
    pub duel: Option<Duel>,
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
    /// The game to its end.
    pub whole: Arc<Run>,
    pub figures: Figures,
    pub last_move: Option<Change>,
    pub marks: Option<Arc<[Verdict]>>,
    /// Of the guess or mistake that it is stopped at.
    pub explanation: Option<Arc<Explanation>>,
    pub topic: Topic,
}

/// What a review is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Guesses,
    Efficiency(Spending),
    /// The board shows the plan in place of the game, up to this click.
    Plan(Option<Move>),
}

/// Where the clicks and the time of a whole game went.
#[derive(Clone, Debug, PartialEq)]
pub struct Spending {
    pub account: Arc<Account>,
    /// Unknown until the plan is found. The pauses come with it.
    pub plan_clicks: Option<usize>,
    pub pauses: Arc<[Pause]>,
    /// The marked move that the replay is stopped before, with its index.
    pub ahead: Option<(usize, Move)>,
}

/// A move that the timeline marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub move_index: usize,
    pub time_ms: u64,
    pub sign: Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Judged(Kind),
    Wasted(Waste),
    /// The longest has rank 1.
    Pause {
        rank: usize,
        length_ms: u64,
    },
}

impl Moment {
    /// The index and the cell of the marked move that it is stopped at.
    pub fn marked_move(&self) -> Option<(usize, Cell)> {
        match &self.topic {
            Topic::Efficiency(spending) => spending.ahead.map(|(index, next)| (index, next.cell)),
            _ => (self.explanation.as_ref()).map(|it| (it.verdict.move_index, it.verdict.cell)),
        }
    }

    /// The cell to keep in view.
    pub fn subject(&self) -> Option<Cell> {
        match self.topic {
            Topic::Plan(click) => click.map(|click| click.cell),
            _ => self.marked_move().map(|(_, cell)| cell),
        }
    }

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
