//! A layout in the making.

use super::dice::{Dice, Stream};
use crate::game::{Board, Cell, Layout, Size};
use crate::solver::{Knowledge, SolveError};

/// A uniform layout in which `start` touches no mine. A seed gives the same one in every release.
///
/// A board that [`Board::custom`] would refuse gets as many mines as fit.
pub(crate) fn deal(board: Board, start: Cell, seed: u64) -> Layout {
    let mut field = Field::new(board, start);
    field.scatter(&mut Dice::new(seed, Stream::Layout));
    field.layout()
}

/// A first cell that follows from the seed, and is independent of the layout's own dice.
pub(crate) fn random_start(size: Size, seed: u64) -> Cell {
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

    /// Places every mine anew, by the first steps of a Fisher-Yates shuffle.
    pub(super) fn scatter(&mut self, dice: &mut Dice) {
        self.mined.fill(false);
        for placed in 0..self.board.mines {
            let chosen = placed + dice.below(self.places.len() - placed);
            self.places.swap(placed, chosen);
            self.mined[self.places[placed]] = true;
        }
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
