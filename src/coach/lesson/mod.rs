//! The lessons, in the order in which they are taught. Each is a few exercises.

mod boards;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::{Amount, Exercise, Goal, Group, Marks, Pattern, Scale};
use crate::game::{Cell, Game, Layout, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Rules,
    FlagsAndChords,
    Pattern(Pattern),
    Guessing,
    SavingClicks,
}

/// One exercise of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    FirstCell,
    Numbers,
    Win,
    Flag,
    Chord,
    ClearQuickly,
    /// The pattern is marked on the board.
    Idea(Pattern),
    /// Only its numbers are.
    Guided(Pattern),
    /// The player has to find it.
    Use(Pattern, Scale),
    ReadOdds,
    JudgeOdds,
    CoinToss,
    LookAgain,
    ChordPays,
    SharedFlag,
    NoFlag,
    FewestClicks,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let basics = [Self::Rules, Self::FlagsAndChords].into_iter();
        (basics.chain(Pattern::ALL.map(Self::Pattern))).chain([Self::Guessing, Self::SavingClicks])
    }

    /// The untranslated name that actions and the history use.
    pub fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::FlagsAndChords => "flags",
            Self::Pattern(pattern) => pattern.id(),
            Self::Guessing => "guessing",
            Self::SavingClicks => "clicks",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id() == id)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().find(|&other| other > self)
    }

    pub fn stages(self) -> Vec<Stage> {
        use Stage::*;
        match self {
            Self::Rules => vec![FirstCell, Numbers, Win],
            Self::FlagsAndChords => vec![Flag, Chord, ClearQuickly],
            Self::Pattern(pattern) => vec![
                Idea(pattern),
                Guided(pattern),
                Use(pattern, Scale::Small),
                Use(pattern, Scale::Full),
            ],
            Self::Guessing => vec![ReadOdds, JudgeOdds, CoinToss, LookAgain],
            Self::SavingClicks => vec![ChordPays, SharedFlag, NoFlag, FewestClicks],
        }
    }
}

impl Stage {
    /// `seed` matters only where the player has to find something. `None` if cancelled.
    pub fn exercise(self, seed: u64, cancel: &AtomicBool) -> Option<Exercise> {
        let drill = |pattern, scale| Exercise::drill(pattern, scale, seed, cancel);
        let thrift = |rows| {
            let (game, marks) = read(rows)?;
            Exercise::in_fewest_clicks(game, marks.safe, cancel)
        };
        let (rows, goal, pattern) = match self {
            Self::ChordPays => return Some(thrift(boards::CHORD_PAYS)?.with_way_shown()),
            Self::SharedFlag => return thrift(boards::SHARED_FLAG),
            Self::NoFlag => return thrift(boards::NO_FLAG),
            Self::FewestClicks => return Exercise::click_puzzle(seed, cancel),
            Self::Guided(pattern) => return drill(pattern, Scale::Small)?.guided(cancel),
            Self::Use(pattern, scale) => return drill(pattern, scale),
            Self::LookAgain => return drill(Pattern::OneOne, Scale::Small),
            Self::FirstCell => (boards::FIRST_CELL, Goal::Marked, None),
            Self::Numbers => (boards::NUMBERS, Goal::Marked, None),
            Self::Win => (boards::WIN, Goal::Clear, None),
            Self::Flag => (boards::FLAG, Goal::Marked, None),
            Self::Chord => (boards::CHORD, Goal::Chord, None),
            Self::ClearQuickly => (boards::CLEAR_QUICKLY, Goal::Clear, None),
            Self::Idea(pattern) => (boards::idea(pattern), Goal::Marked, Some(pattern)),
            Self::ReadOdds => (boards::READ_ODDS, Goal::Safest, None),
            Self::JudgeOdds => (boards::JUDGE_ODDS, Goal::Safest, None),
            Self::CoinToss => (boards::COIN_TOSS, Goal::Safest, None),
        };
        let (game, marks) = read(rows)?;
        Exercise::new(game, goal, marks, pattern, cancel)
    }
}

fn read(rows: boards::Drawing) -> Option<(Game, Marks)> {
    let size = Size::new(rows.first()?.len(), rows.len())?;
    let symbols = rows.concat().into_bytes();
    let layout = Layout::new(size, |cell| b"*mFXY".contains(&symbols[cell]));
    let tile = |cell| match symbols[cell] {
        b'o' | b'c' => Tile::Open(layout.number(cell)),
        b'F' => Tile::Flag,
        _ => Tile::Covered,
    };
    let tiles: Vec<Tile> = size.cells().map(tile).collect();
    let marked = |symbol| {
        size.cells()
            .filter(|&cell| symbols[cell] == symbol)
            .collect()
    };
    let group = |letter: u8| {
        let is_in = |&cell: &Cell| symbols[cell].eq_ignore_ascii_case(&letter);
        let cells = Vec::from_iter(size.cells().filter(is_in));
        let mines = cells.iter().filter(|&&cell| layout.is_mine(cell)).count();
        (mines > 0).then_some(Group {
            cells,
            owner: None,
            mines: Some(Amount::Exactly(mines)),
        })
    };
    let marks = Marks {
        groups: b"xy".iter().copied().filter_map(group).collect(),
        numbers: marked(b'c'),
        safe: marked(b's'),
        mined: marked(b'm'),
    };
    Some((Game::from_tiles(layout, &tiles).ok()?, marks))
}
