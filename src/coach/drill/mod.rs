//! Endless positions that need one pattern.
//!
//! A random board is played by the cheapest rules, until the pattern is the cheapest thing
//! that gives a move. So a drill looks like a piece of a real game, and each flag in it is proven.

mod sowing;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::{Pattern, cheapest_pattern};
use crate::game::{Action, Cell, Game, Move, Position, Status, Tile};
use crate::solver::{self, Analysis, Fact, Knowledge};

/// With fewer cells to choose from, a click at random would be right too often.
const FEWEST_COVERED: usize = 8;
/// An endgame has few cells left by its nature.
const FEWEST_IN_ENDGAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// At most eight cells a side.
    Small,
    /// A game on Intermediate, played from its first click.
    Full,
}

/// A game in which `pattern` gives a move, and nothing cheaper does.
pub fn drill(pattern: Pattern, scale: Scale, seed: u64) -> Game {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(pattern as u64);
    loop {
        let (layout, starts) = sowing::sow(pattern, scale, &mut dice);
        let mut game = Game::new(layout);
        play(&mut game, Action::Open, starts);
        if play_until_needed(&mut game, pattern, &mut dice) {
            return game;
        }
    }
}

/// The cells that are proven, and that the player has yet to open or flag.
pub fn proven_moves(position: &Position, analysis: &Analysis) -> Vec<Cell> {
    let proven = analysis.safe.iter().chain(&analysis.mined).copied();
    proven
        .filter(|&cell| position.tile(cell).can_open())
        .collect()
}

/// The unflagged neighbours of the numbers that need all their closed cells.
pub(super) fn plain_mines(position: &Position) -> Vec<Cell> {
    let size = position.size();
    let closed = |cell| (size.neighbours(cell)).filter(|&near| position.tile(near).is_closed());
    let is_full = |&cell: &Cell| match position.tile(cell) {
        Tile::Open(number) => number > 0 && usize::from(number) == closed(cell).count(),
        _ => false,
    };
    let mines = size.cells().filter(is_full).flat_map(closed);
    mines
        .filter(|&cell| position.tile(cell).can_open())
        .collect()
}

/// Says whether the game came to a point where `pattern` is needed, and leaves it there.
fn play_until_needed(game: &mut Game, pattern: Pattern, dice: &mut ChaCha8Rng) -> bool {
    use Pattern::*;

    while game.status() == Status::Playing {
        let mines = plain_mines(game.position());
        if pattern == AllMines && !mines.is_empty() && chorded(game.position()).is_empty() {
            return is_needed(game.position(), pattern);
        }
        play(game, Action::Flag, mines);
        let safe = chorded(game.position());
        if pattern == AllSafe && !safe.is_empty() {
            return is_needed(game.position(), pattern);
        }
        if play(game, Action::Open, safe) {
            continue;
        }
        let [safe, mines] = by_two_numbers(game.position());
        let is_stalled = safe.is_empty() && mines.is_empty();
        let is_its_turn = is_stalled == matches!(pattern, Corner | Chain | MineCount);
        if is_its_turn && is_needed(game.position(), pattern) {
            return true;
        }
        play(game, Action::Flag, mines);
        play(game, Action::Open, safe);
        // Chains come up where the edge is ragged, as it is after lucky guesses.
        if is_stalled && !(pattern == Chain && guess_luckily(game, dice)) {
            break;
        }
    }
    false
}

fn guess_luckily(game: &mut Game, dice: &mut ChaCha8Rng) -> bool {
    let (position, size) = (game.position(), game.size());
    let is_lucky = |&cell: &Cell| {
        position.tile(cell).is_closed()
            && !game.layout().is_mine(cell)
            && (size.neighbours(cell)).any(|near| !position.tile(near).is_closed())
    };
    let cell = size.cells().filter(is_lucky).choose(dice);
    play(game, Action::Open, Vec::from_iter(cell))
}

fn chorded(position: &Position) -> Vec<Cell> {
    let numbers = (position.size().cells()).filter(|&cell| !position.tile(cell).is_closed());
    numbers
        .flat_map(|cell| position.chord_targets(cell))
        .collect()
}

/// The safe cells and the mines that the rules for one and two numbers leave to be played.
fn by_two_numbers(position: &Position) -> [Vec<Cell>; 2] {
    let mut known = Knowledge::new(position);
    let is_sound = known.deduce().is_ok();
    [Fact::Safe, Fact::Mine].map(|fact| {
        let is_found = |&cell: &Cell| known.fact(cell) == fact && position.tile(cell).can_open();
        (position.size().cells())
            .filter(|cell| is_sound && is_found(cell))
            .collect()
    })
}

fn is_needed(position: &Position, pattern: Pattern) -> bool {
    let never = AtomicBool::new(false);
    let covered = position.tiles().iter().filter(|tile| tile.can_open());
    let covered = covered.count();
    let fewest = match pattern {
        Pattern::MineCount => FEWEST_IN_ENDGAME,
        _ => FEWEST_COVERED,
    };
    if covered < fewest || position.flags_left() == 0 {
        return false;
    }
    solver::analyze(position, &never).is_ok_and(|analysis| {
        let moves = proven_moves(position, &analysis);
        let needs = |cells| cheapest_pattern(position, &analysis, cells, &never) == Some(pattern);
        // This is only quicker than what follows.
        let needs_count = !moves
            .iter()
            .any(|&cell| analysis.is_settled_by_numbers(cell));
        // A hint ends at a safe cell, and should name the pattern too.
        moves.len() < covered
            && needs_count == (pattern == Pattern::MineCount)
            && !analysis.safe.is_empty()
            && needs(&moves)
            && (pattern == Pattern::AllMines || needs(&analysis.safe))
    })
}

/// Says whether anything changed.
pub(super) fn play(game: &mut Game, action: Action, cells: Vec<Cell>) -> bool {
    let make = |cell| {
        game.play(Move {
            time_ms: 0,
            action,
            cell,
        })
    };
    cells.into_iter().map(make).sum::<usize>() > 0
}
