use proptest::prelude::*;
use proptest::sample::Index;

use super::{NEVER, brute};
use crate::game::testing::{position, seeded};
use crate::game::{Cell, Position, Tile};
use crate::solver::{Hint, Proof, Reason, analyze, hint, simplest_proof};

fn implies(position: &Position, clues: &[Cell], counts: bool, proof: &Proof) -> bool {
    let layouts = brute::layouts(position, clues, counts);
    layouts
        .iter()
        .all(|mines| (mines >> proof.cell & 1 == 1) == proof.is_mine)
}

fn assert_sound(position: &Position, proof: &Proof) {
    let counts = matches!(proof.reason, Reason::MineCount { .. });
    let context = format!("{:?} {proof:?}", position.rows());
    assert!(implies(position, &proof.clues, counts, proof), "{context}");
    if counts {
        assert!(
            !implies(position, &brute::numbers(position), false, proof),
            "{context}"
        );
    }
    if proof.reason == Reason::SeveralNumbers {
        assert!(proof.clues.len() > 2, "{context}");
        for spared in 0..proof.clues.len() {
            let mut fewer = proof.clues.clone();
            fewer.remove(spared);
            assert!(!implies(position, &fewer, false, proof), "{context}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_highlighted_numbers_alone_imply_any_proven_cell((_, position) in brute::any_view()) {
        let analysis = analyze(&position, &NEVER).unwrap();
        for &cell in analysis.safe.iter().chain(&analysis.mined) {
            let proof = simplest_proof(&position, &analysis, &[cell], None, &NEVER).unwrap().unwrap();
            prop_assert_eq!(proof.cell, cell);
            assert_sound(&position, &proof);
        }
    }

    #[test]
    fn hints_are_true_and_lead_to_the_end((layout, mut position) in brute::any_view(), near: Index) {
        let near = Some(near.index(position.size().area()));
        while let Some(hint) = hint(&position, near, &NEVER).unwrap() {
            let chances = brute::chances(&position).unwrap();
            let is_flag = |cell| position.tile(cell) == Tile::Flag;
            let mut cells = position.size().cells();
            let has_wrong_flag = cells.any(|cell| is_flag(cell) && chances[cell] == Some(0.0));
            prop_assert_eq!(matches!(hint, Hint::WrongFlag(_)), has_wrong_flag);
            hint.proof().inspect(|proof| assert_sound(&position, proof));
            let cell = hint.cell();
            let tile = match hint {
                Hint::WrongFlag(_) => Tile::Covered,
                Hint::Proven(proof) if proof.is_mine => Tile::Flag,
                Hint::Proven(_) => Tile::Open(layout.number(cell)),
                Hint::Guess { risk, .. } => {
                    prop_assert!(!chances.contains(&Some(0.0)));
                    let unflagged = position.size().cells().filter(|&cell| !is_flag(cell));
                    let least = unflagged.filter_map(|cell| chances[cell]).reduce(f64::min);
                    prop_assert_eq!(least.is_none(), is_flag(cell));
                    prop_assert!((least.or(chances[cell]).unwrap() - risk).abs() < 1e-9);
                    if layout.is_mine(cell) { Tile::Exploded } else { Tile::Open(layout.number(cell)) }
                }
            };
            prop_assert_ne!(position.tile(cell), tile);
            position.set(cell, tile);
        }
        let is_won = brute::numbers(&position).len() + layout.board().mines == layout.size().area();
        prop_assert!(is_won || position.tiles().contains(&Tile::Exploded));
    }
}

fn proof(mines: usize, rows: &[&str], near: Option<Cell>) -> Proof {
    match hint(&position(mines, rows), near, &NEVER) {
        Ok(Some(Hint::Proven(proof))) => proof,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_mine_is_offered_before_the_safe_cell_that_rests_on_it() {
    let mine = proof(2, &["1.1...."], None);
    assert_eq!((mine.cell, mine.is_mine, mine.clues), (1, true, vec![0]));
    let safe = proof(2, &["1F1...."], None);
    assert_eq!(
        (safe.cell, safe.is_mine, safe.reason),
        (3, false, Reason::OneNumber)
    );
    assert_eq!((safe.clues, safe.leading), (vec![2, 0], 1));
}

#[test]
fn of_equal_proofs_the_nearest_is_offered() {
    let cells = [0, 8].map(|near| proof(3, &["1.......1"], Some(near)).cell);
    assert_eq!(cells, [1, 7]);
}

#[test]
fn two_numbers_are_told_from_one() {
    let found = proof(3, &["11....", "......"], None);
    assert_eq!(found.reason, Reason::TwoNumbers { shared: 1 });
    assert_eq!((found.is_mine, found.clues), (false, vec![1, 0]));
}

#[test]
fn the_hint_says_when_only_the_count_decides() {
    let found = proof(1, &[".1.1."], None);
    assert_eq!(found.reason, Reason::MineCount { left: 1 });
    assert_eq!((found.cell, found.is_mine), (0, false));
}

#[test]
fn a_flag_is_never_trusted() {
    let undecided = hint(&position(1, &["F1."]), None, &NEVER).unwrap();
    assert_eq!(
        undecided,
        Some(Hint::Guess {
            cell: 2,
            risk: 0.5,
            exact: true
        })
    );
    let disproved = hint(&position(2, &["1.1F..."]), None, &NEVER).unwrap();
    assert!(matches!(
        disproved,
        Some(Hint::WrongFlag(Proof { cell: 3, .. }))
    ));
}
