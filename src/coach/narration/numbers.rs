//! The lines for one, two and three numbers.

use super::{Narrator, striped};
use crate::coach::bound::Bound;
use crate::coach::claim::Claim;
use crate::coach::drawing::{Amount, Group};
use crate::coach::pair::Pair;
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
    pub(super) fn limit(
        &mut self,
        number: &Number,
        other: &Number,
        mut groups: Vec<Group>,
    ) -> Group {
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
        groups.extend([
            self.outline(other, None),
            self.outline(number, None),
            shared.clone(),
        ]);
        let reduced = self.reduction(number);
        self.say(reduced.into_iter().chain([claim]), groups);
        shared
    }

    /// Says that the `own` cells of `number` must make up for what the `shared` ones cannot hold.
    fn fill(&mut self, number: &Number, own: &[Cell], mut shared: Vec<Group>) {
        let claim = Claim::FallsShort {
            number: self.mark(number.at),
            need: number.need,
            shared: number.need - own.len(),
        };
        self.find(own, true);
        shared.insert(0, self.outline(number, None));
        self.say([claim, Claim::OwnAreMines(own.len())], shared);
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
            let shared = self.limit(lesser, greater, Vec::new());
            self.fill(greater, &pair.mined, vec![shared]);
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

    pub(super) fn tell_twin(&mut self, halves: [[Cell; 2]; 2], safe: &[Cell]) -> Option<()> {
        let (first, second) = (
            Pair::at(&self.sheet, halves[0])?,
            Pair::at(&self.sheet, halves[1])?,
        );
        self.introduce(&first.greater);
        let shared = self.limit(&first.lesser, &first.greater, Vec::new());
        self.fill(&first.greater, &first.mined, vec![shared]);

        let mut claims = Vec::new();
        if second.greater.at != first.greater.at {
            claims.extend(self.reduction(&second.greater));
        }
        claims.extend(self.reduction(&second.lesser));
        claims.push(Claim::Mirrored {
            two: self.mark(second.greater.at),
            one: self.mark(second.lesser.at),
        });
        self.find(&second.mined, true);
        let shared = striped(&second.shared, Some(Amount::AtMost(1)));
        let outline = self.outline(&second.greater, None);
        self.say(claims, vec![outline, shared]);

        self.find(safe, false);
        let ones = [&first.lesser, &second.lesser];
        let marks = ones.map(|one| self.mark(one.at));
        let outlines = ones.map(|one| self.outline(one, None));
        self.say([Claim::BothHaveAll(marks)], outlines.to_vec());
        Some(())
    }

    pub(super) fn tell_bound(&mut self, centre: Cell, sides: [Cell; 2]) -> Option<()> {
        let bound = Bound::at(&self.sheet, centre, sides)?;
        self.introduce(&bound.centre);
        let mut shared = Vec::new();
        for side in &bound.sides {
            if bound.is_upper {
                shared.push(self.limit(&side.number, &bound.centre, shared.clone()));
                continue;
            }
            let claim = Claim::PutsAtLeast {
                number: self.mark(side.number.at),
                other: self.mark(centre),
                need: side.number.need,
                own: side.own.len(),
            };
            let mines = match side.own.is_empty() {
                true => Amount::Exactly(side.least()),
                false => Amount::AtLeast(side.least()),
            };
            shared.push(striped(&side.shared, Some(mines)));
            let outlines = [&bound.centre, &side.number].map(|it| self.outline(it, None));
            let reduced = self.reduction(&side.number);
            self.say(
                reduced.into_iter().chain([claim]),
                [&outlines, &shared[..]].concat(),
            );
        }
        self.conclude_bound(&bound, shared);
        Some(())
    }

    fn conclude_bound(&mut self, bound: &Bound, mut shared: Vec<Group>) {
        let centre = self.mark(bound.centre.at);
        let sides = bound.sides.each_ref().map(|side| self.mark(side.number.at));
        let shares = bound.sides.each_ref().map(|side| match bound.is_upper {
            true => side.number.need,
            false => side.least(),
        });
        if !bound.is_upper {
            self.find(&bound.rest, false);
            let groups = [&[self.outline(&bound.centre, None)], &shared[..]].concat();
            let has_rest = !bound.rest.is_empty();
            self.say(
                [Claim::MetByBoth {
                    centre,
                    shares,
                    has_rest,
                }],
                groups,
            );
        } else if !bound.rest.is_empty() {
            self.fill(&bound.centre, &bound.rest, shared.clone());
        }
        let outer = bound.outer();
        if outer.is_empty() {
            return;
        }
        self.find(&outer, !bound.is_upper);
        for (group, share) in shared.iter_mut().zip(shares) {
            group.mines = Some(Amount::Exactly(share));
        }
        let outlines = bound
            .sides
            .each_ref()
            .map(|side| self.outline(&side.number, None));
        let claim = match bound.is_upper {
            true => Claim::TakesBoth { centre, sides },
            false => Claim::BothNeedOwn(sides),
        };
        self.say([claim], [&outlines, &shared[..]].concat());
    }
}
