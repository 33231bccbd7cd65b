//! What goes into the [`App`](super::App), and what comes out.

use super::work::Answer;
use super::{Errand, Learn, LearnNews, Settings, Task, Transport, Turn, Write, Written};
use crate::format::Content;
use crate::game::{Board, Cell, Dealing, Gesture, Guesses, Place, Record, Rules};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On a clock that never goes back, and stands still in suspend.
    pub ms: u64,
    /// Since 1970, in UTC.
    pub unix_ms: i64,
}

#[derive(Clone, Debug)]
pub enum Command {
    NewGame,
    /// A new game under rules that are remembered.
    Choose(Rules),
    /// A new game by the options of a launch.
    Start {
        board: Option<Board>,
        dealing: Dealing,
        guesses: Option<Guesses>,
        seed: Option<u64>,
    },
    /// A file, a paste, or a replay from the history.
    Open(Box<Content>),
    Retry,
    RetryStored(Box<Record>),
    Restore,
    Review,
    PlayFromHere,
    /// Leaves a replay, or stops waiting for an ending, a deal or the next press of Hint.
    Escape,
    Gesture(Gesture),
    /// The pointer is here on the board, or off it. This changes nothing that shows.
    Point(Option<Place>),
    Undo,
    Redo,
    Hint {
        near: Cell,
    },
    /// To another line of the proof on show.
    Turn(Turn),
    ShowOdds(bool),
    /// Unfolds the reason for a loss, and draws it on the board.
    ShowReason(bool),
    FlagMode(bool),
    Transport(Transport),
    Learn(Learn),
    TogglePause,
    Resume,
    FocusLeft {
        to_own_window: bool,
    },
    FocusReturned,
    DialogOpened,
    DialogClosed,
    /// The board is on the screen, so its clock may run.
    Drawn,
    Configure(Box<Settings>),
    Close,
    Tick,
    Answer(Answer),
    Written(Written),
}

pub enum Effect {
    Tell(News),
    /// To be run off the main loop, and answered with the command that it gives.
    Run(Task),
    /// To be answered with [`Command::Written`]. No other is asked for until then.
    Write(Write),
    /// To be run in the history, and answered with [`Learn::Reply`].
    Consult(Errand),
    /// The settings before and after a change.
    KeepSettings(Box<[Settings; 2]>),
    /// The game has just ended, and its mines appear one by one.
    StartReveal,
    StopReveal,
}

/// Something that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    NewGame(Rules),
    /// A game or a position has come onto the board, perhaps with its first cell marked.
    Arrived(Option<Cell>),
    Watching,
    SetAside,
    Restored,
    /// A move opened this many cells, which may be none.
    Opened(usize),
    Marked,
    NoFlagsLeft,
    /// Under Fair or Strict, a guess was past the solver's budget.
    LuckDecided,
    /// A position has no layout, so nothing in it can be opened.
    NothingToOpen,
    Undone(Cell),
    Redone(Cell),
    /// A hint is on show, and may point at a cell.
    Hinted(Option<Cell>),
    /// A proof is at another line, which may be the one that proves its cell.
    Turned(Option<Cell>),
    Ended,
    /// There is a result to tell: a win, a record, a verdict, a failed deal, a replay's move.
    Concluded,
    Paused(bool),
    FlagMode(bool),
    HistoryChanged,
    Learn(LearnNews),
}
