//! What one sentence of a proof says. `wording::proofs` has the words.

use super::drawing::Mark;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    AFlagIsWrong,
    ThisFlagIsWrong,

    // One number.
    CountItsMines(Mark),
    CountItsCells(Mark),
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
    /// Where the rest of a reduced number's mines are, and how many they are.
    RestIsOutlined(usize),

    // Two or three numbers.
    Encloses {
        outer: Mark,
        inner: Mark,
        mines: usize,
    },
    /// With its need, which the shared cells meet.
    MetByShared(Mark, usize),
    AllowsAtMost {
        /// Its need has just been told.
        is_reduced: bool,
        number: Mark,
        other: Mark,
        mines: usize,
    },
    /// It needs `need`, and has `own` cells that `other` does not touch.
    PutsAtLeast {
        number: Mark,
        other: Mark,
        need: usize,
        own: usize,
    },
    /// The shared cells give it at most `shared` of its `need`.
    FallsShort {
        number: Mark,
        need: usize,
        shared: usize,
    },
    /// How many cells of its own a number has, all of them mines.
    OwnAreMines(usize),
    TakesShared {
        greater: Mark,
        lesser: Mark,
        mines: usize,
    },
    /// The two groups hold at most `shares`, which is less than its `need`.
    FallsShortOfBoth {
        centre: Mark,
        need: usize,
        shares: [usize; 2],
    },
    /// It needs all that the two groups can hold.
    TakesBoth {
        centre: Mark,
        shares: [usize; 2],
    },
    BothHaveAll([Mark; 2]),
    MetByBoth {
        centre: Mark,
        shares: [usize; 2],
        has_rest: bool,
    },
    /// It has room for no more than the two groups must hold.
    CapsBoth {
        centre: Mark,
        shares: [usize; 2],
    },
    /// With how many cells of its own it has, and needs.
    NeedsOwn(Mark, usize),

    // A supposition.
    Suppose {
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
