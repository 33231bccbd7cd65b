//! What a layout asks of any player: its openings, its islands, its ZiNi, and a plan.

mod annealing;
mod chord_set;
mod plan;
mod zini;

use super::{Cell, Layout};
pub use plan::plan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    /// Groups of cells that show 0.
    pub openings: usize,
    /// Groups of numbers that touch no opening.
    pub islands: usize,
    /// An estimate of the fewest clicks with flags and chords.
    pub zini: usize,
}

impl Survey {
    pub fn of(layout: &Layout) -> Self {
        let map = Map::new(layout);
        Self {
            openings: map.openings.len(),
            islands: map.groups(Ground::Island).len(),
            zini: zini::play(&map, |_| ()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Margin,
    Mine,
    Zero,
    /// A number that an opening uncovers.
    Shore,
    Island,
}

/// An index into a [`Map`].
type Spot = usize;

/// The board column by column, which is how ZiNi breaks ties. A margin gives every cell eight
/// neighbours.
struct Map {
    ground: Vec<Ground>,
    column: usize,
    /// The spots that each opening uncovers.
    openings: Vec<Vec<Spot>>,
}

impl Map {
    fn new(layout: &Layout) -> Self {
        let (width, height) = (layout.size().width(), layout.size().height());
        let column = height + 2;
        let mut ground = vec![Ground::Margin; (width + 2) * column];
        for y in 0..height {
            for x in 0..width {
                let cell = y * width + x;
                ground[(x + 1) * column + y + 1] = match layout.number(cell) {
                    _ if layout.is_mine(cell) => Ground::Mine,
                    0 => Ground::Zero,
                    _ => Ground::Island,
                };
            }
        }
        let mut map = Self {
            ground,
            column,
            openings: Vec::new(),
        };
        map.openings = map.groups(Ground::Zero);
        for &spot in map.openings.iter().flatten() {
            if map.ground[spot] == Ground::Island {
                map.ground[spot] = Ground::Shore;
            }
        }
        map
    }

    fn cell(&self, spot: Spot) -> Cell {
        let width = self.ground.len() / self.column - 2;
        (spot % self.column - 1) * width + spot / self.column - 1
    }

    fn numbers(&self) -> impl Iterator<Item = Spot> {
        (0..self.ground.len()).filter(|&spot| self.is_number(spot))
    }

    fn is_number(&self, spot: Spot) -> bool {
        matches!(self.ground[spot], Ground::Shore | Ground::Island)
    }

    /// A cell and its neighbours.
    fn block(&self, spot: Spot) -> [Spot; 9] {
        let (a, b, c) = (spot - self.column, spot, spot + self.column);
        [a - 1, a, a + 1, b - 1, b, b + 1, c - 1, c, c + 1]
    }

    /// Each group of one ground, with all that touches it.
    fn groups(&self, ground: Ground) -> Vec<Vec<Spot>> {
        let mut groups = Vec::new();
        let mut last_group = vec![None; self.ground.len()];
        for first in 0..self.ground.len() {
            if self.ground[first] != ground || last_group[first].is_some() {
                continue;
            }
            let (number, mut group, mut searched) = (groups.len(), vec![first], 0);
            last_group[first] = Some(number);
            while let Some(&spot) = group.get(searched) {
                searched += 1;
                if self.ground[spot] == ground {
                    let is_new = |&near: &Spot| last_group[near].replace(number) != Some(number);
                    group.extend(self.block(spot).into_iter().filter(is_new));
                }
            }
            groups.push(group);
        }
        groups
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing;

    fn survey(rows: &[&str]) -> [usize; 3] {
        let survey = Survey::of(&testing::layout(rows));
        [survey.openings, survey.islands, survey.zini]
    }

    #[test]
    fn openings_and_islands_join_through_corners() {
        assert_eq!(survey(&["..*.."]), [2, 0, 2]);
        assert_eq!(survey(&["...*", "....", "....", "*..."]), [1, 0, 1]);
        assert_eq!(survey(&["*.", ".*"]), [0, 1, 2]);
        assert_eq!(survey(&[".*.*."]), [0, 3, 3]);
        assert_eq!(survey(&["*"]), [0, 0, 0]);
    }

    #[test]
    fn zini_flags_where_a_chord_pays() {
        // Open a side, flag the mine, and chord there and on the next two sides.
        let ring = ["...", ".*.", "..."];
        assert_eq!((testing::layout(&ring).bbbv(), survey(&ring)[2]), (8, 5));
    }

    proptest! {
        #![proptest_config(testing::seeded(300))]

        #[test]
        fn zini_is_never_more_than_3bv(layout in testing::any_layout(12)) {
            let (survey, bbbv) = (Survey::of(&layout), layout.bbbv());
            prop_assert!(survey.zini <= bbbv && survey.openings + survey.islands <= bbbv);
            prop_assert_eq!(survey.zini == 0, bbbv == 0);
        }
    }
}
