//! `.mine`: a size and a total of mines, and then what the player sees. JSMinesweeper writes a
//! position. David Hill's desktop programs can mark every mine too, which makes it a game.

use super::content::Content;
use super::error::{Fault, Typo, checked_size};
use super::grid::{Grid, Sign, Signs, is_separator, symbols};
use super::text::{self, whole_number};
use crate::game::{Board, Position, Tile};

const SIGNS: Signs = Signs {
    usual: "0-8 F H",
    table: &[
        ("Hh.?#Ii⬜⬛🟦❓", Sign::Covered),
        ("FfOo🚩", Sign::Flag),
        ("M", Sign::FlaggedMine),
        ("m*💣", Sign::Mine),
        ("Xx💥", Sign::Exploded),
    ],
};

pub(super) fn recognise(text: &str) -> bool {
    lines(text, 0).any(|(_, line)| header(line).is_some())
}

/// The numbered lines that hold more than a comment. In a row of `width` cells, `#` is one of them.
fn lines(text: &str, width: usize) -> impl Iterator<Item = (usize, &str)> {
    text::lines(text).filter_map(move |(number, line)| {
        let is_row = || {
            symbols(line).all(|sign| "012345678Ff#".contains(sign))
                && symbols(line).count() == width
        };
        let line = match line.split_once('#') {
            Some((before, _)) if !is_row() => before.trim_end(),
            _ => line,
        };
        (!line.is_empty()).then_some((number, line))
    })
}

/// Width, height and mines, from a line like `30x16x99` or `30x16/99`.
fn header(line: &str) -> Option<[usize; 3]> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let (width, rest) = line.trim_matches(is_separator).split_once(TIMES)?;
    let (height, mines) = rest.split_once(TIMES).or_else(|| rest.split_once('/'))?;
    Some([
        whole_number(width)?,
        whole_number(height)?,
        whole_number(mines)?,
    ])
}

pub(super) fn read(text: &str) -> Result<Content, Fault> {
    let first = lines(text, 0).next().map_or(1, |(number, _)| number);
    let (number, stated @ [width, height, mines]) = lines(text, 0)
        .find_map(|(number, line)| Some((number, header(line)?)))
        .ok_or(Fault::Typo(first, Typo::NoHeader))?;
    let rows =
        lines(text, width).skip_while(|&(at, line)| at <= number || header(line) == Some(stated));
    let grid = Grid::read(Some(checked_size(width, height)?), number, rows, &SIGNS)?;

    let (marked, flags) = (grid.count(Sign::is_mine), grid.count(|s| s == Sign::Flag));
    let shown = grid.count(|sign| matches!(sign, Sign::Mine | Sign::Exploded));
    let position = || grid.position(mines).map(Content::Position);
    if shown == 0 {
        // A position editor writes `M` for any flag, right or wrong.
        let game = (marked == mines && mines > 0).then(|| grid.game(grid.layout(Sign::is_mine)));
        return game
            .and_then(Result::ok)
            .map_or_else(position, |game| Ok(game.into()));
    }
    let layout = match mines.checked_sub(marked) {
        Some(0) => grid.layout(Sign::is_mine),
        Some(rest) if rest == flags => grid.layout(|sign| sign.is_mine() || sign == Sign::Flag),
        Some(_) => return position(),
        None => {
            return Err(Fault::MineCount {
                stated: mines,
                found: marked,
            });
        }
    };
    grid.game(layout).map(Content::from)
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
