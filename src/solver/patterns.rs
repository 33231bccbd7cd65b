//! Proofs from one number or two, as a player would find them.

use super::clue::Clue;
use super::knowledge::{Fact, Knowledge};
use super::proof::{Proof, Reason};
use crate::game::{Cell, Position, Tile};

/// One use of a rule.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    is_mine: bool,
    reason: Reason,
    /// The number beside the cell, and the other one or the same again.
    clues: [Cell; 2],
    /// The step relies on the mines of earlier rounds.
    round: usize,
}

/// Finds mines in rounds, and remembers the step that proved each.
struct Tutor<'a> {
    position: &'a Position,
    known: Knowledge,
    /// The only numbers that are looked at.
    numbers: Vec<Cell>,
    mines: Vec<Step>,
    /// For each cell, its index in `mines` plus one.
    found: Vec<u16>,
    round: usize,
}

/// The simplest such proof of one of `cells`. Among equals it takes the least `distance`.
pub(super) fn simplest(
    position: &Position,
    visible: &Knowledge,
    cells: &[Cell],
    distance: impl Fn(Cell) -> usize,
) -> Option<Proof> {
    let mut wanted = vec![false; position.size().area()];
    cells.iter().for_each(|&cell| wanted[cell] = true);
    let mut tutor = Tutor {
        position,
        known: visible.clone(),
        numbers: numbers_near(visible, cells),
        mines: Vec::new(),
        found: vec![0; position.size().area()],
        round: 0,
    };
    let choose = |tutor: &Tutor, steps: &[Step]| {
        let steps = steps.iter().filter(|step| wanted[step.cell]);
        let best = steps.min_by_key(|step| {
            (
                tutor.unflagged(step),
                step.is_mine,
                distance(step.cell),
                step.cell,
            )
        });
        best.map(|step| tutor.proof(step))
    };
    let mut steps = tutor.singles();
    tutor.learn(&steps);
    loop {
        steps.extend(tutor.singles());
        if let Some(proof) = choose(&tutor, &steps) {
            return Some(proof);
        }
        steps = tutor.pairs();
        let proof = choose(&tutor, &steps);
        if proof.is_some() || !tutor.learn(&steps) {
            return proof;
        }
    }
}

/// The numbers beside `cells`, those that overlap them, and those that prove the mines of both.
fn numbers_near(visible: &Knowledge, cells: &[Cell]) -> Vec<Cell> {
    let mut is_seen = vec![false; visible.size().area()];
    let mut is_new = |cell: Cell| !std::mem::replace(&mut is_seen[cell], true);
    let (mut ring, mut numbers) = (cells.to_vec(), Vec::new());
    for _ in 0..3 {
        let inner = numbers.len();
        for cell in ring.drain(..) {
            let around = visible
                .neighbours(cell)
                .filter(|&near| visible.fact(near) == Fact::Open);
            numbers.extend(around.filter(|&near| is_new(near)));
        }
        for &number in &numbers[inner..] {
            ring.extend(
                visible
                    .unknown_neighbours(number)
                    .filter(|&near| is_new(near)),
            );
        }
    }
    numbers
}

impl Tutor<'_> {
    fn clues(&self) -> impl Iterator<Item = Clue> {
        self.numbers
            .iter()
            .filter_map(|&cell| self.known.clue(cell))
    }

    /// A mine has many witnesses, and one is enough.
    fn singles(&self) -> Vec<Step> {
        let settles = |clue: &Clue| clue.need == 0 || clue.need == clue.room();
        let mut is_witnessed = vec![false; self.found.len()];
        let mut steps = Vec::with_capacity(128);
        for clue in self.clues().filter(settles) {
            for cell in self.known.unknown_neighbours(clue.cell) {
                if !std::mem::replace(&mut is_witnessed[cell], clue.need > 0) {
                    steps.push(Step {
                        cell,
                        is_mine: clue.need > 0,
                        reason: Reason::OneNumber,
                        clues: [clue.cell; 2],
                        round: self.round,
                    });
                }
            }
        }
        steps
    }

    fn pairs(&self) -> Vec<Step> {
        let size = self.position.size();
        let mut steps = Vec::new();
        for clue in self.clues() {
            for overlap in clue.overlaps(size, |cell| self.known.clue(cell)) {
                // Each pair is met from both sides, and each side takes its own cells.
                let (is_mine, own, other) = if overlap.greater == clue {
                    (true, overlap.mined, overlap.lesser)
                } else {
                    (false, overlap.safe, overlap.greater)
                };
                steps.extend(own.cells(size).map(|cell| Step {
                    cell,
                    is_mine,
                    reason: Reason::TwoNumbers {
                        shared: overlap.lesser.need,
                    },
                    clues: [clue.cell, other.cell],
                    round: self.round,
                }));
            }
        }
        steps
    }

    /// Ends a round by taking its mines as found. Returns whether there were new ones.
    fn learn(&mut self, steps: &[Step]) -> bool {
        let before = self.mines.len();
        for step in steps {
            if step.is_mine && self.known.fact(step.cell) == Fact::Unknown {
                self.known.mark(step.cell, true);
                self.mines.push(*step);
                self.found[step.cell] = self.mines.len() as u16;
            }
        }
        self.round += 1;
        self.mines.len() > before
    }

    /// The steps that found the mines which `step` relies on.
    fn premises(&self, step: &Step) -> impl Iterator<Item = &Step> {
        let around = leading(step)
            .iter()
            .flat_map(|&clue| self.known.neighbours(clue));
        around
            .filter_map(|cell| {
                self.mines
                    .get(usize::from(self.found[cell]).checked_sub(1)?)
            })
            .filter(|mine| mine.round < step.round)
    }

    /// A mine that the player has flagged is one that they need not work out again.
    fn unflagged(&self, step: &Step) -> usize {
        let is_unflagged = |mine: &&Step| self.position.tile(mine.cell) != Tile::Flag;
        self.premises(step).filter(is_unflagged).count()
    }

    fn proof(&self, step: &Step) -> Proof {
        let mut clues = Vec::new();
        let mut steps = vec![step];
        let mut next = 0;
        while let Some(&step) = steps.get(next) {
            next += 1;
            for clue in leading(step) {
                if !clues.contains(clue) {
                    clues.push(*clue);
                }
            }
            for mine in self.premises(step) {
                if steps.iter().all(|seen| seen.cell != mine.cell) {
                    steps.push(mine);
                }
            }
        }
        Proof {
            cell: step.cell,
            is_mine: step.is_mine,
            reason: step.reason,
            clues,
            leading: leading(step).len(),
        }
    }
}

fn leading(step: &Step) -> &[Cell] {
    &step.clues[..if step.reason == Reason::OneNumber {
        1
    } else {
        2
    }]
}
