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

    fn count_work(&self, done: impl Fn(Cell) -> bool) -> usize {
        let mut count = 0;
        self.for_each_task(|cell| !done(cell), |is_left| count += usize::from(!is_left));
        count
    }

    /// Visits each opening, and each number beside no opening, with the greatest `value` of its cells.
    pub(super) fn for_each_task<T: Ord>(
        &self,
        value: impl Fn(Cell) -> T,
        mut visit: impl FnMut(T),
    ) {
        let size = self.size();
        let is_empty = |cell: Cell| !self.mined[cell] && self.touching[cell] == 0;
        let mut reached = vec![false; size.area()];
        let mut pending = Vec::new();
        for first in size.cells() {
            if reached[first] || !is_empty(first) {
                continue;
            }
            reached[first] = true;
            pending.push(first);
            let mut greatest = value(first);
            while let Some(cell) = pending.pop() {
                greatest = greatest.max(value(cell));
                for near in size.neighbours(cell) {
                    if !std::mem::replace(&mut reached[near], true) && is_empty(near) {
                        pending.push(near);
                    }
                }
            }
            visit(greatest);
        }
        let lone = (size.cells()).filter(|&cell| !reached[cell] && !self.mined[cell]);
        lone.map(value).for_each(visit);
    }
}
