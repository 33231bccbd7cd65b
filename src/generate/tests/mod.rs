mod difficulty;
mod referee;

use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::sample::Index;

use super::dice::{Dice, Stream};
use super::field::Field;
use super::field::deal;
use super::no_guess::deal_no_guess;
use super::repair::repair;
use super::*;
use crate::game::testing::seeded;
use crate::game::{Action, Board, Cell, Difficulty, Game, Layout, Move, Position, Status};
use crate::solver::tests::brute;
use crate::solver::{Budget, analyze};

static NEVER: AtomicBool = AtomicBool::new(false);

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn no_guess(board: Board, start: Cell, seed: u64) -> Layout {
    deal_no_guess(board, start, seed, &NEVER).unwrap()
}

/// Plays by the real rules, opening what `safe_cells` allows. Returns the rounds of a win.
fn rounds_to_win(
    layout: &Layout,
    start: Cell,
    safe_cells: impl Fn(&Position) -> Vec<Cell>,
) -> Option<usize> {
    let mut game = Game::new(layout.clone());
    let (mut cells, mut rounds) = (vec![start], 0);
    while !cells.is_empty() && !game.status().is_over() {
        for cell in cells {
            game.play(Move {
                time_ms: 0,
                action: Action::Open,
                cell,
            });
        }
        cells = safe_cells(game.position());
        rounds += 1;
    }
    (game.status() == Status::Won).then_some(rounds)
}

fn safe_by_brute_force(position: &Position) -> Vec<Cell> {
    let chances = brute::chances(position).unwrap();
    position
        .size()
        .cells()
        .filter(|&cell| chances[cell] == Some(0.0))
        .collect()
}

fn assert_fair(layout: &Layout, board: Board, start: Cell) {
    assert_eq!(layout.board(), board);
    assert!(!layout.is_mine(start) && layout.number(start) == 0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_first_cell_touches_no_mine(width in 4..40_usize, height in 4..40_usize, mines: Index, start: Index, seed: u64) {
        let board = Board::custom(width, height, 1 + mines.index(width * height - 9)).unwrap();
        let start = start.index(width * height);
        assert_fair(&deal(board, start, seed), board, start);
    }

    #[test]
    fn brute_force_clears_every_no_guess_board(mines in 1..=8_usize, start in 0..20_usize, seed: u64) {
        let board = Board::custom(5, 4, mines).unwrap();
        let layout = no_guess(board, start, seed);
        assert_fair(&layout, board, start);
        prop_assert!(rounds_to_win(&layout, start, safe_by_brute_force) > Some(1));
    }

    #[test]
    fn brute_force_clears_every_repaired_board(mines in 3..=8_usize, start in 0..20_usize, seed: u64) {
        let board = Board::custom(5, 4, mines).unwrap();
        let (mut field, mut dice) = (Field::new(board, start), Dice::new(seed, Stream::Layout));
        field.scatter(&mut dice);
        prop_assert!(repair(&mut field, &mut dice, Difficulty::Medium, &mut Budget::new(Budget::FULL, &NEVER)).unwrap());
        assert_fair(&field.layout(), board, start);
        prop_assert!(rounds_to_win(&field.layout(), start, safe_by_brute_force).is_some());
    }
}

#[test]
fn a_seed_gives_the_same_board_for_ever() {
    let mines = |text, start, seed| deal(board(text), start, seed).mines().collect::<Vec<_>>();
    assert_eq!(
        mines("beginner", 40, 1),
        [23, 28, 33, 54, 67, 71, 74, 75, 76, 78]
    );
    assert_eq!(
        mines("100x100/6", 0, u64::MAX),
        [50, 1348, 2333, 6274, 6510, 7044]
    );
    assert_eq!(random_start(board("expert").size, 1), 263);
    assert_eq!([nth_seed(1, 0), nth_seed(1, 1)], [1, 2026289535659934096]);
}

#[test]
fn every_layout_is_equally_likely() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..21_000 {
        *counts
            .entry(deal(board("4x4/2"), 5, seed).rows())
            .or_insert(0.0_f64) += 1.0;
    }
    let chi_squared: f64 = counts
        .values()
        .map(|count| (count - 1000.0).powi(2) / 1000.0)
        .sum();
    assert_eq!(counts.len(), 21);
    assert!(chi_squared < 45.0, "{chi_squared}");
}

#[test]
fn dense_and_large_boards_need_no_guess() {
    for (text, count) in [
        ("expert", 20),
        ("30x16/170", 20),
        ("100x4/120", 5),
        ("100x100/2000", 1),
        ("100x100/1", 1),
    ] {
        for seed in 0..count {
            let start = random_start(board(text).size, seed);
            let layout = no_guess(board(text), start, seed);
            assert_fair(&layout, board(text), start);
            let rounds = rounds_to_win(&layout, start, |position| {
                analyze(position, &NEVER).unwrap().safe
            });
            assert!(rounds > Some(1), "{text} {seed}");
        }
    }
}

#[test]
fn the_first_click_wins_only_where_no_other_board_exists() {
    assert_eq!(no_guess(board("5x5/16"), 12, 1).bbbv(), 1);
    assert!(no_guess(board("5x5/15"), 12, 1).bbbv() > 1);
}

#[test]
fn a_density_that_cannot_be_met_is_refused() {
    assert_eq!(
        deal_no_guess(board("30x16/300"), 0, 1, &NEVER),
        Err(DealError::TooDense)
    );
    let cancelled = deal_no_guess(board("30x16/300"), 0, 1, &AtomicBool::new(true));
    assert_eq!(cancelled, Err(DealError::Cancelled));
}

#[test]
fn repair_leaves_no_bare_edges_seams_or_heaps() {
    for (text, start, count) in [("30x16/170", 123, 150), ("60x60/900", 1830, 25)] {
        let Board { size, mines } = board(text);
        let layouts: Vec<Layout> = (0..count)
            .map(|seed| no_guess(board(text), start, seed))
            .collect();
        let mut cells: Vec<Cell> = size
            .cells()
            .filter(|&cell| size.distance_squared(cell, start) > 2)
            .collect();
        cells.sort_by_key(|&cell| size.distance_squared(cell, start));
        let those = |keep: &dyn Fn(Cell) -> bool| {
            cells.iter().copied().filter(|&cell| keep(cell)).collect()
        };
        let mut regions: Vec<Vec<Cell>> = cells
            .rchunks_exact(cells.len() / 10)
            .map(Vec::from)
            .collect();
        regions.push(those(&|cell| size.neighbours(cell).count() < 8));
        regions.extend((0..size.height()).map(|row| those(&|cell| size.row_column(cell).0 == row)));
        regions.extend(
            (0..size.width()).map(|column| those(&|cell| size.row_column(cell).1 == column)),
        );
        for region in regions {
            let mined: usize = region
                .iter()
                .map(|&cell| layouts.iter().filter(|layout| layout.is_mine(cell)).count())
                .sum();
            let share =
                (mined * cells.len()) as f64 / (region.len() * layouts.len() * mines) as f64;
            assert!(
                (0.8..1.25).contains(&share),
                "{text}: {share} in {region:?}"
            );
        }
    }
}

#[test]
fn the_solver_wins_about_as_often_as_the_best_published_ones() {
    let wins = |text, games| {
        (0..games)
            .filter(|&seed| autoplay(board(text), crate::game::Guesses::Classic, seed).unwrap())
            .count()
    };
    assert!((960..985).contains(&wins("beginner", 1000)));
    assert!((490..590).contains(&wins("expert", 1000)));
}
