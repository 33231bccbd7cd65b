//! What the board shows for one line of a proof.

use std::fmt;

use crate::game::Cell;

/// The letter that a number carries throughout a proof, on the board and in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub(crate) usize);

impl fmt::Display for Mark {
    /// A to Z, then AA, AB and so on.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(before) = (self.0 / 26).checked_sub(1) {
            Self(before).fmt(formatter)?;
        }
        write!(formatter, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(usize),
    AtMost(usize),
    AtLeast(usize),
}

/// Cells that are spoken of together.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub cells: Vec<Cell>,
    /// The number whose cells they are, and in whose colour they are outlined.
    /// Cells that numbers share have none, and are striped.
    pub owner: Option<Mark>,
    pub mines: Option<Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// A given mine that the player has not flagged.
    Given,
    Proven,
    Supposed,
    /// True only if the supposition is.
    Following,
}

/// What a covered cell is known or supposed to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub cell: Cell,
    pub is_mine: bool,
    pub basis: Basis,
    /// This line is the one that finds it, or first shows it.
    pub is_new: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// Each number's mark, its cell and its value.
    pub numbers: Vec<(Mark, Cell, usize)>,
    pub groups: Vec<Group>,
    pub ghosts: Vec<Ghost>,
    /// The numbers that show the given mines which are new here, each with its value.
    pub witnesses: Vec<(Cell, usize)>,
    /// Flags beside those numbers that are not proven, and so do not count.
    pub doubted: Vec<Cell>,
    /// The number that a supposition breaks.
    pub broken: Option<Cell>,
}
