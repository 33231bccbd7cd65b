//! Boards from pictures, and random games, for the tests of every layer.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Action, Board, Game, Layout, Move, Position, Size, Tile, Trail};

fn size_of(rows: &[&str]) -> Size {
    Size::new(rows[0].len(), rows.len()).unwrap()
}

pub fn layout(rows: &[&str]) -> Layout {
    let symbols = rows.concat().into_bytes();
    Layout::new(size_of(rows), |cell| symbols[cell] == b'*')
}

pub fn position(mines: usize, rows: &[&str]) -> Position {
    let symbols = rows.concat().into_bytes();
    let board = Board {
        size: size_of(rows),
        mines,
    };
    Position::new(board, |cell| {
        Tile::from_symbol(symbols[cell].into()).unwrap()
    })
}

/// Plays `moves`, given as action, row and column from 0, a second apart.
pub fn played(rows: &[&str], moves: &[(Action, usize, usize)]) -> Game {
    let mut game = Game::new(layout(rows));
    for (second, &(action, row, column)) in (0..).zip(moves) {
        let cell = game.size().cell(row, column).unwrap();
        game.play(Move {
            time_ms: second * 1000,
            action,
            cell,
        });
    }
    game
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1989),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn any_layout(longest_side: usize) -> impl Strategy<Value = Layout> {
    (1..=longest_side, 1..=longest_side).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height).unwrap();
        prop::collection::vec(prop::bool::weighted(0.17), size.area())
            .prop_map(move |mined| Layout::new(size, |cell| mined[cell]))
    })
}

/// A game after random moves of every kind. Most opens avoid mines, so that games get somewhere.
pub fn any_game(longest_side: usize) -> impl Strategy<Value = Game> {
    use Action::*;
    let action = prop::sample::select(vec![Open, Open, Chord, Flag, Flag, Question, Unmark]);
    let step = (
        action,
        any::<prop::sample::Index>(),
        0..2000_u64,
        prop::bool::weighted(0.1),
    );
    (any_layout(longest_side), prop::collection::vec(step, 0..40)).prop_map(|(layout, steps)| {
        let mut game = Game::new(layout);
        let mut time_ms = 0;
        for (action, index, delay, reckless) in steps {
            let cell = index.index(game.size().area());
            if game.status() != super::Status::Ready {
                time_ms += delay;
            }
            if action != Open || reckless || !game.layout().is_mine(cell) {
                game.play(Move {
                    time_ms,
                    action,
                    cell,
                });
            }
        }
        game
    })
}

/// Delays, and places as shares of the board's sides, some of them off it.
pub fn any_places() -> impl Strategy<Value = Vec<(u64, f64, f64)>> {
    prop::collection::vec((0..900_u64, -0.1..1.1, -0.1..1.1), 0..60)
}

pub fn trail(size: Size, places: &[(u64, f64, f64)]) -> Trail {
    let (mut trail, mut time_ms) = (Trail::default(), 0);
    for &(delay_ms, x, y) in places {
        let place = (x * size.width() as f64, y * size.height() as f64);
        trail.follow(time_ms, Some(place), size);
        time_ms += delay_ms;
    }
    trail
}
