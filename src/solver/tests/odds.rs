use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::sample::Index;

use super::{NEVER, brute};
use crate::game::testing::{position, seeded};
use crate::game::{Board, Layout, Position, Size, Tile};
use crate::solver::analysis::analyze_within;
use crate::solver::{Analysis, Budget, SolveError, analyze};

fn assert_agrees(position: &Position) {
    let result = analyze(position, &NEVER);
    let Some(expected) = brute::chances(position) else {
        assert!(result.is_err(), "{:?}", position.rows());
        return;
    };
    let analysis = result.unwrap();
    assert!(analysis.exact);
    for (found, expected) in analysis.probability.iter().zip(&expected) {
        assert_eq!(found.is_some(), expected.is_some());
        assert!((found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-12);
    }
    let with = |chance| -> Vec<_> {
        position
            .size()
            .cells()
            .filter(|&cell| expected[cell] == Some(chance))
            .collect()
    };
    assert_eq!((analysis.safe, analysis.mined), (with(0.0), with(1.0)));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn chances_match_brute_force((layout, mut position) in brute::any_view(), explode: bool) {
        if let Some(mine) = layout.mines().next().filter(|_| explode) {
            position.set(mine, Tile::Exploded);
        }
        assert_agrees(&position);
    }

    #[test]
    fn a_position_is_an_error_exactly_if_no_layout_fits(
        (_, position) in brute::any_view(), cell: Index, number in 0..=4_u8, mines in 0..12_usize,
    ) {
        let board = Board { mines, ..position.board() };
        assert_agrees(&Position::new(board, |cell| position.tile(cell)));
        let mut changed = position.clone();
        changed.set(cell.index(board.size.area()), Tile::Open(number));
        assert_agrees(&changed);
    }
}

#[test]
fn errors_name_their_cause() {
    let error = |mines, rows| analyze(&position(mines, rows), &NEVER).unwrap_err();
    assert_eq!(error(4, &["...", "..4"]), SolveError::Contradiction([2, 3]));
    assert_eq!(error(1, &[".1...1."]), SolveError::MineCount);
    assert_eq!(error(3, &[".1.."]), SolveError::MineCount);
    let cancelled = analyze(&position(1, &[".1."]), &AtomicBool::new(true));
    assert_eq!(cancelled, Err(SolveError::Cancelled));
}

/// Numbers on every second row and column, which tie the whole board into one mesh.
fn mesh(side: usize) -> (Layout, Position) {
    let size = Size::new(side, side).unwrap();
    let is_number = |cell: usize| cell / side % 2 == 1 && cell % side % 2 == 1;
    let is_mine =
        |cell: usize| (cell as u64 + 1).pow(3).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 61 < 3;
    let layout = Layout::new(size, |cell| !is_number(cell) && is_mine(cell));
    let position = Position::new(layout.board(), |cell| match is_number(cell) {
        true => Tile::Open(layout.number(cell)),
        false => Tile::Covered,
    });
    (layout, position)
}

fn expected_mines(analysis: &Analysis) -> f64 {
    analysis.probability.iter().flatten().sum()
}

#[test]
fn past_the_budget_proofs_hold_and_estimates_are_close() {
    let (_, position) = mesh(15);
    let exact = analyze(&position, &NEVER).unwrap();
    let rough = analyze_within(&position, &mut Budget::new(600_000, &NEVER)).unwrap();
    assert!(exact.exact && !rough.exact);
    assert!(rough.safe.iter().all(|cell| exact.safe.contains(cell)));
    assert!(rough.mined.iter().all(|cell| exact.mined.contains(cell)));
    let pairs = exact
        .probability
        .iter()
        .flatten()
        .zip(rough.probability.iter().flatten());
    let error: f64 = pairs.clone().map(|(a, b)| (a - b).abs()).sum();
    assert!(error / (pairs.count() as f64) < 0.03, "{error}");
}

#[test]
fn the_largest_mesh_is_approximate_and_true() {
    let (layout, position) = mesh(100);
    let analysis = analyze(&position, &NEVER).unwrap();
    assert!(!analysis.exact && !analysis.safe.is_empty());
    assert!(analysis.safe.iter().all(|&cell| !layout.is_mine(cell)));
    assert!(analysis.mined.iter().all(|&cell| layout.is_mine(cell)));
    assert!((expected_mines(&analysis) / layout.board().mines as f64 - 1.0).abs() < 0.03);
}

/// 462 separate pairs of 1s, each with one mine between them or two outside.
fn many_pairs(mines: usize) -> Position {
    let size = Size::new(98, 99).unwrap();
    Position::new(Board { size, mines }, |cell| {
        match (cell / 98 % 3, cell % 7) {
            (1, 1 | 3) => Tile::Open(1),
            _ => Tile::Covered,
        }
    })
}

#[test]
fn totals_at_the_very_limit_are_exact() {
    let (pairs, interior) = (462, 462 * 6);
    for (mines, safe, mined) in [
        (pairs, pairs * 10 + interior, 0),
        (pairs + 1, 0, 0),
        (2 * pairs + interior - 1, 0, 0),
        (2 * pairs + interior, pairs * 3, interior),
    ] {
        let analysis = analyze(&many_pairs(mines), &NEVER).unwrap();
        assert!(analysis.exact);
        assert_eq!((analysis.safe.len(), analysis.mined.len()), (safe, mined));
        assert!(
            (expected_mines(&analysis) - mines as f64).abs() < 1e-6,
            "{mines}"
        );
    }
    for mines in [pairs - 1, 2 * pairs + interior + 1] {
        assert_eq!(
            analyze(&many_pairs(mines), &NEVER),
            Err(SolveError::MineCount)
        );
    }
}
