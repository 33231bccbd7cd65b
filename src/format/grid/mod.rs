//! Boards drawn as rows of characters: strictly in a save, and elsewhere as people type them.

mod labels;
mod signs;
mod typed;

use super::error::Fault;
use crate::game::{Game, Layout, Mismatch, Size, Tile};
pub(super) use signs::{Sign, Signs, is_separator, symbols};
pub(super) use typed::Grid;

/// Reads one value a cell, in reading order. `grid` names the rows in a fault.
pub(super) fn read<T>(
    grid: &'static str,
    size: Size,
    rows: &[impl AsRef<str>],
    value: impl Fn(char) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let (width, height) = (size.width(), size.height());
    if rows.len() != height {
        return Err(Fault::RowCount { grid, height });
    }
    let mut values = Vec::with_capacity(size.area());
    for (row, text) in (1..).zip(rows) {
        let symbols = text.as_ref().trim().chars();
        if symbols.clone().count() != width {
            return Err(Fault::RowLength { grid, row, width });
        }
        for (column, symbol) in (1..).zip(symbols) {
            values.push(value(symbol).ok_or(Fault::Symbol { grid, row, column })?);
        }
    }
    Ok(values)
}

/// A game with no moves behind it. Refuses a tile that contradicts the layout.
pub(super) fn game(layout: Layout, tiles: &[Tile]) -> Result<Game, Fault> {
    let size = layout.size();
    Game::from_tiles(layout, tiles).map_err(|Mismatch(cell)| {
        let [row, column] = size.coordinates(cell);
        Fault::Mismatch { row, column }
    })
}

/// Refuses a layout that does not have the number of mines that its file states.
pub(super) fn with_mine_count(layout: Layout, stated: usize) -> Result<Layout, Fault> {
    match layout.board().mines {
        found if found == stated => Ok(layout),
        found => Err(Fault::MineCount { stated, found }),
    }
}
