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
    let mut game = Game::new(deal(board, opening(board), seed));
    let mut known = Knowledge::covered(board);
    known.mark(opening(board), false);
    while !game.status().is_over() {
        let cell = match known.deduce_safe()? {
            None if guesses == Guesses::Classic => {
                solver::choose(&mut known, &mut Budget::new(Budget::QUICK, &never))?
            }
            None => safe_or_first(&mut known, &mut Budget::new(Budget::FULL, &never))?,
            safe => safe,
        };
        let Some(open) = cell.map(|cell| (Action::Open, cell)) else {
            break;
        };
        // Fair moves no mine for a cell that has none, and nobody is here to be told of it.
        if (guesses != Guesses::Fair || game.layout().is_mine(open.1))
            && !referee.waves_through(&game, &[open])
            && let Some(layout) = referee
                .rule(&game, &[open], &Budget::new(Budget::FULL, &never))?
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

/// Where every forced guess is safe, none wins more often than another. Taking them in reading
/// order leaves no unsettled cells behind, which every later position would have to count again.
///
/// The budget must be the referee's, who could otherwise call the guess needless.
fn safe_or_first(known: &mut Knowledge, budget: &mut Budget) -> Result<Option<Cell>, SolveError> {
    solver::prove(known, budget)?;
    Ok(known.next_safe().or_else(|| known.unknown_cells().next()))
}

/// Near a corner, whose cells are the likeliest to need a guess, so that the first opening often
/// settles it. Row and column 3 win most on Beginner and Intermediate, and 4 at Expert's density.
fn opening(Board { size, mines }: Board) -> Cell {
    let most = if mines * 100 < size.area() * 18 { 2 } else { 3 };
    let inset = |side: usize| (side / 4).min(most);
    inset(size.height()) * size.width() + inset(size.width())
}
