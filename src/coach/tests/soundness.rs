//! Each step against brute force, from its own clues alone.

use proptest::prelude::*;

use super::games::{board, play, solved_hint};
use super::{NEVER, evil};
use crate::coach::{Amount, Basis, Hint, Pattern, Proof, Step, pattern_of, proof_of};
use crate::game::testing::seeded;
use crate::game::{Cell, Position, Tile};
use crate::solver::analyze;
use crate::solver::tests::brute;

fn set(cells: &[Cell]) -> u64 {
    cells.iter().fold(0, |set, cell| set | 1 << cell)
}

/// Provable flags, and the mines that one number alone shows.
fn given(position: &Position) -> Vec<Cell> {
    let (size, chances) = (position.size(), brute::chances(position).unwrap());
    let covered = |cell| {
        size.neighbours(cell)
            .filter(|&near| position.tile(near).is_closed())
    };
    let is_full = |cell| position.tile(cell) == Tile::Open(covered(cell).count() as u8);
    let is_given =
        |&cell: &Cell| position.tile(cell) == Tile::Flag || size.neighbours(cell).any(is_full);
    (size
        .cells()
        .filter(|&cell| chances[cell] == Some(1.0))
        .filter(is_given))
    .collect()
}

/// Every way to meet a step's clues. Without the total, only the cells that it speaks of matter.
fn layouts(position: &Position, step: &Step, mined: u64, safe: u64) -> Vec<u64> {
    if step.pattern == Pattern::MineCount {
        let mut all = brute::layouts(position, &step.clues, true);
        all.retain(|mines| mines & (mined | safe) == mined);
        return all;
    }
    let around = |clue| set(&Vec::from_iter(position.size().neighbours(clue)));
    let sums = (step.clues.iter()).map(|&clue| (around(clue), position.tile(clue)));
    let sums = Vec::from_iter(sums);
    let near = (sums.iter()).fold(set(&step.safe) | set(&step.mined), |all, sum| all | sum.0);
    let free = near & !(mined | safe | set(&brute::numbers(position)));
    let subsets = std::iter::successors(Some(free), |subset| Some(subset.checked_sub(1)? & free));
    let fits = |mines: &u64| {
        (sums.iter()).all(|&(cells, tile)| tile == Tile::Open((mines & cells).count_ones() as u8))
    };
    subsets.map(|subset| subset | mined).filter(fits).collect()
}

fn assert_sound(position: &Position, proof: &Proof) {
    assert_sound_from(&given(position), position, proof);
}

fn assert_sound_from(given: &[Cell], position: &Position, proof: &Proof) {
    let context = format!("{:?} {proof:#?}", position.rows());
    let (mut mined, mut safe) = (set(given) & !(1 << proof.cell), 0);
    assert_eq!(set(&proof.given) & !mined, 0, "{context}");
    let mut clues = 0;
    for step in &proof.steps {
        clues |= set(&step.clues);
        let layouts = layouts(position, step, mined, safe);
        let news = set(&step.safe) | set(&step.mined);
        assert!(news != 0 && news & (mined | safe) == 0, "{context}");
        assert!(!layouts.is_empty(), "{context}");
        assert!(
            layouts.iter().all(|mines| mines & news == set(&step.mined)),
            "{context}"
        );
        (mined, safe) = (mined | set(&step.mined), safe | set(&step.safe));

        for drawing in step.lines.iter().map(|line| &line.drawing) {
            assert!(
                drawing
                    .numbers
                    .iter()
                    .all(|number| clues >> number.1 & 1 == 1),
                "{context}"
            );
            if drawing
                .ghosts
                .iter()
                .all(|ghost| ghost.basis != Basis::Supposed)
            {
                for group in &drawing.groups {
                    let mut counts = layouts
                        .iter()
                        .map(|mines| (mines & set(&group.cells)).count_ones() as usize);
                    let holds = |count| match group.mines {
                        Some(Amount::Exactly(mines)) => count == mines,
                        Some(Amount::AtMost(mines)) => count <= mines,
                        Some(Amount::AtLeast(mines)) => count >= mines,
                        None => true,
                    };
                    assert!(counts.all(holds), "{context}");
                }
            }
        }
        let is_marked = |&clue: &Cell| {
            (step.lines.iter().flat_map(|line| &line.drawing.numbers))
                .any(|number| number.1 == clue)
        };
        assert!(step.clues.iter().all(is_marked), "{context}");
        let ghosts = &step.lines.last().unwrap().drawing.ghosts;
        let drawn = |is_mine| {
            let proven = ghosts
                .iter()
                .filter(|it| (it.basis, it.is_mine) == (Basis::Proven, is_mine));
            proven.fold(0_u64, |set, ghost| set | 1 << ghost.cell)
        };
        assert_eq!(
            (drawn(false), drawn(true) & news),
            (safe, set(&step.mined)),
            "{context}"
        );
    }
    let last = proof.steps.last().unwrap();
    assert!(
        if proof.is_mine {
            &last.mined
        } else {
            &last.safe
        }
        .contains(&proof.cell),
        "{context}"
    );
    let first = &proof.steps[0].lines[0].drawing;
    assert!(
        first
            .ghosts
            .iter()
            .all(|ghost| ghost.basis != Basis::Proven),
        "{context}"
    );
}

fn assert_every_cell(position: &Position) {
    let analysis = analyze(position, &NEVER).unwrap();
    let by_numbers = brute::layouts(position, &brute::numbers(position), false);
    for cell in position.size().cells() {
        let proof = proof_of(position, &analysis, &[cell], None, &NEVER).unwrap();
        assert_eq!(
            proof.is_some(),
            matches!(analysis.probability[cell], Some(0.0 | 1.0))
        );
        assert_eq!(
            pattern_of(position, cell, &NEVER),
            proof.as_ref().map(Proof::pattern)
        );
        if let Some(proof) = proof {
            assert_eq!(proof.cell, cell);
            assert_sound(position, &proof);
            let needs_total = by_numbers
                .iter()
                .any(|mines| (mines >> cell & 1 == 1) != proof.is_mine);
            assert!(needs_total || proof.pattern() != Pattern::MineCount);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_proven_cell_has_steps_that_follow_from_their_own_clues((_, position) in brute::any_view()) {
        assert_every_cell(&position);
    }
}

#[test]
fn so_have_the_hard_positions_of_real_games() {
    let mut patterns = Vec::new();
    for seed in 0..200 {
        play(board(6, 5, 7), seed, |position, near| {
            let hint = solved_hint(position, near);
            let closed = position.tiles().iter().filter(|tile| tile.is_closed());
            if let Hint::Proof(walkthrough) = &hint
                && walkthrough.proof().pattern() >= Pattern::Hole
                && closed.count() <= 15
            {
                assert_sound(position, walkthrough.proof());
                assert_every_cell(position);
                patterns.push(walkthrough.proof().pattern());
            }
            hint
        });
    }
    assert!(patterns.contains(&Pattern::MineCount) && patterns.contains(&Pattern::Triangle));
}

#[test]
fn so_have_the_chains_at_the_stalls_of_evil_boards() {
    let mut longest = 0;
    for seed in 0..20 {
        for position in evil::stalls(&evil::deal(board(8, 8, 15), 0, seed), 0) {
            let Some(proof) = evil::proof_by_numbers(&position) else {
                continue;
            };
            let direct = proof.steps.iter().filter(|_| !evil::supposes(&proof));
            longest = direct
                .map(|step| step.clues.len())
                .fold(longest, usize::max);
            let is_flag = |&cell: &Cell| position.tile(cell) == Tile::Flag;
            let flags = Vec::from_iter(position.size().cells().filter(is_flag));
            assert_sound_from(&flags, &position, &proof);
        }
    }
    assert!(longest >= 4);
}
