//! Perfect play once few layouts remain, by searching the whole game tree.

use std::collections::HashMap;

use super::clue::bits;
use super::dilemma::Dilemma;
use crate::game::Cell;

/// Layouts looked at, in listing and in searching, before the search gives up.
const MOST_STEPS: usize = 3_000_000;

/// One bit for each cell that is searched.
type Cells = u64;

/// The cell that wins in most layouts. `None` if there is too much to search.
pub(super) fn best_cell(dilemma: &Dilemma) -> Option<Cell> {
    let known = dilemma.known;
    // Cells beside numbers come first, so that listing meets its dead ends early.
    let mut cells: Vec<Cell> = known.unknown_cells().collect();
    cells.sort_by_key(|&cell| !known.touches_number(cell));
    let mut tree = GameTree::new(dilemma, &cells)?;
    let layouts = tree.layouts()?;
    let (_, place) = tree.best_guess(&layouts, tree.all, 0)?;
    // Where no cell tells anything, every one wins a single layout, and the safest will do.
    (place.map(|place| cells[place])).or_else(|| dilemma.safest(cells))
}

struct GameTree<'a> {
    dilemma: &'a Dilemma<'a>,
    cells: &'a [Cell],
    all: Cells,
    around: Vec<Cells>,
    /// The wins of each set of layouts met so far, by its fingerprint.
    seen: HashMap<u64, Wins>,
    steps: usize,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

impl<'a> GameTree<'a> {
    fn new(dilemma: &'a Dilemma, cells: &'a [Cell]) -> Option<Self> {
        let spare = (Cells::BITS as usize).checked_sub(cells.len())?;
        let mut tree = Self {
            dilemma,
            cells,
            all: Cells::MAX.checked_shr(spare as u32)?,
            around: Vec::new(),
            seen: HashMap::new(),
            steps: MOST_STEPS,
        };
        tree.around = cells.iter().map(|&cell| tree.beside(cell)).collect();
        Some(tree)
    }

    fn beside(&self, centre: Cell) -> Cells {
        let around = self.dilemma.known.unknown_neighbours(centre);
        let places = around.filter_map(|near| self.cells.iter().position(|&cell| cell == near));
        places.fold(0, |set, place| set | 1 << place)
    }

    /// All that fit the numbers and the total.
    fn layouts(&mut self) -> Option<Vec<Cells>> {
        let known = self.dilemma.known;
        let total = (self.all, known.mines_left().ok()? as u32);
        let sums = (known.clues()).map(|clue| (self.beside(clue.cell), clue.need.into()));
        let sums = Vec::from_iter(sums.chain([total]));
        let mut layouts = Vec::new();
        self.list(&sums, 0, self.all, &mut layouts)?;
        Some(layouts)
    }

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

    /// In how many of `layouts` the best play wins, if that is more than `to_beat`, or else some
    /// bound up to `to_beat`. Only the `telling` cells can still show more than one number.
    fn wins(&mut self, layouts: &[Cells], telling: Cells, to_beat: usize) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(1, |key: u64, layout| {
            let product = u128::from(key ^ layout) * 0x9E37_79B9_7F4A_7C15;
            (product as u64 ^ (product >> 64) as u64).wrapping_add(0x2545_F491_4F6C_DD1D)
        });
        match self.seen.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.best_guess(layouts, telling, to_beat)?;
        let found = match wins > to_beat {
            true => Wins::Exactly(wins),
            false => Wins::AtMost(wins),
        };
        self.seen.insert(key, found);
        Some(wins)
    }

    /// Like [`GameTree::wins`], with the cell that gets them if any tells something.
    fn best_guess(
        &mut self,
        layouts: &[Cells],
        mut telling: Cells,
        to_beat: usize,
    ) -> Option<(usize, Option<usize>)> {
        let first = *layouts.first()?;
        let doubtful = layouts.iter().fold(0, |set, layout| set | (layout ^ first));
        telling &= doubtful | !first;
        // A safe cell that tells something is as good as any, so those are tried first.
        for place in bits(telling & !doubtful) {
            if self.tells(layouts, place, doubtful)? {
                let wins = self.wins_after(layouts, place, telling, to_beat)?;
                return Some((wins, Some(place)));
            }
            telling ^= 1 << place;
        }
        let mut choices = Vec::with_capacity(telling.count_ones() as usize);
        for place in bits(telling) {
            self.spend(layouts.len() / 4)?;
            let mined: Cells = layouts.iter().map(|layout| layout >> place & 1).sum();
            let is_flagged = (self.dilemma.is_flagged)(self.cells[place]);
            choices.push((mined as usize, is_flagged, place));
        }
        choices.sort_unstable();
        let mut best = (to_beat, None);
        for (mined, _, place) in choices {
            if layouts.len() - mined <= best.0 {
                break;
            }
            if !self.tells(layouts, place, doubtful)? {
                telling ^= 1 << place;
                continue;
            }
            let wins = self.wins_after(layouts, place, telling, best.0)?;
            if wins > best.0 {
                best = (wins, Some(place));
            }
        }
        Some((best.0.max(1), best.1))
    }

    /// Whether a cell can show more than one number.
    fn tells(&mut self, layouts: &[Cells], place: usize, doubtful: Cells) -> Option<bool> {
        let around = self.around[place] & doubtful;
        if around == 0 {
            return Some(false);
        }
        self.spend(layouts.len())?;
        let safe = layouts.iter().filter(|&layout| layout >> place & 1 == 0);
        let mut numbers = safe.map(|layout| (layout & around).count_ones());
        let first = numbers.next();
        Some(numbers.any(|number| Some(number) != first))
    }

    /// Like [`GameTree::wins`], after opening a cell.
    fn wins_after(
        &mut self,
        layouts: &[Cells],
        place: usize,
        telling: Cells,
        to_beat: usize,
    ) -> Option<usize> {
        self.spend(2 * layouts.len())?;
        let around = self.around[place];
        let number = |layout: Cells| (layout & around).count_ones() as usize;
        let safe = || layouts.iter().filter(|&layout| layout >> place & 1 == 0);
        let mut ends = [0; 9];
        safe().for_each(|&layout| ends[number(layout)] += 1);
        let mut most = 0;
        for end in &mut ends {
            most += std::mem::replace(end, most);
        }
        let mut sorted = vec![0; most];
        for &layout in safe() {
            let end = &mut ends[number(layout)];
            sorted[*end] = layout;
            *end += 1;
        }
        let mut start = 0;
        for end in ends {
            let alike = &sorted[std::mem::replace(&mut start, end)..end];
            if !alike.is_empty() && most > to_beat {
                let needed = alike.len().saturating_sub(most - to_beat);
                most -= alike.len() - self.wins(alike, telling & !(1 << place), needed)?;
            }
        }
        Some(most)
    }
}
