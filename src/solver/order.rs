//! Orders a component's groups so that few clues are half-finished at any time.

use super::frontier::{Component, Constraint, indices};
use crate::game::Size;

/// Below this many states, a better order would save less than finding it costs.
const CHEAP_STATES_PER_GROUP: f64 = 150.0;

pub(super) struct Order {
    pub(super) groups: Vec<usize>,
    /// An upper bound on the states of the whole sweep.
    pub(super) states: f64,
}

pub(super) fn plan(part: &Component, size: Size) -> Order {
    let mut best = greedy(part, part.clues.len() - 1);
    if best.states < CHEAP_STATES_PER_GROUP * part.groups.len() as f64 {
        return best;
    }
    let straight = [false, true].map(|by_column| straight(part, size, by_column));
    let starts = (0..part.clues.len()).step_by(part.clues.len().div_ceil(16));
    for order in straight
        .into_iter()
        .chain(starts.map(|start| greedy(part, start)))
    {
        if order.states < best.states {
            best = order;
        }
    }
    best
}

/// How many values a clue's remaining need can have once `done` of its cells are decided.
fn values(clue: &Constraint, done: u8) -> f64 {
    let least = clue.need.saturating_sub(clue.room - done);
    f64::from(clue.need.min(done).saturating_sub(least) + 1)
}

/// An order under construction.
struct Walk<'a> {
    part: &'a Component,
    taken: Vec<bool>,
    done: Vec<u8>,
    /// The half-finished clues, oldest first.
    active: Vec<usize>,
    width: f64,
    order: Order,
}

impl<'a> Walk<'a> {
    fn new(part: &'a Component) -> Self {
        Self {
            part,
            taken: vec![false; part.groups.len()],
            done: vec![0; part.clues.len()],
            active: Vec::with_capacity(16),
            width: 1.0,
            order: Order {
                groups: Vec::with_capacity(part.groups.len()),
                states: 0.0,
            },
        }
    }

    fn take(&mut self, group: usize) {
        if std::mem::replace(&mut self.taken[group], true) {
            return;
        }
        self.order.groups.push(group);
        let group = &self.part.groups[group];
        for index in indices(&group.clues) {
            let (clue, before) = (&self.part.clues[index], self.done[index]);
            self.done[index] += group.size();
            self.width *= values(clue, self.done[index]) / values(clue, before);
            if self.done[index] == clue.room {
                self.active.retain(|&other| other != index);
            } else if before == 0 {
                self.active.push(index);
            }
        }
        self.order.states += self.width;
    }

    fn finish(&mut self, clue: usize) {
        indices(&self.part.clues[clue].groups).for_each(|group| self.take(group));
    }

    /// The factor by which finishing `clue` would change the number of states.
    fn growth(&mut self, clue: usize) -> f64 {
        let part = self.part;
        let open = indices(&part.clues[clue].groups).filter(|&group| !self.taken[group]);
        let (mut after, mut before) = (1.0, 1.0);
        for group in open.clone().map(|group| &part.groups[group]) {
            for index in indices(&group.clues) {
                before *= values(&part.clues[index], self.done[index]);
                self.done[index] += group.size();
                after *= values(&part.clues[index], self.done[index]);
            }
        }
        for group in open.map(|group| &part.groups[group]) {
            indices(&group.clues).for_each(|index| self.done[index] -= group.size());
        }
        after / before
    }
}

/// Always finishes the clue that leaves the fewest states.
fn greedy(part: &Component, start: usize) -> Order {
    let mut walk = Walk::new(part);
    walk.finish(start);
    while let Some(&oldest) = walk.active.first() {
        let mut best = (f64::INFINITY, oldest);
        for place in 0..walk.active.len() {
            let clue = walk.active[place];
            let growth = walk.growth(clue);
            if growth < best.0 {
                best = (growth, clue);
            }
        }
        walk.finish(best.1);
    }
    walk.order
}

/// Row by row or column by column, which a greedy walk cannot match on a regular mesh.
fn straight(part: &Component, size: Size, by_column: bool) -> Order {
    let mut clues: Vec<usize> = (0..part.clues.len()).collect();
    clues.sort_by_key(|&clue| {
        let (row, column) = size.row_column(part.clues[clue].cell);
        if by_column {
            (column, row)
        } else {
            (row, column)
        }
    });
    let mut walk = Walk::new(part);
    clues.into_iter().for_each(|clue| walk.finish(clue));
    walk.order
}
