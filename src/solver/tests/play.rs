use proptest::prelude::*;

use super::{NEVER, brute};
use crate::game::testing::seeded;
use crate::game::{Cell, Size};
use crate::solver::{Budget, Knowledge, choose, endgame};

/// In how many of `layouts` the best play wins, by trying every order of the `closed` cells.
fn wins(size: Size, layouts: &[u64], closed: &[Cell]) -> usize {
    let after = |&cell: &Cell| wins_after(size, layouts, closed, cell);
    match layouts.len() {
        0 | 1 => layouts.len(),
        _ => closed.iter().map(after).max().unwrap_or(0),
    }
}

fn wins_after(size: Size, layouts: &[u64], closed: &[Cell], cell: Cell) -> usize {
    let rest: Vec<Cell> = closed
        .iter()
        .copied()
        .filter(|&other| other != cell)
        .collect();
    let number = |mines: u64| {
        size.neighbours(cell)
            .filter(|near| mines >> near & 1 == 1)
            .count()
    };
    let showing = |shown| {
        let alike = layouts
            .iter()
            .copied()
            .filter(|&mines| mines >> cell & 1 == 0 && number(mines) == shown);
        wins(size, &alike.collect::<Vec<_>>(), &rest)
    };
    (0..=8).map(showing).sum()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_player_opens_a_safe_cell_if_there_is_one_and_never_a_proven_mine((_, position) in brute::any_view()) {
        let chances = brute::chances(&position).unwrap();
        let mut known = Knowledge::new(&position);
        match choose(&mut known, &mut Budget::new(Budget::QUICK, &NEVER)).unwrap() {
            Some(cell) if chances.contains(&Some(0.0)) => prop_assert_eq!(chances[cell], Some(0.0)),
            Some(cell) => prop_assert!(chances[cell].unwrap() < 1.0),
            None => prop_assert!(chances.iter().flatten().all(|&chance| chance == 1.0)),
        }
    }

    #[test]
    fn no_cell_wins_an_endgame_more_often((_, position) in brute::any_view()) {
        let size = position.size();
        let closed: Vec<Cell> = size.cells().filter(|&cell| position.tile(cell).is_closed()).collect();
        if closed.len() <= 8 {
            let layouts = brute::layouts(&position, &brute::numbers(&position), true);
            let best = endgame::best_cell(&Knowledge::new(&position));
            let won = best.map_or(1, |cell| wins_after(size, &layouts, &closed, cell));
            prop_assert_eq!(won, wins(size, &layouts, &closed));
        }
    }
}
