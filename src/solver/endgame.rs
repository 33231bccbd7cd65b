//! Perfect play once few layouts remain, by searching the whole game tree.

use std::collections::HashMap;

use super::knowledge::Knowledge;
use crate::game::Cell;

/// Layouts looked at, in listing and in searching, before the search gives up.
const MOST_STEPS: usize = 1_000_000;

/// One bit for each unknown cell.
type Cells = u64;

/// The cell that wins in most layouts. `None` if there is too much to search.
pub(super) fn best_cell(known: &Knowledge) -> Option<Cell> {
    if known.unknown_count() > Cells::BITS as usize {
        return None;
    }
    // Cells beside numbers come first, so that listing meets its dead ends early.
    let mut cells: Vec<Cell> = known.unknown_cells().collect();
    cells.sort_by_key(|&cell| !known.touches_number(cell));
    let around = |centre: Cell| -> Cells {
        let places = known
            .unknown_neighbours(centre)
            .filter_map(|near| cells.iter().position(|&cell| cell == near));
        places.fold(0, |set, place| set | 1 << place)
    };
    let mut sums: Vec<(Cells, u32)> = known
        .clues()
        .map(|clue| (around(clue.cell), clue.need.into()))
        .collect();
    let all = Cells::MAX.checked_shr(Cells::BITS - cells.len() as u32)?;
    sums.push((all, known.mines_left().ok()? as u32));
    let mut search = Search {
        around: cells.iter().map(|&cell| around(cell)).collect(),
        all,
        seen: HashMap::new(),
        steps: MOST_STEPS,
    };
    let mut layouts = Vec::new();
    search.list(&sums, 0, all, &mut layouts)?;
    let (_, place) = search.best_guess(&layouts)?;
    Some(cells[place?])
}

struct Search {
    around: Vec<Cells>,
    all: Cells,
    /// The wins of each set of layouts met so far, by its fingerprint.
    seen: HashMap<u64, usize>,
    steps: usize,
}

impl Search {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.checked_sub(steps)?;
        Some(())
    }

    /// Lists the ways to put mines in the `undecided` cells so that all `sums` hold.
    fn list(
        &mut self,
        sums: &[(Cells, u32)],
        mines: Cells,
        undecided: Cells,
        layouts: &mut Vec<Cells>,
    ) -> Option<()> {
        self.spend(sums.len())?;
        let can_hold = |&(cells, need): &(Cells, u32)| {
            (cells & mines).count_ones() <= need
                && need <= (cells & (mines | undecided)).count_ones()
        };
        if !sums.iter().all(can_hold) {
            return Some(());
        }
        if undecided == 0 {
            layouts.push(mines);
            return Some(());
        }
        let next = 1 << undecided.trailing_zeros();
        self.list(sums, mines, undecided ^ next, layouts)?;
        self.list(sums, mines | next, undecided ^ next, layouts)
    }

    /// In how many of `layouts` the best play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(1, |key: u64, layout| {
            let product = u128::from(key ^ layout) * 0x9E37_79B9_7F4A_7C15;
            (product as u64 ^ (product >> 64) as u64).wrapping_add(0x2545_F491_4F6C_DD1D)
        });
        if let Some(&wins) = self.seen.get(&key) {
            return Some(wins);
        }
        let (wins, _) = self.best_guess(layouts)?;
        self.seen.insert(key, wins);
        Some(wins)
    }

    /// The most wins, and the cell that gets them. Where no cell tells anything, one layout wins.
    fn best_guess(&mut self, layouts: &[Cells]) -> Option<(usize, Option<usize>)> {
        let doubtful = layouts
            .iter()
            .fold(0, |set, layout| set | (layout ^ layouts[0]));
        let mined = layouts.first()? & !doubtful;
        let mut choices = Vec::with_capacity(self.around.len());
        for place in 0..self.around.len() {
            if (self.all & !mined) >> place & 1 == 0 || self.around[place] & doubtful == 0 {
                continue;
            }
            self.spend(layouts.len())?;
            let (mut survivals, mut numbers) = (0, 0_u32);
            for layout in layouts {
                let is_safe = !layout >> place & 1;
                survivals += is_safe as usize;
                numbers |= (is_safe as u32) << (layout & self.around[place]).count_ones();
            }
            if numbers.count_ones() > 1 && survivals == layouts.len() {
                return Some((self.wins_after(layouts, place, survivals, 0)?, Some(place)));
            } else if numbers.count_ones() > 1 {
                choices.push((survivals, place));
            }
        }
        choices.sort_by_key(|&(survivals, _)| std::cmp::Reverse(survivals));
        let mut best = (0, None);
        for (survivals, place) in choices {
            if survivals <= best.0 {
                break;
            }
            let wins = self.wins_after(layouts, place, survivals, best.0)?;
            if wins > best.0 {
                best = (wins, Some(place));
            }
        }
        Some((best.0.max(1), best.1))
    }

    /// The wins after opening a cell, or any count up to `to_beat` if they are no more than that.
    fn wins_after(
        &mut self,
        layouts: &[Cells],
        place: usize,
        survivals: usize,
        to_beat: usize,
    ) -> Option<usize> {
        let around = self.around[place];
        let number = |layout: &Cells| (layout & around).count_ones();
        let mut left = Vec::with_capacity(survivals);
        left.extend(layouts.iter().filter(|&layout| layout >> place & 1 == 0));
        left.sort_by_key(number);
        let mut most = survivals;
        for alike in left.chunk_by(|a, b| number(a) == number(b)) {
            most -= alike.len() - self.wins(alike)?;
            if most <= to_beat {
                break;
            }
        }
        Some(most)
    }
}
