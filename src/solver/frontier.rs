//! Merges cells that touch the same clues into groups, and splits them into independent parts.

use arrayvec::ArrayVec;

use super::clue::{Clue, Grid};
use crate::game::Cell;

/// Indices of cells, clues or groups. Nothing has more than eight neighbours.
pub(super) type Few = ArrayVec<u16, 8>;

pub(super) fn indices(few: &Few) -> impl Iterator<Item = usize> + Clone {
    few.iter().map(|&index| usize::from(index))
}

/// Cells that no clue tells apart, so that only their count of mines matters.
#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub(super) cells: Few,
    pub(super) clues: Few,
}

impl Group {
    pub(super) fn size(&self) -> u8 {
        self.cells.len() as u8
    }
}

#[derive(Clone, Debug)]
pub(super) struct Constraint {
    pub(super) cell: Cell,
    pub(super) need: u8,
    pub(super) room: u8,
    pub(super) groups: Few,
}

/// Clues that are linked through shared cells, in breadth-first order.
#[derive(Clone, Debug)]
pub(super) struct Component {
    pub(super) clues: Vec<Constraint>,
    pub(super) groups: Vec<Group>,
}

impl Component {
    pub(super) fn cell_count(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }
}

const NONE: u16 = u16::MAX;

pub(super) fn components(grid: &Grid, clues: &[Clue]) -> Vec<Component> {
    let mut splitter = Splitter::new(grid, clues);
    let mut found = Vec::new();
    for first in 0..clues.len() {
        if splitter.places[first] == NONE {
            found.push(splitter.component(first));
        }
    }
    found
}

struct Splitter<'a> {
    grid: &'a Grid,
    clues: &'a [Clue],
    /// For each cell, its index in `touching`.
    entries: Vec<u16>,
    /// The clues that touch a cell. Emptied once the cell is in a group.
    touching: Vec<Few>,
    /// For each clue, its index in its component.
    places: Vec<u16>,
}

impl<'a> Splitter<'a> {
    fn new(grid: &'a Grid, clues: &'a [Clue]) -> Self {
        let mut entries = vec![NONE; grid.size.area()];
        let mut touching: Vec<Few> = Vec::with_capacity(clues.len() * 3);
        for (index, clue) in clues.iter().enumerate() {
            for cell in grid.cells(clue.cell, clue.unknown) {
                if entries[cell] == NONE {
                    entries[cell] = touching.len() as u16;
                    touching.push(Few::new());
                }
                touching[usize::from(entries[cell])].push(index as u16);
            }
        }
        Self {
            grid,
            clues,
            entries,
            touching,
            places: vec![NONE; clues.len()],
        }
    }

    fn component(&mut self, first: usize) -> Component {
        let mut part = Component {
            clues: Vec::with_capacity(12),
            groups: Vec::with_capacity(16),
        };
        let mut queue = Vec::with_capacity(32);
        self.place(first, &mut part, &mut queue);
        let mut next = 0;
        while let Some(&clue) = queue.get(next) {
            next += 1;
            // Cells with the same clues are all met through the first of those clues.
            let first_group = part.groups.len();
            for cell in self.grid.cells(clue.cell, clue.unknown) {
                let mut clues = self.touching[usize::from(self.entries[cell])].take();
                for index in &mut clues {
                    *index = self.place(usize::from(*index), &mut part, &mut queue);
                }
                if !clues.is_empty() {
                    add_cell(&mut part, first_group, cell, clues);
                }
            }
        }
        part
    }

    fn place(&mut self, index: usize, part: &mut Component, queue: &mut Vec<Clue>) -> u16 {
        if self.places[index] == NONE {
            let clue = self.clues[index];
            self.places[index] = part.clues.len() as u16;
            queue.push(clue);
            part.clues.push(Constraint {
                cell: clue.cell,
                need: clue.need,
                room: clue.room(),
                groups: Few::new(),
            });
        }
        self.places[index]
    }
}

fn add_cell(part: &mut Component, first_group: usize, cell: Cell, clues: Few) {
    let mut recent = part.groups[first_group..].iter_mut();
    if let Some(group) = recent.find(|group| group.clues.iter().eq(&clues)) {
        group.cells.push(cell as u16);
        return;
    }
    for clue in indices(&clues) {
        part.clues[clue].groups.push(part.groups.len() as u16);
    }
    part.groups.push(Group {
        cells: [cell as u16].into_iter().collect(),
        clues,
    });
}
