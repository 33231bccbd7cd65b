//! What has happened, and where. The panel, speech and anything else that tells of it listen.

use std::sync::Arc;

use super::history::{HistoryError, Import, ImportReport};
use super::picture::Face;
use crate::coach::Goal;
use crate::game::{Action, Cell, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    NewGame(Rules),
    /// A game or a position has come onto the board, perhaps with its first cell marked.
    Arrived(Option<Cell>),
    Watching,
    /// A replay or Learn has given the board back to the player's game.
    Returned,
    SetAside,
    Restored,
    /// A move that left the game going.
    Moved(Change),
    Undone(Change),
    Redone(Change),
    /// A move ended the game.
    Ended {
        change: Change,
        is_won: bool,
    },
    /// A key moved the cursor to this cell.
    CursorMoved(Cell),
    /// A key would have moved the cursor off the board, so it stays on this cell.
    EdgeMet(Cell),
    /// One frame of an ending.
    MineShown(Cell, Face),
    NoFlagsLeft,
    /// Under Fair or Strict, a guess was past the solver's budget.
    LuckDecided,
    /// Under Fair or Strict, a guess was forced and therefore safe.
    Spared,
    /// A position has no layout, so this cell cannot be opened.
    NothingToOpen(Cell),
    /// A hint is on show, and may point at a cell.
    Hinted(Option<Cell>),
    /// A proof is at another line, which may be the one that proves its cell.
    Turned(Option<Cell>),
    /// There is a result to tell: a win, a record, a verdict, a failed deal, a replay's move.
    Concluded,
    /// A review has turned to another topic, or has something to tell of its clicks or pauses.
    Reviewed,
    Paused(bool),
    FlagMode(bool),
    Learn(LearnNews),
    Statistics(StatisticsNews),
}

/// What one gesture did to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub action: Action,
    pub at: Cell,
    /// Those that look different now. There may be none.
    pub cells: Vec<Cell>,
}

impl Change {
    pub fn is_mark(&self) -> bool {
        self.action.mark().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnNews {
    /// An exercise is to be solved, from this cell.
    Asked(Cell),
    /// The exercise was solved, or a move was refused.
    Ruled,
    /// There is more to read about the exercise.
    Explained,
    /// A move was not what the exercise asks for.
    Reminded(Goal),
    /// The history could not take an answer.
    NotKept(HistoryError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StatisticsNews {
    Deleted,
    PutBack(Result<(), HistoryError>),
    /// A game could not be deleted, watched or retried.
    Failed(HistoryError),
    /// Other long work on the history has to end first.
    Busy,
    /// What became of a file that the player asked for, in words.
    Wrote(Result<String, String>),
    Imported(Arc<ImportReport>),
    TookBack(Result<Import, HistoryError>),
}

impl StatisticsNews {
    pub fn is_failure(&self) -> bool {
        match self {
            Self::Imported(report) => report.error.is_some(),
            Self::Deleted | Self::PutBack(Ok(_)) | Self::Wrote(Ok(_)) | Self::TookBack(Ok(_)) => {
                false
            }
            _ => true,
        }
    }
}
