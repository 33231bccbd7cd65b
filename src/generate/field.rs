//! A layout in the making.

use super::dice::{Dice, Stream};
use crate::game::{Board, Cell, Layout, Size};
use crate::solver::{Fact, Knowledge, SolveError};

/// A uniform layout in which `start` touches no mine. A seed gives the same one in every release.
///
/// A board that [`Board::custom`] would refuse gets as many mines as fit.
pub fn deal(board: Board, start: Cell, seed: u64) -> Layout {
    let mut field = Field::new(board, start);
    field.scatter(&mut Dice::new(seed, Stream::Layout));
    field.layout()
}

/// A first cell that follows from the seed, and is independent of the layout's own dice.
pub fn random_start(size: Size, seed: u64) -> Cell {
    Dice::new(seed, Stream::Start).below(size.area())
}

pub(super) struct Field {
    pub(super) board: Board,
    pub(super) start: Cell,
    /// The cells that may hold a mine.
    pub(super) places: Vec<Cell>,
    pub(super) mined: Vec<bool>,
}

impl Field {
    pub(super) fn new(Board { size, mines }: Board, start: Cell) -> Self {
        let mut is_place = vec![true; size.area()];
        for cell in size.neighbours(start).chain([start]) {
            is_place[cell] = false;
        }
        let places: Vec<Cell> = size.cells().filter(|&cell| is_place[cell]).collect();
        Self {
            board: Board {
                size,
                mines: mines.min(places.len()),
            },
            start,
            places,
            mined: vec![false; size.area()],
        }
    }

    /// A finished layout, to be played and not changed.
    pub(super) fn of(layout: &Layout, start: Cell) -> Self {
        let cells = layout.size().cells();
        Self {
            board: layout.board(),
            start,
            places: Vec::new(),
            mined: cells.map(|cell| layout.is_mine(cell)).collect(),
        }
    }

    /// How many ways there are to place the mines, or `usize::MAX` if more.
    pub(super) fn layout_count(&self) -> usize {
        let ways = |placed| (self.places.len() - placed) as f64 / (placed + 1) as f64;
        (0..self.board.mines).map(ways).product::<f64>().round() as usize
    }

    /// Places every mine anew.
    pub(super) fn scatter(&mut self, dice: &mut Dice) {
        self.mined.fill(false);
        for &cell in dice.choose(&mut self.places, self.board.mines) {
            self.mined[cell] = true;
        }
    }

    /// Deals the cells again that nothing is known of. Returns whether that could change them.
    pub(super) fn scatter_unexplored(&mut self, known: &Knowledge, dice: &mut Dice) -> bool {
        let is_unexplored =
            |cell: &Cell| known.fact(*cell) == Fact::Unknown && !known.touches_number(*cell);
        let mut cells: Vec<Cell> = self.places.iter().copied().filter(is_unexplored).collect();
        let lift = |cell: &&Cell| std::mem::take(&mut self.mined[**cell]);
        let mines = cells.iter().filter(lift).count();
        for &cell in dice.choose(&mut cells, mines) {
            self.mined[cell] = true;
        }
        0 < mines && mines < cells.len()
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.board.size, |cell| self.mined[cell])
    }

    /// What a player knows before any number is seen.
    pub(super) fn begin(&self) -> Knowledge {
        let mut known = Knowledge::covered(self.board);
        known.mark(self.start, false);
        known
    }

    pub(super) fn open(&self, known: &mut Knowledge, cell: Cell) {
        let number = known
            .neighbours(cell)
            .filter(|&near| self.mined[near])
            .count();
        known.open(cell, number as u8);
    }

    /// Opens all that the cheap rules prove. Returns whether every safe cell is then certain.
    pub(super) fn advance(&self, known: &mut Knowledge) -> Result<bool, SolveError> {
        while let Some(cell) = known.deduce_safe()? {
            self.open(known, cell);
        }
        let mines = known.mines_left()?;
        Ok(mines == 0 || mines == known.unknown_count())
    }
}
