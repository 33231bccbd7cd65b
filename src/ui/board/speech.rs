//! The name and the description of a cell.

use crate::app::{Accent, Face, Look};
use crate::game::{Cell, Size};
use crate::i18n::tr;
use crate::wording::listening::state;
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

/// What a hint or the odds draw over a cell.
pub(super) fn overlay(look: Look) -> String {
    let accent = look.accent.map(|accent| match accent {
        Accent::Clue | Accent::Broken => tr!("Clue"),
        Accent::Doubted => tr!("Not proven"),
        Accent::Supposed { is_mine: true, .. } => tr!("Supposed mine"),
        Accent::Supposed { .. } => tr!("Supposed safe"),
        Accent::Safe => tr!("Proven safe"),
        Accent::Mine | Accent::Given => tr!("Proven mine"),
        Accent::Guess => tr!("Guess"),
        Accent::Start => tr!("Start here"),
        Accent::Wasted(waste) => crate::wording::efficiency::waste(waste),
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
