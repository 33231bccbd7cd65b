//! Two numbers that share cells, and the names of their shapes.

use super::pattern::Pattern;
use super::rule::{Deduction, Rule, Settled};
use super::sheet::{Cells, Number, Sheet};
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

fn settles(lesser: &Number, greater: &Number) -> bool {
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

/// The twin that goes on in a straight line from a 1 through a 2.
fn twin_from(sheet: &Sheet, [one, two]: [Cell; 2]) -> Option<Deduction> {
    let size = sheet.position.size();
    let beyond = |from: Cell, through: Cell| {
        let ((row, column), (next_row, next_column)) =
            (size.row_column(from), size.row_column(through));
        size.cell(
            (2 * next_row).checked_sub(row)?,
            (2 * next_column).checked_sub(column)?,
        )
    };
    let third = beyond(one, two).filter(|_| size.distance_squared(one, two) == 1)?;
    let with = |half| Rule::Twin([[one, two], half]).deduce(sheet);
    with([third, two]).or_else(|| with([beyond(two, third)?, third]))
}

/// What each of `numbers`, which are in order, settles together with another.
pub(super) fn deductions(sheet: &Sheet, numbers: &[Cell]) -> Vec<Deduction> {
    let mut found = Vec::new();
    for number in numbers.iter().filter_map(|&at| sheet.doubtful(at)) {
        for other in sheet.partners(&number) {
            if other.at < number.at && numbers.binary_search(&other.at).is_ok() {
                continue;
            }
            for (lesser, greater) in [(&number, &other), (&other, &number)] {
                if settles(lesser, greater) {
                    let pair = [lesser.at, greater.at];
                    found.extend(twin_from(sheet, pair).or_else(|| Rule::Two(pair).deduce(sheet)));
                }
            }
        }
    }
    found
}
