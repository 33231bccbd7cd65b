//! Turns deductions into lines: what is said, and what is drawn meanwhile.

mod count;
mod numbers;
mod supposition;

use super::claim::Claim;
use super::drawing::{Amount, Basis, Drawing, Ghost, Group, Mark};
use super::proof::{Line, Proof, Step};
use super::rule::{Deduction, Rule};
use super::search::Route;
use super::sheet::{Number, Sheet};
use crate::game::{Cell, Tile};
use crate::solver::Fact;

struct Narrator<'a> {
    sheet: Sheet<'a>,
    /// The numbers in the order of their marks.
    marked: Vec<Cell>,
    /// How many of them the lines so far have had.
    introduced: usize,
    /// The numbers that the rule at hand has spoken of.
    shown: Vec<Cell>,
    /// What has been proven or supposed so far.
    ghosts: Vec<Ghost>,
    given: Vec<Cell>,
    /// How many suppositions are open, and the mines that were left before the first.
    depth: usize,
    left_in_fact: usize,
    /// The rule at hand counts every mine, so all are drawn.
    shows_all_mines: bool,
    has_shown_all_mines: bool,
    is_opening: bool,
    lines: Vec<Line>,
}

pub(super) fn tell(route: Route) -> Proof {
    let (position, cell) = (route.start.position, route.cell);
    let mut narrator = Narrator {
        sheet: route.start,
        marked: Vec::new(),
        introduced: 0,
        shown: Vec::new(),
        ghosts: Vec::new(),
        given: Vec::new(),
        depth: 0,
        left_in_fact: 0,
        shows_all_mines: false,
        has_shown_all_mines: false,
        is_opening: true,
        lines: Vec::new(),
    };
    let tell_step = |deduction: Deduction| {
        let is_first = narrator.is_opening;
        narrator.tell(&deduction);
        if is_first && !matches!(deduction.rule, Rule::One(_)) && !deduction.rule.counts() {
            narrator.point_out();
        }
        Step {
            pattern: deduction.pattern,
            clues: deduction.rule.numbers(),
            safe: deduction.safe,
            mined: deduction.mined,
            lines: std::mem::take(&mut narrator.lines),
        }
    };
    let mut steps: Vec<Step> = route.deductions.into_iter().map(tell_step).collect();
    let is_mine = narrator.sheet.known.fact(cell) == Fact::Mine;
    if !is_mine && position.tile(cell) == Tile::Flag {
        steps[0].lines[0].claims.insert(0, Claim::AFlagIsWrong);
    }
    Proof {
        size: position.size(),
        cell,
        is_mine,
        given: narrator.given,
        openers: 1,
        steps,
    }
}

impl Narrator<'_> {
    /// Tells a deduction that was made on this very sheet, and enters it.
    fn tell(&mut self, deduction: &Deduction) {
        self.clear();
        match &deduction.rule {
            Rule::One(at) => self.tell_one(*at),
            Rule::Two(numbers) => self.tell_two(*numbers),
            Rule::Twin(halves) => self.tell_twin(*halves),
            Rule::Chain(chain) => chain.end(&self.sheet).map(|end| self.tell_chain(&end)),
            Rule::Count(numbers) => self.tell_count(numbers),
            Rule::Suppose(supposition) => self.tell_supposition(supposition),
            Rule::Trial(trial) => self.tell_trial(trial),
        };
        deduction.enter(&mut self.sheet);
    }

    /// Puts a line before all others that only marks their numbers. One number and the count of
    /// mines have openings of their own.
    fn point_out(&mut self) {
        let number = |&at: &Cell| (self.mark_of(at), at, self.sheet.value(at));
        let numbers = Vec::from_iter(self.marked.iter().map(number));
        let marks = Vec::from_iter(numbers.iter().map(|number| number.0));
        let line = Line {
            claims: vec![Claim::Look(marks.clone())],
            new_marks: marks,
            drawing: Drawing {
                numbers,
                ..Drawing::default()
            },
        };
        self.lines.iter_mut().for_each(|it| it.new_marks.clear());
        self.lines.insert(0, line);
    }

    /// Takes what lies round the last rule's numbers off the board.
    fn clear(&mut self) {
        self.shown.clear();
        self.shows_all_mines = false;
    }

    /// The mark of a number, which shows from now on.
    fn mark(&mut self, number: Cell) -> Mark {
        for list in [&mut self.marked, &mut self.shown] {
            if !list.contains(&number) {
                list.push(number);
            }
        }
        self.mark_of(number)
    }

    fn mark_of(&self, number: Cell) -> Mark {
        Mark(self.marked.iter().take_while(|&&at| at != number).count())
    }

    fn outline(&mut self, number: &Number, mines: Option<Amount>) -> Group {
        Group {
            cells: number.cells.to_vec(),
            owner: Some(self.mark(number.at)),
            mines,
        }
    }

    /// Draws `cells` as what they are, from the next line on.
    fn find(&mut self, cells: &[Cell], is_mine: bool) {
        let basis = match self.depth {
            0 => Basis::Proven,
            _ => Basis::Following,
        };
        for &cell in cells {
            self.add_ghost(cell, is_mine, basis);
        }
    }

    fn add_ghost(&mut self, cell: Cell, is_mine: bool, basis: Basis) {
        self.ghosts.push(Ghost {
            cell,
            is_mine,
            basis,
            is_new: true,
        });
    }

    fn is_flag(&self, cell: Cell) -> bool {
        self.sheet.position.tile(cell) == Tile::Flag
    }

    fn say(&mut self, claims: impl IntoIterator<Item = Claim>, groups: Vec<Group>) -> &mut Line {
        let mut claims: Vec<Claim> = claims.into_iter().collect();
        let disproves_flag = |ghost: &Ghost| {
            ghost.is_new
                && !ghost.is_mine
                && ghost.basis == Basis::Proven
                && self.is_flag(ghost.cell)
        };
        if self.ghosts.iter().any(disproves_flag) {
            claims.push(Claim::ThisFlagIsWrong);
        }
        let drawing = self.draw(groups);
        self.ghosts
            .iter_mut()
            .for_each(|ghost| ghost.is_new = false);
        self.is_opening = false;
        let index = self.lines.len();
        let new_marks = (self.introduced..self.marked.len()).map(Mark).collect();
        self.introduced = self.marked.len();
        self.lines.push(Line {
            claims,
            new_marks,
            drawing,
        });
        &mut self.lines[index]
    }

    fn draw(&mut self, groups: Vec<Group>) -> Drawing {
        let (sheet, size) = (&self.sheet, self.sheet.position.size());
        let number = |&at: &Cell| (self.mark_of(at), at, sheet.value(at));
        let mut drawing = Drawing {
            // Earlier lines stay in view, and so do their letters.
            numbers: self.marked.iter().map(number).collect(),
            groups,
            ghosts: self.ghosts.clone(),
            ..Drawing::default()
        };
        let mut is_near = vec![false; size.area()];
        for near in self.shown.iter().flat_map(|&at| size.neighbours(at)) {
            is_near[near] = true;
        }
        let mut is_drawn = vec![false; size.area()];
        self.ghosts.iter().for_each(|it| is_drawn[it.cell] = true);
        for cell in size.cells().filter(|&cell| !is_drawn[cell]) {
            match (sheet.known.fact(cell), sheet.position.tile(cell)) {
                _ if !is_near[cell] && !self.shows_all_mines && !self.given.contains(&cell) => {}
                (Fact::Unknown, Tile::Flag) => drawing.doubted.push(cell),
                (Fact::Mine, tile) => {
                    let is_new = !self.given.contains(&cell);
                    if is_near[cell] && is_new {
                        self.given.push(cell);
                        if tile.can_open() && !self.has_shown_all_mines {
                            add_witness(&mut drawing, sheet, cell);
                        }
                    }
                    drawing.ghosts.extend(tile.can_open().then_some(Ghost {
                        cell,
                        is_mine: true,
                        basis: Basis::Given,
                        is_new: is_new && !self.has_shown_all_mines,
                    }));
                }
                _ => {}
            }
        }
        self.has_shown_all_mines |= self.shows_all_mines;
        drawing
    }
}

/// The smallest number is the easiest to check, unless one that is framed already will do.
fn add_witness(drawing: &mut Drawing, sheet: &Sheet, mine: Cell) {
    let witnesses = sheet.witnesses(mine).map(|at| (at, sheet.value(at)));
    let best = witnesses.min_by_key(|witness| (!drawing.witnesses.contains(witness), witness.1));
    let new = best.filter(|best| !drawing.witnesses.contains(best));
    drawing.witnesses.extend(new);
}

fn striped(cells: &[Cell], mines: Option<Amount>) -> Group {
    Group {
        cells: cells.to_vec(),
        owner: None,
        mines,
    }
}
