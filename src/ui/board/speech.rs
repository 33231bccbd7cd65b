//! The board in words, for a player who cannot see it.

use crate::app::{Accent, Face, Look};
use crate::game::{Cell, Position, Size, Tile};
use crate::i18n::tr;
use crate::model::BoardModel;
use crate::wording::numbers;

pub(super) fn cell_name(size: Size, cell: Cell, face: Face) -> String {
    let [row, column] = size.coordinates(cell);
    tr!(
        "{state}, row {row}, column {column}",
        state = state(face),
        row = row,
        column = column
    )
}

fn state(face: Face) -> String {
    match face {
        Face::Covered | Face::Hidden => tr!("Covered"),
        Face::Flag => tr!("Flag"),
        Face::Question => tr!("Question mark"),
        Face::Open(0) => tr!("Empty"),
        Face::Open(number) => number.to_string(),
        Face::Mine { .. } => tr!("Mine"),
        Face::Exploded => tr!("Exploded mine"),
        Face::WrongFlag => tr!("Wrong flag"),
        Face::FoundMine { .. } => tr!("Found mine"),
    }
}

/// What a hint or the odds draw over a cell.
pub(super) fn overlay(look: Look) -> String {
    let accent = look.accent.map(|accent| match accent {
        Accent::Clue | Accent::Broken => tr!("Highlighted number"),
        Accent::Doubted => tr!("Not proven"),
        Accent::Supposed { is_mine: true, .. } => tr!("Supposed mine"),
        Accent::Supposed { .. } => tr!("Supposed safe"),
        Accent::Safe => tr!("Proven safe"),
        Accent::Mine | Accent::Given => tr!("Proven mine"),
        Accent::Guess => tr!("Guess"),
        Accent::Start => tr!("Start here"),
    });
    let odds = look.odds.map(|percent| {
        tr!(
            "{chance} chance of a mine",
            chance = numbers::percent(f64::from(percent) / 100.0)
        )
    });
    accent
        .into_iter()
        .chain(odds)
        .collect::<Vec<_>>()
        .join(". ")
}

/// The cells round `cell`, in reading order.
pub fn neighbours(model: &BoardModel, cell: Cell) -> String {
    use std::cmp::Ordering::{Equal, Greater, Less};

    let size = model.size();
    let (row, column) = size.row_column(cell);
    let describe = |near: Cell| {
        let (state, (near_row, near_column)) =
            (state(model.look(near).face), size.row_column(near));
        match (near_row.cmp(&row), near_column.cmp(&column)) {
            (Less, Less) => tr!("Above left: {state}.", state = state),
            (Less, Equal) => tr!("Above: {state}.", state = state),
            (Less, Greater) => tr!("Above right: {state}.", state = state),
            (Equal, Less) => tr!("Left: {state}.", state = state),
            (Equal, _) => tr!("Right: {state}.", state = state),
            (Greater, Less) => tr!("Below left: {state}.", state = state),
            (Greater, Equal) => tr!("Below: {state}.", state = state),
            (Greater, Greater) => tr!("Below right: {state}.", state = state),
        }
    };
    size.neighbours(cell)
        .map(describe)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The next number that still touches a cell to open or flag, going round the board from `from`.
pub fn next_unfinished_number(position: &Position, from: Cell, forward: bool) -> Option<Cell> {
    let size = position.size();
    let ahead = |steps| {
        if forward {
            from + steps
        } else {
            from + size.area() - steps
        }
    };
    (1..=size.area())
        .map(|steps| ahead(steps) % size.area())
        .find(|&cell| {
            matches!(position.tile(cell), Tile::Open(_))
                && size
                    .neighbours(cell)
                    .any(|near| position.tile(near).can_open())
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::position;

    #[test]
    fn the_jump_skips_finished_numbers_and_wraps_round() {
        let row = position(3, &[".101F101."]);
        assert_eq!(next_unfinished_number(&row, 1, true), Some(7));
        assert_eq!(next_unfinished_number(&row, 7, true), Some(1));
        assert_eq!(next_unfinished_number(&row, 4, false), Some(1));
        assert_eq!(next_unfinished_number(&position(1, &["1F"]), 0, true), None);
    }
}
