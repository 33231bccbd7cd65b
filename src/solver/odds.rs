//! Joins the components and the cells beyond them under the total of mines.

use super::budget::Budget;
use super::clue::Clue;
use super::counts::Counts;
use super::error::SolveError;
use super::estimate::{estimate, prove_in_windows};
use super::frontier::{Component, components, indices};
use super::knowledge::Knowledge;
use super::sweep::{Sweep, forced_by};
use super::weights::{Tally, add_scaled, chance, dot, ln_choose, normalize};
use crate::game::Cell;

const TILT_LIMITS: (f64, f64) = (1e-3, 1e3);
const MOST_TILTS: usize = 12;
/// Shares of the layouts that differ by less than this differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-9;

/// The chances of the cells that were unknown.
#[derive(Clone, Debug)]
pub struct Odds {
    pub exact: bool,
    /// The cells beside a number.
    pub(super) frontier: Vec<(Cell, f64)>,
    /// The chance of every other unknown cell.
    pub(super) interior: f64,
    /// The logarithm of the number of layouts, if `exact`.
    pub(super) ln_layouts: f64,
    /// The cells that the numbers settle without the total, each with whether it is a mine.
    pub(super) forced: Vec<(Cell, bool)>,
}

impl Odds {
    /// Every cell's chance of a mine, and `None` for the open ones.
    pub fn by_cell(&self, known: &Knowledge) -> Vec<Option<f64>> {
        // In the order of `Fact`. A table is much quicker than a match on facts this mixed.
        let by_fact = [Some(self.interior), Some(0.0), Some(1.0), None];
        let chance = |cell| by_fact[known.fact(cell) as usize];
        let mut chances: Vec<_> = known.size().cells().map(chance).collect();
        for &(cell, chance) in &self.frontier {
            chances[cell] = Some(chance);
        }
        chances
    }

    /// Adds the certain cells to what is known.
    pub fn teach(&self, known: &mut Knowledge) {
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        if is_certain(self.interior) {
            for (cell, chance) in self.by_cell(known).into_iter().enumerate() {
                if chance == Some(self.interior) {
                    known.mark(cell, self.interior == 1.0);
                }
            }
        }
        for &(cell, chance) in &self.frontier {
            if is_certain(chance) {
                known.mark(cell, chance == 1.0);
            }
        }
    }
}

/// Applies the cheap rules to `known`, and finds the odds of what they leave.
pub fn solve(known: &mut Knowledge, budget: &mut Budget) -> Result<Odds, SolveError> {
    known.deduce()?;
    let mut spare = budget.beside(budget.left() / 4);
    let odds = weigh(known, budget)?;
    if odds.exact || !prove_in_windows(known, &mut spare)? {
        return Ok(odds);
    }
    for (cell, is_mine) in odds.forced {
        known.mark(cell, is_mine);
    }
    known.deduce()?;
    weigh(known, &mut spare)
}

/// Proves more than the cheap rules can, and says whether a safe cell is known then.
pub fn prove(known: &mut Knowledge, budget: &mut Budget) -> Result<bool, SolveError> {
    let clues: Vec<Clue> = known.clues().collect();
    for (cell, is_mine) in forced_by(known.grid(), &clues, budget)? {
        known.mark(cell, is_mine);
    }
    if known.next_safe().is_none() {
        solve(known, budget)?.teach(known);
    }
    Ok(known.next_safe().is_some())
}

/// The odds under an assumption that `known` has taken in.
/// `None` if no layout fits it, or if it is past the budget.
pub(super) fn suppose(
    known: &mut Knowledge,
    budget: &mut Budget,
) -> Result<Option<Odds>, SolveError> {
    match known.deduce().and_then(|()| weigh(known, budget)) {
        Err(SolveError::Cancelled) => Err(SolveError::Cancelled),
        odds => Ok(odds.ok().filter(|odds| odds.exact)),
    }
}

fn weigh(known: &Knowledge, budget: &mut Budget) -> Result<Odds, SolveError> {
    budget.spend(known.size().area() as u64)?;
    let clues: Vec<Clue> = known.clues().collect();
    let mut parts = components(known.grid(), &clues);
    // A component that uses up the budget should not take it from the small ones.
    parts.sort_by_key(|part| part.groups.len());
    let mut forced = Vec::new();
    let (mut counted, mut too_large) = (Vec::with_capacity(parts.len()), Vec::new());
    // The cells of a component that is too large count as free: that loses proofs, but adds none.
    let mut free = known.unknown_count();
    for part in &parts {
        let sweep = Sweep::new(part, known.size(), budget)?;
        let sweep = sweep.inspect(|sweep| sweep.find_forced(part, &mut forced));
        match sweep.map(|sweep| Counts::new(sweep, budget)).transpose()? {
            Some(Some(counts)) => {
                free -= part.cell_count();
                counted.push((part, counts));
            }
            _ => too_large.push(part),
        }
    }
    let mines = known.mines_left()?;
    let (tilt, tallies) = tally(&mut counted, free, mines, known.unknown_count());
    let mut odds = join(counted, &tallies, Interior { free, mines, tilt })?;
    odds.exact = too_large.is_empty();
    if !odds.exact && 0.0 < odds.interior && odds.interior < 1.0 {
        odds.interior = estimate(&too_large, free, odds.interior, &mut odds.frontier);
    }
    if !odds.exact {
        let certain = forced.iter().map(|&(cell, mine)| (cell, f64::from(mine)));
        odds.frontier.extend(certain);
    }
    odds.forced = forced;
    Ok(odds)
}

/// Counts every component, under a tilt that puts the real total among the likely ones.
/// Otherwise the weights that matter could be too small for `f64` beside the rest.
pub(super) fn tally(
    counted: &mut [(&Component, Counts)],
    free: usize,
    mines: usize,
    unknown: usize,
) -> (f64, Vec<Tally>) {
    let mut tilt = (mines as f64 + 0.5) / ((unknown - mines) as f64 + 0.5);
    let mut tries = 0;
    loop {
        tilt = tilt.clamp(TILT_LIMITS.0, TILT_LIMITS.1);
        let mut tallies = Vec::with_capacity(counted.len());
        for index in 0..counted.len() {
            // The last component keeps its table, as the way back starts with it.
            if let Some((_, previous)) = counted[..index].last_mut() {
                previous.shed();
            }
            tallies.push(counted[index].1.forward(tilt));
        }
        let density = tilt / (1.0 + tilt);
        let interior = free as f64 * density;
        let (mean, variance) = tallies
            .iter()
            .map(Tally::moments)
            .fold((interior, interior * (1.0 - density)), |sum, part| {
                (sum.0 + part.0, sum.1 + part.1)
            });
        let miss = mines as f64 - mean;
        tries += 1;
        if miss * miss <= 100.0 * (variance + 1.0) || tries == MOST_TILTS {
            return (tilt, tallies);
        }
        tilt *= (miss / variance.max(1.0)).clamp(-1.5, 1.5).exp();
    }
}

/// The cells that no counted clue touches, which take whatever mines the components leave.
pub(super) struct Interior {
    pub(super) free: usize,
    pub(super) mines: usize,
    pub(super) tilt: f64,
}

impl Interior {
    /// The mines left over when the components hold `used`, if they fit.
    fn rest(&self, used: usize) -> Option<usize> {
        self.mines
            .checked_sub(used)
            .filter(|&rest| rest <= self.free)
    }

    /// The weight of the interior for each entry of the components' tally.
    pub(super) fn complete(&self, frontier: &Tally) -> Tally {
        let ln_tilt = self.tilt.ln();
        let ln_weights = (frontier.least..frontier.least + frontier.weights.len()).map(|used| {
            let rest = self.rest(used)?;
            Some(ln_choose(self.free, rest) - used as f64 * ln_tilt)
        });
        let ln_scale = ln_weights.clone().flatten().fold(f64::MIN, f64::max);
        let weight = |ln: f64| (ln - ln_scale).exp().max(f64::MIN_POSITIVE);
        let weights = ln_weights.map(|ln| ln.map_or(0.0, weight)).collect();
        Tally::new(frontier.least, weights, ln_scale)
    }

    fn chance(&self, frontier: &Tally, own: &Tally) -> f64 {
        let (mut mined, mut safe) = (0.0, 0.0);
        for (used, (a, b)) in (frontier.least..).zip(frontier.weights.iter().zip(&own.weights)) {
            if let Some(rest) = self.rest(used) {
                mined += a * b * rest as f64;
                safe += a * b * (self.free - rest) as f64;
            }
        }
        if self.free == 0 {
            0.5
        } else {
            chance(mined, safe)
        }
    }
}

fn join(
    counted: Vec<(&Component, Counts)>,
    tallies: &[Tally],
    interior: Interior,
) -> Result<Odds, SolveError> {
    let mut prefixes = Vec::with_capacity(tallies.len());
    let mut all = Tally::nothing();
    for tally in tallies {
        let next = all.times(tally);
        prefixes.push(std::mem::replace(&mut all, next));
    }
    let rest = interior.complete(&all);
    let total = dot(&all.weights, &rest.weights);
    if total == 0.0 {
        return Err(SolveError::MineCount);
    }
    let mut odds = Odds {
        exact: true,
        frontier: Vec::with_capacity(128),
        interior: interior.chance(&all, &rest),
        ln_layouts: total.ln() + all.ln_scale + rest.ln_scale,
        forced: Vec::new(),
    };
    // The weight of everything after a component, by the mines used up to and with it.
    let mut after = rest.weights;
    for (((part, counts), tally), prefix) in counted.into_iter().zip(tallies).zip(&prefixes).rev() {
        let shifts = 0..tally.weights.len();
        let mut outside: Vec<f64> = shifts
            .map(|shift| dot(&prefix.weights, &after[shift..]))
            .collect();
        normalize(&mut outside);
        counts.backward(outside, |group, chance| {
            let cells = indices(&part.groups[group].cells);
            odds.frontier.extend(cells.map(|cell| (cell, chance)));
        });
        let mut before = vec![0.0; prefix.weights.len()];
        for (shift, &weight) in tally.weights.iter().enumerate() {
            add_scaled(&mut before, &after[shift..], weight);
        }
        normalize(&mut before);
        after = before;
    }
    Ok(odds)
}
