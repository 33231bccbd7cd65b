//! Supposing the opposite of what is to be proven, and following it until something breaks.

use std::collections::VecDeque;

use super::allowance::Allowance;
use super::breach::Breach;
use super::count::{self, Aim};
use super::pair::starves;
use super::rule::{Deduction, Rule, Supposition};
use super::sheet::{Number, Sheet};
use super::{scan, trail};
use crate::game::Cell;

/// Nobody follows a supposition for longer.
const LONGEST_TRAIL: usize = 40;

/// What a supposition may use beyond the rules for one and two numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Means {
    pub(super) counts: bool,
    /// A second supposition within the first.
    pub(super) nests: bool,
}

/// The deduction that `cell` is not what `is_mine` supposes, if `means` are enough.
pub(super) fn refute(
    sheet: &Sheet,
    (cell, is_mine): (Cell, bool),
    means: Means,
    allowance: &mut Allowance,
) -> Option<Deduction> {
    let mut start = sheet.clone();
    start.known.mark(cell, is_mine);
    let mut pursuit = Pursuit {
        sheet: start.clone(),
        trail: Vec::new(),
        waiting: VecDeque::new(),
        changed: Vec::new(),
    };
    let breach = pursuit.follow(cell, means, allowance)?;
    let scope = (breach.numbers(), breach.counts());
    let trail = trail::shorten(&start, &pursuit.trail, scope, |sheet| breach.holds(sheet));
    allowance.take(pursuit.trail.len().pow(2));
    let supposition = Supposition {
        cell,
        is_mine,
        trail,
        breach,
    };
    Rule::Suppose(Box::new(supposition)).deduce(sheet)
}

/// A supposition while it is followed.
struct Pursuit<'a> {
    sheet: Sheet<'a>,
    trail: Vec<Deduction>,
    /// The numbers that have changed since they were looked at alone, and at all.
    waiting: VecDeque<Cell>,
    changed: Vec<Cell>,
}

impl Pursuit<'_> {
    fn follow(&mut self, cell: Cell, means: Means, allowance: &mut Allowance) -> Option<Breach> {
        let mut news = self.sheet.numbers_around([cell]);
        while self.trail.len() <= LONGEST_TRAIL && allowance.take(1 + news.len()) {
            if let Some(&at) = news.iter().find(|&&at| self.sheet.is_broken(at)) {
                return Some(Breach::Number(at));
            }
            if means.counts
                && let Some(breach) = self.miscount(allowance)
            {
                return Some(breach);
            }
            self.waiting.extend(&news);
            self.changed.extend(&news);
            let next = match self.by_one_number() {
                Some(next) => next,
                None => {
                    self.changed.sort_unstable();
                    self.changed.dedup();
                    allowance.take(8 * self.changed.len());
                    if let Some(breach) = self.starved_number() {
                        return Some(breach);
                    }
                    let pairs = scan::pairs(&self.sheet, &self.changed).into_iter();
                    (pairs.min_by_key(|pair| pair.pattern))
                        .or_else(|| self.by_second_supposition(means, allowance))?
                }
            };
            next.enter(&mut self.sheet);
            news = self.sheet.numbers_around(next.cells());
            self.trail.push(next);
        }
        None
    }

    fn by_one_number(&mut self) -> Option<Deduction> {
        std::iter::from_fn(|| self.waiting.pop_front())
            .find_map(|at| Rule::One(at).deduce(&self.sheet))
    }

    fn starved_number(&self) -> Option<Breach> {
        let mut numbers = self
            .changed
            .iter()
            .filter_map(|&at| self.sheet.doubtful(at));
        numbers.find_map(|number| {
            self.sheet.partners(&number).find_map(|other| {
                let orders = [(&number, &other), (&other, &number)];
                let (lesser, greater) = orders.into_iter().find(|(a, b)| starves(a, b))?;
                Some(Breach::Pair([lesser.at, greater.at]))
            })
        })
    }

    fn miscount(&self, allowance: &mut Allowance) -> Option<Breach> {
        let breach = |numbers| Some(Breach::Count(numbers)).filter(|it| it.holds(&self.sheet));
        allowance.take(self.sheet.position.size().area() / 16);
        breach(Vec::new()).or_else(|| {
            let mut aims = [Aim::Packing, Aim::Cover].into_iter();
            aims.find_map(|aim| breach(count::best_groups(&self.sheet, aim, None, allowance)))
        })
    }

    fn by_second_supposition(&self, means: Means, allowance: &mut Allowance) -> Option<Deduction> {
        let means = means.nests.then_some(Means {
            nests: false,
            ..means
        })?;
        let numbers: Vec<Number> = match means.counts {
            true => self.sheet.numbers().collect(),
            false => (self.changed.iter().filter_map(|&at| self.sheet.number(at))).collect(),
        };
        let mut cells: Vec<Cell> = numbers.into_iter().flat_map(|it| it.cells).collect();
        cells.sort_unstable();
        cells.dedup();
        let guesses = cells
            .into_iter()
            .flat_map(|cell| [(cell, true), (cell, false)]);
        guesses
            .filter_map(|guess| refute(&self.sheet, guess, means, allowance))
            .min_by_key(|deduction| deduction.rule.effort())
    }
}
