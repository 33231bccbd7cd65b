//! The cheapest proof of a cell, or just its pattern.

use std::sync::atomic::AtomicBool;

use super::pattern::Pattern;
use super::proof::Proof;
use super::{narration, search};
use crate::game::{Cell, Position};
use crate::solver::{self, Analysis, SolveError};

/// The cheapest proof of any one of `cells`, none of which is taken as given. Among equals, the nearest.
pub fn proof_of(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    near: Option<Cell>,
    cancel: &AtomicBool,
) -> Result<Option<Proof>, SolveError> {
    Ok(search::route(position, analysis, cells, near, cancel)?.map(narration::tell))
}

/// The pattern of [`proof_of`]. `None` also if cancelled.
pub fn cheapest_pattern(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    cancel: &AtomicBool,
) -> Option<Pattern> {
    let route = search::route(position, analysis, cells, None, cancel);
    route.ok()??.pattern()
}

/// Like [`cheapest_pattern`], but it solves the position only if one number is not enough.
/// Some layout must fit the position.
pub fn pattern_of(position: &Position, cell: Cell, cancel: &AtomicBool) -> Option<Pattern> {
    let size = position.size();
    let covered =
        |number| (size.neighbours(number)).filter(|&near| position.tile(near).number().is_none());
    let reads = |number, count: usize| position.tile(number).number() == Some(count as u8);
    let is_full =
        |number| position.tile(number).number().is_some() && reads(number, covered(number).count());
    let is_plain_mine = |mine: &Cell| size.neighbours(*mine).any(is_full);
    let is_met = |number| {
        position.tile(number).number().is_some()
            && reads(number, covered(number).filter(is_plain_mine).count())
    };
    if !position.tile(cell).is_closed() {
        None
    } else if is_plain_mine(&cell) {
        Some(Pattern::AllMines)
    } else if size.neighbours(cell).any(is_met) {
        Some(Pattern::AllSafe)
    } else {
        let analysis = solver::analyze(position, cancel).ok()?;
        cheapest_pattern(position, &analysis, &[cell], cancel)
    }
}
