//! An amount of mines that is carried from number to number.
//!
//! A number takes what its givers put in some of its cells off its need. That bounds the cells
//! which it shares with the next number, and so on, until one number has nothing to spare.

use std::rc::Rc;

use super::drawing::Amount;
use super::pattern::Pattern;
use super::sheet::{Cells, Number, Settled, Sheet};
use crate::game::Cell;

/// The last number, and the chains that lead to it.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    pub(super) at: Cell,
    /// It tells how many mines there are at most. Its givers then tell how many at least.
    pub(super) caps: bool,
    pub(super) givers: Vec<Rc<Chain>>,
}

impl Chain {
    pub(super) fn of_one(at: Cell, caps: bool) -> Self {
        let givers = Vec::new();
        Self { at, caps, givers }
    }

    pub(super) fn of_two(at: Cell, caps: bool, giver: Cell) -> Self {
        let givers = vec![Rc::new(Self::of_one(giver, !caps))];
        Self { at, caps, givers }
    }

    pub(super) fn numbers(&self) -> Vec<Cell> {
        let before = self.givers.iter().flat_map(|giver| giver.numbers());
        before.chain([self.at]).collect()
    }

    pub(super) fn has(&self, number: Cell) -> bool {
        self.at == number || self.givers.iter().any(|giver| giver.has(number))
    }

    /// What it says on `sheet` about the cells of a `taker`.
    pub(super) fn link(&self, sheet: &Sheet, taker: &[Cell]) -> Option<Link> {
        let number = sheet.doubtful(self.at)?;
        let givers = (self.givers.iter()).map(|giver| giver.link(sheet, &number.cells));
        let givers: Vec<Link> = givers.collect::<Option<_>>()?;
        let (mut rest, mut left) = (number.cells.clone(), number.need);
        for giver in &givers {
            if !giver.group.iter().all(|cell| rest.contains(cell)) {
                return None;
            }
            rest.retain(|cell| !giver.group.contains(cell));
            left = left.checked_sub(giver.mines)?;
        }
        let part = |is_shared| {
            let cells = rest.iter().copied();
            Cells::from_iter(cells.filter(|cell| taker.contains(cell) == is_shared))
        };
        let (group, spare) = (part(true), part(false));
        Some(Link {
            mines: carried(self.caps, left, spare.len())?,
            caps: self.caps,
            number,
            givers,
            group,
            spare,
        })
    }

    /// Its last link, if that has nothing to spare.
    pub(super) fn end(&self, sheet: &Sheet) -> Option<Link> {
        self.link(sheet, &[]).filter(|end| end.mines == 0)
    }
}

/// The bound on some of the cells that hold the mines `left`, where `spare` others could too.
pub(super) fn carried(caps: bool, left: usize, spare: usize) -> Option<usize> {
    left.checked_sub(if caps { 0 } else { spare })
}

/// One number of a chain, on a sheet.
pub(super) struct Link {
    pub(super) number: Number,
    pub(super) caps: bool,
    pub(super) givers: Vec<Link>,
    /// The cells that its givers leave: those that the next number touches, and the others.
    pub(super) group: Cells,
    pub(super) spare: Cells,
    /// The bound on the group.
    pub(super) mines: usize,
}

impl Link {
    fn is_exact(&self) -> bool {
        self.spare.is_empty() && self.givers.iter().all(Self::is_exact)
    }

    pub(super) fn amount(&self) -> Amount {
        match self.caps {
            _ if self.is_exact() => Amount::Exactly(self.mines),
            true => Amount::AtMost(self.mines),
            false => Amount::AtLeast(self.mines),
        }
    }

    /// Its givers have none of their own.
    fn is_centre(&self) -> bool {
        self.givers.iter().all(|giver| giver.givers.is_empty())
    }

    pub(super) fn pattern(&self) -> Pattern {
        let sizes = self.givers.iter().map(|giver| giver.group.len());
        match self.is_centre() && sizes.eq([2, 2]) {
            true => Pattern::Corner,
            false => Pattern::Chain,
        }
    }

    /// The givers whose spare cells an end settles too. Those of a longer chain are left alone,
    /// as the way back to them would be a proof of its own.
    pub(super) fn settled_givers(&self) -> impl Iterator<Item = &Link> {
        (self.givers.iter()).filter(|giver| self.is_centre() && !giver.spare.is_empty())
    }

    /// What follows if this is an end.
    pub(super) fn settled(&self) -> Settled {
        let outer = self.settled_givers().flat_map(|giver| &giver.spare);
        let (own, outer) = (self.spare.to_vec(), outer.copied().collect());
        if self.caps {
            (own, outer)
        } else {
            (outer, own)
        }
    }
}
