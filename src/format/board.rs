//! Metasweeper's `.board`, which it also copies: the mines, what the player sees, or both.

use std::iter;

use super::content::Content;
use super::error::{Fault, Typo, checked_size};
use super::grid::{self, is_separator, symbols};
use super::options::Options;
use super::text::{lines, whole_number};
use crate::game::{Board, Game, Layout, Position, Record, Size, Tile};

const TITLE: &str = "# MINESWEEPER-BOARD";
const MINES: &str = "[real]";
const VIEW: &str = "[view]";

pub(super) fn recognise(text: &str) -> bool {
    text.trim_start().starts_with(TITLE) || lines(text).any(|(_, line)| heading(line).is_some())
}

fn heading(line: &str) -> Option<&'static str> {
    let line = line.trim_matches(is_separator);
    [MINES, VIEW]
        .into_iter()
        .find(|heading| line.eq_ignore_ascii_case(heading))
}

pub(super) fn read(text: &str) -> Result<Content, Fault> {
    if !recognise(text) {
        return Err(Fault::Foreign);
    }
    // In the emoji form, these two make a keycap of a digit.
    let text = text.replace(['\u{FE0F}', '\u{20E3}'], "");
    let mut lines = lines(&text).peekable();
    let mut options = Options::default();
    while let Some((number, line)) = lines.next_if(|(_, line)| heading(line).is_none()) {
        check_version(line)?;
        if !line.starts_with('#') {
            options.add(number, line)?;
        }
    }
    let size = checked_size(
        options.required_number("columns")?,
        options.required_number("rows")?,
    )?;
    let (mut mined, mut tiles) = (None, None);
    while let Some((number, line)) = lines.next() {
        let rows = iter::from_fn(|| lines.next_if(|(_, line)| heading(line).is_none()));
        match heading(line) {
            Some(MINES) if mined.is_none() => {
                mined = Some(grid::read_lines(size, number, rows, "* 0-8", is_mine)?);
            }
            Some(VIEW) if tiles.is_none() => {
                tiles = Some(grid::read_lines(
                    size,
                    number,
                    rows,
                    "0-8 U F ? X @ #",
                    tile,
                )?);
            }
            Some(name) => return Err(Fault::Typo(number, Typo::Repeated(name))),
            None if is_row(line, size) => {
                let height = size.height();
                return Err(Fault::Typo(number, Typo::ExtraRow { height }));
            }
            None => {}
        }
    }
    let mines = options.required_number("mines")?;
    match (mined, tiles) {
        (Some(mined), tiles) => {
            let layout = grid::with_mine_count(Layout::new(size, |cell| mined[cell]), mines)?;
            let game = match tiles {
                Some(tiles) => grid::game(layout, &tiles)?,
                None => Game::new(layout),
            };
            Ok(Content::Game(Record::new(game)))
        }
        (None, Some(_)) if mines > size.area() => Err(Fault::TooManyMines),
        (None, Some(tiles)) => {
            let before_loss = |cell: usize| match tiles[cell] {
                Tile::Exploded => Tile::Covered,
                tile => tile,
            };
            let position = Position::new(Board { size, mines }, before_loss);
            Ok(Content::Position(position))
        }
        (None, None) => Err(Fault::Missing(VIEW)),
    }
}

/// Every version below 1 keeps the meaning of those before it.
fn check_version(line: &str) -> Result<(), Fault> {
    let version = line
        .strip_prefix(TITLE)
        .and_then(|rest| whole_number(rest.trim().strip_prefix('v')?.split('.').next()?));
    match version {
        Some(version @ 1..) => Err(Fault::Newer {
            version: version as u64,
        }),
        _ => Ok(()),
    }
}

/// A hash is a wrong flag too, so only its length tells such a row from a ruled line.
fn is_row(line: &str, size: Size) -> bool {
    let is_cell = |symbol| is_mine(symbol).is_some() || tile(symbol).is_some();
    let length = symbols(line).count();
    let fits = length == size.width() || length > 0 && !line.starts_with('#');
    fits && symbols(line).all(is_cell)
}

fn is_mine(symbol: char) -> Option<bool> {
    match symbol {
        '*' | '💣' => Some(true),
        '0'..='8' | '.' => Some(false),
        _ => None,
    }
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '0'..='8' => Some(Tile::Open(symbol as u8 - b'0')),
        'U' | '.' | '⬜' | '@' | '💣' => Some(Tile::Covered),
        'F' | '🚩' | '#' | '❌' => Some(Tile::Flag),
        '?' | '❓' => Some(Tile::Question),
        'X' | '💥' => Some(Tile::Exploded),
        _ => None,
    }
}
