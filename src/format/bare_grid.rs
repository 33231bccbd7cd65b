//! Rows with no header, as forums and chat bots post them. With no total of mines to go by, they
//! make a board only if they show every mine.

use super::error::{Fault, Typo};
use super::grid::{Grid, Sign, Signs, symbols};
use super::text::lines;
use crate::game::{Game, Size};

const SIGNS: Signs = Signs {
    usual: "0-8 * .",
    table: &[
        (".⬜⬛🟦", Sign::Blank),
        ("HhUu?#❓", Sign::Covered),
        ("Ff🚩", Sign::Flag),
        ("*XxMmBb9@💣💥", Sign::Mine),
    ],
};

/// Several lines that are mostly cells, and not numbers alone.
pub(super) fn recognise(text: &str) -> bool {
    // No spelling of a cell takes 100 bytes.
    let could_be_row = |line: &&str| line.len() < 100 * Size::MAX_SIDE;
    let lines = lines(text).take(2 * Size::MAX_SIDE).map(|(_, line)| line);
    let lines = lines.take_while(could_be_row);
    let rows = Vec::from_iter(lines.filter(|line| !SIGNS.is_remark(line)));
    let all = || rows.iter().flat_map(|row| symbols(row));
    let signs = || all().filter_map(|symbol| SIGNS.get(symbol));
    rows.len() > 1
        && 2 * signs().count() > all().count()
        && signs().any(|sign| sign.number().is_none())
}

pub(super) fn read(text: &str) -> Result<Game, Fault> {
    let mut grid = Grid::read(None, 0, lines(text), &SIGNS)?;
    let has = |wanted: Sign| grid.signs.contains(&wanted);
    let layout = grid.layout(|sign| matches!(sign, Sign::Mine | Sign::Flag));
    let first_line = lines(text).next().map_or(1, |(number, _)| number);
    let no_total = Fault::Typo(first_line, Typo::NoHeader);

    let is_chat = grid.count(|sign| matches!(sign, Sign::Hidden(_))) > 0;
    let has_numbers = grid.count(|sign| sign.number() > Some(0)) > 0;
    if !is_chat && !has_numbers && has(Sign::Mine) && !has(Sign::Flag) {
        // Any sign but a mine's, 0 too, only says that the cell is safe.
        return Ok(Game::new(layout));
    }
    let has_blanks = !is_chat && has(Sign::Blank);
    let blanks_may_be_zeros = has(Sign::Mine) && !has(Sign::Open(0)) && !has(Sign::Flag);
    if has(Sign::Covered) || has_blanks && !blanks_may_be_zeros {
        return Err(no_total);
    }
    for sign in grid.signs.iter_mut().filter(|sign| **sign == Sign::Blank) {
        *sign = Sign::Open(0);
    }
    match grid.game(layout.clone()) {
        Ok(game) if is_chat => Ok(game),
        Ok(_) => Ok(Game::new(layout)),
        // The blanks were covered cells after all.
        Err(_) if has_blanks => Err(no_total),
        Err(fault) => Err(fault),
    }
}
