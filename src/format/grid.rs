//! Boards drawn as rows of characters.

use super::error::{Fault, Typo};
use crate::game::{Game, Layout, Mismatch, Size, Tile};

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

/// What people and spreadsheets put between cells.
pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|')
}

pub(super) fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&symbol| !is_separator(symbol))
}

/// Like [`read`], for the numbered lines that follow line `last`. `allowed` lists the symbols in a fault.
pub(super) fn read_lines<'a, T>(
    size: Size,
    mut last: usize,
    mut lines: impl Iterator<Item = (usize, &'a str)>,
    allowed: &'static str,
    value: impl Fn(char) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let (width, height) = (size.width(), size.height());
    let mut values = Vec::with_capacity(size.area());
    for found in 0..height {
        let missing = Fault::Typo(last, Typo::MissingRow { found, height });
        let (line, row) = lines.next().ok_or(missing)?;
        if let Some(symbol) = symbols(row).find(|&symbol| value(symbol).is_none()) {
            return Err(Fault::Typo(line, Typo::Symbol(symbol, allowed)));
        }
        let found = symbols(row).count();
        if found != width {
            return Err(Fault::Typo(line, Typo::RowLength { found, width }));
        }
        values.extend(symbols(row).filter_map(&value));
        last = line;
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
