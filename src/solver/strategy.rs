//! The solver as a player: which cell to open to win most often.

use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::{Odds, solve, suppose};
use super::tune;
use super::{endgame, tosses};
use crate::game::Cell;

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
    if odds.exact {
        let in_endgame = || (odds.ln_layouts < tune(0).ln()).then(|| endgame::best_cell(known))?;
        if let Some(cell) = tosses::unavoidable(known).or_else(in_endgame) {
            return Ok(Some(cell));
        }
    }
    let candidates = candidates(known, &odds);
    let mut best = (0.0, candidates.first().map(|&(cell, _)| cell));
    let threats = tosses::threats(known, &odds, budget)?;
    for (cell, safety) in candidates {
        if !odds.exact || budget.left() == 0 {
            break;
        }
        let bonus = 1.0 + threats[cell] * tune(9);
        let score = bonus * look_ahead(known, &odds, (cell, safety), best.0 / bonus, budget)?;
        if score > best.0 {
            best = (score, Some(cell));
        }
    }
    Ok(best.1)
}

/// The cells worth a closer look, each with its chance of being safe, the safest first.
fn candidates(known: &Knowledge, odds: &Odds) -> Vec<(Cell, f64)> {
    let is_unknown = |&&(cell, _): &&(Cell, f64)| known.fact(cell) == Fact::Unknown;
    let frontier = odds.frontier.iter().filter(is_unknown);
    let mut cells: Vec<(Cell, f64)> = frontier.map(|&(cell, risk)| (cell, 1.0 - risk)).collect();
    let best = cells.iter().map(|&(_, safety)| safety).fold(0.0, f64::max);
    if 1.0 - odds.interior >= best * tune(2) {
        let interior = promising_interior(known, odds);
        cells.extend(interior.map(|cell| (cell, 1.0 - odds.interior)));
    }
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    cells.truncate(tune(6) as usize);
    cells
}

/// A cell away from the numbers tells most where few of its neighbours are as unexplored.
fn promising_interior(known: &Knowledge, odds: &Odds) -> impl Iterator<Item = Cell> {
    let mut is_frontier = vec![false; known.size().area()];
    odds.frontier
        .iter()
        .for_each(|&(cell, _)| is_frontier[cell] = true);
    let interior = known.unknown_cells().filter(|&cell| !is_frontier[cell]);
    let mut cells: Vec<(usize, Cell)> = interior
        .map(|cell| {
            let cost = |near: Cell| {
                if is_frontier[near] {
                    tune(7) as usize
                } else {
                    4
                }
            };
            (known.unknown_neighbours(cell).map(cost).sum(), cell)
        })
        .collect();
    cells.sort_unstable();
    cells
        .into_iter()
        .take(tune(3) as usize)
        .map(|(_, cell)| cell)
}

/// The chance to survive this click and the next, with a bonus for yielding a safe cell.
/// It is 0 for a cell that can show only one number, or that cannot reach `to_beat`.
fn look_ahead(
    known: &Knowledge,
    odds: &Odds,
    (cell, safety): (Cell, f64),
    to_beat: f64,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let score = |survival: f64, progress: f64| survival * (1.0 + progress * tune(1));
    let mines = known
        .neighbours(cell)
        .filter(|&near| known.fact(near) == Fact::Mine);
    let least = mines.count();
    let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
    for number in least..=least + known.unknown_neighbours(cell).count() {
        if score(survival + unseen, progress + unseen) <= to_beat {
            return Ok(0.0);
        }
        let mut next = known.clone();
        next.open(cell, number as u8);
        let Some(after) = suppose(&mut next, budget)? else {
            continue;
        };
        let share = (after.ln_layouts - odds.ln_layouts).exp();
        if share > safety * (1.0 - 1e-9) {
            return Ok(0.0);
        }
        let next_safety = next_safety(&mut next, &after);
        survival += share * next_safety;
        progress += if next_safety == 1.0 { share } else { 0.0 };
        unseen -= share;
        if unseen < tune(8) {
            break;
        }
    }
    Ok(score(survival + unseen, progress + unseen))
}

/// The safety of the best next click, blended with the second best, as a choice is worth having.
fn next_safety(known: &mut Knowledge, odds: &Odds) -> f64 {
    let interior = (known.unknown_count() - odds.frontier.len()).min(2);
    let frontier = odds
        .frontier
        .iter()
        .filter(|&&(cell, risk)| {
            tune(11) == 0.0 || risk == 0.0 || known.unknown_neighbours(cell).next().is_some()
        })
        .map(|&(_, risk)| risk);
    let (mut first, mut second) = (1.0, 1.0_f64);
    for risk in frontier.chain(std::iter::repeat_n(odds.interior, interior)) {
        second = second.min(risk.max(first));
        first = risk.min(first);
    }
    if tune(12) > 0.0 && first > 0.0 && first < 1.0 {
        let fs: Vec<Cell> = known
            .size()
            .cells()
            .filter(|&c| known.fact(c) == Fact::Safe)
            .collect();
        if !fs.is_empty()
            && fs
                .iter()
                .all(|&c| known.unknown_neighbours(c).next().is_none())
        {
            return 1.0 - first;
        }
    }
    if known.next_safe().is_some() || first == 0.0 || first == 1.0 {
        return 1.0;
    }
    1.0 - first - (second - first) * tune(4)
}
