//! The lines that follow a supposition to the number that breaks.

use super::Narrator;
use super::numbers::share;
use crate::coach::breach::Breach;
use crate::coach::chain::Chain;
use crate::coach::claim::Claim;
use crate::coach::drawing::Basis;
use crate::coach::rule::Supposition;
use crate::game::Cell;

impl Narrator<'_> {
    pub(super) fn tell_supposition(&mut self, supposition: &Supposition) -> Option<()> {
        let (cell, is_mine, is_second) = (supposition.cell, supposition.is_mine, self.depth > 0);
        if supposition.counts() && !is_second {
            self.take_stock();
            self.clear();
        }
        let (sheet, ghosts) = (self.sheet.clone(), self.ghosts.len());
        self.depth += 1;
        self.sheet.known.mark(cell, is_mine);
        self.add_ghost(cell, is_mine, Basis::Supposed);
        let claim = Claim::Suppose {
            cell,
            is_mine,
            is_second,
        };
        self.say([claim], Vec::new());
        for deduction in &supposition.trail {
            self.tell(deduction);
        }
        self.clear();
        match &supposition.breach {
            Breach::Number(at) => self.tell_broken(*at),
            Breach::Pair(numbers) => self.tell_starved(*numbers),
            Breach::Count(numbers) => self.tell_miscount(numbers),
        };
        self.clear();
        self.depth -= 1;
        self.sheet = sheet;
        self.ghosts.truncate(ghosts);
        let is_mine = !is_mine;
        self.find(&[cell], is_mine);
        self.say([Claim::Refuted { is_mine, is_second }], Vec::new());
        Some(())
    }

    fn tell_broken(&mut self, at: Cell) -> Option<()> {
        let (number, value) = (self.mark(at), self.sheet.value(at));
        let mines = self.sheet.mines_around(at).count();
        let claim = if mines > value {
            Claim::TooMany {
                number,
                value,
                mines,
            }
        } else {
            let mines = mines + self.sheet.known.unknown_neighbours(at).count();
            Claim::TooFew {
                number,
                value,
                mines,
            }
        };
        self.say([claim], Vec::new()).drawing.broken = Some(at);
        Some(())
    }

    fn tell_starved(&mut self, [lesser, greater]: [Cell; 2]) -> Option<()> {
        let greater = self.sheet.number(greater)?;
        let lesser = Chain::of_one(lesser, true).link(&self.sheet, &greater.cells)?;
        self.pass(&lesser, &greater);
        let claim = Claim::Starved {
            number: self.mark(greater.at),
            need: greater.need,
            most: lesser.mines + greater.apart_from(&lesser.number).len(),
        };
        let outline = self.outline(&greater, None);
        self.say([claim], vec![outline, share(&lesser)])
            .drawing
            .broken = Some(greater.at);
        Some(())
    }
}
