//! The solver as a player: which cell to open to win most often.

use super::budget::Budget;
use super::endgame;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::{Odds, solve, suppose};
use crate::game::Cell;

/// With fewer layouts than this, the whole game tree is searched.
const ENDGAME_LAYOUTS: f64 = 1000.5;
const MOST_CANDIDATES: usize = 30;
const MOST_INTERIOR_CANDIDATES: usize = 8;
/// Cells away from the numbers are considered from this share of the best safety.
const INTERIOR_SAFETY: f64 = 0.93;
/// What a guess gains by being certain to yield a safe cell.
const PROGRESS_BONUS: f64 = 0.052;
/// The weight of the second best next click, as a choice is worth having.
const SECOND_CHOICE: f64 = 0.2;
/// Shares of the layouts that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// A safe cell if there is one, or else the best guess. `None` once only mines are left.
pub(crate) fn choose(
    known: &mut Knowledge,
    budget: &mut Budget,
) -> Result<Option<Cell>, SolveError> {
    let odds = solve(known, budget)?;
    odds.teach(known);
    if let Some(cell) = known.deduce_safe()? {
        return Ok(Some(cell));
    }
    let is_endgame = odds.exact && odds.ln_layouts < ENDGAME_LAYOUTS.ln();
    if let Some(cell) =
        coin_toss(known).or_else(|| is_endgame.then(|| endgame::best_cell(known))?)
    {
        return Ok(Some(cell));
    }
    let candidates = candidates(known, &odds);
    let mut best = (0.0, candidates.first().map(|&(cell, _)| cell));
    for (cell, safety) in candidates {
        if !odds.exact || score(safety, safety) <= best.0 {
            break;
        }
        let score = look_ahead(known, &odds, (cell, safety), best.0, budget)?;
        if score > best.0 && budget.left() > 0 {
            best = (score, Some(cell));
        }
    }
    Ok(best.1)
}

/// One of two cells with at most one mine that no number can ever tell apart.
/// The risk has to be taken some time, and taken now it yields a number.
fn coin_toss(known: &Knowledge) -> Option<Cell> {
    let size = known.size();
    let has_witness = |one: Cell, other: Cell| {
        let mut around = known.neighbours(one);
        around.any(|near| known.fact(near) != Fact::Mine && size.distance_squared(near, other) > 2)
    };
    for clue in known.clues().filter(|clue| clue.need == 1) {
        for one in known.unknown_neighbours(clue.cell) {
            let others = known.unknown_neighbours(clue.cell);
            let mut beside =
                others.filter(|&other| other == one + 1 || other == one + size.width());
            if beside.any(|other| !has_witness(one, other) && !has_witness(other, one)) {
                return Some(one);
            }
        }
    }
    None
}

/// The cells worth a closer look, each with its chance of being safe, the safest first.
fn candidates(known: &Knowledge, odds: &Odds) -> Vec<(Cell, f64)> {
    let is_unknown = |&&(cell, _): &&(Cell, f64)| known.fact(cell) == Fact::Unknown;
    let frontier = odds.frontier.iter().filter(is_unknown);
    let mut cells: Vec<(Cell, f64)> = frontier.map(|&(cell, risk)| (cell, 1.0 - risk)).collect();
    let best = cells.iter().map(|&(_, safety)| safety).fold(0.0, f64::max);
    if 1.0 - odds.interior >= best * INTERIOR_SAFETY {
        let interior = promising_interior(known, odds);
        cells.extend(interior.map(|cell| (cell, 1.0 - odds.interior)));
    }
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    cells.truncate(MOST_CANDIDATES);
    cells
}

/// A cell away from the numbers tells most where few of its neighbours are as unexplored.
fn promising_interior(known: &Knowledge, odds: &Odds) -> impl Iterator<Item = Cell> {
    let mut doubt = vec![2; known.size().area()];
    odds.frontier.iter().for_each(|&(cell, _)| doubt[cell] = 1);
    let interior = known.unknown_cells().filter(|&cell| doubt[cell] == 2);
    let doubt_around = |cell| known.unknown_neighbours(cell).map(|near| doubt[near]).sum();
    let mut cells: Vec<(u8, Cell)> = interior.map(|cell| (doubt_around(cell), cell)).collect();
    cells.sort_unstable();
    cells
        .into_iter()
        .take(MOST_INTERIOR_CANDIDATES)
        .map(|(_, cell)| cell)
}

/// From the chances to survive this click and the next, and to find a safe cell.
fn score(survival: f64, progress: f64) -> f64 {
    survival * (1.0 + progress * PROGRESS_BONUS)
}

/// Scores a guess by solving the position for each number that it can show.
/// That is 0 for a cell that can show only one, or that cannot reach `to_beat`.
fn look_ahead(
    known: &Knowledge,
    odds: &Odds,
    (cell, safety): (Cell, f64),
    to_beat: f64,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let mines = known
        .neighbours(cell)
        .filter(|&near| known.fact(near) == Fact::Mine);
    let least = mines.count();
    let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
    for number in least..=least + known.unknown_neighbours(cell).count() {
        if budget.left() == 0 || score(survival + unseen, progress + unseen) <= to_beat {
            return Ok(0.0);
        }
        let mut next = known.clone();
        next.open(cell, number as u8);
        let Some(after) = suppose(&mut next, budget)? else {
            continue;
        };
        let share = (after.ln_layouts - odds.ln_layouts).exp();
        if share > safety - ROUNDING {
            return Ok(0.0);
        }
        let next_safety = next_safety(&mut next, &after);
        survival += share * next_safety;
        progress += if next_safety == 1.0 { share } else { 0.0 };
        unseen -= share;
        if unseen < ROUNDING {
            break;
        }
    }
    Ok(score(survival, progress))
}

/// How safe the next click is. It is 1 if a cell is proven safe, or if none is left to open.
fn next_safety(known: &mut Knowledge, odds: &Odds) -> f64 {
    let interior = (known.unknown_count() - odds.frontier.len()).min(2);
    let frontier = odds.frontier.iter().map(|&(_, risk)| risk);
    let (mut first, mut second) = (1.0, 1.0_f64);
    for risk in frontier.chain(std::iter::repeat_n(odds.interior, interior)) {
        second = second.min(risk.max(first));
        first = risk.min(first);
    }
    if known.next_safe().is_some() || first == 0.0 || first == 1.0 {
        return 1.0;
    }
    1.0 - first - (second - first) * SECOND_CHOICE
}
