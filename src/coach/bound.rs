//! A number whose mines are bounded by two others, each on cells of its own.

use super::pattern::Pattern;
use super::sheet::{Cells, Number, Settled, Sheet};
use crate::game::Cell;

pub(super) struct Side {
    pub(super) number: Number,
    /// Its cells that touch the centre, and the others.
    pub(super) shared: Cells,
    pub(super) own: Cells,
}

impl Side {
    pub(super) fn new(centre: &Number, number: Number) -> Self {
        Self {
            shared: number.shared_with(centre),
            own: number.apart_from(centre),
            number,
        }
    }

    /// The fewest mines that the shared cells can hold.
    pub(super) fn least(&self) -> usize {
        self.number.need.saturating_sub(self.own.len())
    }
}

pub(super) struct Bound {
    pub(super) centre: Number,
    pub(super) sides: [Side; 2],
    /// The cells of the centre that neither side touches.
    pub(super) rest: Cells,
    /// The sides allow so few that the rest are mines. Otherwise they put so many that it is safe.
    pub(super) is_upper: bool,
}

impl Bound {
    pub(super) fn at(sheet: &Sheet, centre: Cell, [first, second]: [Cell; 2]) -> Option<Self> {
        let centre = sheet.doubtful(centre)?;
        let side = |at| Some(Side::new(&centre, sheet.doubtful(at)?));
        let sides = [side(first)?, side(second)?];
        let is_upper = is_upper(&centre, &sides[0], &sides[1])?;
        let mut rest = centre.apart_from(&sides[0].number);
        rest.retain(|cell| !sides[1].shared.contains(cell));
        Some(Self {
            centre,
            sides,
            rest,
            is_upper,
        })
    }

    pub(super) fn pattern(&self) -> Pattern {
        match self.sides.iter().all(|side| side.shared.len() == 2) {
            true => Pattern::Corner,
            false => Pattern::Chain,
        }
    }

    /// The cells of the sides that do not touch the centre.
    pub(super) fn outer(&self) -> Vec<Cell> {
        let [first, second] = &self.sides;
        let others = second.own.iter().filter(|cell| !first.own.contains(cell));
        first.own.iter().chain(others).copied().collect()
    }

    pub(super) fn settled(&self) -> Settled {
        match self.is_upper {
            true => (self.outer(), self.rest.to_vec()),
            false => (self.rest.to_vec(), self.outer()),
        }
    }
}

/// Which way the sides bound the centre, if they leave it no slack.
pub(super) fn is_upper(centre: &Number, first: &Side, second: &Side) -> Option<bool> {
    if first.shared.iter().any(|cell| second.shared.contains(cell)) {
        return None;
    }
    let rest = centre.cells.len() - first.shared.len() - second.shared.len();
    if first.least() > 0 && second.least() > 0 && first.least() + second.least() == centre.need {
        return Some(false);
    }
    let limits = |side: &Side| side.number.need < side.shared.len();
    let most = first.number.need + second.number.need + rest;
    (limits(first) && limits(second) && most == centre.need).then_some(true)
}
