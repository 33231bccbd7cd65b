//! Finds the rules that lead to a wanted cell: by the cheapest tier, and then in the fewest steps.
//!
//! The tiers are one number; two; a chain; a supposition, perhaps with a second inside it; and
//! the count of mines, only where the numbers alone are not enough.

use std::sync::atomic::AtomicBool;

use super::allowance::Allowance;
use super::chain_search::chains;
use super::count::{self, Aim};
use super::pattern::Pattern;
use super::pursuit::{Means, refute};
use super::rule::{self, Deduction, Rule, Trial};
use super::sheet::Sheet;
use super::{scan, trail};
use crate::game::{Cell, Position, Tile};
use crate::solver::{self, Analysis, Budget, SolveError};

/// What the search beyond two numbers may take, and then the solver's search for a few numbers.
const SEARCH_STEPS: u64 = 60_000_000;
const TRIAL_STEPS: u64 = 150_000_000;
/// How many ends are cut down and compared, and how many cells are supposed, in one round.
const MOST_ENDS: usize = 8;
const MOST_SUPPOSED: usize = 24;

/// The deductions that lead from the given mines to `cell`.
pub(super) struct Route<'a> {
    pub(super) start: Sheet<'a>,
    pub(super) deductions: Vec<Deduction>,
    pub(super) cell: Cell,
}

impl Route<'_> {
    pub(super) fn pattern(&self) -> Option<Pattern> {
        self.deductions.iter().map(|step| step.pattern).max()
    }
}

/// Everything that has been deduced so far, whether it leads anywhere or not.
#[derive(Clone)]
struct Draft<'a> {
    sheet: Sheet<'a>,
    trail: Vec<Deduction>,
}

#[derive(Clone, Copy)]
enum Tool {
    Chain,
    Count,
    Suppose(Means),
}

const fn suppose(counts: bool, nests: bool) -> Tool {
    Tool::Suppose(Means { counts, nests })
}

/// Each entry is tried only if those before it settle nothing.
const BY_NUMBERS: &[&[Tool]] = &[
    &[Tool::Chain],
    &[suppose(false, false)],
    &[suppose(false, true)],
];
const BY_COUNT: &[&[Tool]] = &[
    &[Tool::Chain, Tool::Count],
    &[suppose(false, false)],
    &[suppose(true, false)],
    &[suppose(true, true)],
];

struct ProofSearch<'a, 'b> {
    start: Sheet<'a>,
    analysis: &'b Analysis,
    is_wanted: Vec<bool>,
    /// Nearest first.
    wanted: Vec<Cell>,
    near: Option<Cell>,
    allowance: Allowance<'b>,
}

/// `None` if the solver has proven none of `cells`.
pub(super) fn route<'a>(
    position: &'a Position,
    analysis: &Analysis,
    cells: &[Cell],
    near: Option<Cell>,
    cancel: &AtomicBool,
) -> Result<Option<Route<'a>>, SolveError> {
    let is_proven = |&cell: &Cell| matches!(analysis.probability[cell], Some(0.0 | 1.0));
    let mut wanted: Vec<Cell> = cells.iter().copied().filter(is_proven).collect();
    if wanted.is_empty() {
        return Ok(None);
    }
    wanted
        .sort_by_cached_key(|&cell| near.map(|near| position.size().distance_squared(near, cell)));
    let mut is_wanted = vec![false; position.size().area()];
    wanted.iter().for_each(|&cell| is_wanted[cell] = true);
    let mut search = ProofSearch {
        start: Sheet::new(position, analysis, &is_wanted),
        analysis,
        is_wanted,
        wanted,
        near,
        allowance: Allowance(Budget::new(SEARCH_STEPS, cancel)),
    };
    let numbers: Vec<Cell> = search.start.numbers().map(|number| number.at).collect();
    let mut draft = search.beginning();
    let route = search.run(&mut search.beginning(), numbers.clone(), false);
    let route = route
        .or_else(|| search.run(&mut draft, numbers, true))
        .or_else(|| search.go_beyond(&mut draft));
    match route {
        Some(route) => Ok(Some(route)),
        None => search.trial(&draft, &mut Budget::new(TRIAL_STEPS, cancel)),
    }
}

impl<'a> ProofSearch<'a, '_> {
    fn beginning(&self) -> Draft<'a> {
        Draft {
            sheet: self.start.clone(),
            trail: Vec::new(),
        }
    }

    fn distance(&self, cell: Cell) -> usize {
        let size = self.start.position.size();
        (self.near).map_or(0, |near| size.distance_squared(near, cell))
    }

    /// The nearest wanted cell that it settles.
    fn end_of(&self, deduction: &Deduction) -> Option<Cell> {
        let wanted = deduction.cells().filter(|&cell| self.is_wanted[cell]);
        wanted.min_by_key(|&cell| self.distance(cell))
    }

    /// Applies the rules for one number, and perhaps for two, in rounds, starting from `numbers`.
    fn run(&self, draft: &mut Draft<'a>, mut numbers: Vec<Cell>, pairs: bool) -> Option<Route<'a>> {
        while !numbers.is_empty() {
            let sheet = &draft.sheet;
            let mut found: Vec<Deduction> = (numbers.iter())
                .filter_map(|&at| Rule::One(at).deduce(sheet))
                .collect();
            if pairs {
                found.extend(scan::pairs(sheet, &numbers));
            }
            let mut ends: Vec<(&Deduction, Cell)> = (found.iter())
                .filter_map(|last| Some((last, self.end_of(last)?)))
                .collect();
            ends.sort_by_cached_key(|&(last, cell)| {
                (
                    last.pattern,
                    self.has_unflagged_premise(last),
                    self.distance(cell),
                )
            });
            let ends = ends.into_iter().take(MOST_ENDS);
            let best = self.easiest(ends.filter_map(|(last, _)| self.finish(draft, last)));
            if best.is_some() {
                return best;
            }
            found.sort_by_key(|deduction| deduction.pattern);
            numbers = self.advance(draft, &found);
        }
        None
    }

    /// Enters what does not end the search, and returns the numbers that this changes.
    fn advance(&self, draft: &mut Draft, found: &[Deduction]) -> Vec<Cell> {
        let before = draft.trail.len();
        for old in found {
            let new = old.rule.deduce(&draft.sheet);
            if let Some(new) = new.filter(|new| self.end_of(new).is_none()) {
                new.enter(&mut draft.sheet);
                draft.trail.push(new);
            }
        }
        let settled = draft.trail[before..].iter().flat_map(Deduction::cells);
        draft.sheet.numbers_around(settled)
    }

    /// The route that ends with `last`, if that settles a wanted cell.
    fn finish(&self, draft: &Draft, last: &Deduction) -> Option<Route<'a>> {
        let cell = self.end_of(last)?;
        let scope = (last.rule.numbers(), last.rule.counts());
        let holds = |sheet: &Sheet| {
            (last.rule.deduce(sheet)).is_some_and(|again| again.cells().any(|it| it == cell))
        };
        let before = trail::shorten(&self.start, &draft.trail, scope, holds);
        Some(Route {
            deductions: rule::replay(&mut self.start.clone(), before.iter().chain([last])),
            start: self.start.clone(),
            cell,
        })
    }

    fn easiest(&self, routes: impl Iterator<Item = Route<'a>>) -> Option<Route<'a>> {
        routes.min_by_key(|route| {
            let steps = &route.deductions;
            (
                route.pattern(),
                rule::effort(steps),
                steps.iter().any(|step| self.has_unflagged_premise(step)),
                self.distance(route.cell),
            )
        })
    }

    /// A mine that the player has flagged is one that they need not be shown.
    fn has_unflagged_premise(&self, deduction: &Deduction) -> bool {
        let numbers = deduction.rule.numbers().into_iter();
        let mut mines = numbers.flat_map(|number| self.start.mines_around(number));
        mines.any(|mine| self.start.position.tile(mine) != Tile::Flag)
    }

    fn needs_count(&self) -> bool {
        !(self.wanted.iter()).any(|&cell| self.analysis.is_settled_by_numbers(cell))
    }

    /// Goes on from a point where two numbers give nothing more.
    fn go_beyond(&mut self, draft: &mut Draft<'a>) -> Option<Route<'a>> {
        let needs_count = self.needs_count();
        if needs_count {
            // A group can often stand in for the steps that would find its mines.
            let beginning = self.beginning();
            let counts = self.counts(&beginning.sheet);
            let best = self.easiest(counts.iter().filter_map(|it| self.finish(&beginning, it)));
            if best.is_some() {
                return best;
            }
        }
        while self.allowance.take(draft.sheet.position.size().area()) {
            let toolboxes = if needs_count { BY_COUNT } else { BY_NUMBERS };
            let mut found = toolboxes.iter().find_map(|tools| {
                let found = tools
                    .iter()
                    .flat_map(|&tool| self.apply(tool, &draft.sheet));
                Some(found.collect::<Vec<_>>()).filter(|found| !found.is_empty())
            })?;
            found.sort_by_cached_key(|it| {
                let distance = self.end_of(it).map(|cell| self.distance(cell));
                (it.rule.effort(), it.pattern, distance)
            });
            let (ends, others): (Vec<_>, Vec<_>) =
                found.iter().partition(|it| self.end_of(it).is_some());
            let direct = (ends.into_iter().take(MOST_ENDS)).filter_map(|it| self.finish(draft, it));
            let indirect = others.into_iter().take(MOST_ENDS).filter_map(|first| {
                let mut draft = draft.clone();
                let numbers = self.advance(&mut draft, std::slice::from_ref(first));
                self.run(&mut draft, numbers, true)
            });
            let best = self.easiest(direct.chain(indirect));
            if best.is_some() {
                return best;
            }
            let numbers = self.advance(draft, &found);
            if let Some(route) = self.run(draft, numbers, true) {
                return Some(route);
            }
        }
        None
    }

    fn apply(&mut self, tool: Tool, sheet: &Sheet) -> Vec<Deduction> {
        match tool {
            Tool::Chain => {
                let is_end = |it: &Deduction| it.cells().any(|cell| self.is_wanted[cell]);
                chains(sheet, is_end, &mut self.allowance)
            }
            Tool::Count => self.counts(sheet),
            Tool::Suppose(means) => (self.worth_supposing(sheet, means).into_iter())
                .filter_map(|cell| {
                    let wrong = (cell, self.analysis.probability[cell] == Some(0.0));
                    refute(sheet, wrong, means, &mut self.allowance)
                })
                .collect(),
        }
    }

    fn counts(&mut self, sheet: &Sheet) -> Vec<Deduction> {
        if let Some(plain) = Rule::Count(Vec::new()).deduce(sheet) {
            return vec![plain];
        }
        let beside_numbers = (self.wanted.iter()).filter(|&&cell| sheet.known.touches_number(cell));
        let spared = beside_numbers
            .take(MOST_ENDS)
            .copied()
            .map(Some)
            .chain([None]);
        let searches = spared.flat_map(|cell| [(Aim::Packing, cell), (Aim::Cover, cell)]);
        searches
            .filter_map(|(aim, spared)| {
                Rule::Count(count::best_groups(sheet, aim, spared, &mut self.allowance))
                    .deduce(sheet)
            })
            .collect()
    }

    /// The proven cells nearest to the first wanted one. Those beside no number are all alike.
    fn worth_supposing(&self, sheet: &Sheet, means: Means) -> Vec<Cell> {
        let size = sheet.position.size();
        let proven = self.analysis.safe.iter().chain(&self.analysis.mined);
        let mut cells: Vec<Cell> = proven
            .copied()
            .filter(|&cell| sheet.is_undecided(cell))
            .collect();
        cells.sort_by_cached_key(|&cell| {
            (
                !self.is_wanted[cell],
                size.distance_squared(cell, self.wanted[0]),
            )
        });
        let mut takes_inland = means.counts;
        cells.retain(|&cell| sheet.known.touches_number(cell) || std::mem::take(&mut takes_inland));
        cells.truncate(MOST_SUPPOSED);
        cells
    }

    fn trial(&self, draft: &Draft, budget: &mut Budget) -> Result<Option<Route<'a>>, SolveError> {
        budget.spend(0)?;
        let sheet = &draft.sheet;
        let mut wanted = self.wanted.iter().copied();
        let by_numbers = wanted.find(|&cell| self.analysis.is_settled_by_numbers(cell));
        let (cell, numbers) = match by_numbers {
            Some(cell) => (cell, solver::witnesses(&sheet.known, cell, budget)?),
            None => (
                self.wanted[0],
                sheet.numbers().map(|number| number.at).collect(),
            ),
        };
        let fact = (cell, self.analysis.probability[cell] == Some(1.0));
        let trial = Trial::new(sheet, fact, numbers, by_numbers.is_none());
        let last = Rule::Trial(Box::new(trial)).deduce(sheet);
        Ok(last.and_then(|last| self.finish(draft, &last)))
    }
}
