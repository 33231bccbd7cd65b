//! Metasweeper's `.board`, which it also copies: the mines, what the player sees, or both.

use std::iter;

use super::content::Content;
use super::error::{Fault, Typo, checked_size};
use super::grid::{self, Grid, Sign, Signs, symbols};
use super::options::Options;
use super::text::{lines, whole_number};
use crate::game::Game;

const TITLE: &str = "# MINESWEEPER-BOARD";
const MINES: &str = "[real]";
const VIEW: &str = "[view]";

const MINE_SIGNS: Signs = Signs {
    usual: "* 0-8",
    table: &[("*💣", Sign::Mine), (".", Sign::Covered)],
};
const VIEW_SIGNS: Signs = Signs {
    usual: "0-8 U F ? X @ #",
    table: &[
        ("Uu.⬜", Sign::Covered),
        ("@*💣", Sign::Mine),
        ("Ff#🚩❌", Sign::Flag),
        ("?❓", Sign::Question),
        ("Xx💥", Sign::Exploded),
    ],
};

pub(super) fn recognise(text: &str) -> bool {
    text.trim_start().starts_with(TITLE) || lines(text).any(|(_, line)| heading(line).is_some())
}

fn heading(line: &str) -> Option<&'static str> {
    let line = line.trim_matches([' ', '\t', ',', ';', '|', '"']);
    [MINES, VIEW]
        .into_iter()
        .find(|heading| line.eq_ignore_ascii_case(heading))
}

pub(super) fn read(text: &str) -> Result<Content, Fault> {
    if !recognise(text) {
        return Err(Fault::Foreign);
    }
    let mut lines = lines(text).peekable();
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
    // A hash is a wrong flag too, so only its length tells such a row from a comment.
    let is_comment = |line: &str| {
        line.starts_with('#') && !(VIEW_SIGNS.is_row(line) && symbols(line).count() == size.width())
    };
    let (mut real, mut view) = (None, None);
    while let Some((number, line)) = lines.next() {
        let (name, grid, signs) = match heading(line) {
            Some(MINES) => (MINES, &mut real, &MINE_SIGNS),
            _ => (VIEW, &mut view, &VIEW_SIGNS),
        };
        if grid.is_some() {
            return Err(Fault::Typo(number, Typo::Repeated(name)));
        }
        let rows = iter::from_fn(|| lines.next_if(|(_, line)| heading(line).is_none()));
        let rows = rows.filter(|(_, line)| !is_comment(line));
        *grid = Some(Grid::read(Some(size), number, rows, signs)?);
    }
    let mines = options.required_number("mines")?;
    let layout = real.map(|real| grid::with_mine_count(real.layout(Sign::is_mine), mines));
    match (layout.transpose()?, view) {
        (Some(layout), Some(view)) => view.game(layout).map(Content::from),
        (Some(layout), None) => Ok(Game::new(layout).into()),
        (None, Some(view)) => view.position(mines).map(Content::Position),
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
