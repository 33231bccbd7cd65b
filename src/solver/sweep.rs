//! Every way to fill a component, as paths through a layered graph.
//!
//! Each layer decides one group. A state is the number of mines that each half-finished clue
//! still needs, packed into one word, and equal states merge.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::budget::Budget;
use super::clue::{Clue, Grid};
use super::error::SolveError;
use super::frontier::{Component, components, indices};
use super::order;
use crate::game::{Cell, Size};

const STEPS_PER_EDGE: u64 = 50;
/// One layer can multiply its states by nine before the budget is asked.
const MOST_STATES_A_LAYER: usize = 1 << 20;
/// An order's bound on its states can be this much too high, so it is worth a try.
const BOUND_SLACK: f64 = 300.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    from: u32,
    /// The state reached, and in the low four bits the mines put in the group.
    to_and_mines: u32,
}

impl Edge {
    pub(super) fn from(self) -> usize {
        self.from as usize
    }

    pub(super) fn to(self) -> usize {
        (self.to_and_mines >> 4) as usize
    }

    pub(super) fn mines(self) -> usize {
        (self.to_and_mines & 15) as usize
    }
}

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub(super) group: usize,
    pub(super) size: usize,
    pub(super) edges: Range<usize>,
    /// The states that this layer's edges lead to.
    pub(super) states: Range<usize>,
}

/// State 0 is the start, and the last state the end.
#[derive(Debug)]
pub(super) struct Sweep {
    pub(super) layers: Vec<Layer>,
    pub(super) edges: Vec<Edge>,
}

impl Sweep {
    /// `None` if the component is past the budget.
    pub(super) fn new(
        part: &Component,
        size: Size,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let order = order::plan(part, size);
        if order.states * STEPS_PER_EDGE as f64 > budget.left() as f64 * BOUND_SLACK {
            return Ok(None);
        }
        let mut builder = Builder::new(part);
        for group in order.groups {
            let Some(edges) = builder.add_layer(group) else {
                return Ok(None);
            };
            if edges == 0 {
                let clue = &part.clues[usize::from(part.groups[group].clues[0])];
                return Err(SolveError::contradiction(size, clue.cell));
            }
            if !budget.spend(edges as u64 * STEPS_PER_EDGE)?
                || builder.states.len() > MOST_STATES_A_LAYER
            {
                return Ok(None);
            }
        }
        Ok(Some(builder.sweep))
    }

    pub(super) fn state_count(&self) -> usize {
        self.layers.last().map_or(1, |layer| layer.states.end)
    }

    /// Adds the cells that are the same on every path, each with whether it is a mine.
    pub(super) fn find_forced(&self, part: &Component, forced: &mut Vec<(Cell, bool)>) {
        let mut reaches_end = vec![false; self.state_count()];
        reaches_end[self.state_count() - 1] = true;
        for layer in self.layers.iter().rev() {
            let mut counts = 0_u32;
            for edge in &self.edges[layer.edges.clone()] {
                let live = reaches_end[edge.to()];
                reaches_end[edge.from()] |= live;
                counts |= u32::from(live) << edge.mines();
            }
            if counts == 1 || counts == 1 << layer.size {
                let cells = indices(&part.groups[layer.group].cells);
                forced.extend(cells.map(|cell| (cell, counts != 1)));
            }
        }
    }
}

/// The cells that `clues` settle without the total of mines, as far as the budget reaches.
pub(super) fn forced_by(
    grid: &Grid,
    clues: &[Clue],
    budget: &mut Budget,
) -> Result<Vec<(Cell, bool)>, SolveError> {
    let mut forced = Vec::new();
    for part in components(grid, clues) {
        if let Some(sweep) = Sweep::new(&part, grid.size, budget)? {
            sweep.find_forced(&part, &mut forced);
        }
    }
    Ok(forced)
}

/// Where a clue's need sits in a state, and how many of its cells are undecided.
#[derive(Clone, Copy)]
struct Field {
    shift: u8,
    mask: u8,
    room: u8,
}

/// What deciding one group does to a state.
struct Transition {
    fields: ArrayVec<Field, 8>,
    /// The needs of the clues that start here.
    opening: u64,
    /// What one mine in the group takes from a state.
    per_mine: u64,
}

impl Transition {
    fn allows(&self, state: u64, mines: u8) -> bool {
        self.fields.iter().fold(true, |fits, field| {
            let need = (state >> field.shift) as u8 & field.mask;
            fits & (need.wrapping_sub(mines) <= field.room)
        })
    }
}

struct Builder<'a> {
    part: &'a Component,
    fields: Vec<Option<Field>>,
    used_bits: u64,
    /// The last layer's states, in ascending order.
    states: Vec<u64>,
    /// The state reached, the state left and the mines placed.
    arrivals: Vec<(u64, u32, u8)>,
    sweep: Sweep,
}

impl<'a> Builder<'a> {
    fn new(part: &'a Component) -> Self {
        let mut states = Vec::with_capacity(32);
        states.push(0);
        Self {
            part,
            fields: vec![None; part.clues.len()],
            used_bits: 0,
            states,
            arrivals: Vec::with_capacity(32),
            sweep: Sweep {
                layers: Vec::with_capacity(part.groups.len()),
                edges: Vec::with_capacity(part.groups.len() * 6),
            },
        }
    }

    /// `None` if the half-finished clues do not fit in a word.
    fn transition(&mut self, group: usize) -> Option<Transition> {
        let group = &self.part.groups[group];
        let mut step = Transition {
            fields: ArrayVec::new(),
            opening: 0,
            per_mine: 0,
        };
        let mut freed = 0;
        for index in indices(&group.clues) {
            let clue = &self.part.clues[index];
            let mut field = match self.fields[index] {
                Some(field) => field,
                None => {
                    let field = self.allot(clue.need, clue.room)?;
                    step.opening |= u64::from(clue.need) << field.shift;
                    field
                }
            };
            field.room -= group.size();
            if field.room == 0 {
                freed |= u64::from(field.mask) << field.shift;
            }
            self.fields[index] = Some(field);
            step.per_mine |= 1 << field.shift;
            step.fields.push(field);
        }
        self.used_bits &= !freed;
        Some(step)
    }

    fn allot(&mut self, need: u8, room: u8) -> Option<Field> {
        let width = need.max(1).ilog2() + 1;
        let starts = (0..width).fold(u64::MAX, |free, bit| free & !self.used_bits >> bit);
        let shift = (starts != 0).then(|| starts.trailing_zeros() as u8)?;
        let mask = (1 << width) - 1;
        self.used_bits |= u64::from(mask) << shift;
        Some(Field { shift, mask, room })
    }

    /// Returns how many edges the layer has.
    fn add_layer(&mut self, group: usize) -> Option<usize> {
        let step = self.transition(group)?;
        let size = self.part.groups[group].size();
        let first_state = self.sweep.state_count();
        let first_from = (first_state - self.states.len()) as u32;
        self.arrivals.clear();
        for mines in (0..=size).rev() {
            for (from, state) in (first_from..).zip(&self.states) {
                let state = state | step.opening;
                if step.allows(state, mines) {
                    let reached = state - step.per_mine * u64::from(mines);
                    self.arrivals.push((reached, from, mines));
                }
            }
        }
        // Each count of mines gave an ascending run, so this only merges.
        self.arrivals.sort_by_key(|&(reached, ..)| reached);
        self.states.clear();
        let first_edge = self.sweep.edges.len();
        for &(reached, from, mines) in &self.arrivals {
            if self.states.last() != Some(&reached) {
                self.states.push(reached);
            }
            let to = (first_state + self.states.len() - 1) as u32;
            self.sweep.edges.push(Edge {
                from,
                to_and_mines: to << 4 | u32::from(mines),
            });
        }
        self.sweep.layers.push(Layer {
            group,
            size: size.into(),
            edges: first_edge..self.sweep.edges.len(),
            states: first_state..first_state + self.states.len(),
        });
        Some(self.arrivals.len())
    }
}
