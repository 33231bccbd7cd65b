//! What goes into the [`App`](super::App).

use std::path::PathBuf;

use super::history::{Address, GameId, HistoryError, Import, PlayerId, Reply, Request};
use super::query::Query;
use super::settings::Settings;
use super::statistics::View;
use super::task::Answer;
use crate::coach::{Lesson, Pattern};
use crate::format::Content;
use crate::game::{Board, Cell, Day, Dealing, Gesture, Guesses, Place, Rules, SavedGame};

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On a clock that never goes back, and stands still in suspend.
    pub ms: u64,
    /// Since 1970, in UTC.
    pub unix_ms: i64,
    /// In the player's time zone.
    pub today: Day,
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
    /// A file or a paste.
    Open(Box<Content>),
    /// A board from [`ranking::daily`](super::ranking::daily).
    Daily(Box<SavedGame>),
    /// The board of the lesson on playing by ear.
    EarLesson,
    /// The calendar is about to be seen.
    ReadDays,
    /// What is on the board is being saved, exported or copied.
    Share,
    Retry,
    Restore,
    Review,
    PlayFromHere,
    /// Against the replay on the board.
    Race,
    /// Leaves a replay, or stops waiting for an ending, a deal or the next press of Hint.
    Escape,
    Gesture(Gesture),
    /// A chord on a finished board, whose first button went down this long ago.
    PlayAgain {
        held_ms: u64,
    },
    /// The pointer is here on the board, or off it. This changes nothing that shows.
    Point(Option<Place>),
    /// A key led the cursor to a cell, or against an edge if both are one. It is only news.
    Cursor {
        from: Cell,
        to: Cell,
    },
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
    Statistics(StatisticsCommand),
    TogglePause,
    Resume,
    FocusLeft,
    FocusReturned,
    DialogOpened,
    DialogClosed,
    /// The board is on the screen, so its clock may run.
    Drawn,
    Configure(Box<Settings>),
    Close,
    /// The game that could not be kept has been saved elsewhere, or is not wanted.
    GiveUpUnkept,

    Tick,
    Answer(Answer),
    /// A write that is not done has changed nothing.
    Written {
        is_done: bool,
    },
    Reply(Box<Request>, Box<Result<Reply, HistoryError>>),
    /// Of the long request that the history is working on.
    Progress {
        done: usize,
        total: usize,
    },
}

impl Command {
    /// Whether it depends on what has the board.
    pub(super) fn is_for_the_board(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Retry
                | Review
                | PlayFromHere
                | Race
                | Undo
                | Redo
                | Hint { .. }
                | ShowOdds(_)
                | ShowReason(_)
                | Transport(_)
                | Learn(self::Learn::Next)
                | TogglePause
        )
    }

    /// Whether its place among the moves matters.
    pub(super) fn is_from_player(&self) -> bool {
        !self.is_background() && !matches!(self, Self::Configure(_) | Self::Answer(_))
    }

    /// It makes no move, and neither starts nor stops the clock.
    pub(super) fn is_background(&self) -> bool {
        use Command::*;
        matches!(self, Tick | Written { .. } | Reply(..) | Progress { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    TogglePlaying,
    Seek {
        time_ms: u64,
    },
    /// Stops after this many more moves that changed the board, or fewer.
    Step(isize),
    /// Stops at the next landmark, or the one before.
    Mark {
        forward: bool,
    },
    /// Stops with the board as the player saw it when making the move of this index.
    StopBefore(usize),
    /// By its place in [`SPEEDS`](super::SPEEDS).
    Speed(usize),
    Faster(isize),
    /// Turns from the guesses to the clicks and pauses, or back.
    ToggleEfficiency,
    /// Turns from those to the plan, or back.
    TogglePlan,
}

#[derive(Clone, Copy, Debug)]
pub enum Learn {
    Overview,
    Begin(Course),
    /// Back to the mistake that lost the game on the board.
    TryAgain,
    /// Goes on, whether or not the exercise is solved.
    Next,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Course {
    Lesson(Lesson),
    Drills(Pattern),
    /// Puzzles on saving clicks.
    Clicks,
    #[default]
    Puzzles,
}

#[derive(Clone, Debug)]
pub enum StatisticsCommand {
    /// Opens the statistics on the games under these rules, or turns to them.
    Show(Rules),
    Refresh,
    Close,
    Filter(Query),
    Choose(View),
    /// Says whether these names are the user's, and confirms the others as they are.
    Claim(Vec<(PlayerId, bool)>),
    Watch(GameId),
    Retry(GameId),
    Race(GameId),
    Save(GameId, Address),
    Delete(GameId),
    /// Brings the game that was deleted last back.
    Undo,
    Export(Address),
    Import(Vec<PathBuf>),
    TakeBack(Import),
    /// Stops the import or the export.
    Stop,
}
