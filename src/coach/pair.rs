//! Two numbers that share cells, and the names of their shapes.

use super::chain::Chain;
use super::pattern::Pattern;
use super::sheet::{Cells, Number, Settled, Sheet};
use crate::game::{Cell, Size};

/// `greater` needs all that `lesser` allows in the shared cells, and every cell of its own too.
pub(super) struct Pair {
    pub(super) lesser: Number,
    pub(super) greater: Number,
    pub(super) shared: Cells,
    /// The own cells of `greater`, and of `lesser`.
    pub(super) mined: Cells,
    pub(super) safe: Cells,
}

impl Pair {
    pub(super) fn at(sheet: &Sheet, [lesser, greater]: [Cell; 2]) -> Option<Self> {
        let (lesser, greater) = (sheet.doubtful(lesser)?, sheet.doubtful(greater)?);
        settles(&lesser, &greater).then(|| Self {
            shared: greater.shared_with(&lesser),
            mined: greater.apart_from(&lesser),
            safe: lesser.apart_from(&greater),
            lesser,
            greater,
        })
    }

    /// It ends at the mines, if there are any.
    pub(super) fn chain(&self) -> Chain {
        match self.mined.is_empty() {
            true => Chain::of_two(self.lesser.at, true, self.greater.at),
            false => Chain::of_two(self.greater.at, false, self.lesser.at),
        }
    }

    pub(super) fn pattern(&self, sheet: &Sheet) -> Pattern {
        if self.shared.len() == 3 {
            Pattern::Triangle
        } else if self.is_hole(sheet.position.size()) {
            Pattern::Hole
        } else if self.is_reduced(sheet) {
            Pattern::Reduction
        } else if self.mined.is_empty() {
            Pattern::OneOne
        } else {
            Pattern::OneTwo
        }
    }

    /// A 1-1 whose two shared cells flank a gap, or are a wall between the numbers.
    fn is_hole(&self, size: Size) -> bool {
        let [first, second] = self.shared[..] else {
            return false;
        };
        let (lesser, greater) = (self.lesser.at, self.greater.at);
        let has_gap = size.distance_squared(first, second) == 4;
        let is_across = size.distance_squared(lesser, greater) == 4;
        self.mined.is_empty() && (has_gap || is_across)
    }

    fn is_reduced(&self, sheet: &Sheet) -> bool {
        let numbers = [&self.lesser, &self.greater];
        (numbers.iter()).any(|number| sheet.value(number.at) != number.need)
    }
}

pub(super) fn settles(lesser: &Number, greater: &Number) -> bool {
    greater.need >= lesser.need && greater.need - lesser.need == greater.apart_from(lesser).len()
}

/// What a 1-2-1 or a 1-2-2-1 settles: its safe cells and its mines.
pub(super) fn twin(sheet: &Sheet, [first, second]: [[Cell; 2]; 2]) -> Option<(Pattern, Settled)> {
    let is_one_two =
        |pair: &Pair| (pair.greater.need, pair.mined.len(), pair.shared.len()) == (2, 1, 2);
    let first = Pair::at(sheet, first).filter(is_one_two)?;
    let second = Pair::at(sheet, second).filter(is_one_two)?;
    let mined = vec![first.mined[0], second.mined[0]];
    if !first.shared.contains(&mined[1]) || !second.shared.contains(&mined[0]) {
        return None;
    }
    let around = first.lesser.cells.iter().chain(&second.lesser.cells);
    let safe = around
        .copied()
        .filter(|cell| !mined.contains(cell))
        .collect();
    let pattern = if first.is_reduced(sheet) || second.is_reduced(sheet) {
        Pattern::Reduction
    } else if first.greater.at == second.greater.at {
        Pattern::OneTwoOne
    } else {
        Pattern::OneTwoTwoOne
    };
    Some((pattern, (safe, mined)))
}

/// Whether `greater` needs more than `lesser` allows.
pub(super) fn starves(lesser: &Number, greater: &Number) -> bool {
    greater.need > lesser.need + greater.apart_from(lesser).len()
}
