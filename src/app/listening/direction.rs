//! The eight ways out of a cell.

use crate::game::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    AboveLeft,
    Above,
    AboveRight,
    Left,
    Right,
    BelowLeft,
    Below,
    BelowRight,
}

use Direction::*;

impl Direction {
    /// In reading order.
    pub const ALL: [Self; 8] = [
        AboveLeft, Above, AboveRight, Left, Right, BelowLeft, Below, BelowRight,
    ];

    /// `None` beyond the edge.
    pub fn neighbour(self, size: Size, of: Cell) -> Option<Cell> {
        let (row, column) = size.row_column(of);
        let (down, across) = match self {
            AboveLeft => (-1, -1),
            Above => (-1, 0),
            AboveRight => (-1, 1),
            Left => (0, -1),
            Right => (0, 1),
            BelowLeft => (1, -1),
            Below => (1, 0),
            BelowRight => (1, 1),
        };
        size.cell(
            row.checked_add_signed(down)?,
            column.checked_add_signed(across)?,
        )
    }
}
