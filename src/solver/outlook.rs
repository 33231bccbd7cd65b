//! Scores a guess by solving the position for each number that it can show.

use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::{Odds, ROUNDING, suppose};
use crate::game::Cell;

/// A next guess's risk is the mean of this many, as a choice is worth having.
const CHOICES: usize = 3;
const MOST_SAFE_CELLS: usize = 8;
/// The risk of a next guess where no cell would tell anything.
const BLIND_RISK: f64 = 0.5;

/// What a guess gains and loses, in chances of winning. They are least-squares fits to positions in
/// which rival guesses were each played out, one fit for each level.
pub(super) struct Weights {
    /// What a position without a safe cell loses for each unit of its next guess's risk.
    guess: f64,
    /// The same with a single safe cell, which often only puts that guess off.
    later_guess: f64,
    /// What a position loses if none of its safe cells frees all of its neighbours.
    stall: f64,
    /// What a position gains by having [`CHOICES`] safe cells or more.
    plenty: f64,
    /// What a guess loses by starting a new front, away from the numbers.
    pub(super) interior: f64,
}

impl Weights {
    /// Those of the level that is nearest in density.
    pub(super) fn of(known: &Knowledge) -> Self {
        let found = known
            .size()
            .cells()
            .filter(|&cell| known.fact(cell) == Fact::Mine);
        let mines = found.count() as f64 + known.mines_unfound() as f64;
        let density = mines / known.size().area() as f64;
        let [guess, later_guess, stall, plenty, interior] = match density {
            ..0.14 => [1.0, 0.1, 0.014, 0.003, 0.001],
            0.14..0.18 => [1.13, 0.18, 0.029, 0.007, 0.0],
            _ => [1.2, 0.26, 0.048, 0.008, 0.02],
        };
        Self {
            guess,
            later_guess,
            stall,
            plenty,
            interior,
        }
    }

    fn most_worth(&self) -> f64 {
        1.0 + self.plenty
    }
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    pub(super) safety: f64,
    /// What it gains or loses whatever number it shows.
    pub(super) bonus: f64,
}

/// The candidate with the best score. Ties, and a lack of budget, favour the earlier ones.
pub(super) fn best(
    known: &Knowledge,
    ln_layouts: f64,
    weights: &Weights,
    candidates: &[Candidate],
    budget: &mut Budget,
) -> Result<Option<Cell>, SolveError> {
    let mut best = (0.0, candidates.first());
    for candidate in candidates {
        let to_beat = best.0 + ROUNDING;
        let score = score(known, ln_layouts, weights, candidate, to_beat, budget)?;
        if score > to_beat && budget.left() > 0 {
            best = (score, Some(candidate));
        }
    }
    Ok(best.1.map(|candidate| candidate.cell))
}

/// It is 0 for a cell that cannot reach `to_beat`.
fn score(
    known: &Knowledge,
    ln_layouts: f64,
    weights: &Weights,
    candidate: &Candidate,
    to_beat: f64,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let around = known.neighbours(candidate.cell);
    let least = around
        .filter(|&near| known.fact(near) == Fact::Mine)
        .count();
    let (mut score, mut unseen) = (candidate.bonus, candidate.safety);
    for number in least..=least + known.unknown_neighbours(candidate.cell).count() {
        if budget.left() == 0 || score + unseen * weights.most_worth() <= to_beat {
            return Ok(0.0);
        }
        let mut next = known.clone();
        next.open(candidate.cell, number as u8);
        let Some(after) = suppose(&mut next, budget)? else {
            continue;
        };
        let share = (after.ln_layouts - ln_layouts).exp();
        after.teach(&mut next);
        score += share * worth(&next, &after, weights);
        unseen -= share;
        if unseen < ROUNDING {
            break;
        }
    }
    Ok(score)
}

/// About the chance to survive until the position opens up.
fn worth(known: &Knowledge, odds: &Odds, weights: &Weights) -> f64 {
    if known.unknown_count() == 0 {
        return weights.most_worth();
    }
    let risk = |cell| {
        let listed = odds.frontier.iter().find(|&&(other, _)| other == cell);
        listed.map_or(odds.interior, |&(_, risk)| risk)
    };
    let (mut telling, mut stall) = (0, weights.stall);
    let safe = known.safe_cells().filter(|&cell| !looks_mute(known, cell));
    for cell in safe.take(MOST_SAFE_CELLS) {
        let around = known.unknown_neighbours(cell);
        stall *= 1.0 - around.map(|near| 1.0 - risk(near)).product::<f64>();
        telling += 1;
    }
    match telling {
        0 => 1.0 - weights.guess * next_risk(known, odds),
        1 => 1.0 - stall - weights.later_guess * next_risk(known, odds),
        2..CHOICES => 1.0 - stall,
        _ => weights.most_worth() - stall,
    }
}

/// The mean risk of the safest few guesses that may tell something.
fn next_risk(known: &Knowledge, odds: &Odds) -> f64 {
    let frontier = odds.frontier.iter();
    let frontier = frontier.filter(|&&(cell, _)| known.fact(cell) == Fact::Unknown);
    let mut least = [BLIND_RISK; CHOICES];
    let interior = known.unknown_count() - frontier.clone().count();
    least[..interior.min(CHOICES)].fill(odds.interior.min(BLIND_RISK));
    for &(cell, risk) in frontier {
        if risk < least[CHOICES - 1] && !looks_mute(known, cell) {
            least[CHOICES - 1] = risk;
            least.sort_unstable_by(f64::total_cmp);
        }
    }
    least.iter().sum::<f64>() / CHOICES as f64
}

/// Whether a cell's unknown neighbours are none, or just those that a number counts already.
/// That finds most cells that can show only one number, without solving anything.
fn looks_mute(known: &Knowledge, cell: Cell) -> bool {
    let Some(first) = known.unknown_neighbours(cell).next() else {
        return true;
    };
    let mut clues = known.neighbours(first).filter_map(|near| known.clue(near));
    clues.any(|clue| {
        let counted = known.unknown_neighbours(clue.cell);
        (counted.filter(|&near| near != cell)).eq(known.unknown_neighbours(cell))
    })
}
