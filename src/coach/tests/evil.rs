//! The stalls of Evil boards: where they lie, and how they are proven.

use std::collections::HashSet;

use super::NEVER;
use super::games::{board, solved_hint};
use crate::coach::{Claim, Hint, Pattern, Proof};
use crate::game::{Board, Cell, Dealing, Difficulty, Layout, Position, Rules, Tile};
use crate::generate::deal_by;
use crate::solver::{Fact, Knowledge, analyze};

pub(super) fn deal(board: Board, start: Cell, seed: u64) -> Layout {
    let rules = Rules {
        dealing: Dealing::NoGuess(Some(Difficulty::Evil)),
        ..board.into()
    };
    deal_by(rules, start, seed, &NEVER).unwrap()
}

/// The positions in which two numbers give nothing, with a flag on each mine that is known.
pub(super) fn stalls(layout: &Layout, start: Cell) -> Vec<Position> {
    let (mut known, mut stalls) = (Knowledge::covered(layout.board()), Vec::new());
    known.mark(start, false);
    loop {
        while let Some(cell) = known.deduce_safe().unwrap() {
            known.open(cell, layout.number(cell));
        }
        if [0, known.unknown_count()].contains(&known.mines_left().unwrap()) {
            return stalls;
        }
        let position = Position::new(layout.board(), |cell| match known.fact(cell) {
            Fact::Open => Tile::Open(layout.number(cell)),
            Fact::Mine => Tile::Flag,
            _ => Tile::Covered,
        });
        let analysis = analyze(&position, &NEVER).unwrap();
        assert!(!analysis.safe.is_empty(), "{:?}", position.rows());
        for &cell in analysis.safe.iter().chain(&analysis.mined) {
            known.mark(cell, layout.is_mine(cell));
        }
        stalls.push(position);
    }
}

/// The third of its game that a position is in, by the cells that are open.
pub(super) fn third(position: &Position) -> usize {
    let open = position.tiles().iter().filter(|tile| !tile.is_closed());
    3 * open.count() / (position.size().area() - position.board().mines)
}

/// The hint, unless it needs the count of mines.
pub(super) fn proof_by_numbers(position: &Position) -> Option<Proof> {
    let Hint::Proof(walkthrough) = solved_hint(position, 0) else {
        panic!("a stall has a safe cell");
    };
    Some(walkthrough.proof().clone()).filter(|proof| proof.pattern() != Pattern::MineCount)
}

/// It has a supposition, or leaves the reader to try every way.
pub(super) fn supposes(proof: &Proof) -> bool {
    let mut claims = proof.lines().flat_map(|line| &line.claims);
    claims.any(|claim| matches!(claim, Claim::Suppose { .. } | Claim::EveryWay { .. }))
}

#[test]
fn evil_boards_from_one_start_differ_stall_in_each_third_and_are_proven_directly() {
    let games = (0..20).map(|seed| stalls(&deal(board(30, 16, 99), 0, seed), 0));
    let games = Vec::from_iter(games);
    let firsts: HashSet<_> = games.iter().map(|stalls| stalls[0].rows()).collect();
    assert_eq!(firsts.len(), games.len());
    for stalls in &games {
        assert_eq!(HashSet::<_>::from_iter(stalls.iter().map(third)).len(), 3);
    }
    let proofs = Vec::from_iter(games.iter().flatten().filter_map(proof_by_numbers));
    let share = |is_poor: fn(&Proof) -> bool| {
        proofs.iter().filter(|proof| is_poor(proof)).count() * 100 / proofs.len()
    };
    assert!(proofs.len() >= 40 && share(supposes) <= 15);
    assert!(share(|proof| proof.lines().count() > 6) <= 15);
}
