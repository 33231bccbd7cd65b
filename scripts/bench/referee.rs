//! Times the referee on Expert, in CPU time. `guesses.py` runs it, and reads one line of JSON.
//!
//! The player opens every proven cell, and otherwise guesses at random. At each position, a guess at
//! random is judged under Strict too, and not played.

use std::hint::black_box;
use std::sync::atomic::AtomicBool;

use minesweeper::game::{Action, Cell, Game, Guesses, Level, Move};
use minesweeper::generate::{self, Referee};
use minesweeper::solver::{self, Budget};

const GAMES: u64 = 200;
static NEVER: AtomicBool = AtomicBool::new(false);

fn cpu_ms() -> f64 {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `now` is a valid place for the result.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut now) };
    now.tv_sec as f64 * 1e3 + now.tv_nsec as f64 / 1e6
}

/// Does all that the app does about a click's rule. Returns the time, and whether mines moved.
fn click(game: &mut Game, referee: Referee, cell: Cell) -> (f64, bool) {
    let (start, moves) = (cpu_ms(), [(Action::Open, cell)]);
    let mut has_moved = false;
    if !referee.waves_through(game, &moves) {
        let redraw = referee.rule(&game.clone(), &moves, &Budget::new(Budget::FULL, &NEVER));
        if let Some(layout) = redraw.expect("a game fits its numbers").layout {
            game.move_mines(layout);
            has_moved = true;
        }
    }
    black_box(game).play(Move {
        time_ms: 0,
        action: Action::Open,
        cell,
    });
    (cpu_ms() - start, has_moved)
}

fn main() {
    let board = Level::Expert.board();
    let (mut proven_ms, mut proven, mut moving_ms) = ([0.0; 3], 0.0, Vec::new());
    for seed in 0..GAMES {
        let referees = Guesses::ALL.map(|guesses| Referee { guesses, seed });
        let [classic, _, strict] = referees;
        let start = generate::random_start(board.size, seed);
        let layout = generate::deal_by(board.into(), start, seed, &NEVER);
        let mut game = Game::new(layout.expect("an ordinary board is always dealt"));
        click(&mut game, classic, start);
        for turn in 1.. {
            let odds = solver::analyze(game.position(), &NEVER).expect("a game fits its numbers");
            let is_in_doubt =
                |&cell: &Cell| odds.probability[cell].is_some_and(|p| 0.0 < p && p < 1.0);
            let in_doubt = Vec::from_iter(board.size.cells().filter(is_in_doubt));
            let dice = generate::nth_seed(seed, turn) as usize;
            let guess = in_doubt.get(dice % in_doubt.len().max(1)).copied();
            let (ms, has_moved) = match (odds.safe.first(), guess) {
                (None, None) => break,
                (None, Some(guess)) => click(&mut game, strict, guess),
                (Some(&safe), _) => {
                    let tried = guess.map(|guess| click(&mut game.clone(), strict, guess));
                    for (sum, referee) in proven_ms.iter_mut().zip(referees) {
                        *sum += click(&mut game.clone(), referee, safe).0;
                    }
                    proven += 1.0;
                    click(&mut game, classic, safe);
                    tried.unwrap_or_default()
                }
            };
            moving_ms.extend(has_moved.then_some(ms));
        }
    }
    moving_ms.sort_by(f64::total_cmp);
    let share = |percent: usize| moving_ms[(moving_ms.len() - 1) * percent / 100];
    println!(
        r#"{{"proven_ms": {:?}, "moving": {}, "moving_ms": {:?}}}"#,
        proven_ms.map(|sum| sum / proven),
        moving_ms.len(),
        [50, 99, 100].map(share),
    );
}
