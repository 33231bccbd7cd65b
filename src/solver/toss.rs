//! Coin tosses: mines that can change places without any number showing it.
//!
//! Of two layouts that differ by such a swap, any play loses at least one. A guess that risks only
//! that loss costs nothing, and one that rules the toss out is worth more than its safety says.

use arrayvec::ArrayVec;

use super::budget::Budget;
use super::dilemma::Dilemma;
use super::error::SolveError;
use super::knowledge::{Fact, Knowledge};
use super::odds::{ROUNDING, suppose};
use crate::game::Cell;

/// A toss that looks rarer than this is not worth counting.
const RAREST: f64 = 0.012;

/// Rows down and columns to the right.
type Offset = (isize, isize);

struct Shape {
    /// The mines of the two sides of the coin.
    sides: [&'static [Offset]; 2],
    /// The cells whose numbers would tell the sides apart.
    witnesses: &'static [Offset],
}

const SHAPES: [Shape; 3] = [
    Shape {
        sides: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        sides: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        sides: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

struct Toss {
    sides: [ArrayVec<Cell, 2>; 2],
    /// The unknown cells that are all mines if it comes to the toss.
    witnesses: ArrayVec<Cell, 6>,
}

/// What the tosses that a game may well come to mean for its next guess.
pub(super) struct Tosses {
    /// The cells that are mines only in a toss. Where both sides can be safe, the other side's
    /// number may yet be worth more, which only the search of an endgame sees.
    pub(super) free: Vec<Cell>,
    /// By cell, the part of its risk that lies in games which tosses would lose anyway.
    pub(super) credit: Vec<f64>,
}

pub(super) fn tosses(
    Dilemma { known, risks, .. }: &Dilemma,
    ln_layouts: f64,
    budget: &mut Budget,
) -> Result<Tosses, SolveError> {
    let mut tosses = Tosses {
        free: Vec::new(),
        credit: vec![0.0; risks.len()],
    };
    let places = (known.unknown_cells()).map(|corner| known.size().row_column(corner));
    let fitting = |place| (SHAPES.iter()).filter_map(move |shape| shape.fit(known, risks, place));
    for Toss { sides, witnesses } in places.flat_map(fitting) {
        if budget.left() == 0 {
            break;
        }
        let mut next = Knowledge::clone(known);
        let [mined, safe] = &sides;
        (mined.iter().chain(&witnesses)).for_each(|&cell| next.mark(cell, true));
        safe.iter().for_each(|&cell| next.mark(cell, false));
        let Some(after) = suppose(&mut next, budget)? else {
            continue;
        };
        // Each side has this share of the layouts, and one side is lost.
        let loss = (after.ln_layouts - ln_layouts).exp();
        let is_free = |&&cell: &&Cell| risks[cell] <= loss * (1.0 + ROUNDING);
        tosses.free.extend(sides.iter().flatten().filter(is_free));
        // Surviving a guess on either side settles the toss.
        let mut in_toss = after.by_cell(&next);
        safe.iter().for_each(|&cell| in_toss[cell] = Some(1.0));
        let weight = loss / (1.0 - loss);
        for ((credit, in_toss), risk) in tosses.credit.iter_mut().zip(in_toss).zip(risks) {
            *credit += weight * (in_toss.unwrap_or(0.0) - risk);
        }
    }
    Ok(tosses)
}

impl Shape {
    /// The toss at a place, unless it is impossible or looks rare.
    fn fit(&self, known: &Knowledge, risks: &[f64], (row, column): (usize, usize)) -> Option<Toss> {
        let size = known.size();
        let at = |&(down, right): &Offset| {
            let (row, column) = (
                row.checked_add_signed(down)?,
                column.checked_add_signed(right)?,
            );
            (row < size.height() && column < size.width()).then(|| row * size.width() + column)
        };
        let is_unknown = |cell: &Cell| known.fact(*cell) == Fact::Unknown;
        let witnesses = self.witnesses.iter().filter_map(at);
        let unseen: f64 = witnesses.clone().map(|cell| risks[cell]).product();
        if unseen < RAREST {
            return None;
        }
        let side = |offsets: &[Offset]| -> Option<ArrayVec<Cell, 2>> {
            let cells = offsets.iter().map(|offset| at(offset).filter(is_unknown));
            cells.collect()
        };
        let sides = [side(self.sides[0])?, side(self.sides[1])?];
        let least = (sides.iter().flatten().map(|&cell| risks[cell])).fold(1.0, f64::min);
        // Away from the numbers, the two mines of a square do not come together.
        let is_loose = sides[0].len() == 2 && !sides[0].iter().any(|&c| known.touches_number(c));
        let loss = unseen * least * if is_loose { least } else { 1.0 };
        (loss >= RAREST).then(|| Toss {
            sides,
            witnesses: witnesses.filter(is_unknown).collect(),
        })
    }
}
