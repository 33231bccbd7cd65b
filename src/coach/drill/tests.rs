use std::collections::BTreeSet;

use super::*;
use crate::coach::proof_of;

static NEVER: AtomicBool = AtomicBool::new(false);

/// Each number with its need and its undecided cells, with the flags as the known mines.
fn needs(position: &Position) -> Vec<(usize, BTreeSet<Cell>)> {
    let size = position.size();
    let clue = |cell| {
        let around =
            |tile| (size.neighbours(cell)).filter(move |&near| position.tile(near) == tile);
        let need = usize::from(position.tile(cell).number()?) - around(Tile::Flag).count();
        Some((need, around(Tile::Covered).collect::<BTreeSet<_>>()))
    };
    let clues = size.cells().filter_map(clue);
    clues.filter(|(_, cells)| !cells.is_empty()).collect()
}

/// The cheapest of the three tiers that gives a move, straight from their definitions.
fn tier(position: &Position) -> usize {
    let clues = needs(position);
    let overlap = |(a, of_a): &(usize, BTreeSet<Cell>), (b, of_b): &(usize, BTreeSet<Cell>)| {
        of_a != of_b && !of_a.is_disjoint(of_b) && *b == a + of_b.difference(of_a).count()
    };
    if (clues.iter()).any(|(need, cells)| [0, cells.len()].contains(need)) {
        1
    } else if clues.iter().any(|a| clues.iter().any(|b| overlap(a, b))) {
        2
    } else {
        3
    }
}

#[test]
fn each_drill_needs_its_pattern_and_no_cheaper_rule_solves_it() {
    let kinds = (0..6).map(|seed| (Scale::Small, seed));
    let kinds = kinds.chain([(Scale::Full, 0)]);
    for (pattern, (scale, seed)) in Pattern::ALL
        .into_iter()
        .flat_map(|pattern| kinds.clone().map(move |kind| (pattern, kind)))
    {
        let game = drill(pattern, scale, seed);
        let is_intermediate = game.layout().board() == crate::game::Level::Intermediate.board();
        assert_eq!(is_intermediate, scale == Scale::Full);
        let position = game.position();
        let context = format!("{pattern:?} {seed}: {:?}", position.rows());
        let analysis = solver::analyze(position, &NEVER).unwrap();
        let expected = match pattern {
            Pattern::AllMines | Pattern::AllSafe => 1,
            Pattern::Corner | Pattern::Chain | Pattern::MineCount => 3,
            _ => 2,
        };
        assert_eq!(tier(position), expected, "{context}");
        let moves = proven_moves(position, &analysis);
        let proof = proof_of(position, &analysis, &moves, None, &NEVER).unwrap();
        assert_eq!(proof.unwrap().pattern(), pattern, "{context}");
        for flag in (position.size().cells()).filter(|&cell| position.tile(cell) == Tile::Flag) {
            assert!(analysis.mined.contains(&flag), "{context}");
        }
    }
}

#[test]
fn a_seed_gives_one_drill_and_seeds_give_different_ones() {
    let rows = |seed| drill(Pattern::OneOne, Scale::Small, seed).position().rows();
    assert_eq!(rows(7), rows(7));
    assert_eq!((0..40).map(rows).collect::<BTreeSet<_>>().len(), 40);
}

#[test]
fn a_pattern_comes_in_all_eight_orientations() {
    // Where the 2 lies from the 1, and the mine from the 2, tells a 1-2 from its images.
    let orientation = |seed| {
        let game = drill(Pattern::OneTwo, Scale::Small, seed);
        let (position, size) = (game.position(), game.size());
        let analysis = solver::analyze(position, &NEVER).unwrap();
        let moves = proven_moves(position, &analysis);
        let proof = proof_of(position, &analysis, &moves, None, &NEVER).unwrap()?;
        let mut step = proof.steps.first()?.clone();
        step.clues.sort_by_key(|&clue| position.tile(clue).number());
        let offset = |from, to| {
            let ((a, b), (c, d)) = (size.row_column(from), size.row_column(to));
            (c as i32 - a as i32, d as i32 - b as i32)
        };
        let (along, to_mine) = (
            offset(step.clues[0], step.clues[1]),
            offset(step.clues[1], *step.mined.first()?),
        );
        let is_plain = along.0.abs() + along.1.abs() == 1 && to_mine.0 * to_mine.1 != 0;
        (is_plain && step.mined.len() == 1).then_some((along, to_mine))
    };
    assert_eq!(
        (0..80)
            .filter_map(orientation)
            .collect::<BTreeSet<_>>()
            .len(),
        8
    );
}

#[test]
#[ignore = "a benchmark: see scripts/bench/learn.py"]
fn time_full_boards() {
    for pattern in Pattern::ALL {
        let time = |seed| {
            let start = std::time::Instant::now();
            drill(pattern, Scale::Full, seed);
            start.elapsed().as_secs_f64() * 1000.0
        };
        let times = Vec::from_iter((0..20).map(time));
        let (mean, slowest) = (
            times.iter().sum::<f64>() / 20.0,
            times.into_iter().fold(0.0, f64::max),
        );
        println!("{:12}{mean:8.2}{slowest:8.1}", pattern.id());
    }
}
