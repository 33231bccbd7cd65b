//! Links that carry a board (`?b=3&m=…`, of the ZiNi calculators) or a position
//! (`?analysis=…`, of JSMinesweeper).

use std::iter;

use super::content::Content;
use super::error::{Fault, checked_size};
use super::text::whole_number;
use crate::game::{Board, Cell, Game, Layout, Position, Size, Tile};

const BASE_62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The signs of a position, and how many of the 62 digits each takes, in order.
const DIGIT_GROUPS: [(Sign, usize); 13] = [
    (Sign::Plain(Tile::Open(0)), 10),
    (Sign::Plain(Tile::Open(1)), 7),
    (Sign::Plain(Tile::Open(2)), 5),
    (Sign::Plain(Tile::Open(3)), 5),
    (Sign::Plain(Tile::Open(4)), 4),
    (Sign::Plain(Tile::Open(5)), 3),
    (Sign::Plain(Tile::Open(6)), 3),
    (Sign::Plain(Tile::Open(7)), 1),
    (Sign::Plain(Tile::Open(8)), 1),
    (Sign::Subtracted(Tile::Covered), 4),
    (Sign::Plain(Tile::Covered), 10),
    (Sign::Subtracted(Tile::Flag), 8),
    (Sign::Plain(Tile::Flag), 1),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Plain(Tile),
    /// A cell that was taken off the numbers round it, which makes for longer runs of zeros.
    Subtracted(Tile),
}

/// `None` if the text is no such link.
pub(super) fn read(text: &str) -> Option<Result<Content, Fault>> {
    let parameter = |name| {
        let mut parts = text.split(['?', '&', '#']);
        let value = parts.find_map(|part| part.trim_start_matches("amp;").strip_prefix(name))?;
        // What closes a link in a sentence or in markup.
        Some(value.trim_end_matches(['.', ',', ';', '!', ')', ']', '>', '"', '\'', '”', '`']))
    };
    if let Some(digits) = parameter("analysis=") {
        return Some(read_position(digits).map(Content::Position));
    }
    let (board, mines) = (parameter("b=")?, parameter("m=")?);
    let layout = read_size(board).and_then(|size| read_mines(mines, size));
    Some(layout.map(|layout| Game::new(layout).into()))
}

/// Of an odd count of digits, the width has the fewer.
fn read_size(board: &str) -> Result<Size, Fault> {
    let sides = match board {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        _ => board
            .split_at_checked(board.len() / 2)
            .and_then(|(width, height)| whole_number(width).zip(whole_number(height))),
    };
    let (width, height) = sides.ok_or(Fault::Value("b"))?;
    checked_size(width, height)
}

/// Five cells to a base-32 digit.
fn read_mines(digits: &str, size: Size) -> Result<Layout, Fault> {
    let values = digits.chars().map(|digit| digit.to_digit(32));
    let values: Vec<u32> = values.collect::<Option<_>>().ok_or(Fault::Digit)?;
    let surplus = values.get(size.area().div_ceil(5)..);
    if surplus
        .ok_or(Fault::Truncated)?
        .iter()
        .any(|&bits| bits > 0)
    {
        return Err(Fault::Surplus);
    }
    Ok(Layout::new(size, |cell| {
        values[cell / 5] & (16 >> (cell % 5)) != 0
    }))
}

/// The width, the height and the mines, and then runs of equal cells.
fn read_position(digits: &str) -> Result<Position, Fault> {
    let values = digits.chars().map(|digit| BASE_62.find(digit));
    let values: Vec<usize> = values.collect::<Option<_>>().ok_or(Fault::Digit)?;
    let (header, runs) = values.split_at_checked(8).ok_or(Fault::Truncated)?;
    let [width, height, mines] = [0..2, 2..4, 4..8].map(|part| number(&header[part], 0, 62));
    let size = checked_size(width, height)?;
    if mines > size.area() {
        return Err(Fault::TooManyMines);
    }
    let mut signs = Vec::new();
    for run in runs.chunk_by(|&one, &next| group(one) == group(next)) {
        let (sign, zero, base) = group(run[0]).ok_or(Fault::Digit)?;
        let length = match base {
            1 => run.len(),
            _ => number(run, zero, base),
        };
        if length > size.area() - signs.len() {
            return Err(Fault::Surplus);
        }
        signs.extend(iter::repeat_n(sign, length));
    }
    Fault::check_length(signs.len(), size.area())?;
    let tiles = size.cells().map(|cell| tile(&signs, size, cell));
    let tiles: Vec<Tile> = tiles.collect::<Option<_>>().ok_or(Fault::Digit)?;
    Ok(Position::new(Board { size, mines }, |cell| tiles[cell]))
}

/// `None` for a number that comes to more than 8.
fn tile(signs: &[Sign], size: Size, cell: Cell) -> Option<Tile> {
    let is_subtracted = |&cell: &Cell| matches!(signs[cell], Sign::Subtracted(_));
    match signs[cell] {
        Sign::Plain(Tile::Open(rest)) => {
            let number = rest + size.neighbours(cell).filter(is_subtracted).count() as u8;
            (number <= 8).then_some(Tile::Open(number))
        }
        Sign::Plain(tile) | Sign::Subtracted(tile) => Some(tile),
    }
}

/// A digit's sign, and the first digit and the size of its group.
fn group(digit: usize) -> Option<(Sign, usize, usize)> {
    let mut end = 0;
    DIGIT_GROUPS.into_iter().find_map(|(sign, base)| {
        end += base;
        (digit < end).then_some((sign, end - base, base))
    })
}

fn number(digits: &[usize], zero: usize, base: usize) -> usize {
    digits.iter().fold(0, |number: usize, digit| {
        number.saturating_mul(base).saturating_add(digit - zero)
    })
}
