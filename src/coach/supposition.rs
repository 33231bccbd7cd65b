//! Supposing the opposite of what is to be proven, and following it until something breaks.

use std::collections::VecDeque;

use super::count::{self, Aim, MineCount};
use super::pair;
use super::rule::{Deduction, Rule};
use super::sheet::{Number, Sheet};
use super::trail::{self, Allowance};
use crate::game::Cell;

/// Nobody follows a supposition for longer.
const LONGEST_TRAIL: usize = 40;

/// What cannot be.
#[derive(Clone, Debug)]
pub(super) enum Breach {
    Number(Cell),
    /// The second needs more than the first allows.
    Pair([Cell; 2]),
    /// These numbers need more mines than are left, or cannot hold them.
    Count(Vec<Cell>),
}

impl Breach {
    fn holds(&self, sheet: &Sheet) -> bool {
        match self {
            Self::Number(at) => sheet.is_broken(*at),
            Self::Pair([lesser, greater]) => {
                (sheet.doubtful(*lesser).zip(sheet.doubtful(*greater)))
                    .is_some_and(|(lesser, greater)| starves(&lesser, &greater))
            }
            Self::Count(numbers) => {
                MineCount::of(sheet, numbers).is_some_and(|all| all.is_broken())
            }
        }
    }

    fn numbers(&self) -> Vec<Cell> {
        match self {
            Self::Number(at) => vec![*at],
            Self::Pair(numbers) => numbers.to_vec(),
            Self::Count(numbers) => numbers.clone(),
        }
    }

    fn counts(&self) -> bool {
        matches!(self, Self::Count(_))
    }
}

fn starves(lesser: &Number, greater: &Number) -> bool {
    greater.need > lesser.need + greater.apart_from(lesser).len()
}

/// What a supposition may use beyond the rules for one and two numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Means {
    pub(super) counts: bool,
    /// A second supposition within the first.
    pub(super) nests: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Supposition {
    pub(super) cell: Cell,
    /// What is supposed, and turns out false.
    pub(super) is_mine: bool,
    pub(super) trail: Vec<Deduction>,
    pub(super) breach: Breach,
}

impl Supposition {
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
        let supposition = Self {
            cell,
            is_mine,
            trail,
            breach,
        };
        Rule::Suppose(Box::new(supposition)).deduce(sheet)
    }

    /// The same on another sheet, if it still breaks there.
    pub(super) fn again(&self, sheet: &Sheet) -> Option<Self> {
        let mut sheet = sheet.is_undecided(self.cell).then(|| sheet.clone())?;
        sheet.known.mark(self.cell, self.is_mine);
        let trail = trail::replay(&mut sheet, &self.trail);
        self.breach.holds(&sheet).then(|| Self {
            trail,
            breach: self.breach.clone(),
            ..*self
        })
    }

    pub(super) fn counts(&self) -> bool {
        self.breach.counts() || self.trail.iter().any(|inner| inner.rule.counts())
    }

    pub(super) fn numbers(&self) -> Vec<Cell> {
        let inner = self.trail.iter().flat_map(|inner| inner.rule.numbers());
        inner.chain(self.breach.numbers()).collect()
    }

    pub(super) fn effort(&self) -> usize {
        let breach = match &self.breach {
            Breach::Number(_) => 1,
            Breach::Pair(_) => 3,
            Breach::Count(numbers) => 2 + numbers.len() / 2,
        };
        2 + trail::effort(&self.trail) + breach
    }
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
                    let pairs = pair::deductions(&self.sheet, &self.changed).into_iter();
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
            .filter_map(|guess| Supposition::refute(&self.sheet, guess, means, allowance))
            .min_by_key(|deduction| deduction.rule.effort())
    }
}
