//! The solver as a player: which cell to open to win most often.

use super::budget::Budget;
use super::dilemma::Dilemma;
use super::endgame;
use super::error::SolveError;
use super::knowledge::Knowledge;
use super::odds::solve;
use super::outlook::{self, Candidate, Weights};
use super::toss::tosses;
use crate::game::Cell;

/// With fewer layouts than this, the whole game tree is searched. Searching more gains little.
const ENDGAME_LAYOUTS: f64 = 1000.5;
const MOST_CANDIDATES: usize = 30;
const MOST_INTERIOR_CANDIDATES: usize = 4;
/// How much of the credit for tosses counts. Like the weights in `outlook`, it is fitted.
const TOSS_CREDIT: f64 = 0.75;
/// For counting tosses, and again for looking ahead. It is fixed, so that every caller gets the
/// same guess.
const STEPS: u64 = 3 * Budget::QUICK;

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It is a mine only in a coin toss, so waiting cannot lower its risk.
    Unavoidable,
    /// A search of the whole game tree found none that wins more often.
    WinsMost,
    /// It has the best score a click ahead.
    Promising,
}

/// A safe cell if there is one, or else the best guess. `None` once only mines are left.
pub fn choose(known: &mut Knowledge, budget: &mut Budget) -> Result<Option<Cell>, SolveError> {
    let odds = solve(known, budget)?;
    odds.teach(known);
    if let Some(cell) = known.deduce_safe()? {
        return Ok(Some(cell));
    }
    let chances = odds.by_cell(known).into_iter();
    let dilemma = Dilemma {
        known,
        risks: chances.map(Option::unwrap_or_default).collect(),
        ln_layouts: odds.exact.then_some(odds.ln_layouts),
        is_flagged: &|_| false,
    };
    Ok(dilemma.best_guess(budget)?.map(|(cell, _)| cell))
}

impl Dilemma<'_> {
    /// `budget` serves only to cancel.
    pub(super) fn best_guess(&self, budget: &Budget) -> Result<Option<(Cell, Merit)>, SolveError> {
        let Some(ln_layouts) = self.ln_layouts else {
            return Ok((self.safest(self.known.unknown_cells())).map(|it| (it, Merit::Promising)));
        };
        if ln_layouts < ENDGAME_LAYOUTS.ln()
            && let Some(cell) = endgame::best_cell(self)
        {
            return Ok(Some((cell, Merit::WinsMost)));
        }
        let tosses = tosses(self, ln_layouts, &mut budget.beside(STEPS))?;
        if let Some(cell) = self.safest(tosses.free) {
            return Ok(Some((cell, Merit::Unavoidable)));
        }
        let weights = &Weights::of(self.known);
        let candidates = self.candidates(&tosses.credit, weights);
        let budget = &mut budget.beside(STEPS);
        let best = outlook::best(self.known, ln_layouts, weights, &candidates, budget)?;
        Ok(best.map(|cell| (cell, Merit::Promising)))
    }

    /// The cells worth a closer look, the likeliest first.
    fn candidates(&self, credit: &[f64], weights: &Weights) -> Vec<Candidate> {
        let known = self.known;
        let mut is_interior = vec![true; self.risks.len()];
        for clue in known.clues() {
            (known.unknown_neighbours(clue.cell)).for_each(|cell| is_interior[cell] = false);
        }
        let ranked = |cell: Cell| {
            let safety = 1.0 - self.risks[cell];
            let cost = weights.interior * safety * f64::from(is_interior[cell]);
            let bonus = TOSS_CREDIT * credit[cell] - cost;
            // A cell tells most where few of its neighbours are unexplored.
            let around = known.unknown_neighbours(cell);
            let doubt: u8 = around.map(|near| 1 + u8::from(is_interior[near])).sum();
            let candidate = Candidate {
                cell,
                safety,
                bonus,
            };
            (self.rank(cell, self.risks[cell] - bonus), doubt, candidate)
        };
        let mut cells = Vec::from_iter(known.unknown_cells().map(ranked));
        cells.sort_unstable_by_key(|(rank, doubt, candidate)| (*rank, *doubt, candidate.cell));
        let of_equal_rank = cells.chunk_by(|a, b| a.0 == b.0);
        let few = of_equal_rank.flat_map(|alike| match is_interior[alike[0].2.cell] {
            true => &alike[..alike.len().min(MOST_INTERIOR_CANDIDATES)],
            false => alike,
        });
        few.take(MOST_CANDIDATES).map(|ranked| ranked.2).collect()
    }
}
