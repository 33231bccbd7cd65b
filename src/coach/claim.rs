//! What one sentence of a proof says. `wording::proofs` has the words.

use super::drawing::{Amount, Mark};
use crate::game::Cell;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    AFlagIsWrong,
    ThisFlagIsWrong,

    // Where to look.
    /// The cell that was opened, though another was safe.
    Guessed(Cell),
    Look(Vec<Mark>),
    CountItsMines(Mark),
    CountItsCells(Mark),

    // One number.
    /// With its value.
    HasAll(Mark, usize),
    /// With its need, which is also how many cells it has.
    NeedsAll(Mark, usize),
    /// It touches `known` mines, and so needs `need` more.
    Reduced {
        number: Mark,
        known: usize,
        need: usize,
    },
    /// With its need.
    Needs(Mark, usize),

    // A chain. All but the last three go on about the number that has just been named.
    /// The bound on all that it gets, and each giver with its share.
    Gets(Amount, Vec<(Mark, usize)>),
    /// How many of its cells the `taker` does not touch, but for those of its givers.
    Spares {
        cells: usize,
        taker: Mark,
        has_givers: bool,
    },
    Passes {
        cells: Vec<Cell>,
        mines: Amount,
        /// The need, and each amount that comes off it to leave `mines`.
        terms: Vec<usize>,
        taker: Mark,
    },
    OwnAreSafe,
    /// How many cells of its own it has, all of them mines.
    OwnAreMines(usize),
    /// It still needs `mines`, which is the most that its givers allow.
    TakesAll {
        number: Mark,
        mines: usize,
        givers: Vec<Mark>,
    },
    TakesNoMore(Mark),
    GiversAreSettled {
        givers: Vec<Mark>,
        are_mines: bool,
    },

    // A supposition.
    Suppose {
        cell: Cell,
        is_mine: bool,
        is_second: bool,
    },
    WouldHaveAll(Mark, usize),
    WouldNeedAll(Mark, usize),
    TooMany {
        number: Mark,
        value: usize,
        mines: usize,
    },
    /// It could touch at most `mines`.
    TooFew {
        number: Mark,
        value: usize,
        mines: usize,
    },
    /// Its cells could hold at `most` fewer than its `need`.
    Starved {
        number: Mark,
        need: usize,
        most: usize,
    },
    /// With what the cell is instead.
    Refuted {
        is_mine: bool,
        is_second: bool,
    },

    // The count of mines.
    Left {
        total: usize,
        left: usize,
    },
    WouldBeLeft(usize),
    /// The supposition has used this many mines, and fewer were left.
    Overspent {
        used: usize,
        left: usize,
    },
    Sum(Vec<(Mark, usize)>),
    /// Mines in shared cells can make `sum` too large by `repeats`.
    Repeats {
        sum: usize,
        repeats: usize,
    },
    OverlapIsMined,
    NoneLeft,
    UsedUp,
    /// How many cells are outside the groups, all of them mines.
    OutsideAreMines {
        cells: usize,
        has_groups: bool,
    },
    OverlapIsSafe,
    SumTooLarge {
        sum: usize,
        left: usize,
    },
    /// The groups hold `sum`, and too few cells are `outside` them for the rest.
    NoRoom {
        sum: usize,
        outside: usize,
        left: usize,
    },

    // The solver's word.
    Together {
        counts: bool,
    },
    EveryWay {
        is_mine: bool,
    },
}
