//! The lines that count the mines which are left.

use super::{Narrator, striped};
use crate::coach::claim::Claim;
use crate::coach::count::MineCount;
use crate::coach::drawing::{Amount, Group};
use crate::coach::rule::Trial;
use crate::game::Cell;

impl Narrator<'_> {
    /// Says how many mines are left to find.
    pub(super) fn take_stock(&mut self) {
        self.left_in_fact = self.sheet.known.mines_unfound().max(0) as usize;
        self.shows_all_mines = true;
        let (total, left) = (self.sheet.position.board().mines, self.left_in_fact);
        self.say([Claim::Left { total, left }], Vec::new());
    }

    /// Draws the groups and adds them up, after what is said `first`.
    fn add_up(&mut self, count: &MineCount, first: Option<Claim>) -> Vec<Group> {
        let mut groups: Vec<Group> = (count.groups.iter())
            .map(|number| self.outline(number, Some(Amount::Exactly(number.need))))
            .collect();
        if !count.overlap.is_empty() {
            groups.push(striped(&count.overlap, None));
        }
        let terms: Vec<_> = (count.groups.iter())
            .map(|number| (self.mark(number.at), number.need))
            .collect();
        let sum = (!terms.is_empty()).then_some(Claim::Sum(terms));
        if first.is_some() || sum.is_some() {
            self.say(first.into_iter().chain(sum), groups.clone());
        }
        if count.repeats > 0 && count.least() >= count.left {
            let (sum, repeats) = (count.sum, count.repeats);
            self.say([Claim::Repeats { sum, repeats }], groups.clone());
        }
        groups
    }

    pub(super) fn tell_count(&mut self, numbers: &[Cell]) -> Option<()> {
        let count = MineCount::of(&self.sheet, numbers)?;
        self.take_stock();
        let groups = self.add_up(&count, None);
        let has_groups = !groups.is_empty();
        if count.uses_up() {
            if !count.overlap.is_empty() {
                self.find(&count.overlap, true);
                self.say([Claim::OverlapIsMined], groups.clone());
            }
            if !count.outside.is_empty() {
                self.find(&count.outside, false);
                self.say(
                    [if has_groups {
                        Claim::UsedUp
                    } else {
                        Claim::NoneLeft
                    }],
                    groups,
                );
            }
            return Some(());
        }
        if !count.outside.is_empty() {
            self.find(&count.outside, true);
            let cells = count.outside.len();
            self.say(
                [Claim::OutsideAreMines { cells, has_groups }],
                groups.clone(),
            );
        }
        if !count.overlap.is_empty() {
            self.find(&count.overlap, false);
            self.say([Claim::OverlapIsSafe], groups);
        }
        Some(())
    }

    /// The end of a supposition that the count refutes.
    pub(super) fn tell_miscount(&mut self, numbers: &[Cell]) -> Option<()> {
        let count = MineCount::of(&self.sheet, numbers)?;
        let Ok(left) = usize::try_from(count.left) else {
            let left = self.left_in_fact;
            let used = left + count.left.unsigned_abs();
            self.say([Claim::Overspent { used, left }], Vec::new());
            return Some(());
        };
        let groups = self.add_up(&count, Some(Claim::WouldBeLeft(left)));
        let outside = count.outside.len();
        let claim = match count.needs_too_many() {
            true => Claim::SumTooLarge {
                sum: count.sum - count.repeats,
                left,
            },
            false => Claim::NoRoom {
                sum: count.sum,
                outside,
                left,
            },
        };
        self.say([claim], groups);
        Some(())
    }

    pub(super) fn tell_trial(&mut self, trial: &Trial) -> Option<()> {
        if trial.counts {
            self.take_stock();
        }
        for &number in &trial.numbers {
            self.mark(number);
        }
        self.say(
            [Claim::Together {
                counts: trial.counts,
            }],
            Vec::new(),
        );
        self.find(&[trial.cell], trial.is_mine);
        self.say(
            [Claim::EveryWay {
                is_mine: trial.is_mine,
            }],
            Vec::new(),
        );
        Some(())
    }
}
