//! ZiNi: the clicks of a player who knows the layout, and always makes the chord that saves most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Ground, Map, Spot};

/// Tells of each chord, and returns the clicks.
pub(super) fn play(map: &Map, mut chorded: impl FnMut(Spot)) -> usize {
    let mut sweep = Sweep::new(map);
    let mut work = (0..map.ground.len())
        .filter(|&spot| matches!(map.ground[spot], Ground::Zero | Ground::Island));
    let mut clicks = 0;
    loop {
        if let Some(spot) = sweep.best_chord() {
            clicks += sweep.chord(spot);
            chorded(spot);
        } else if let Some(spot) = work.find(|&spot| !sweep.is_done[spot]) {
            sweep.open(spot);
            clicks += 1;
        } else {
            return clicks;
        }
    }
}

struct Sweep<'a> {
    map: &'a Map,
    /// For a cell that shows 0, its place among the openings.
    opening_of: Vec<usize>,
    /// Opened, or flagged.
    is_done: Vec<bool>,
    /// The 3BV that a chord there would solve, less the clicks that it would take.
    premium: Vec<i8>,
    /// Every premium that has paid, the best first. Some have changed since.
    offers: BinaryHeap<(i8, Reverse<Spot>)>,
}

impl<'a> Sweep<'a> {
    fn new(map: &'a Map) -> Self {
        let spots = map.ground.len();
        // One click opens the cell, and one chords it.
        let (mut premium, mut opening_of) = (vec![-2; spots], vec![0; spots]);
        for (spot, ground) in map.ground.iter().enumerate() {
            let gain = match ground {
                Ground::Island => 1,
                Ground::Mine => -1,
                _ => continue,
            };
            for near in map.block(spot) {
                premium[near] += gain;
            }
        }
        for (number, opening) in map.openings.iter().enumerate() {
            for &spot in opening {
                premium[spot] += 1;
                opening_of[spot] = number;
            }
        }
        let mut sweep = Self {
            map,
            opening_of,
            is_done: vec![false; spots],
            premium,
            offers: BinaryHeap::new(),
        };
        (0..spots).for_each(|spot| sweep.raise(spot, 0));
        sweep
    }

    fn best_chord(&mut self) -> Option<Spot> {
        std::iter::from_fn(|| self.offers.pop())
            .find_map(|(premium, Reverse(spot))| (self.premium[spot] == premium).then_some(spot))
    }

    /// Returns the clicks that it took.
    fn chord(&mut self, spot: Spot) -> usize {
        let mut clicks = 1 + usize::from(!self.is_done[spot]);
        for near in self.map.block(spot) {
            match self.map.ground[near] {
                _ if self.is_done[near] => {}
                Ground::Margin => {}
                Ground::Mine => {
                    self.is_done[near] = true;
                    self.raise_block(near, 1);
                    clicks += 1;
                }
                _ => self.open(near),
            }
        }
        clicks
    }

    fn open(&mut self, spot: Spot) {
        match self.map.ground[spot] {
            Ground::Zero => {
                for &uncovered in &self.map.openings[self.opening_of[spot]] {
                    self.uncover(uncovered);
                    self.raise(uncovered, -1);
                }
            }
            Ground::Island => {
                self.uncover(spot);
                self.raise_block(spot, -1);
            }
            _ => self.uncover(spot),
        }
    }

    fn uncover(&mut self, spot: Spot) {
        if !std::mem::replace(&mut self.is_done[spot], true) {
            self.raise(spot, 1);
        }
    }

    fn raise_block(&mut self, spot: Spot, by: i8) {
        for near in self.map.block(spot) {
            self.raise(near, by);
        }
    }

    fn raise(&mut self, spot: Spot, by: i8) {
        self.premium[spot] += by;
        if self.premium[spot] >= 0 && self.map.is_number(spot) {
            self.offers.push((self.premium[spot], Reverse(spot)));
        }
    }
}
