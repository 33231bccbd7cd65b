//! What a proof has established so far, and the numbers as they stand under it.

use arrayvec::ArrayVec;

use crate::game::{Cell, Position, Tile};
use crate::solver::{Analysis, Fact, Knowledge};

/// Some neighbours of one cell, in reading order.
pub(super) type Cells = ArrayVec<Cell, 8>;

/// The safe cells, and the mines.
pub(super) type Settled = (Vec<Cell>, Vec<Cell>);

/// A number that `need`s more mines among its undecided `cells`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Number {
    pub(super) at: Cell,
    pub(super) need: usize,
    pub(super) cells: Cells,
}

impl Number {
    /// It settles its cells without the help of another.
    pub(super) fn is_plain(&self) -> bool {
        self.need == 0 || self.need == self.cells.len()
    }

    pub(super) fn shared_with(&self, other: &Self) -> Cells {
        let cells = self.cells.iter().copied();
        cells.filter(|cell| other.cells.contains(cell)).collect()
    }

    pub(super) fn apart_from(&self, other: &Self) -> Cells {
        let cells = self.cells.iter().copied();
        cells.filter(|cell| !other.cells.contains(cell)).collect()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sheet<'a> {
    pub(super) position: &'a Position,
    pub(super) known: Knowledge,
}

impl<'a> Sheet<'a> {
    /// Starts from the given mines, but for those that are `wanted`: they are to be proven.
    pub(super) fn new(position: &'a Position, analysis: &Analysis, wanted: &[bool]) -> Self {
        let visible = Knowledge::new(position);
        let mut known = visible.clone();
        let is_full = |number| {
            visible.fact(number) == Fact::Open
                && visible.need(number) == visible.unknown_neighbours(number).count() as isize
        };
        for &mine in analysis.mined.iter().filter(|&&mine| !wanted[mine]) {
            if position.tile(mine) == Tile::Flag || visible.neighbours(mine).any(is_full) {
                known.mark(mine, true);
            }
        }
        Self { position, known }
    }

    pub(super) fn is_undecided(&self, cell: Cell) -> bool {
        self.known.fact(cell) == Fact::Unknown
    }

    pub(super) fn value(&self, number: Cell) -> usize {
        self.position.tile(number).number().map_or(0, usize::from)
    }

    pub(super) fn mines_around(&self, number: Cell) -> impl Iterator<Item = Cell> {
        let around = self.known.neighbours(number);
        around.filter(|&near| self.known.fact(near) == Fact::Mine)
    }

    /// The numbers that each show alone that `mine` is one.
    pub(super) fn witnesses(&self, mine: Cell) -> impl Iterator<Item = Cell> {
        let is_closed = |&cell: &Cell| self.position.tile(cell).is_closed();
        (self.known.neighbours(mine)).filter(move |at| {
            !is_closed(at)
                && self.value(*at) == self.known.neighbours(*at).filter(is_closed).count()
        })
    }

    /// The number at `at`, if it has cells left and can still be met.
    pub(super) fn number(&self, at: Cell) -> Option<Number> {
        if self.known.fact(at) != Fact::Open {
            return None;
        }
        let cells: Cells = self.known.unknown_neighbours(at).collect();
        let need = usize::try_from(self.known.need(at)).ok()?;
        (!cells.is_empty() && need <= cells.len()).then_some(Number { at, need, cells })
    }

    /// A number that takes another to settle anything.
    pub(super) fn doubtful(&self, at: Cell) -> Option<Number> {
        self.number(at).filter(|number| !number.is_plain())
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = Number> {
        let cells = self.position.size().cells();
        cells.filter_map(|at| self.number(at))
    }

    /// The open cells that touch any of `cells`, each once.
    pub(super) fn numbers_around(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let around = (cells.into_iter()).flat_map(|cell| self.known.neighbours(cell));
        let mut numbers: Vec<Cell> = around
            .filter(|&near| self.known.fact(near) == Fact::Open)
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// The doubtful numbers that share a cell with `number`.
    pub(super) fn partners(&self, number: &Number) -> impl Iterator<Item = Number> {
        let around = self.numbers_around(number.cells.iter().copied());
        let others = around.into_iter().filter(|&at| at != number.at);
        others.filter_map(|at| self.doubtful(at))
    }

    /// Under a wrong supposition, a number has too many mines or too few cells.
    pub(super) fn is_broken(&self, number: Cell) -> bool {
        let room = self.known.unknown_neighbours(number).count() as isize;
        !(0..=room).contains(&self.known.need(number))
    }
}
