//! One piece of reasoning, and what it settles on a sheet.

use super::breach::Breach;
use super::chain::Chain;
use super::count::MineCount;
use super::pair::{self, Pair};
use super::pattern::Pattern;
use super::sheet::{Settled, Sheet};
use crate::game::Cell;

/// A rule names only its numbers, so it can be tried again on a sheet that knows less.
#[derive(Clone, Debug)]
pub(super) enum Rule {
    One(Cell),
    /// The lesser number, and the greater.
    Two([Cell; 2]),
    /// Two 1-2s, each of which finds the mine of the other's 1.
    Twin([[Cell; 2]; 2]),
    Chain(Chain),
    /// The numbers whose needs are set against the mines that are left.
    Count(Vec<Cell>),
    Suppose(Box<Supposition>),
    Trial(Box<Trial>),
}

/// Rules that are followed from a false start, until something breaks.
#[derive(Clone, Debug)]
pub(super) struct Supposition {
    pub(super) cell: Cell,
    /// What is supposed, and turns out false.
    pub(super) is_mine: bool,
    pub(super) trail: Vec<Deduction>,
    pub(super) breach: Breach,
}

impl Supposition {
    /// The same on another sheet, if it still breaks there.
    fn again(&self, sheet: &Sheet) -> Option<Self> {
        let mut sheet = sheet.is_undecided(self.cell).then(|| sheet.clone())?;
        sheet.known.mark(self.cell, self.is_mine);
        let trail = replay(&mut sheet, &self.trail);
        self.breach.holds(&sheet).then(|| Self {
            trail,
            breach: self.breach.clone(),
            ..*self
        })
    }

    pub(super) fn counts(&self) -> bool {
        self.breach.counts() || self.trail.iter().any(|inner| inner.rule.counts())
    }

    fn numbers(&self) -> Vec<Cell> {
        let inner = self.trail.iter().flat_map(|inner| inner.rule.numbers());
        inner.chain(self.breach.numbers()).collect()
    }

    fn effort(&self) -> usize {
        let breach = match &self.breach {
            Breach::Number(_) => 1,
            Breach::Pair(_) => 3,
            Breach::Count(numbers) => 2 + numbers.len() / 2,
        };
        2 + effort(&self.trail) + breach
    }
}

/// The last resort: the solver has tried every way to meet these numbers.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) cell: Cell,
    pub(super) is_mine: bool,
    pub(super) numbers: Vec<Cell>,
    pub(super) counts: bool,
    /// How many cells were in question. With any more, the solver's word does not hold.
    doubts: usize,
}

impl Trial {
    pub(super) fn new(
        sheet: &Sheet,
        (cell, is_mine): (Cell, bool),
        numbers: Vec<Cell>,
        counts: bool,
    ) -> Self {
        Self {
            doubts: Self::doubts(sheet, &numbers, counts),
            cell,
            is_mine,
            numbers,
            counts,
        }
    }

    fn doubts(sheet: &Sheet, numbers: &[Cell], counts: bool) -> usize {
        let room = |&number: &Cell| sheet.known.unknown_neighbours(number).count();
        match counts {
            true => sheet.known.unknown_count(),
            false => numbers.iter().map(room).sum(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub(super) rule: Rule,
    pub(super) pattern: Pattern,
    pub(super) safe: Vec<Cell>,
    pub(super) mined: Vec<Cell>,
}

impl Deduction {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mined).copied()
    }

    pub(super) fn enter(&self, sheet: &mut Sheet) {
        for (cells, is_mine) in [(&self.safe, false), (&self.mined, true)] {
            for &cell in cells {
                sheet.known.mark(cell, is_mine);
            }
        }
    }
}

/// Makes each deduction again on `sheet`, and leaves out those that no longer settle anything.
pub(super) fn replay<'a>(
    sheet: &mut Sheet,
    trail: impl IntoIterator<Item = &'a Deduction>,
) -> Vec<Deduction> {
    let again = |old: &Deduction| old.rule.deduce(sheet).inspect(|new| new.enter(sheet));
    trail.into_iter().filter_map(again).collect()
}

pub(super) fn effort(trail: &[Deduction]) -> usize {
    trail.iter().map(|deduction| deduction.rule.effort()).sum()
}

fn all(cells: &[Cell], are_mines: bool) -> Settled {
    match are_mines {
        true => (Vec::new(), cells.to_vec()),
        false => (cells.to_vec(), Vec::new()),
    }
}

impl Rule {
    /// `None` if it settles nothing on this sheet.
    pub(super) fn deduce(&self, sheet: &Sheet) -> Option<Deduction> {
        let mut rule = None;
        let (pattern, (mut safe, mut mined)) = match self {
            Self::One(at) => {
                let number = sheet.number(*at).filter(|number| number.is_plain())?;
                match number.need {
                    0 => (Pattern::AllSafe, all(&number.cells, false)),
                    _ => (Pattern::AllMines, all(&number.cells, true)),
                }
            }
            Self::Two(numbers) => {
                let pair = Pair::at(sheet, *numbers)?;
                let cells = (pair.safe.to_vec(), pair.mined.to_vec());
                (pair.pattern(sheet), cells)
            }
            Self::Twin(halves) => pair::twin(sheet, *halves)?,
            Self::Chain(chain) => {
                let end = chain.end(sheet)?;
                (end.pattern(), end.settled())
            }
            Self::Count(numbers) => (
                Pattern::MineCount,
                MineCount::of(sheet, numbers)?.settled()?,
            ),
            Self::Suppose(supposition) => {
                let again = supposition.again(sheet)?;
                let cells = all(&[again.cell], !again.is_mine);
                let pattern = rule.insert(Self::Suppose(Box::new(again))).catch_all();
                (pattern, cells)
            }
            Self::Trial(trial) => {
                let holds = sheet.is_undecided(trial.cell)
                    && Trial::doubts(sheet, &trial.numbers, trial.counts) == trial.doubts;
                holds.then(|| (self.catch_all(), all(&[trial.cell], trial.is_mine)))?
            }
        };
        for cells in [&mut safe, &mut mined] {
            cells.sort_unstable();
            cells.dedup();
        }
        (!safe.is_empty() || !mined.is_empty()).then(|| Deduction {
            rule: rule.unwrap_or_else(|| self.clone()),
            pattern,
            safe,
            mined,
        })
    }

    fn catch_all(&self) -> Pattern {
        match self.counts() {
            true => Pattern::MineCount,
            false => Pattern::Chain,
        }
    }

    /// Whether it uses the total of mines, and so everything that is known.
    pub(super) fn counts(&self) -> bool {
        match self {
            Self::Count(_) => true,
            Self::Suppose(supposition) => supposition.counts(),
            Self::Trial(trial) => trial.counts,
            Self::One(_) | Self::Two(_) | Self::Twin(_) | Self::Chain(_) => false,
        }
    }

    /// In reading order, each once.
    pub(super) fn numbers(&self) -> Vec<Cell> {
        let mut numbers = match self {
            Self::One(at) => vec![*at],
            Self::Two(numbers) => numbers.to_vec(),
            Self::Twin(halves) => halves.concat(),
            Self::Chain(chain) => chain.numbers(),
            Self::Count(numbers) => numbers.clone(),
            Self::Suppose(supposition) => supposition.numbers(),
            Self::Trial(trial) => trial.numbers.clone(),
        };
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// How hard it is to follow, in about the lines that it takes.
    pub(super) fn effort(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Two(_) => 3,
            Self::Twin(_) => 4,
            Self::Chain(chain) => 1 + chain.numbers().len(),
            Self::Count(numbers) => 2 + numbers.len() / 2,
            Self::Suppose(supposition) => supposition.effort(),
            Self::Trial(trial) => 100 + trial.numbers.len(),
        }
    }
}
