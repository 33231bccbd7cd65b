use proptest::prelude::*;

use super::{NEVER, brute};
use crate::game::testing::seeded;
use crate::game::{Cell, Layout, Position, Size, Tile};
use crate::solver::{Budget, Guess, Knowledge, analyze, best_guess, choose};

fn guess(position: &Position) -> Option<Guess> {
    best_guess(position, &analyze(position, &NEVER).unwrap(), &NEVER).unwrap()
}

/// The position once every proven cell is open and every flag is gone.
fn stuck(layout: &Layout, view: &Position) -> Position {
    let mut position = Position::new(view.board(), |cell| match view.tile(cell) {
        Tile::Flag => Tile::Covered,
        tile => tile,
    });
    while let Some(&cell) = analyze(&position, &NEVER).unwrap().safe.first() {
        position.set(cell, Tile::Open(layout.number(cell)));
    }
    position
}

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
    fn the_best_guess_is_the_players_and_says_whether_a_cell_is_safer((layout, view) in brute::any_view()) {
        let position = stuck(&layout, &view);
        let played = choose(&mut Knowledge::new(&position), &mut Budget::new(Budget::QUICK, &NEVER));
        prop_assert_eq!(guess(&position).map(|guess| guess.cell), played.unwrap());
        if let Some(guess) = guess(&position) {
            let chances = brute::chances(&position).unwrap();
            let is_any_safer = chances.iter().flatten().any(|&it| Some(it) < chances[guess.cell]);
            prop_assert_eq!(guess.over_safer.is_some(), is_any_safer);
        }
    }

    #[test]
    fn no_cell_wins_an_endgame_more_often_than_the_best_guess(
        (layout, view) in prop_oneof![brute::any_view(), brute::late_view()],
    ) {
        let position = stuck(&layout, &view);
        let (size, analysis) = (position.size(), analyze(&position, &NEVER).unwrap());
        let known = &analysis.proven();
        if known.unknown_count() <= 7 {
            let closed = Vec::from_iter(known.unknown_cells());
            let layouts = brute::layouts(&position, &brute::numbers(&position), true);
            let most = wins(size, &layouts, &closed);
            if let Some(Guess { cell, .. }) = guess(&position) {
                prop_assert_eq!(wins_after(size, &layouts, &closed, cell), most);
            }
        }
    }
}

#[test]
fn a_cell_that_is_a_mine_only_in_a_toss_can_still_tell_too_little() {
    let rows = "000001110 000001F10 000013320 00001FF21 0000123.. 0000012.. 001111F4. 001F222FF \
                0012F1122";
    let position = crate::game::testing::position(10, &Vec::from_iter(rows.split_whitespace()));
    // Of the three layouts it wins two, and the cell below it only one.
    assert_eq!(guess(&position).map(|guess| guess.cell), Some(4 * 9 + 8));
}
