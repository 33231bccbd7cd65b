//! Every covered cell's chance of a mine.

use std::sync::atomic::AtomicBool;

use super::budget::Budget;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::{ROUNDING, solve};
use crate::game::{Cell, Position, Tile};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// False past the budget: what is proven still holds, but other chances are estimates.
    pub exact: bool,
    /// By cell, and `None` for open ones. Exactly 0 or 1 only where that is proven.
    pub probability: Vec<Option<f64>>,
    /// The proven cells that are not open, in reading order.
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    /// By cell, whether the numbers settle it without the total of mines.
    by_numbers: Vec<bool>,
    /// The position with nothing deduced.
    visible: Knowledge,
    /// The logarithm of the number of layouts, if `exact`.
    pub(super) ln_layouts: f64,
}

impl Analysis {
    /// Marks do not matter, so one analysis serves until a cell opens.
    pub fn is_of(&self, position: &Position) -> bool {
        self.visible == Knowledge::new(position)
    }

    /// The position with all that is proven.
    pub fn proven(&self) -> Knowledge {
        let mut known = self.visible.clone();
        self.teach(&mut known);
        known
    }

    /// Adds the proven cells to what is known.
    pub fn teach(&self, known: &mut Knowledge) {
        for (proven, is_mine) in [(&self.safe, false), (&self.mined, true)] {
            proven.iter().for_each(|&cell| known.mark(cell, is_mine));
        }
    }

    pub fn is_settled_by_numbers(&self, cell: Cell) -> bool {
        self.by_numbers[cell]
    }
}

/// A chance of a mine as it is shown everywhere. Only a certainty is 0 or 100.
pub fn percent(chance: f64) -> u8 {
    // Equal chances can differ in their last bits, and must not fall either side of a half.
    let rounded = ((chance + ROUNDING) * 100.0).round() as u8;
    match chance <= 0.0 || chance >= 1.0 {
        true => rounded,
        false => rounded.clamp(1, 99),
    }
}

pub fn analyze(position: &Position, cancel: &AtomicBool) -> Result<Analysis, SolveError> {
    analyze_within(position, &mut Budget::new(Budget::FULL, cancel))
}

pub fn analyze_within(position: &Position, budget: &mut Budget) -> Result<Analysis, SolveError> {
    let visible = Knowledge::new(position);
    let mut known = visible.clone();
    let odds = solve(&mut known, budget)?;
    let cells = position.size().cells();
    let mut by_numbers: Vec<bool> = cells
        .map(|cell| known.fact(cell) != Fact::Unknown)
        .collect();
    for &(cell, _) in &odds.forced {
        by_numbers[cell] = true;
    }
    let mut probability = odds.by_cell(&known);
    let (mut safe, mut mined) = (Vec::new(), Vec::new());
    for (cell, chance) in probability.iter_mut().enumerate() {
        if position.tile(cell) == Tile::Exploded {
            *chance = None;
        } else if *chance == Some(0.0) {
            safe.push(cell);
        } else if *chance == Some(1.0) {
            mined.push(cell);
        }
    }
    Ok(Analysis {
        exact: odds.exact,
        probability,
        safe,
        mined,
        by_numbers,
        visible,
        ln_layouts: odds.ln_layouts,
    })
}
