//! `minesweeper autoplay`: the solver's win rate.

use rayon::prelude::*;
use serde::Serialize;

use super::count::parse_count;
use super::output::{Failure, Output};
use super::progress;
use super::rules::{GuessesOption, board_help, parse_board};
use crate::game::{Board, Rules};
use crate::generate;
use crate::i18n::{tr, trn};
use crate::wording::{boards, numbers, reasons};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, value_parser = parse_board, help = board_help())]
    board: Board,

    #[arg(long, value_name = "N", value_parser = parse_count)]
    #[arg(help = tr!("How many games to play"))]
    games: u64,

    #[command(flatten)]
    rule: GuessesOption,

    #[arg(long, value_name = "N", help = tr!("Play the same boards every time"))]
    seed: Option<u64>,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts {
    games: u64,
    wins: u64,
    win_rate: f64,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let &Arguments { board, games, .. } = arguments;
    let guesses = arguments.rule.guesses.unwrap_or_default();
    let seed = arguments.seed.unwrap_or_else(rand::random);
    // Each game has a seed of its own, so the number of threads cannot matter.
    let wins = progress::show(games, |bar| {
        let play = |index| generate::autoplay(board, guesses, generate::nth_seed(seed, index));
        let results = (0..games).into_par_iter().map(play);
        let results = results.inspect(|_| bar.inc(1));
        results
            .map(|won| won.map(u64::from))
            .sum::<Result<u64, _>>()
    })
    .map_err(|error| Failure::Job(reasons::solve_error(&error)))?;
    let win_rate = wins as f64 / games as f64;
    if arguments.json {
        return Ok(output.json(&Facts {
            games,
            wins,
            win_rate,
        })?);
    }
    Ok(output.line(trn!(
        "{board}: the solver won {wins} of {n} game ({rate}%), with seed {seed}",
        "{board}: the solver won {wins} of {n} games ({rate}%), with seed {seed}",
        games,
        board = boards::rules(Rules {
            guesses,
            ..board.into()
        }),
        wins = wins,
        rate = numbers::decimal(win_rate * 100.0, 2),
        seed = seed,
    ))?)
}
