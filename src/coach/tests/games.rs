//! Whole games that are played by hints alone.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::NEVER;
use crate::coach::{Claim, Hint, Line, Pattern, Proof, hint};
use crate::game::{Action, Board, Cell, Game, Layout, Move, Position, Size};
use crate::solver;

pub(super) fn board(width: usize, height: usize, mines: usize) -> Board {
    let size = Size::new(width, height).unwrap();
    Board { size, mines }
}

pub(super) fn solved_hint(position: &Position, near: Cell) -> Hint {
    let analysis = solver::analyze(position, &NEVER).unwrap();
    hint(position, &analysis, near, &[], &NEVER)
        .unwrap()
        .unwrap()
}

/// Plays what `ask` proves, and flags only on even seeds. Its guesses are lucky, so that every game has an end.
pub(super) fn play(board: Board, seed: u64, mut ask: impl FnMut(&Position, Cell) -> Hint) {
    let (size, dice) = (board.size, &mut ChaCha8Rng::seed_from_u64(seed));
    let mut near = size.cells().choose(dice).unwrap();
    let far = size
        .cells()
        .filter(|&cell| size.distance_squared(cell, near) > 2);
    let mines = far.choose_multiple(dice, board.mines);
    let mut game = Game::new(Layout::new(size, |cell| mines.contains(&cell)));
    let mut moves = vec![(Action::Open, near)];
    loop {
        for (action, cell) in moves.drain(..) {
            game.play(Move {
                time_ms: 0,
                action,
                cell,
            });
        }
        if game.status().is_over() {
            return;
        }
        let hint = ask(game.position(), near);
        near = hint.cell();
        if let Hint::Proof(walkthrough) = hint {
            let proof = walkthrough.proof();
            let flags = proof.mined().chain(proof.given.iter().copied());
            moves.extend(
                flags
                    .filter(|_| seed.is_multiple_of(2))
                    .map(|mine| (Action::Flag, mine)),
            );
            moves.extend(proof.safe().map(|cell| (Action::Open, cell)));
        } else {
            let is_lucky =
                |&cell: &Cell| game.position().tile(cell).can_open() && !mines.contains(&cell);
            let lucky = size
                .cells()
                .filter(is_lucky)
                .min_by_key(|&cell| size.distance_squared(cell, near));
            moves.extend(lucky.map(|cell| (Action::Open, cell)));
        }
    }
}

pub(super) fn is_within_six_numbers(proof: &Proof) -> bool {
    proof.steps.iter().all(|step| step.clues.len() <= 6)
}

/// It has a step that only reports what the solver found.
pub(super) fn only_asserts(proof: &Proof) -> bool {
    (proof.lines().flat_map(|line| &line.claims))
        .any(|claim| matches!(claim, Claim::EveryWay { .. }))
}

#[test]
fn the_proofs_of_whole_games_are_short_and_followed_to_the_end() {
    let mut proofs = Vec::new();
    for seed in 0..60 {
        play(board(9, 9, 19), seed, |position, near| {
            let hint = solved_hint(position, near);
            if let Hint::Proof(walkthrough) = &hint {
                proofs.push(walkthrough.proof().clone());
            }
            hint
        });
    }
    proofs.retain(|proof| proof.pattern() > Pattern::AllSafe);
    let short = proofs.iter().filter(|proof| is_within_six_numbers(proof));
    assert!(proofs.len() > 100 && short.count() * 10 >= proofs.len() * 9);
    assert!(!proofs.iter().any(only_asserts));
    let supposes = |line: &Line| matches!(line.claims[0], Claim::Suppose { .. });
    let steps = proofs.iter().flat_map(|proof| &proof.steps);
    let chains = steps.filter(|it| it.pattern == Pattern::Chain && it.lines.iter().any(supposes));
    let breaks = chains.map(|step| step.lines[step.lines.len() - 2].drawing.broken);
    assert_eq!(breaks.map(|broken| broken.is_some()).min(), Some(true));
}
