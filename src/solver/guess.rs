//! The guess to offer when no cell is proven safe.

use super::analysis::Analysis;
use super::clue::Grid;
use crate::game::{Cell, Position, Tile};

/// Chances that differ by less than this differ only by rounding.
const SAME_RISK: f64 = 1e-10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guess {
    pub(crate) cell: Cell,
    pub(crate) risk: f64,
    pub(crate) exact: bool,
    /// A flag is only an opinion, so the safest cell may be under one.
    pub(crate) is_flagged: bool,
}

/// Among the safest cells, an unflagged one with the fewest doubtful neighbours: its number says most.
pub(crate) fn safest_guess(
    position: &Position,
    analysis: &Analysis,
    near: Option<Cell>,
) -> Option<Guess> {
    let size = position.size();
    let risk_of = |cell: Cell| analysis.probability[cell].filter(|&risk| risk < 1.0);
    let is_flagged = |cell| position.tile(cell) == Tile::Flag;
    let choices = size.cells().filter_map(|cell| Some((cell, risk_of(cell)?)));
    let least = choices.clone().map(|(_, risk)| risk).reduce(f64::min)?;
    let is_doubtful: Vec<u8> = size
        .cells()
        .map(|cell| u8::from(risk_of(cell).is_some()))
        .collect();
    let grid = Grid::new(size);
    let doubtful_around = grid.gather(&is_doubtful);
    let safest = choices.filter(|&(_, risk)| risk <= least + SAME_RISK);
    let (cell, risk) = safest.min_by_key(|&(cell, _)| {
        let (row, column) = size.row_column(cell);
        let doubtful = (doubtful_around[cell] & grid.directions(row, column)).count_ones();
        let distance = near.map(|near| size.distance_squared(near, cell));
        (is_flagged(cell), doubtful == 0, doubtful, distance)
    })?;
    Some(Guess {
        cell,
        risk,
        exact: analysis.exact,
        is_flagged: is_flagged(cell),
    })
}
