//! JSMinesweeper's `.mine`: what the player sees, with no layout.

use super::error::{Fault, checked_size};
use super::text::{lines, whole_number};
use crate::game::{Board, Position, Size, Tile};

const GRID: &str = ".mine";

pub(super) fn recognise(text: &str) -> bool {
    lines(text.trim_start()).next().and_then(header).is_some()
}

/// Width, height and mines, from a line like `30x16x99`.
fn header(line: &str) -> Option<[usize; 3]> {
    let mut numbers = line.splitn(3, ['x', 'X', '×']).map(whole_number);
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

pub(super) fn read(text: &str) -> Result<Position, Fault> {
    let mut lines = lines(text.trim_start());
    let [width, height, mines] = lines.next().and_then(header).ok_or(Fault::Header)?;
    let size = checked_size(width, height)?;
    if mines > size.area() {
        return Err(Fault::TooManyMines);
    }
    let mut tiles = Vec::with_capacity(size.area());
    for (row, text) in (1..).zip(rows(lines, size)?) {
        // A space is a covered cell, unless the row is too long with it.
        let symbols = [text.trim_end(), text.trim()]
            .into_iter()
            .find(|symbols| symbols.chars().count() <= width)
            .ok_or(Fault::RowLength {
                grid: GRID,
                row,
                width,
            })?;
        tiles.extend(symbols.chars().map(tile));
        tiles.resize(row * width, Tile::Covered);
    }
    Ok(Position::new(Board { size, mines }, |cell| tiles[cell]))
}

/// Blank lines are skipped, unless the board needs them as rows of covered cells.
fn rows<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    size: Size,
) -> Result<Vec<&'a str>, Fault> {
    let height = size.height();
    let mut filled = lines.clone().filter(|line| !line.trim().is_empty());
    let rows: Vec<&str> = filled.by_ref().take(height).collect();
    if filled.next().is_some_and(is_row) {
        return Err(Fault::RowCount { grid: GRID, height });
    }
    if rows.len() == height {
        return Ok(rows);
    }
    let with_blanks: Vec<&str> = lines.take(height + 1).collect();
    if with_blanks.len() == height {
        Ok(with_blanks)
    } else {
        Err(Fault::Truncated)
    }
}

/// Tells a row too many from a remark below the board.
fn is_row(line: &str) -> bool {
    line.trim()
        .chars()
        .all(|symbol| "012345678FOH?".contains(symbol))
}

fn tile(symbol: char) -> Tile {
    match symbol {
        '0'..='8' => Tile::Open(symbol as u8 - b'0'),
        'F' | 'O' => Tile::Flag,
        _ => Tile::Covered,
    }
}

pub(crate) fn write(position: &Position) -> String {
    let Board { size, mines } = position.board();
    let rows = size.draw(|cell| match position.tile(cell) {
        Tile::Covered | Tile::Question => 'H',
        Tile::Exploded => '?',
        tile @ (Tile::Flag | Tile::Open(_)) => tile.symbol(),
    });
    format!(
        "{}x{}x{mines}\n{}\n",
        size.width(),
        size.height(),
        rows.join("\n")
    )
}
