//! `minesweeper drill`: positions that need one pattern.

use std::io;
use std::sync::atomic::AtomicBool;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::count::parse_count;
use super::output::{Failure, Output};
use super::{draw, progress};
use crate::coach::{self, Pattern};
use crate::game::{Cell, Position};
use crate::i18n::{tr, trn};
use crate::wording::{proofs, reasons};
use crate::{generate, solver};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "ID", value_parser = pattern_parser())]
    #[arg(help = tr!("The pattern that the positions need"))]
    pattern: Pattern,

    #[arg(long, value_name = "N", help = tr!("Print the same positions every time"))]
    seed: Option<u64>,

    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_count)]
    #[arg(help = tr!("How many positions to print"))]
    count: u64,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.map(Pattern::id))
        .try_map(|id| Pattern::from_id(&id).ok_or(id))
}

#[derive(Serialize)]
struct Facts {
    pattern: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    cells: Vec<String>,
    safe: Vec<[usize; 2]>,
    mined: Vec<[usize; 2]>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(rand::random);
    progress::show(arguments.count, |bar| {
        for index in 0..arguments.count {
            let game = coach::drill(
                arguments.pattern,
                coach::Scale::Small,
                generate::nth_seed(seed, index),
            );
            let facts = facts(arguments.pattern, game.position())?;
            progress::print(bar, output, |output| {
                if arguments.json {
                    return Ok(output.json(&facts)?);
                }
                if index > 0 {
                    output.line("")?;
                }
                Ok(describe(
                    output,
                    arguments.pattern,
                    game.position(),
                    &facts,
                )?)
            })?;
        }
        Ok(())
    })
}

fn facts(pattern: Pattern, position: &Position) -> Result<Facts, Failure> {
    let analysis = solver::analyze(position, &AtomicBool::new(false))
        .map_err(|error| Failure::Job(reasons::solve_error(&error)))?;
    let size = position.size();
    let unplayed = |cells: &[Cell]| {
        let cells = cells.iter().filter(|&&cell| position.tile(cell).can_open());
        cells.map(|&cell| size.coordinates(cell)).collect()
    };
    Ok(Facts {
        pattern: pattern.id(),
        width: size.width(),
        height: size.height(),
        mines: position.board().mines,
        cells: position.rows(),
        safe: unplayed(&analysis.safe),
        mined: unplayed(&analysis.mined),
    })
}

/// The answer comes last, so that a hand can cover it.
fn describe(
    output: &mut Output,
    pattern: Pattern,
    position: &Position,
    facts: &Facts,
) -> io::Result<()> {
    output.line(trn!(
        "{pattern}: find a proven move. {n} mine is left.",
        "{pattern}: find a proven move. {n} mines are left.",
        position.flags_left(),
        pattern = proofs::pattern_name(pattern),
    ))?;
    draw::board(output, position.size(), |cell| position.tile(cell).symbol())?;
    let list = |cells: &[[usize; 2]]| {
        let places = cells.iter().map(|[row, column]| format!("{row},{column}"));
        places.collect::<Vec<_>>().join(" ")
    };
    output.line(tr!("Safe (row,column): {cells}", cells = list(&facts.safe)))?;
    if !facts.mined.is_empty() {
        output.line(tr!(
            "Mines (row,column): {cells}",
            cells = list(&facts.mined)
        ))?;
    }
    Ok(())
}
