//! Why bytes could not be read or written.

use std::cmp::Ordering;

use super::kind::Format;
use crate::game::Size;

/// The most that a file or a pasted text may hold.
pub const MAX_BYTES: usize = 16 << 20;
/// The most games in a set. A board larger than Expert counts as several.
pub const MAX_GAMES: usize = 20_000;
/// More than the largest board takes with the longest name.
pub const MAX_CHALLENGE_LETTERS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    Empty,
    /// More than [`MAX_BYTES`].
    TooLarge,
    /// In none of the formats.
    Unrecognised,
    Unreadable(Format, Fault),
    /// The format is only ever read.
    ReadOnly(Format),
    /// The format needs the mines, which a position does not have.
    NoLayout(Format),
    /// The format needs every move since the board was covered.
    NoMoves(Format),
    /// The game lasted longer than the format's clock can count.
    TooLong(Format),
}

/// What is wrong inside a file. Rows, columns and lines count from 1, and a
/// `&'static str` is the name of a key or section as the file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing in the file suggests its format.
    Foreign,
    Truncated,
    /// Data follows the end.
    Surplus,
    /// The start of the file is not that of its format.
    Header,
    Newer {
        version: u64,
    },
    /// A side is outside 1 to [`Size::MAX_SIDE`].
    BoardSize,
    /// Cells are zero pixels wide.
    CellSize,
    /// A mine, a flag or the starting cell is off the board.
    OffBoard,
    MineTwice,
    MineCount {
        stated: usize,
        found: usize,
    },
    TooManyMines,
    /// Far more keys and values than any real file has.
    TooManyValues,
    /// More than [`MAX_GAMES`].
    TooManyGames,
    /// More than [`MAX_CHALLENGE_LETTERS`].
    TooManyLetters,
    /// Its checksum is wrong.
    Altered,
    UnknownEvent(u8),
    /// A character is no digit of the base in use.
    Digit,
    Line(usize),
    /// A line that a person may have typed, and what is wrong with it.
    Typo(usize, Typo),
    Missing(&'static str),
    Value(&'static str),
    RowCount {
        grid: &'static str,
        height: usize,
    },
    RowLength {
        grid: &'static str,
        row: usize,
        width: usize,
    },
    Symbol {
        grid: &'static str,
        row: usize,
        column: usize,
    },
    /// An open cell contradicts the layout.
    Mismatch {
        row: usize,
        column: usize,
    },
    /// A game ID holds a random seed in place of a layout.
    SeedOnly,
    /// A saved game of another of Simon Tatham's puzzles.
    OtherPuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typo {
    /// A position does not start with its size and mines.
    NoHeader,
    /// The character, and those that a cell can be.
    Symbol(char, &'static str),
    RowLength {
        found: usize,
        width: usize,
    },
    ExtraRow {
        height: usize,
    },
    /// The board stops at this line.
    MissingRow {
        found: usize,
        height: usize,
    },
    Value(&'static str),
    /// An earlier line gives the key another value.
    Repeated(&'static str),
}

impl Fault {
    pub(super) fn check_length(found: usize, expected: usize) -> Result<(), Self> {
        match found.cmp(&expected) {
            Ordering::Less => Err(Self::Truncated),
            Ordering::Equal => Ok(()),
            Ordering::Greater => Err(Self::Surplus),
        }
    }
}

pub(super) fn checked_size(
    width: impl TryInto<usize>,
    height: impl TryInto<usize>,
) -> Result<Size, Fault> {
    let sides = width.try_into().ok().zip(height.try_into().ok());
    sides
        .and_then(|(width, height)| Size::new(width, height))
        .ok_or(Fault::BoardSize)
}
