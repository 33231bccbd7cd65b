//! JSMinesweeper's `.mine`: what the player sees, with no layout.

use super::error::{Fault, Typo, checked_size};
use super::grid::{self, is_separator, symbols};
use super::text::{self, whole_number};
use crate::game::{Board, Position, Tile};

/// Rows alone are recognised too, so that their refusal can ask for the header.
pub(super) fn recognise(text: &str) -> bool {
    let is_row = |(_, line)| symbols(line).all(|symbol| tile(symbol).is_some());
    lines(text).any(|(_, line)| header(line).is_some())
        || text.contains('H') && lines(text).count() > 1 && lines(text).all(is_row)
}

/// The numbered lines that hold more than a comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text::lines(text).filter_map(|(number, line)| {
        let line = line.split('#').next()?.trim_matches(is_separator);
        (!line.is_empty()).then_some((number, line))
    })
}

/// Width, height and mines, from a line like `30x16x99` or `30x16/99`.
fn header(line: &str) -> Option<[usize; 3]> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let (width, rest) = line.split_once(TIMES)?;
    let (height, mines) = rest.split_once(TIMES).or_else(|| rest.split_once('/'))?;
    Some([
        whole_number(width)?,
        whole_number(height)?,
        whole_number(mines)?,
    ])
}

/// A title may come before the header, and a remark after the last row.
pub(super) fn read(text: &str) -> Result<Position, Fault> {
    let mut lines = lines(text).peekable();
    let first = lines.peek().map_or(1, |&(number, _)| number);
    let (number, [width, height, mines]) = lines
        .find_map(|(number, line)| Some((number, header(line)?)))
        .ok_or(Fault::Typo(first, Typo::NoHeader))?;
    let size = checked_size(width, height)?;
    if mines > size.area() {
        return Err(Fault::TooManyMines);
    }
    let tiles = grid::read_lines(size, number, &mut lines, "0-8 F H", tile)?;
    match lines.find(|(_, line)| !is_remark(line, width)) {
        Some((number, _)) => Err(Fault::Typo(number, Typo::ExtraRow { height })),
        None => Ok(Position::new(Board { size, mines }, |cell| tiles[cell])),
    }
}

/// Mostly letters that are no cells, so that even a mistyped row is not taken for one.
fn is_remark(line: &str, width: usize) -> bool {
    let prose = symbols(line).filter(|&symbol| symbol.is_alphabetic() && tile(symbol).is_none());
    let length = symbols(line).count();
    length != width && prose.count() * 2 > length
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '0'..='8' => Some(Tile::Open(symbol as u8 - b'0')),
        'F' | 'O' => Some(Tile::Flag),
        'H' | '.' | '?' | 'I' => Some(Tile::Covered),
        _ => None,
    }
}

pub fn write(position: &Position) -> String {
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
