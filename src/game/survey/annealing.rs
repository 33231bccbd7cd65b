//! Looks for the cheapest set of chords by simulated annealing.
//!
//! One short cooling leaves a few patches of the board worse than they could be, and the next leaves
//! other ones. So there are many, and the best set takes each patch from whichever did it best.
//! Only whole numbers are used, which gives the same set on every machine.

use std::sync::atomic::{AtomicBool, Ordering};

use super::chord_set::ChordSet;
use super::{Ground, Map, Spot, zini};

const COOLINGS: usize = 64;
/// Each number is tried once in a sweep.
const SWEEPS: u64 = 16;
/// The chance in 65,536 that a step may cost one more click, in the first sweep and in the last.
const HOT: u64 = 4000;
const COLD: u64 = 300;
/// How many neighbours a chord tries to move to.
const SLIDES: usize = 2;

/// No dearer than ZiNi's. `None` if cancelled.
pub(super) fn cheapest<'a>(map: &'a Map, cancel: &AtomicBool) -> Option<ChordSet<'a>> {
    let mut best = ChordSet::empty(map);
    zini::play(map, |number| best.toggle(number));
    let numbers = Vec::from_iter(map.numbers());
    let (mut walk, mut dice) = (best.clone(), Dice(1));
    for _ in 0..COOLINGS {
        for left in (0..SWEEPS).rev() {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            let heat = COLD + (HOT - COLD) * left / SWEEPS;
            for &number in &numbers {
                step(&mut walk, map, number, heat, &mut dice);
            }
        }
        adopt(&mut best, &walk, map, &numbers);
    }
    Some(best)
}

/// Adds a chord, removes it or moves it to a neighbour, if the dice allow what that costs.
fn step(walk: &mut ChordSet, map: &Map, number: Spot, heat: u64, dice: &mut Dice) {
    let allowed = dice.allowance(heat);
    if !walk.holds(number) {
        if walk.change_within(number, allowed).is_some() {
            walk.toggle(number);
        }
        return;
    }
    let left = allowed - walk.change(number);
    walk.toggle(number);
    if left < 0 {
        let (block, first) = (map.block(number), dice.roll() as usize);
        let mut tried = (0..SLIDES).map(|slide| block[(5 + (first + 3 * slide) % 8) % 9]);
        let place = tried.find(|&near| {
            map.is_number(near) && !walk.holds(near) && walk.change_within(near, left).is_some()
        });
        walk.toggle(place.unwrap_or(number));
    }
}

/// Takes over each patch in which `other` differs, unless that costs clicks.
fn adopt(best: &mut ChordSet, other: &ChordSet, map: &Map, numbers: &[Spot]) {
    let mut differs = vec![false; map.ground.len()];
    for &number in numbers {
        differs[number] = best.holds(number) != other.holds(number);
    }
    let mut take = |spot: &Spot| std::mem::take(&mut differs[*spot]);
    for &first in numbers {
        let (mut patch, mut toggled, mut change) = (Vec::new(), 0, 0);
        patch.extend(Some(first).filter(&mut take));
        while let Some(&number) = patch.get(toggled) {
            toggled += 1;
            change += best.change(number);
            best.toggle(number);
            // Two chords belong together if they touch, or share a flag or an island.
            for near in map.block(number) {
                if near == number || matches!(map.ground[near], Ground::Mine | Ground::Island) {
                    patch.extend(map.block(near).into_iter().filter(&mut take));
                }
            }
        }
        if change > 0 {
            patch.into_iter().for_each(|number| best.toggle(number));
        }
    }
}

/// A linear congruential generator, as a step takes less time than a better one would.
struct Dice(u64);

impl Dice {
    /// Below 65,536.
    fn roll(&mut self) -> u64 {
        self.0 = (self.0.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(1);
        self.0 >> 48
    }

    fn allowance(&mut self, heat: u64) -> i32 {
        let mut clicks = 0;
        while self.roll() < heat {
            clicks += 1;
        }
        clicks
    }
}
