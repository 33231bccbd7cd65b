//! The lines for one number, and for an amount that is carried from one to the next.

use super::{Narrator, striped};
use crate::coach::chain::Link;
use crate::coach::claim::Claim;
use crate::coach::drawing::{Amount, Group};
use crate::coach::pair::Pair;
use crate::coach::rule::Rule;
use crate::coach::sheet::Number;
use crate::game::Cell;

impl Narrator<'_> {
    pub(super) fn tell_one(&mut self, at: Cell) -> Option<()> {
        let number = self.sheet.number(at)?;
        let (mark, value, need) = (self.mark(at), self.sheet.value(at), number.need);
        if self.is_opening {
            let lead = match need {
                0 => Claim::CountItsMines(mark),
                _ => Claim::CountItsCells(mark),
            };
            self.say([lead], Vec::new());
        }
        let reduced = self.reduction(&number).filter(|_| need > 0);
        let claim = match (need, self.depth) {
            (0, 0) => Claim::HasAll(mark, value),
            (0, _) => Claim::WouldHaveAll(mark, value),
            (_, 0) => Claim::NeedsAll(mark, need),
            (_, _) => Claim::WouldNeedAll(mark, need),
        };
        self.find(&number.cells, need > 0);
        let outline = self.outline(&number, None);
        let reduced = reduced.filter(|_| self.depth == 0);
        self.say(reduced.into_iter().chain([claim]), vec![outline]);
        Some(())
    }

    /// Subtracts the mines that a number touches.
    fn reduction(&mut self, number: &Number) -> Option<Claim> {
        let known = self.sheet.value(number.at) - number.need;
        (known > 0).then_some(Claim::Reduced {
            number: self.mark(number.at),
            known,
            need: number.need,
        })
    }

    fn need(&mut self, number: &Number) -> Claim {
        let plain = Claim::Needs(self.mark(number.at), number.need);
        self.reduction(number).unwrap_or(plain)
    }

    /// Tells the givers of `link`, and returns what that leaves of its need.
    fn gather(&mut self, link: &Link) -> Vec<Claim> {
        for giver in &link.givers {
            self.pass(giver, &link.number);
        }
        let shares = (link.givers.iter()).map(|giver| (self.mark(giver.number.at), giver.mines));
        let shares = Vec::from_iter(shares);
        let sum = shares.iter().map(|share| share.1).sum();
        let is_exact = |giver: &Link| matches!(giver.amount(), Amount::Exactly(_));
        let amount = match link.caps {
            _ if link.givers.iter().all(is_exact) => Amount::Exactly(sum),
            true => Amount::AtLeast(sum),
            false => Amount::AtMost(sum),
        };
        let gets = (!shares.is_empty()).then_some(Claim::Gets(amount, shares));
        [self.need(&link.number)].into_iter().chain(gets).collect()
    }

    /// Says what `link` puts in the cells that it shares with `taker`. Only those are striped.
    pub(super) fn pass(&mut self, link: &Link, taker: &Number) {
        let mut claims = self.gather(link);
        let (taker, mines) = (self.mark(taker.at), link.amount());
        if !matches!(mines, Amount::AtMost(_)) {
            claims.push(Claim::Spares {
                cells: link.spare.len(),
                taker,
                has_givers: !link.givers.is_empty(),
            });
        }
        let given = link.givers.iter().map(|giver| giver.mines).sum();
        let spare = if link.caps { 0 } else { link.spare.len() };
        let taken = [given, spare].into_iter().filter(|&mines| mines > 0);
        claims.push(Claim::Passes {
            terms: [link.number.need].into_iter().chain(taken).collect(),
            cells: link.group.to_vec(),
            mines,
            taker,
        });
        let mut groups = vec![self.outline(&link.number, None)];
        groups.extend(link.givers.iter().map(|giver| Group {
            owner: Some(self.mark(giver.number.at)),
            ..share(giver)
        }));
        groups.push(share(link));
        self.say(claims, groups);
    }

    /// Tells a chain up to what its last number settles of its own cells.
    fn reach(&mut self, end: &Link) {
        let mut claims = self.gather(end);
        self.find(&end.spare, !end.caps);
        claims.extend(match end.spare.len() {
            0 => None,
            _ if end.caps => Some(Claim::OwnAreSafe),
            cells => Some(Claim::OwnAreMines(cells)),
        });
        let outline = self.outline(&end.number, None);
        let shares = end.givers.iter().map(share);
        self.say(claims, [outline].into_iter().chain(shares).collect());
    }

    pub(super) fn tell_chain(&mut self, end: &Link) {
        self.reach(end);
        let (mut groups, mut settled, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        for giver in end.settled_givers() {
            groups.push(self.outline(&giver.number, None));
            settled.push(self.mark(giver.number.at));
            cells.extend(giver.spare.iter().copied());
        }
        if settled.is_empty() {
            return;
        }
        cells.sort_unstable();
        cells.dedup();
        self.find(&cells, end.caps);
        let exactly = |giver: &Link| striped(&giver.group, Some(Amount::Exactly(giver.mines)));
        groups.extend(end.givers.iter().map(exactly));
        let number = self.mark(end.number.at);
        let reason = match end.caps {
            true => Claim::TakesNoMore(number),
            false => Claim::TakesAll {
                number,
                mines: end.givers.iter().map(|giver| giver.mines).sum(),
                givers: (end.givers.iter().map(|it| self.mark(it.number.at))).collect(),
            },
        };
        let conclusion = Claim::GiversAreSettled {
            givers: settled,
            are_mines: end.caps,
        };
        self.say([reason, conclusion], groups);
    }

    pub(super) fn tell_two(&mut self, numbers: [Cell; 2]) -> Option<()> {
        let end = Pair::at(&self.sheet, numbers)?.chain().end(&self.sheet)?;
        self.tell_chain(&end);
        Some(())
    }

    /// Once the first half has found its mine, the rest takes only one number at a time.
    pub(super) fn tell_twin(&mut self, [first, [one, two]]: [[Cell; 2]; 2]) -> Option<()> {
        let pair = Pair::at(&self.sheet, first)?;
        self.reach(&pair.chain().end(&self.sheet)?);
        self.sheet.known.mark(pair.mined[0], true);
        for at in [one, two, pair.lesser.at] {
            if let Some(deduction) = Rule::One(at).deduce(&self.sheet) {
                self.tell_one(at);
                deduction.enter(&mut self.sheet);
            }
        }
        Some(())
    }
}

pub(super) fn share(link: &Link) -> Group {
    striped(&link.group, Some(link.amount()))
}
