//! Input as data: the clicks that a player makes, and the moves that they become.

use super::{Cell, Tile};

/// What a move does. A mark names its result, so a replay needs no question-mark setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open,
    Chord,
    Flag,
    Question,
    Unmark,
}

impl Action {
    /// The tile that a mark leaves.
    pub fn mark(self) -> Option<Tile> {
        match self {
            Self::Open | Self::Chord => None,
            Self::Flag => Some(Tile::Flag),
            Self::Question => Some(Tile::Question),
            Self::Unmark => Some(Tile::Covered),
        }
    }

    pub fn click_kind(self) -> ClickKind {
        match self {
            Self::Open => ClickKind::Open,
            Self::Chord => ClickKind::Chord,
            Self::Flag | Self::Question | Self::Unmark => ClickKind::Mark,
        }
    }
}

/// One click on the board. It is kept even if it changed nothing, as it counts against efficiency.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Time on the game's clock, which starts at the first open.
    pub time_ms: u64,
    pub action: Action,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickKind {
    Open,
    Mark,
    Chord,
}

/// A finished click. Without a cell it is a stray one, which only counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub kind: ClickKind,
    pub cell: Option<Cell>,
}

/// Click counts, under the names that competitive players use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

impl Clicks {
    pub fn count(&mut self, kind: ClickKind) {
        let counter = match kind {
            ClickKind::Open => &mut self.left,
            ClickKind::Mark => &mut self.right,
            ClickKind::Chord => &mut self.double,
        };
        *counter = counter.saturating_add(1);
    }

    pub fn total(self) -> u64 {
        u64::from(self.left) + u64::from(self.right) + u64::from(self.double)
    }
}
