//! The solver plays an ordinary board. It sees only what the game shows, and the game says who won.

use std::sync::atomic::AtomicBool;

use super::field::deal;
use super::referee::{Referee, play};
use crate::game::{Action, Board, Cell, Game, Guesses, Status};
use crate::solver::{self, Budget, Knowledge, SolveError};

/// Whether the solver wins the board that `seed` deals.
pub fn autoplay(board: Board, guesses: Guesses, seed: u64) -> Result<bool, SolveError> {
    let never = AtomicBool::new(false);
    let referee = Referee { guesses, seed };
    // A referee that looks further than the player would call some of its guesses needless.
    let steps = match guesses {
        Guesses::Classic => Budget::QUICK,
        Guesses::Fair | Guesses::Strict => Budget::FULL,
    };
    let mut game = Game::new(deal(board, opening(board), seed));
    let mut known = Knowledge::covered(board);
    known.mark(opening(board), false);
    while !game.status().is_over() {
        let cell = match known.deduce_safe()? {
            None => solver::choose(&mut known, &mut Budget::new(steps, &never))?,
            safe => safe,
        };
        let Some(open) = cell.map(|cell| (Action::Open, cell)) else {
            break;
        };
        if !referee.waves_through(&game, &[open])
            && let Some(layout) = referee
                .rule(&game, &[open], &Budget::new(steps, &never))?
                .layout
        {
            game.move_mines(layout);
        }
        play(&mut game, open);
        for cell in game.changed_by(game.moves().len() - 1) {
            if let Some(number) = game.position().tile(cell).number() {
                known.open(cell, number);
            }
        }
    }
    Ok(game.status() == Status::Won)
}

/// A few cells in from a corner: the first opening is large there, and often reaches the edges.
fn opening(Board { size, .. }: Board) -> Cell {
    let inset = |side: usize| (side / 4).min(3);
    inset(size.height()) * size.width() + inset(size.width())
}
