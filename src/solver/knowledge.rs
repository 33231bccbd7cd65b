//! What is proven so far, kept up to date by the rules for one and two numbers.

use super::clue::{Clue, Grid};
use super::error::SolveError;
use crate::game::{Board, Cell, Position, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Unknown,
    /// Proven safe, but its number is not seen yet.
    Safe,
    Mine,
    Open,
}

const AWAITS_SINGLE: u8 = 1;
const AWAITS_PAIR: u8 = 2;

#[derive(Clone, Copy, Debug)]
struct Spot {
    fact: Fact,
    /// The directions of all neighbours, and of the unknown ones.
    around: u8,
    unknown: u8,
    /// The number, or 0 until it is seen, less the known mines around.
    need: i8,
    awaits: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    grid: Grid,
    spots: Vec<Spot>,
    unknown: usize,
    mines_left: isize,
    /// Numbers that changed since each rule last looked at them.
    singles: Vec<Cell>,
    pairs: Vec<Cell>,
    /// Cells that were proven safe. Some may have been opened since.
    safe: Vec<Cell>,
}

impl Knowledge {
    pub(crate) fn covered(board: Board) -> Self {
        let (size, grid) = (board.size, Grid::new(board.size));
        let mut spots = Vec::with_capacity(size.area());
        for row in 0..size.height() {
            spots.extend((0..size.width()).map(|column| {
                let around = grid.directions(row, column);
                Spot {
                    fact: Fact::Unknown,
                    around,
                    unknown: around,
                    need: 0,
                    awaits: 0,
                }
            }));
        }
        Self {
            grid,
            spots,
            unknown: size.area(),
            mines_left: isize::try_from(board.mines).unwrap_or(isize::MAX),
            singles: Vec::new(),
            pairs: Vec::new(),
            safe: Vec::new(),
        }
    }

    /// What `position` shows, with nothing deduced yet.
    pub(crate) fn new(position: &Position) -> Self {
        let mut known = Self::covered(position.board());
        for (cell, &tile) in position.tiles().iter().enumerate() {
            match tile {
                Tile::Open(number) => known.open(cell, number),
                Tile::Exploded => known.mark(cell, true),
                Tile::Covered | Tile::Flag | Tile::Question => {}
            }
        }
        known
    }

    pub(crate) fn size(&self) -> Size {
        self.grid.size
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn fact(&self, cell: Cell) -> Fact {
        self.spots[cell].fact
    }

    pub(crate) fn unknown_count(&self) -> usize {
        self.unknown
    }

    pub(crate) fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.size().cells();
        cells.filter(|&cell| self.fact(cell) == Fact::Unknown)
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.cells(cell, self.spots[cell].around)
    }

    pub(crate) fn unknown_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.cells(cell, self.spots[cell].unknown)
    }

    pub(crate) fn touches_number(&self, cell: Cell) -> bool {
        self.neighbours(cell)
            .any(|near| self.fact(near) == Fact::Open)
    }

    /// The mines that are not found yet.
    pub(crate) fn mines_left(&self) -> Result<usize, SolveError> {
        usize::try_from(self.mines_left)
            .ok()
            .filter(|&left| left <= self.unknown)
            .ok_or(SolveError::MineCount)
    }

    /// The number at `cell`, if there is one and it touches an unknown cell.
    pub(super) fn clue(&self, cell: Cell) -> Option<Clue> {
        let spot = self.spots.get(cell)?;
        (spot.unknown != 0 && spot.fact == Fact::Open).then_some(Clue {
            cell,
            need: spot.need.max(0) as u8,
            unknown: spot.unknown,
        })
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.size().cells().filter_map(|cell| self.clue(cell))
    }

    /// Some proven safe cell that is not open.
    pub(crate) fn next_safe(&mut self) -> Option<Cell> {
        while let Some(&cell) = self.safe.last() {
            if self.fact(cell) == Fact::Safe {
                return Some(cell);
            }
            self.safe.pop();
        }
        None
    }

    /// Learns the number of a cell that is not open yet.
    pub(crate) fn open(&mut self, cell: Cell, number: u8) {
        if self.fact(cell) == Fact::Unknown {
            self.settle(cell, Fact::Safe);
        }
        self.spots[cell].fact = Fact::Open;
        self.spots[cell].need += number as i8;
        self.enqueue(cell);
    }

    /// Learns what a cell is, unless that is known already.
    pub(crate) fn mark(&mut self, cell: Cell, is_mine: bool) {
        if self.fact(cell) != Fact::Unknown {
            return;
        }
        if is_mine {
            self.settle(cell, Fact::Mine);
        } else {
            self.settle(cell, Fact::Safe);
            self.safe.push(cell);
        }
    }

    /// Corrects the numbers and the total for an unknown cell in which a dealer has put or taken a mine.
    pub(crate) fn change_cell(&mut self, cell: Cell, is_mine: bool) {
        let change: i8 = if is_mine { 1 } else { -1 };
        self.mines_left += isize::from(change);
        let grid = self.grid;
        for near in grid.cells(cell, self.spots[cell].around) {
            if self.fact(near) == Fact::Open {
                self.spots[near].need += change;
                self.enqueue(near);
            }
        }
    }

    fn settle(&mut self, cell: Cell, fact: Fact) {
        let mines = i8::from(fact == Fact::Mine);
        self.spots[cell].fact = fact;
        self.unknown -= 1;
        self.mines_left -= isize::from(mines);
        let around = self.spots[cell].around;
        for direction in (0..8).filter(|direction| around >> direction & 1 == 1) {
            let near = self.grid.step(cell, direction);
            let spot = &mut self.spots[near];
            spot.unknown &= !(0x80 >> direction);
            spot.need -= mines;
            if spot.fact == Fact::Open {
                self.enqueue(near);
            }
        }
    }

    fn enqueue(&mut self, cell: Cell) {
        let spot = &mut self.spots[cell];
        if spot.awaits & AWAITS_SINGLE == 0 {
            spot.awaits |= AWAITS_SINGLE;
            self.singles.push(cell);
        }
    }

    /// Applies the cheap rules until they find nothing more.
    pub(crate) fn deduce(&mut self) -> Result<(), SolveError> {
        self.apply_singles()?;
        while self.apply_pair() {
            self.apply_singles()?;
        }
        Ok(())
    }

    /// Applies the cheap rules only until they find a safe cell, whose number may save work.
    pub(crate) fn deduce_safe(&mut self) -> Result<Option<Cell>, SolveError> {
        while self.next_safe().is_none() {
            self.apply_singles()?;
            if self.next_safe().is_none() && !self.apply_pair() {
                break;
            }
        }
        Ok(self.next_safe())
    }

    fn apply_singles(&mut self) -> Result<(), SolveError> {
        while let Some(cell) = self.singles.pop() {
            let Spot { need, unknown, .. } = self.spots[cell];
            let room = unknown.count_ones() as i8;
            if need < 0 || need > room {
                return Err(SolveError::contradiction(self.size(), cell));
            } else if need == 0 || need == room {
                let grid = self.grid;
                for near in grid.cells(cell, unknown) {
                    self.mark(near, need > 0);
                }
            } else if self.spots[cell].awaits & AWAITS_PAIR == 0 {
                self.spots[cell].awaits |= AWAITS_PAIR;
                self.pairs.push(cell);
            }
            self.spots[cell].awaits &= !AWAITS_SINGLE;
        }
        Ok(())
    }

    /// Applies one overlap of two numbers, if there is any.
    fn apply_pair(&mut self) -> bool {
        let size = self.size();
        while let Some(&cell) = self.pairs.last() {
            let overlap = self
                .clue(cell)
                .and_then(|clue| clue.overlaps(size, |near| self.clue(near)).next());
            if let Some(overlap) = overlap {
                for (frame, is_mine) in [(overlap.mined, true), (overlap.safe, false)] {
                    frame.cells(size).for_each(|near| self.mark(near, is_mine));
                }
                return true;
            }
            self.spots[cell].awaits &= !AWAITS_PAIR;
            self.pairs.pop();
        }
        false
    }
}
