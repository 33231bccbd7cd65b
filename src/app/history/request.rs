//! The requests to the history, and its replies.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::details::{Derived, StoredSave, Unread};
use super::entry::{Entry, GameId};
use super::player::{Player, PlayerId};
use crate::app::ranking::DayResult;
use crate::coach::{Lesson, Pattern, Progress, Rating, Schedule};
use crate::game::{Day, Practice, Rules, SavedGame};
use crate::review::Mistake;

/// The URI of a file that the player chose.
pub type Address = String;

#[derive(Clone, Debug)]
pub enum Request {
    /// In place of an unfinished copy of the game.
    Add(Arc<SavedGame>, Entry),
    BestTime(Rules),
    /// The results of the daily boards.
    Days,
    List(Rules),
    Retry(GameId),
    Delete(GameId),
    PutBack(Deleted),
    /// These three and the export take the user's name, for the games that were played here.
    Watch(GameId, Option<String>),
    Race(GameId, Option<String>),
    Save(GameId, Address, Option<String>),
    /// These two tell their progress, and stop when the flag is set.
    Export(Address, Option<String>, Arc<AtomicBool>),
    Import(Vec<PathBuf>, Arc<AtomicBool>),
    TakeBack(Import),
    /// Says whether these names are the user's, and confirms the others as they are.
    Claim(Vec<(PlayerId, bool)>),
    Progress,
    /// The next that is due, other than those in these positions.
    DueMistake(Vec<i64>),
    KeepLearnt(Learnt),
    /// A few games whose details are missing or, if it `judges`, whose moves were never judged.
    Unread {
        judges: bool,
    },
    KeepDerived(Vec<Derived>),
}

impl Request {
    pub fn changes_games(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Add(..) | Delete(_) | PutBack(_) | Import(..) | TakeBack(_) | Claim(_)
        )
    }

    /// The program does not end before it is done. What is derived can be found again.
    pub(in crate::app) fn is_promised(&self) -> bool {
        self.changes_games()
            || matches!(
                self,
                Self::Save(..) | Self::Export(..) | Self::KeepLearnt(_)
            )
    }
}

#[derive(Clone, Debug)]
pub enum Reply {
    Done,
    Added(Rivals),
    BestTime(Option<u64>),
    Days(Vec<(Day, DayResult)>),
    Listed(Listing),
    Game(Box<SavedGame>),
    Deleted(Deleted),
    /// What became of a file, in words.
    Wrote(Result<String, String>),
    Imported(Arc<ImportReport>),
    TookBack(Import),
    Progress(Arc<Progress>),
    Mistake(Option<Box<DueMistake>>),
    Unread(Vec<Unread>),
}

/// What the history held when it was given a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivals {
    pub earlier: Option<EarlierCopy>,
    /// Every win under the same rules, if the game has ended.
    pub wins: Vec<Entry>,
    /// Some games have no details yet.
    pub has_unread: bool,
}

/// It is remembered even after it has been deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EarlierCopy {
    pub has_ended: bool,
    pub practice: Practice,
    pub entry: Option<Entry>,
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// All the rules that have been played.
    pub all_rules: Vec<Rules>,
    /// The games under the rules that were asked for, oldest first.
    pub entries: Arc<Vec<Entry>>,
    /// How many of their rows hold impossible values, and are left out.
    pub damaged: usize,
    /// How many games of any board have no details yet.
    pub unread: usize,
    /// The latest is first.
    pub imports: Vec<Import>,
    /// Of all boards. The commonest is first.
    pub players: Vec<Player>,
}

/// All that is needed to bring a deleted game back.
#[derive(Clone, Debug)]
pub struct Deleted {
    pub entry: Entry,
    pub save: StoredSave,
}

/// The games that came in together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Import {
    /// When it began, since 1970 in UTC. No two imports have the same.
    pub at_ms: i64,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub known: usize,
    pub passed_over: usize,
    pub failed: usize,
}

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct ImportReport {
    pub tally: Tally,
    /// The boards that got games, from the one that got most.
    pub boards: Vec<Rules>,
    /// A line for each file that failed, and then for each that was passed over.
    pub troubles: Vec<String>,
    pub was_stopped: bool,
    pub error: Option<super::error::HistoryError>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learnt {
    Lesson(Lesson),
    Drill {
        pattern: Pattern,
        is_right: bool,
    },
    /// So far in the round that began then.
    Rating {
        began_at_ms: i64,
        rating: Rating,
    },
    Mistake {
        position: i64,
        schedule: Schedule,
    },
}

#[derive(Clone, Debug)]
pub struct DueMistake {
    pub mistake: Mistake,
    pub schedule: Schedule,
    /// Since 1970, in UTC.
    pub played_at_ms: i64,
    pub saved: Option<SavedGame>,
}
