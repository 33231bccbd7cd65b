//! The lines for one, two and three numbers.

use super::{Narrator, striped};
use crate::coach::bound::{Bound, Side};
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

    /// Shows a number's cells, and how many mines they hold.
    pub(super) fn introduce(&mut self, number: &Number) {
        let claims = match self.reduction(number) {
            Some(reduced) => vec![reduced, Claim::RestIsOutlined(number.need)],
            None => vec![Claim::Needs(self.mark(number.at), number.need)],
        };
        let outline = self.outline(number, Some(Amount::Exactly(number.need)));
        self.say(claims, vec![outline]);
    }

    /// Says that `number` limits the mines in the cells that it shares with `other`.
    pub(super) fn limit(&mut self, number: &Number, other: &Number) -> Group {
        let claim = Claim::AllowsAtMost {
            is_reduced: self.sheet.value(number.at) != number.need,
            number: self.mark(number.at),
            other: self.mark(other.at),
            mines: number.need,
        };
        let shared = striped(
            &number.shared_with(other),
            Some(Amount::AtMost(number.need)),
        );
        let groups = vec![
            self.outline(other, None),
            self.outline(number, None),
            shared.clone(),
        ];
        let reduced = self.reduction(number);
        self.say(reduced.into_iter().chain([claim]), groups);
        shared
    }

    /// Says that the own cells of the greater number must make up for what the `shared` ones lack.
    fn fill(&mut self, pair: &Pair, shared: Group) {
        let claim = Claim::FallsShort {
            number: self.mark(pair.greater.at),
            need: pair.greater.need,
            shared: pair.lesser.need,
        };
        self.find(&pair.mined, true);
        let groups = vec![self.outline(&pair.greater, None), shared];
        self.say([claim, Claim::OwnAreMines(pair.mined.len())], groups);
    }

    pub(super) fn tell_two(&mut self, numbers: [Cell; 2]) -> Option<()> {
        let pair = Pair::at(&self.sheet, numbers)?;
        let (lesser, greater, mines) = (&pair.lesser, &pair.greater, pair.lesser.need);
        let exact = striped(&pair.shared, Some(Amount::Exactly(mines)));
        self.introduce(greater);
        let conclusion = if pair.mined.is_empty() {
            let (inner, outer) = (self.mark(greater.at), self.mark(lesser.at));
            let groups = vec![
                self.outline(greater, None),
                self.outline(lesser, None),
                exact.clone(),
            ];
            let reduced = self.reduction(lesser);
            self.say(
                reduced.into_iter().chain([Claim::Encloses {
                    outer,
                    inner,
                    mines,
                }]),
                groups,
            );
            Claim::MetByShared(outer, mines)
        } else {
            let shared = self.limit(lesser, greater);
            self.fill(&pair, shared);
            Claim::TakesShared {
                greater: self.mark(greater.at),
                lesser: self.mark(lesser.at),
                mines,
            }
        };
        if !pair.safe.is_empty() {
            self.find(&pair.safe, false);
            let outline = self.outline(lesser, None);
            self.say([conclusion], vec![outline, exact]);
        }
        Some(())
    }

    /// Once the first half has found its mine, the rest takes only one number at a time.
    pub(super) fn tell_twin(&mut self, [first, [one, two]]: [[Cell; 2]; 2]) -> Option<()> {
        let pair = Pair::at(&self.sheet, first)?;
        self.introduce(&pair.greater);
        let shared = self.limit(&pair.lesser, &pair.greater);
        self.fill(&pair, shared);
        self.sheet.known.mark(pair.mined[0], true);
        for at in [one, two, pair.lesser.at] {
            if let Some(deduction) = Rule::One(at).deduce(&self.sheet) {
                self.tell_one(at);
                deduction.enter(&mut self.sheet);
            }
        }
        Some(())
    }

    /// Each side's cells are striped alone, so that "the striped cells" can mean only one thing.
    pub(super) fn tell_bound(&mut self, centre: Cell, sides: [Cell; 2]) -> Option<()> {
        let bound = Bound::at(&self.sheet, centre, sides)?;
        self.introduce(&bound.centre);
        let sides = bound.sides.each_ref();
        if bound.is_upper {
            let shared = sides.map(|side| self.limit(&side.number, &bound.centre));
            self.conclude_upper(&bound, shared);
        } else {
            let shared = sides.map(|side| self.guarantee(side, &bound.centre));
            self.conclude_lower(&bound, shared);
        }
        Some(())
    }

    /// Says how many mines `side` must have in the cells that it shares with `centre`.
    fn guarantee(&mut self, side: &Side, centre: &Number) -> Group {
        let claim = Claim::PutsAtLeast {
            number: self.mark(side.number.at),
            other: self.mark(centre.at),
            need: side.number.need,
            own: side.own.len(),
        };
        let mines = match side.own.is_empty() {
            true => Amount::Exactly(side.least()),
            false => Amount::AtLeast(side.least()),
        };
        let shared = striped(&side.shared, Some(mines));
        let reduced = self.reduction(&side.number);
        let groups = self.beside(&[centre, &side.number], std::slice::from_ref(&shared));
        self.say(reduced.into_iter().chain([claim]), groups);
        shared
    }

    fn conclude_upper(&mut self, bound: &Bound, shared: [Group; 2]) {
        let (centre, need) = (self.mark(bound.centre.at), bound.centre.need);
        let sides = bound.sides.each_ref().map(|side| &side.number);
        let shares = sides.map(|side| side.need);
        if !bound.rest.is_empty() {
            self.find(&bound.rest, true);
            let claim = Claim::FallsShortOfBoth {
                centre,
                need,
                shares,
            };
            let groups = self.beside(&[&bound.centre], &shared);
            self.say([claim, Claim::OwnAreMines(bound.rest.len())], groups);
        }
        let outer = bound.outer();
        if outer.is_empty() {
            return;
        }
        let full = exactly(bound, shares);
        let groups = self.beside(&sides, &full);
        self.say([Claim::TakesBoth { centre, shares }], groups.clone());
        self.find(&outer, false);
        let marks = sides.map(|side| self.mark(side.at));
        self.say([Claim::BothHaveAll(marks)], groups);
    }

    fn conclude_lower(&mut self, bound: &Bound, shared: [Group; 2]) {
        let centre = self.mark(bound.centre.at);
        let shares = bound.sides.each_ref().map(Side::least);
        self.find(&bound.rest, false);
        let claim = Claim::MetByBoth {
            centre,
            shares,
            has_rest: !bound.rest.is_empty(),
        };
        let groups = self.beside(&[&bound.centre], &shared);
        self.say([claim], groups);
        let (full, mut unfound) = (exactly(bound, shares), bound.outer());
        let mut lead = Some(Claim::CapsBoth { centre, shares });
        for side in &bound.sides {
            let found = Vec::from_iter(unfound.extract_if(.., |cell| side.own.contains(cell)));
            if !found.is_empty() {
                self.find(&found, true);
                let claim = Claim::NeedsOwn(self.mark(side.number.at), side.own.len());
                let groups = self.beside(&[&side.number], &full);
                self.say(lead.take().into_iter().chain([claim]), groups);
            }
        }
    }

    /// The outlines of `numbers`, and the `shared` groups.
    fn beside(&mut self, numbers: &[&Number], shared: &[Group]) -> Vec<Group> {
        let outlines = numbers.iter().map(|number| self.outline(number, None));
        outlines.chain(shared.iter().cloned()).collect()
    }
}

fn exactly(bound: &Bound, shares: [usize; 2]) -> [Group; 2] {
    [0, 1].map(|side| {
        striped(
            &bound.sides[side].shared,
            Some(Amount::Exactly(shares[side])),
        )
    })
}
