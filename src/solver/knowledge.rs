//! What is proven so far, kept up to date by the rules for one and two numbers.

use super::clue::{Clue, Grid};
use super::error::SolveError;
use crate::game::{Board, Cell, Position, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    /// Proven safe, but its number is not seen yet.
    Safe,
    Mine,
    Open,
}

const AWAITS_SINGLE: u8 = 1;
const AWAITS_PAIR: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Spot {
    fact: Fact,
    /// The directions of all neighbours, and of the unknown ones.
    around: u8,
    unknown: u8,
    /// The number, or 0 until it is seen, less the known mines around.
    need: i8,
    awaits: u8,
}

impl Spot {
    /// A number with all its mines and no cell left has nothing more to say.
    fn should_await(self) -> bool {
        let has_news = (self.unknown != 0) | (self.need != 0);
        (self.fact == Fact::Open) & (self.awaits & AWAITS_SINGLE == 0) & has_news
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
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
    pub fn covered(board: Board) -> Self {
        let (size, grid) = (board.size, Grid::new(board.size));
        let mut spots = Vec::with_capacity(size.area());
        let unknown = |row, column| Spot {
            fact: Fact::Unknown,
            around: grid.directions(row, column),
            unknown: grid.directions(row, column),
            need: 0,
            awaits: 0,
        };
        for row in 0..size.height() {
            let (first, last) = (spots.len(), size.width() - 1);
            spots.resize(first + size.width(), unknown(row, 1));
            spots[first] = unknown(row, 0);
            spots[first + last] = unknown(row, last);
        }
        Self {
            grid,
            spots,
            unknown: size.area(),
            mines_left: isize::try_from(board.mines).unwrap_or(isize::MAX),
            singles: Vec::with_capacity(64),
            pairs: Vec::with_capacity(64),
            safe: Vec::with_capacity(64),
        }
    }

    /// What `position` shows, with nothing deduced yet.
    pub fn new(position: &Position) -> Self {
        let mut known = Self::covered(position.board());
        let tiles = position.tiles();
        let is_open: Vec<u8> = tiles
            .iter()
            .map(|tile| u8::from(tile.number().is_some()))
            .collect();
        let open_around = known.grid.gather(&is_open);
        known.unknown -= is_open.iter().map(|&open| usize::from(open)).sum::<usize>();
        let cells = known.spots.iter_mut().zip(tiles).zip(open_around);
        for (cell, ((spot, tile), open)) in cells.enumerate() {
            spot.unknown &= !open;
            if let Tile::Open(number) = *tile {
                (spot.fact, spot.need) = (Fact::Open, number as i8);
                if spot.should_await() {
                    spot.awaits = AWAITS_SINGLE;
                    known.singles.push(cell);
                }
            }
        }
        for cell in (0..tiles.len()).filter(|&cell| tiles[cell] == Tile::Exploded) {
            known.mark(cell, true);
        }
        known
    }

    pub fn size(&self) -> Size {
        self.grid.size
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn fact(&self, cell: Cell) -> Fact {
        self.spots[cell].fact
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.size().cells();
        cells.filter(|&cell| self.fact(cell) == Fact::Unknown)
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.cells(cell, self.spots[cell].around)
    }

    pub fn unknown_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.grid.cells(cell, self.spots[cell].unknown)
    }

    pub fn touches_number(&self, cell: Cell) -> bool {
        self.neighbours(cell)
            .any(|near| self.fact(near) == Fact::Open)
    }

    /// The mines that the number at `cell` lacks. A wrong supposition can make it negative.
    pub fn need(&self, cell: Cell) -> isize {
        self.spots[cell].need.into()
    }

    /// Like [`Knowledge::mines_left`], but also where no layout fits.
    pub fn mines_unfound(&self) -> isize {
        self.mines_left
    }

    /// The mines that are not found yet.
    pub fn mines_left(&self) -> Result<usize, SolveError> {
        usize::try_from(self.mines_left)
            .ok()
            .filter(|&left| left <= self.unknown)
            .ok_or(SolveError::MineCount)
    }

    /// The number at `cell`, if there is one and it touches an unknown cell.
    pub(super) fn clue(&self, cell: Cell) -> Option<Clue> {
        let spot = self.spots.get(cell)?;
        ((spot.unknown != 0) & (spot.fact == Fact::Open)).then_some(Clue {
            cell,
            need: spot.need.max(0) as u8,
            unknown: spot.unknown,
        })
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = Clue> {
        self.size().cells().filter_map(|cell| self.clue(cell))
    }

    /// The proven safe cells that are not open.
    pub(super) fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.safe.iter().copied();
        cells.filter(|&cell| self.fact(cell) == Fact::Safe)
    }

    /// Some proven safe cell that is not open.
    pub fn next_safe(&mut self) -> Option<Cell> {
        while let Some(&cell) = self.safe.last() {
            if self.fact(cell) == Fact::Safe {
                return Some(cell);
            }
            self.safe.pop();
        }
        None
    }

    /// Learns the number of a cell that is not open yet.
    pub fn open(&mut self, cell: Cell, number: u8) {
        if self.fact(cell) == Fact::Unknown {
            self.settle(cell, Fact::Safe);
        }
        self.spots[cell].fact = Fact::Open;
        self.spots[cell].need += number as i8;
        self.enqueue(cell);
    }

    /// Learns what a cell is, unless that is known already.
    pub fn mark(&mut self, cell: Cell, is_mine: bool) {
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
    pub fn change_cell(&mut self, cell: Cell, is_mine: bool) {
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
        // Which neighbours have news is too random to predict, so this loop does not branch on it.
        let (grid, around) = (self.grid, self.spots[cell].around);
        let mut changed = 0;
        for direction in 0..8 {
            if around >> direction & 1 == 1 {
                let spot = &mut self.spots[grid.step(cell, direction)];
                spot.unknown &= !(0x80 >> direction);
                spot.need -= mines;
                changed |= u8::from(spot.should_await()) << direction;
            }
        }
        grid.cells(cell, changed)
            .for_each(|near| self.enqueue(near));
    }

    fn enqueue(&mut self, cell: Cell) {
        let spot = &mut self.spots[cell];
        if spot.awaits & AWAITS_SINGLE == 0 {
            spot.awaits |= AWAITS_SINGLE;
            self.singles.push(cell);
        }
    }

    /// Applies the cheap rules until they find nothing more.
    pub fn deduce(&mut self) -> Result<(), SolveError> {
        self.apply_singles()?;
        while self.apply_pair() {
            self.apply_singles()?;
        }
        Ok(())
    }

    /// Applies the cheap rules only until they find a safe cell, whose number may save work.
    pub fn deduce_safe(&mut self) -> Result<Option<Cell>, SolveError> {
        while self.next_safe().is_none() {
            self.apply_singles()?;
            if self.next_safe().is_none() && !self.apply_pair() {
                break;
            }
        }
        Ok(self.next_safe())
    }

    /// Like [`Knowledge::deduce_safe`], with only the rule for one number.
    pub fn deduce_safe_singly(&mut self) -> Result<Option<Cell>, SolveError> {
        if self.next_safe().is_none() {
            self.apply_singles()?;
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
    pub fn apply_pair(&mut self) -> bool {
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
