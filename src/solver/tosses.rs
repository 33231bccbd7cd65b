//! Pairs of cells that no number can tell apart: the 50/50s that decide many games.

use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::{Odds, suppose};
use crate::game::Cell;

/// Two cells side by side. Only the `witnesses` touch just one of them, and may yet be mines.
struct Pair {
    cells: [Cell; 2],
    witnesses: Vec<Cell>,
}

fn pairs(known: &Knowledge, most_witnesses: usize) -> impl Iterator<Item = Pair> {
    let size = known.size();
    let beside = move |one: Cell| {
        let later = known
            .unknown_neighbours(one)
            .filter(move |&other| other == one + 1 || other == one + size.width());
        later.map(move |other| [one, other])
    };
    let frontier = known.unknown_cells().flat_map(beside);
    frontier.filter_map(move |cells @ [one, other]| {
        let only = |one, other| {
            known.neighbours(one).filter(move |&near| {
                known.fact(near) != Fact::Mine && size.distance_squared(near, other) > 2
            })
        };
        let witnesses = || only(one, other).chain(only(other, one));
        let is_open = |cell| known.fact(cell) != Fact::Unknown;
        let is_pair = known.touches_number(one)
            && witnesses().nth(most_witnesses).is_none()
            && !witnesses().any(is_open);
        is_pair.then(|| Pair {
            cells,
            witnesses: witnesses().collect(),
        })
    })
}

/// One of two cells with at most one mine that no number can ever tell apart.
/// The risk has to be taken some time, and taken now it yields a number.
pub(super) fn unavoidable(known: &Knowledge) -> Option<Cell> {
    let mut firsts = pairs(known, 0).map(|pair| pair.cells[0]);
    firsts.find(|&cell| {
        let mut clues = known.neighbours(cell).filter_map(|near| known.clue(near));
        clues.any(|clue| clue.need == 1)
    })
}

/// For each cell, the chance that it is part of a 50/50 to come, or one of the mines that make it.
/// Opening such a cell risks less than it seems, as half of those games are lost anyway.
pub(super) fn threats(
    known: &Knowledge,
    odds: &Odds,
    budget: &mut Budget,
) -> Result<Vec<f64>, SolveError> {
    let mut threats = vec![0.0; known.size().area()];
    for pair in pairs(known, super::tune(10) as usize) {
        let mut toss = known.clone();
        toss.mark(pair.cells[0], false);
        for &cell in pair.witnesses.iter().chain(&pair.cells[1..]) {
            toss.mark(cell, true);
        }
        if let Some(after) = suppose(&mut toss, budget)? {
            let chance = 2.0 * (after.ln_layouts - odds.ln_layouts).exp();
            for &cell in pair.witnesses.iter().chain(&pair.cells) {
                threats[cell] += chance;
            }
        }
    }
    Ok(threats)
}
