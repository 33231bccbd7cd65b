//! What each click of a game was good for.

use std::collections::{HashMap, HashSet};

use crate::game::{Action, Cell, Game, Layout, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Waste {
    NoEffect,
    /// A mark that no chord rested on, or its removal.
    UnusedFlag,
    /// A chord that solved no more 3BV than it took clicks, or a flag that served only such chords.
    /// A chord takes one click, and one for each flag that no other needs.
    PoorChord,
    /// A number beside an opening that was still covered.
    EarlyOpen,
}

impl Waste {
    pub const ALL: [Self; 4] = [
        Self::NoEffect,
        Self::UnusedFlag,
        Self::PoorChord,
        Self::EarlyOpen,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Useful,
    Wasted(Waste),
    HitMine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// One for each move.
    uses: Vec<Use>,
    /// Clicks that had no cell, and so no effect.
    stray: u64,
    pub is_won: bool,
}

impl Account {
    pub fn of(game: &Game) -> Self {
        let mut uses = vec![Use::Useful; game.moves().len()];
        let mut work = Work::new(game);
        // Each flag by the move that set it. Those that were there from the start took no click.
        let (mut flags, mut chords) = (HashMap::new(), Vec::new());
        for (index, played) in game.moves().iter().enumerate() {
            let changed = Vec::from_iter(game.changed_by(index));
            uses[index] = match played.action {
                _ if changed.is_empty() => Use::Wasted(Waste::NoEffect),
                Action::Flag | Action::Question | Action::Unmark => {
                    match played.action {
                        Action::Flag => flags.insert(played.cell, index),
                        _ => flags.remove(&played.cell),
                    };
                    Use::Wasted(Waste::UnusedFlag)
                }
                Action::Open | Action::Chord => {
                    let is_early = played.action == Action::Open && work.is_early(played.cell);
                    let solved = work.open(&changed);
                    if played.action == Action::Chord {
                        let around = game.size().neighbours(played.cell);
                        let flags = around
                            .filter_map(|near| flags.get(&near).copied())
                            .collect();
                        chords.push(Chord {
                            index,
                            solved,
                            flags,
                        });
                    }
                    match changed.iter().any(|&cell| game.layout().is_mine(cell)) {
                        true => Use::HitMine,
                        false if is_early => Use::Wasted(Waste::EarlyOpen),
                        false => Use::Useful,
                    }
                }
            };
        }
        weigh(&chords, &mut uses);
        Self {
            uses,
            stray: game.stray_clicks.total(),
            is_won: game.status() == Status::Won,
        }
    }

    pub fn total(&self) -> u64 {
        self.uses.len() as u64 + self.stray
    }

    pub fn count(&self, wanted: Use) -> u64 {
        let moves = self.uses.iter().filter(|&&used| used == wanted).count();
        moves as u64 + self.stray * u64::from(wanted == Use::Wasted(Waste::NoEffect))
    }

    pub fn waste(&self, move_index: usize) -> Option<Waste> {
        match self.uses.get(move_index)? {
            Use::Wasted(waste) => Some(*waste),
            Use::Useful | Use::HitMine => None,
        }
    }
}

struct Chord {
    index: usize,
    solved: usize,
    /// The moves that set its flags.
    flags: Vec<usize>,
}

/// Finds the poor chords, and gives each flag that was used the best use of its chords.
fn weigh(chords: &[Chord], uses: &mut [Use]) {
    let mut users = vec![0; uses.len()];
    for &flag in chords.iter().flat_map(|chord| &chord.flags) {
        users[flag] += 1;
    }
    for chord in chords {
        let cost = 1 + chord.flags.iter().filter(|&&flag| users[flag] == 1).count();
        let used = match chord.solved <= cost && uses[chord.index] == Use::Useful {
            true => Use::Wasted(Waste::PoorChord),
            false => Use::Useful,
        };
        for &index in &chord.flags {
            if uses[index] != Use::Useful {
                uses[index] = used;
            }
        }
        if used != Use::Useful {
            uses[chord.index] = used;
        }
    }
}

/// The 3BV of a game, as its cells open.
struct Work<'a> {
    layout: &'a Layout,
    is_open: Vec<bool>,
}

impl<'a> Work<'a> {
    fn new(game: &'a Game) -> Self {
        let start = game.starting_position();
        Self {
            layout: game.layout(),
            is_open: start.tiles().iter().map(|tile| !tile.is_closed()).collect(),
        }
    }

    fn is_zero(&self, cell: Cell) -> bool {
        !self.layout.is_mine(cell) && self.layout.number(cell) == 0
    }

    fn touches_covered_zero(&self, cell: Cell) -> bool {
        (self.layout.size().neighbours(cell)).any(|near| self.is_zero(near) && !self.is_open[near])
    }

    fn is_early(&self, cell: Cell) -> bool {
        !self.is_zero(cell) && self.touches_covered_zero(cell)
    }

    /// Returns how many opens the cells of one move would have taken, less the early ones.
    fn open(&mut self, cells: &[Cell]) -> usize {
        let needs_click = |&&cell: &&Cell| !self.is_zero(cell) && !self.touches_covered_zero(cell);
        let mut clicks = cells.iter().filter(needs_click).count();
        let mut fresh: HashSet<Cell> = cells.iter().copied().collect();
        fresh.retain(|&cell| self.is_zero(cell));
        for &first in cells {
            self.is_open[first] = true;
            let mut opening = Vec::from_iter(fresh.take(&first));
            clicks += opening.len();
            while let Some(zero) = opening.pop() {
                let around = self.layout.size().neighbours(zero);
                opening.extend(around.filter(|near| fresh.remove(near)));
            }
        }
        clicks
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{self, played};
    use Action::{Chord, Flag, Open, Unmark};
    use Use::*;
    use Waste::*;

    const RING: [&str; 3] = ["...", ".*.", "..."];

    fn assert_uses(rows: &[&str], clicks: &[(Action, usize, usize, Use)]) {
        let moves = Vec::from_iter(clicks.iter().map(|it| (it.0, it.1, it.2)));
        let uses = Vec::from_iter(clicks.iter().map(|it| it.3));
        assert_eq!(Account::of(&played(rows, &moves)).uses, uses);
    }

    #[test]
    fn only_the_flag_that_a_chord_rests_on_is_used() {
        assert_uses(
            &RING,
            &[
                (Open, 0, 1, Useful),
                (Chord, 0, 1, Wasted(NoEffect)),
                (Flag, 1, 1, Wasted(UnusedFlag)),
                (Unmark, 1, 1, Wasted(UnusedFlag)),
                (Flag, 1, 1, Useful),
                (Flag, 1, 1, Wasted(NoEffect)),
                (Chord, 0, 1, Useful),
                (Open, 2, 0, Useful),
                (Chord, 1, 0, Wasted(PoorChord)),
            ],
        );
    }

    #[test]
    fn a_chord_pays_for_the_flags_that_no_other_needs() {
        let (poor, start) = (Wasted(PoorChord), (Open, 0, 0, Useful));
        assert_uses(&RING, &[start, (Flag, 1, 1, poor), (Chord, 0, 0, poor)]);
        assert_uses(
            &RING,
            &[
                start,
                (Flag, 1, 1, Useful),
                (Chord, 0, 0, Useful),
                (Chord, 0, 1, Useful),
            ],
        );
    }

    #[test]
    fn an_opening_is_one_click_and_its_shore_is_none() {
        let rows = ["*....", ".....", "....."];
        let (early, poor) = (Wasted(EarlyOpen), Wasted(PoorChord));
        assert_uses(&rows, &[(Open, 0, 1, early), (Open, 2, 4, Useful)]);
        assert_uses(
            &rows,
            &[(Open, 1, 1, early), (Flag, 0, 0, poor), (Chord, 1, 1, poor)],
        );
    }

    #[test]
    fn the_click_that_lost_stands_apart() {
        assert_uses(
            &RING,
            &[
                (Open, 0, 0, Useful),
                (Flag, 0, 1, Useful),
                (Chord, 0, 0, HitMine),
            ],
        );
    }

    proptest! {
        #![proptest_config(testing::seeded(200))]

        #[test]
        fn the_parts_add_up_to_the_clicks(mut game in testing::any_game(7), stray in 0..3_u32) {
            game.stray_clicks.right = stray;
            let account = Account::of(&game);
            let parts = Waste::ALL.map(Wasted).into_iter().chain([Useful, HitMine]);
            let sum: u64 = parts.map(|part| account.count(part)).sum();
            prop_assert_eq!([sum, account.total()], [game.clicks().total(); 2]);
            prop_assert_eq!(account.count(HitMine), u64::from(game.status() == Status::Lost));
        }

        #[test]
        fn a_win_without_flags_has_one_useful_click_for_each_3bv(
            layout in testing::any_layout(8),
            stride in 0..64_usize,
        ) {
            let (size, mut game) = (layout.size(), Game::new(layout.clone()));
            let cells = size.cells().map(|cell| cell * stride % size.area()).chain(size.cells());
            for cell in cells.filter(|&cell| !layout.is_mine(cell)) {
                game.play(crate::game::Move { time_ms: 0, action: Open, cell });
            }
            prop_assert_eq!(Account::of(&game).count(Useful), layout.bbbv() as u64);
        }
    }
}
