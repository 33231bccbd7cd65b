//! Why a cell is safe or a mine.

use crate::game::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The first clue has all its mines, or needs all its covered neighbours.
    OneNumber,
    /// The first clue touches the cell, and has `shared` mines in common with the second.
    TwoNumbers {
        shared: u8,
    },
    SeveralNumbers,
    /// The total decides: `left` mines are not pinned down by numbers.
    MineCount {
        left: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) cell: Cell,
    pub(crate) is_mine: bool,
    pub(crate) reason: Reason,
    /// Numbers that alone imply the move, with the total of mines where that is the reason.
    pub(crate) clues: Vec<Cell>,
    /// How many `clues`, from the first, the reason speaks of.
    /// The others only prove the mines that it takes as found.
    pub(crate) leading: usize,
}
