//! All the layouts that fit what is known: how many mines a part of the board can hold in them,
//! and a uniform draw of one.

use super::budget::Budget;
use super::clue::Clue;
use super::counts::Counts;
use super::error::SolveError;
use super::frontier::{Component, components, indices};
use super::knowledge::{Fact, Knowledge};
use super::odds::{Interior, tally};
use super::sweep::Sweep;
use super::weights::{Tally, dot, pick};
use crate::game::Cell;

pub struct Layouts {
    known: Knowledge,
    parts: Vec<Part>,
    /// The unknown cells that touch no number.
    interior: Vec<Cell>,
    /// The mines that are not found yet.
    mines: usize,
    /// The weight of each count of mines in all the parts, and that of the interior beside it.
    frontier: Tally,
    rest: Tally,
}

struct Part {
    component: Component,
    counts: Counts,
    tally: Tally,
    /// Of all the parts before this one.
    before: Tally,
}

/// What counting can come to.
pub enum Count {
    Fitting(Box<Layouts>),
    NoneFits,
    PastBudget,
}

impl Layouts {
    pub fn count(known: Knowledge, budget: &mut Budget) -> Result<Count, SolveError> {
        match Self::new(known, budget) {
            Ok(Some(layouts)) => Ok(Count::Fitting(Box::new(layouts))),
            Ok(None) => Ok(Count::PastBudget),
            Err(SolveError::Cancelled) => Err(SolveError::Cancelled),
            Err(_) => Ok(Count::NoneFits),
        }
    }

    fn new(mut known: Knowledge, budget: &mut Budget) -> Result<Option<Self>, SolveError> {
        budget.spend(known.size().area() as u64)?;
        known.deduce()?;
        let mines = known.mines_left()?;
        let clues: Vec<Clue> = known.clues().collect();
        let components = components(known.grid(), &clues);
        let mut counted = Vec::with_capacity(components.len());
        for component in &components {
            let sweep = Sweep::new(component, known.size(), budget)?;
            match sweep.map(|sweep| Counts::new(sweep, budget)).transpose()? {
                Some(Some(counts)) => counted.push((component, counts)),
                _ => return Ok(None),
            }
        }
        let beyond = known.unknown_cells();
        let interior = Vec::from_iter(beyond.filter(|&cell| !known.touches_number(cell)));
        let free = interior.len();
        let (tilt, tallies) = tally(&mut counted, free, mines, known.unknown_count());
        let counts = Vec::from_iter(counted.into_iter().map(|(_, counts)| counts));
        let (mut frontier, mut parts) = (Tally::nothing(), Vec::new());
        for ((component, counts), tally) in components.into_iter().zip(counts).zip(tallies) {
            let with_it = frontier.times(&tally);
            parts.push(Part {
                component,
                counts,
                tally,
                before: std::mem::replace(&mut frontier, with_it),
            });
        }
        let rest = Interior { free, mines, tilt }.complete(&frontier);
        if dot(&frontier.weights, &rest.weights) == 0.0 {
            return Err(SolveError::MineCount);
        }
        Ok(Some(Self {
            known,
            parts,
            interior,
            mines,
            frontier,
            rest,
        }))
    }

    /// The logarithm of their number.
    pub fn ln_count(&self) -> f64 {
        let total = dot(&self.frontier.weights, &self.rest.weights);
        total.ln() + self.frontier.ln_scale + self.rest.ln_scale
    }

    /// The mines in a region, if every layout has as many there. No number may touch unknown
    /// cells both inside and outside it.
    pub(super) fn mines_in(&self, is_inside: impl Fn(Cell) -> bool) -> Option<usize> {
        let [outside, inside] = [false, true].map(|side| {
            let is_on_side = |part: &&Part| {
                let mut cells = indices(&part.component.groups[0].cells);
                cells.any(|cell| is_inside(cell) == side)
            };
            let parts = self.parts.iter().filter(is_on_side);
            let together = parts.fold(Tally::nothing(), |all, part| all.times(&part.tally));
            let free = self
                .interior
                .iter()
                .filter(|&&cell| is_inside(cell) == side);
            // One layout for each count is enough to tell which counts there are.
            together.times(&Tally::new(0, vec![1.0; free.count() + 1], 0.0))
        });
        let can_hold = |side: &Tally, mines: usize| {
            let index = mines.checked_sub(side.least);
            index.and_then(|index| side.weights.get(index)) > Some(&0.0)
        };
        let fits =
            |&mines: &usize| can_hold(&inside, mines) && can_hold(&outside, self.mines - mines);
        let mut counts = (0..=self.mines).filter(fits);
        counts.next().filter(|_| counts.next().is_none())
    }

    /// Whether each cell is a mine, in one of the layouts. `random` is uniform from 0 to 1.
    pub fn draw(self, random: &mut impl FnMut() -> f64) -> Vec<bool> {
        let is_known_mine = |cell| self.known.fact(cell) == Fact::Mine;
        let mut mined: Vec<bool> = self.known.size().cells().map(is_known_mine).collect();
        let totals = self.frontier.weights.iter().zip(&self.rest.weights);
        // The mines above the least that the parts still to be drawn hold.
        let mut extra = pick(totals.map(|(a, b)| a * b), random());
        let beyond = self.mines - self.frontier.least - extra;
        scatter(&self.interior, beyond, &mut mined, random);
        for part in self.parts.into_iter().rev() {
            let weight = |(own, weight): (usize, &f64)| {
                let others = extra.checked_sub(own);
                weight
                    * others
                        .and_then(|index| part.before.weights.get(index))
                        .unwrap_or(&0.0)
            };
            let own = pick(part.tally.weights.iter().enumerate().map(weight), random());
            extra -= own;
            for (group, mines) in part.counts.draw(part.tally.least + own, random) {
                let cells = Vec::from_iter(indices(&part.component.groups[group].cells));
                scatter(&cells, mines, &mut mined, random);
            }
        }
        mined
    }
}

fn scatter(cells: &[Cell], mut mines: usize, mined: &mut [bool], random: &mut impl FnMut() -> f64) {
    for (left, &cell) in (1..=cells.len()).rev().zip(cells) {
        mined[cell] = mines == left || random() * (left as f64) < mines as f64;
        mines -= usize::from(mined[cell]);
    }
}
