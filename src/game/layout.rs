//! Where the mines are, and how much work the board is.

use super::{Board, Cell, Position, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    board: Board,
    mined: Vec<bool>,
    touching: Vec<u8>,
}

impl Layout {
    /// Asks `is_mine` about every cell once, in reading order.
    pub fn new(size: Size, is_mine: impl FnMut(Cell) -> bool) -> Self {
        let mined: Vec<bool> = size.cells().map(is_mine).collect();
        let mut touching = vec![0; size.area()];
        let mut mines = 0;
        for mine in size.cells().filter(|&cell| mined[cell]) {
            mines += 1;
            for near in size.neighbours(mine) {
                touching[near] += 1;
            }
        }
        Self {
            board: Board { size, mines },
            mined,
            touching,
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn size(&self) -> Size {
        self.board.size
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    /// The mines in reading order.
    pub fn mines(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.mined[cell])
    }

    /// How many mines touch `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.touching[cell]
    }

    /// Rows of `*` for a mine and `.` for a safe cell.
    pub fn rows(&self) -> Vec<String> {
        self.size()
            .draw(|cell| if self.mined[cell] { '*' } else { '.' })
    }

    /// 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> usize {
        self.count_work(|_| true)
    }

    /// The part of the 3BV that `position` has done.
    pub fn bbbv_solved(&self, position: &Position) -> usize {
        self.count_work(|cell| position.tile(cell).number().is_some())
    }

    /// Counts the openings, and the numbers beside no opening, whose cells are all `done`.
    fn count_work(&self, done: impl Fn(Cell) -> bool) -> usize {
        let size = self.size();
        let is_empty = |cell: Cell| !self.mined[cell] && self.touching[cell] == 0;
        let mut reached = vec![false; size.area()];
        let mut pending = Vec::new();
        let mut count = 0;
        for first in size.cells() {
            if reached[first] || !is_empty(first) {
                continue;
            }
            reached[first] = true;
            pending.push(first);
            let mut whole = true;
            while let Some(cell) = pending.pop() {
                whole &= done(cell);
                for near in size.neighbours(cell) {
                    if !std::mem::replace(&mut reached[near], true) && is_empty(near) {
                        pending.push(near);
                    }
                }
            }
            count += usize::from(whole);
        }
        let lone = size
            .cells()
            .filter(|&cell| !reached[cell] && !self.mined[cell] && done(cell));
        count + lone.count()
    }
}
