//! Looks over a sheet for the places where two numbers, or a twin of them, settle something.

use super::pair::settles;
use super::rule::{Deduction, Rule};
use super::sheet::Sheet;
use crate::game::Cell;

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
pub(super) fn pairs(sheet: &Sheet, numbers: &[Cell]) -> Vec<Deduction> {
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
