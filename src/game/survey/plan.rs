//! A way to clear a known layout in as few clicks as can be found.

use std::sync::atomic::AtomicBool;

use super::{Map, annealing};
use crate::game::{Action, Cell, Game, Layout, Move};

/// The time from one click of a plan to the next, slow enough to follow.
const PACE_MS: u64 = 500;

/// The plan, played out from a covered board. It never takes more clicks than ZiNi, and a layout
/// always gets the same one. `None` if cancelled.
pub fn plan(layout: &Layout, cancel: &AtomicBool) -> Option<Game> {
    let map = Map::new(layout);
    let chords = annealing::cheapest(&map, cancel)?;
    let mut is_chord = vec![false; layout.size().area()];
    for spot in map.numbers() {
        is_chord[map.cell(spot)] = chords.holds(spot);
    }
    Some(play_out(layout, &is_chord))
}

/// Follows each chain to its end, from an opening if it has one, and then opens what is left.
fn play_out(layout: &Layout, is_chord: &[bool]) -> Game {
    let (size, mut game) = (layout.size(), Game::new(layout.clone()));
    let safe = || size.cells().filter(|&cell| !layout.is_mine(cell));
    let zeros = safe().filter(|&cell| layout.number(cell) == 0);
    let starts = zeros.chain(safe().filter(|&cell| is_chord[cell]));
    let mut ready = Vec::new();
    let click = |game: &mut Game, ready: &mut Vec<Cell>, action, cell| {
        let index = game.moves().len();
        game.play(Move {
            time_ms: index as u64 * PACE_MS,
            action,
            cell,
        });
        ready.extend(game.changed_by(index).filter(|&opened| is_chord[opened]));
    };
    for start in starts.chain(safe()) {
        if game.position().tile(start).can_open() {
            click(&mut game, &mut ready, Action::Open, start);
        }
        while let Some(number) = ready.pop() {
            let covered =
                (size.neighbours(number)).filter(|&it| game.position().tile(it).can_open());
            let (mines, targets): (Vec<_>, Vec<_>) = covered.partition(|&it| layout.is_mine(it));
            if !targets.is_empty() {
                for mine in mines {
                    click(&mut game, &mut ready, Action::Flag, mine);
                }
                click(&mut game, &mut ready, Action::Chord, number);
            }
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::game::survey::chord_set::ChordSet;
    use crate::game::{Status, Survey, testing};

    fn planned(layout: &Layout) -> Game {
        plan(layout, &AtomicBool::new(false)).unwrap()
    }

    /// Tries every open, every chord and every true flag under the real rules, breadth first.
    fn fewest_clicks(layout: &Layout) -> usize {
        let (mut games, mut seen) = (vec![Game::new(layout.clone())], HashSet::new());
        for clicks in 1.. {
            for mut game in std::mem::take(&mut games) {
                for cell in layout.size().cells() {
                    let action = match game.position().tile(cell).number() {
                        Some(_) => Action::Chord,
                        None if layout.is_mine(cell) => Action::Flag,
                        None => Action::Open,
                    };
                    let time_ms = 0;
                    let changed = game.play(Move {
                        time_ms,
                        action,
                        cell,
                    });
                    if game.status() == Status::Won {
                        return clicks;
                    }
                    let tiles = game.position().tiles().iter();
                    let state = tiles.fold(0_u32, |bits, it| bits * 2 + u32::from(it.can_open()));
                    if changed > 0 && seen.insert(state) {
                        games.push(game.clone());
                    }
                    game.take_back();
                }
            }
        }
        unreachable!()
    }

    /// What a set costs, counted from nothing.
    fn cost(layout: &Layout, is_chord: &[bool]) -> i32 {
        let size = layout.size();
        let is_zero = |cell| !layout.is_mine(cell) && layout.number(cell) == 0;
        let touches_chord = |cell| size.neighbours(cell).any(|near| is_chord[near]);
        let (mut clicks, mut seen) = (0, HashSet::new());
        for cell in size.cells() {
            clicks += i32::from(match layout.is_mine(cell) {
                true => touches_chord(cell),
                false if is_chord[cell] => true,
                false => {
                    !(is_zero(cell) || touches_chord(cell) || size.neighbours(cell).any(is_zero))
                }
            });
            let mut is_new_link = |&it: &Cell| (is_chord[it] || is_zero(it)) && seen.insert(it);
            let mut chain = Vec::from_iter(Some(cell).filter(&mut is_new_link));
            clicks += chain.len() as i32;
            while let Some(link) = chain.pop() {
                chain.extend(size.neighbours(link).filter(&mut is_new_link));
            }
        }
        clicks
    }

    fn clearable(longest_side: usize) -> impl Strategy<Value = Layout> {
        testing::any_layout(longest_side).prop_filter("it has a safe cell", |it| it.bbbv() > 0)
    }

    proptest! {
        #![proptest_config(testing::seeded(60))]

        #[test]
        fn a_plan_wins_by_the_rules_and_is_never_above_zini(layout in clearable(14)) {
            let (plan, mut game) = (planned(&layout), Game::new(layout.clone()));
            for &next in plan.moves() {
                prop_assert!(game.play(next) > 0);
            }
            prop_assert_eq!(game.status(), Status::Won);
            prop_assert!(plan.moves().len() <= Survey::of(&layout).zini);
        }

        #[test]
        fn no_way_to_clear_a_small_board_is_shorter(layout in clearable(5)
            .prop_filter("it can be searched", |it| (9..=16).contains(&it.size().area())))
        {
            prop_assert_eq!(planned(&layout).moves().len(), fewest_clicks(&layout));
        }

        #[test]
        fn each_toggle_costs_what_was_foretold(
            layout in testing::any_layout(10),
            picks in prop::collection::vec(any::<prop::sample::Index>(), 60),
        ) {
            let map = Map::new(&layout);
            let (numbers, mut set) = (Vec::from_iter(map.numbers()), ChordSet::empty(&map));
            let (mut is_chord, mut clicks) = (vec![false; layout.size().area()], layout.bbbv() as i32);
            for &number in picks.iter().filter(|_| !numbers.is_empty()).map(|it| it.get(&numbers)) {
                clicks += set.change(number);
                set.toggle(number);
                is_chord[map.cell(number)] ^= true;
                prop_assert_eq!(clicks, cost(&layout, &is_chord));
            }
        }
    }

    #[test]
    fn a_plan_can_beat_zini_and_is_the_same_each_time() {
        let layout = testing::layout(&["...*", "*...", ".*..", "...."]);
        let (plan, zini) = (planned(&layout), Survey::of(&layout).zini);
        assert_eq!(plan.moves().len(), fewest_clicks(&layout));
        assert!(plan.moves().len() < zini);
        assert_eq!(plan, planned(&layout));
    }

    #[test]
    fn a_board_of_mines_takes_no_click_and_a_search_can_be_cancelled() {
        assert_eq!(planned(&testing::layout(&["**"])).moves(), []);
        assert_eq!(
            plan(&testing::layout(&[".*"]), &AtomicBool::new(true)),
            None
        );
    }
}
