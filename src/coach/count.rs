//! Groups of cells set against the mines that are left.

use std::collections::HashMap;

use super::allowance::Allowance;
use super::sheet::{Number, Settled, Sheet};
use crate::game::Cell;

/// Some numbers, with their needs added up.
pub(super) struct MineCount {
    pub(super) groups: Vec<Number>,
    pub(super) sum: usize,
    /// Negative under a supposition that uses too many.
    pub(super) left: isize,
    /// The undecided cells in no group, and those in more than one.
    pub(super) outside: Vec<Cell>,
    pub(super) overlap: Vec<Cell>,
    /// By how much `sum` is too large if every cell in more than one group is a mine.
    pub(super) repeats: usize,
}

impl MineCount {
    pub(super) fn of(sheet: &Sheet, numbers: &[Cell]) -> Option<Self> {
        let group = |&at: &Cell| sheet.number(at).filter(|number| number.need > 0);
        let groups: Vec<Number> = numbers.iter().map(group).collect::<Option<_>>()?;
        let mut owners = vec![0_u8; sheet.position.size().area()];
        for &cell in groups.iter().flat_map(|group| &group.cells) {
            owners[cell] += 1;
        }
        let undecided = || sheet.known.unknown_cells();
        Some(Self {
            sum: groups.iter().map(|group| group.need).sum(),
            left: sheet.known.mines_unfound(),
            outside: undecided().filter(|&cell| owners[cell] == 0).collect(),
            overlap: undecided().filter(|&cell| owners[cell] > 1).collect(),
            repeats: (owners.iter())
                .map(|&count| usize::from(count.saturating_sub(1)))
                .sum(),
            groups,
        })
    }

    /// The fewest mines that the undecided cells can hold.
    pub(super) fn least(&self) -> isize {
        self.sum as isize - self.repeats as isize
    }

    fn most(&self) -> isize {
        (self.sum + self.outside.len()) as isize
    }

    pub(super) fn uses_up(&self) -> bool {
        self.least() == self.left
    }

    pub(super) fn needs_too_many(&self) -> bool {
        self.least() > self.left
    }

    pub(super) fn is_broken(&self) -> bool {
        self.needs_too_many() || self.most() < self.left
    }

    /// The safe cells and the mines, if the groups leave no slack.
    pub(super) fn settled(self) -> Option<Settled> {
        if self.uses_up() {
            return Some((self.outside, self.overlap));
        }
        (self.most() == self.left).then_some((self.overlap, self.outside))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Groups that need as many mines as can be, even if every cell that they share is one.
    Packing,
    /// Groups that, with the cells outside them, hold as few mines as can be.
    Cover,
}

/// The best numbers for `aim`, and among equals the fewest. None of them touches `spared`.
pub(super) fn best_groups(
    sheet: &Sheet,
    aim: Aim,
    spared: Option<Cell>,
    allowance: &mut Allowance,
) -> Vec<Cell> {
    let area = sheet.position.size().area();
    let (mut is_taken, mut bits) = (vec![false; area], vec![None; area]);
    let is_useful = |number: &Number| {
        number.need > 0 && spared.is_none_or(|cell| !number.cells.contains(&cell))
    };
    let mut best = Vec::new();
    for seed in sheet.numbers().filter(is_useful) {
        if std::mem::replace(&mut is_taken[seed.at], true) {
            continue;
        }
        // Cells get their bits along the frontier, which keeps the table of the search small.
        let (mut part, mut groups, mut width) = (vec![seed], Vec::new(), 0);
        while let Some(number) = part.get(groups.len()).cloned() {
            let mut cells = 0;
            for &cell in &number.cells {
                let bit = *bits[cell].get_or_insert_with(|| {
                    width += 1;
                    width - 1
                });
                cells |= 1_u128.checked_shl(bit).unwrap_or(0);
            }
            groups.push((cells, number.need as i32));
            for at in sheet.numbers_around(number.cells) {
                if !std::mem::replace(&mut is_taken[at], true) {
                    part.extend(sheet.number(at).filter(is_useful));
                }
            }
        }
        if allowance.take(part.len()) && width <= u128::BITS {
            let chosen = Choice::among(&groups, aim, allowance);
            best.extend(chosen.into_iter().map(|index| part[index].at));
        }
    }
    best.sort_unstable();
    best
}

/// A mine weighs more than the cells that groups share, and those more than the count of groups.
const MINE: i32 = 4096;
const SHARED_CELL: i32 = 64;

struct Choice<'a> {
    /// The cells of each, a bit for each, and its need.
    groups: &'a [(u128, i32)],
    aim: Aim,
    /// For a set of cells, its least cost and the group that takes its first cell.
    table: HashMap<u128, (i32, Option<usize>)>,
}

impl<'a> Choice<'a> {
    fn among(groups: &'a [(u128, i32)], aim: Aim, allowance: &mut Allowance) -> Vec<usize> {
        let table = HashMap::new();
        let mut choice = Self { groups, aim, table };
        let mut cells = groups.iter().fold(0, |all, group| all | group.0);
        choice.cost(cells, allowance);
        let mut chosen = Vec::new();
        while let Some(&(_, group)) = choice.table.get(&cells) {
            chosen.extend(group);
            cells &= group.map_or(cells - 1, |index| !groups[index].0);
        }
        chosen
    }

    fn cost(&mut self, cells: u128, allowance: &mut Allowance) -> i32 {
        if let Some(&(cost, _)) = self.table.get(&cells) {
            return cost;
        }
        if cells == 0 || !allowance.take(1) {
            return 0;
        }
        let first = 1 << cells.trailing_zeros();
        let alone = if self.aim == Aim::Cover { MINE } else { 0 };
        let mut best = (alone + self.cost(cells & !first, allowance), None);
        for (index, &(own, need)) in self.groups.iter().enumerate() {
            let weight = match self.aim {
                _ if own & first == 0 => continue,
                Aim::Packing => {
                    (own & !cells).count_ones() as i32 * (MINE + SHARED_CELL) - need * MINE
                }
                Aim::Cover => need * MINE,
            };
            let cost = weight + 1 + self.cost(cells & !own, allowance);
            if cost < best.0 {
                best = (cost, Some(index));
            }
        }
        self.table.insert(cells, best);
        best.0
    }
}
