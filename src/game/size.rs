//! The geometry of a board.

use super::Place;

/// A cell's index, counted row by row from the top left.
pub type Cell = usize;

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    // Small, as each of 100,000 listed games has a size.
    width: u8,
    height: u8,
}

impl Size {
    pub const MAX_SIDE: usize = 100;

    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if width >= 1 && width <= Self::MAX_SIDE && height >= 1 && height <= Self::MAX_SIDE {
            Some(Self {
                width: width as u8,
                height: height as u8,
            })
        } else {
            None
        }
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn cells(self) -> std::ops::Range<Cell> {
        0..self.area()
    }

    /// The cell at a row and column counted from 0, if that is on the board.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.height() && column < self.width()).then(|| row * self.width() + column)
    }

    pub fn cell_under(self, (x, y): Place) -> Option<Cell> {
        self.cell(y as usize, x as usize)
            .filter(|_| x >= 0.0 && y >= 0.0)
    }

    /// A cell's row and column, counted from 0.
    pub fn row_column(self, cell: Cell) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    /// A cell's row and column as people and scripts see them, counted from 1.
    pub fn coordinates(self, cell: Cell) -> [usize; 2] {
        let (row, column) = self.row_column(cell);
        [row + 1, column + 1]
    }

    /// The inverse of [`Size::coordinates`].
    pub fn cell_at_coordinates(self, [row, column]: [usize; 2]) -> Option<Cell> {
        self.cell(row.checked_sub(1)?, column.checked_sub(1)?)
    }

    /// The square of the straight distance between two cells.
    pub fn distance_squared(self, a: Cell, b: Cell) -> usize {
        let ((row_a, column_a), (row_b, column_b)) = (self.row_column(a), self.row_column(b));
        row_a.abs_diff(row_b).pow(2) + column_a.abs_diff(column_b).pow(2)
    }

    /// How many steps from neighbour to neighbour lead from one cell to the other.
    pub fn steps(self, a: Cell, b: Cell) -> usize {
        let ((row_a, column_a), (row_b, column_b)) = (self.row_column(a), self.row_column(b));
        row_a.abs_diff(row_b).max(column_a.abs_diff(column_b))
    }

    /// The cells that touch `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (row, column) = self.row_column(cell);
        let mut found = [0; 8];
        let mut count = 0;
        for near_row in row.saturating_sub(1)..(row + 2).min(self.height()) {
            for near_column in column.saturating_sub(1)..(column + 2).min(self.width()) {
                let near = near_row * self.width() + near_column;
                if near != cell {
                    found[count] = near;
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }

    /// One string a row, with one character a cell.
    pub fn draw(self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.height())
            .map(|row| {
                (row * self.width()..(row + 1) * self.width())
                    .map(&symbol)
                    .collect()
            })
            .collect()
    }
}
