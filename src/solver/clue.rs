//! An open number as a constraint, and what two that overlap imply.

use crate::game::{Cell, Size};

/// The row and column steps to a cell's neighbours. The opposite of direction `d` is `7 - d`.
const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// The bit of a frame's own cell. A frame is the 8x8 cells round a clue, one bit each.
const CENTRE: isize = 3 * 8 + 3;

pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// Finds neighbours without a division. A set of neighbours is one bit for each direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grid {
    pub(super) size: Size,
    offsets: [isize; 8],
}

impl Grid {
    pub(super) fn new(size: Size) -> Self {
        let width = size.width() as isize;
        Self {
            size,
            offsets: DIRECTIONS.map(|(down, right)| down * width + right),
        }
    }

    /// The directions that stay on the board.
    pub(super) fn directions(&self, row: usize, column: usize) -> u8 {
        let unless = |at_edge: bool, lost: u8| if at_edge { !lost } else { u8::MAX };
        unless(row == 0, 0b0000_0111)
            & unless(row + 1 == self.size.height(), 0b1110_0000)
            & unless(column == 0, 0b0010_1001)
            & unless(column + 1 == self.size.width(), 0b1001_0100)
    }

    /// For each cell, the directions in which `flags` is 1. Those off the board mean nothing.
    pub(super) fn gather(&self, flags: &[u8]) -> Vec<u8> {
        let mut sets = vec![0; flags.len()];
        for (direction, &offset) in self.offsets.iter().enumerate() {
            let skip = |cells: isize| (cells.max(0) as usize).min(flags.len());
            for (set, flag) in sets[skip(-offset)..].iter_mut().zip(&flags[skip(offset)..]) {
                *set |= flag << direction;
            }
        }
        sets
    }

    pub(super) fn step(&self, cell: Cell, direction: usize) -> Cell {
        cell.wrapping_add_signed(self.offsets[direction & 7])
    }

    pub(super) fn cells(&self, cell: Cell, directions: u8) -> impl Iterator<Item = Cell> {
        bits(directions.into()).map(move |direction| self.step(cell, direction))
    }
}

/// Some cells within three steps of `centre`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    centre: Cell,
    members: u64,
}

impl Frame {
    pub(super) fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        bits(self.members).map(move |bit| self.cell(size, bit))
    }

    fn cell(self, size: Size, bit: usize) -> Cell {
        let (down, right) = (bit as isize / 8 - 3, bit as isize % 8 - 3);
        self.centre
            .wrapping_add_signed(down * size.width() as isize + right)
    }
}

/// `need` mines lie in the `unknown` directions from `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub(super) cell: Cell,
    pub(super) need: u8,
    pub(super) unknown: u8,
}

/// Two clues that settle the cells they do not share: the lesser gets all its mines from the
/// shared ones, and the greater needs every cell of its own as well.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub(super) mined: Frame,
    pub(super) safe: Frame,
}

impl Clue {
    pub(super) fn room(self) -> u8 {
        self.unknown.count_ones() as u8
    }

    fn frame(self) -> u64 {
        let set = u64::from(self.unknown);
        (set & 0b111) << 18 | (set & 0b1000) << 23 | (set & 0b1_0000) << 24 | (set >> 5) << 34
    }

    /// Every overlap of this clue with another that settles a cell.
    ///
    /// `clue_at` is also asked about places off the board. One that wraps round a side does no
    /// harm, as the cells of a clue found there fall off the board too, and so overlap nothing.
    pub(super) fn overlaps(
        self,
        size: Size,
        clue_at: impl Fn(Cell) -> Option<Self>,
    ) -> impl Iterator<Item = Overlap> {
        let own = self.frame();
        let frame = move |members| Frame {
            centre: self.cell,
            members,
        };
        let wide = own | own << 1 | own >> 1;
        let within_reach = (wide | wide << 8 | wide >> 8) & !own & !(1 << CENTRE);
        bits(within_reach).filter_map(move |bit| {
            let other = clue_at(frame(0).cell(size, bit))?;
            let theirs = other.frame().rotate_left((bit as isize - CENTRE) as u32);
            if own & theirs == 0 || own == theirs {
                return None;
            }
            let settle = |greater: Self, mined: u64, lesser: Self, safe: u64| {
                (greater.need == lesser.need + mined.count_ones() as u8).then(|| Overlap {
                    mined: frame(mined),
                    safe: frame(safe),
                })
            };
            settle(self, own & !theirs, other, theirs & !own)
                .or_else(|| settle(other, theirs & !own, self, own & !theirs))
        })
    }
}
