//! `minesweeper generate`: ordinary boards, those that need no guess, and the daily one.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::count::parse_count;
use super::output::{Failure, Output};
use super::rules::{DealingOptions, TODAY, board_help, parse_board, parse_day};
use super::{draw, files, progress};
use crate::app::ranking::{self, Seed};
use crate::format::Content;
use crate::game::{Board, Cell, Day, Difficulty, Layout, Rules};
use crate::generate;
use crate::i18n::tr;
use crate::wording::{boards, reasons};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, value_parser = parse_board, help = board_help())]
    #[arg(required_unless_present = "daily")]
    board: Option<Board>,

    #[arg(long, value_name = "DATE", value_parser = parse_day)]
    #[arg(num_args = 0..=1, default_missing_value = TODAY)]
    #[arg(conflicts_with_all = ["board", "no_guess", "difficulty", "start", "seed", "count"])]
    #[arg(help = tr!("Deal the daily board, of today or of a date as YYYY-MM-DD"))]
    daily: Option<Day>,

    #[command(flatten)]
    dealing: DealingOptions,

    #[arg(long, value_name = "ROW,COL", value_parser = parse_start)]
    #[arg(help = tr!("The first cell to open, counted from 1. Without it, each board gets a random one"))]
    start: Option<[usize; 2]>,

    #[arg(long, value_name = "N", help = tr!("Deal the same boards every time"))]
    seed: Option<u64>,

    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_count)]
    #[arg(help = tr!("How many boards to deal"))]
    count: u64,

    #[arg(long, value_name = "FILE")]
    #[arg(help = tr!("Write the board to a file. Its extension picks the format: {extensions}", extensions = files::writable_extensions()))]
    output: Option<PathBuf>,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

fn parse_start(text: &str) -> Result<[usize; 2], String> {
    let numbers = text
        .split_once(',')
        .and_then(|(row, column)| Some([row.trim().parse().ok()?, column.trim().parse().ok()?]));
    numbers.ok_or_else(|| tr!("A cell is a row and a column, such as 4,7"))
}

struct Deal {
    layout: Layout,
    start: Cell,
    seed: u64,
}

#[derive(Serialize)]
struct Facts {
    width: usize,
    height: usize,
    mines: usize,
    start: [usize; 2],
    layout: Vec<String>,
    bbbv: usize,
    /// A string, as many JSON readers round large numbers.
    seed: String,
    difficulty: Option<&'static str>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let start = arguments
        .start
        .map(|start| start_cell(arguments.rules().board, start))
        .transpose()?;
    let format = arguments
        .output
        .as_deref()
        .map(files::output_format)
        .transpose()?;
    if format.is_some() && arguments.count > 1 {
        let message = tr!("A file holds one board. For several, use --json without --output");
        return Err(Failure::Usage(message));
    }
    let seed = arguments.seed.unwrap_or_else(rand::random);
    progress::show(arguments.count, |bar| {
        for index in 0..arguments.count {
            let deal = deal(arguments, start, generate::nth_seed(seed, index))?;
            progress::print(bar, output, |output| {
                if let Some((path, format)) = arguments.output.as_deref().zip(format) {
                    files::save(output, path, &content(&deal, arguments.rules()), format)?;
                }
                if arguments.json {
                    return Ok(output.json(&facts(&deal))?);
                }
                if index > 0 {
                    output.line("")?;
                }
                Ok(describe(output, &deal, arguments)?)
            })?;
        }
        Ok(())
    })
}

impl Arguments {
    fn rules(&self) -> Rules {
        let chosen = Rules {
            dealing: self.dealing.dealing(),
            ..self.board.unwrap_or_default().into()
        };
        self.daily.map_or(chosen, generate::daily_rules)
    }
}

fn start_cell(Board { size, .. }: Board, start: [usize; 2]) -> Result<Cell, Failure> {
    size.cell_at_coordinates(start).ok_or_else(|| {
        Failure::Usage(tr!(
            "The start is off the board, which has rows 1 to {rows} and columns 1 to {columns}",
            rows = size.height(),
            columns = size.width(),
        ))
    })
}

fn deal(arguments: &Arguments, start: Option<Cell>, seed: u64) -> Result<Deal, Failure> {
    if let Some((layout, start, seed)) = arguments.daily.map(generate::deal_daily) {
        return Ok(Deal {
            layout,
            start,
            seed,
        });
    }
    let board = arguments.rules().board;
    let start = start.unwrap_or_else(|| generate::random_start(board.size, seed));
    let layout = generate::deal_by(arguments.rules(), start, seed, &AtomicBool::new(false))
        .map_err(|error| Failure::Job(reasons::deal_error(error)))?;
    Ok(Deal {
        layout,
        start,
        seed,
    })
}

fn content(deal: &Deal, rules: Rules) -> Content {
    Content::Game(ranking::dealt(
        rules,
        deal.layout.clone(),
        deal.start,
        Seed::Chosen(deal.seed),
    ))
}

fn facts(
    Deal {
        layout,
        start,
        seed,
    }: &Deal,
) -> Facts {
    let Board { size, mines } = layout.board();
    Facts {
        width: size.width(),
        height: size.height(),
        mines,
        start: size.coordinates(*start),
        layout: layout.rows(),
        bbbv: layout.bbbv(),
        seed: seed.to_string(),
        difficulty: generate::grade(layout, *start, &AtomicBool::new(false)).map(Difficulty::id),
    }
}

fn describe(output: &mut Output, deal: &Deal, arguments: &Arguments) -> io::Result<()> {
    let layout = &deal.layout;
    let [row, column] = layout.size().coordinates(deal.start);
    output.line(boards::rules(arguments.rules()))?;
    output.line(tr!(
        "Start at row {row}, column {column}. 3BV: {bbbv}. Seed: {seed}",
        row = row,
        column = column,
        bbbv = layout.bbbv(),
        seed = deal.seed,
    ))?;
    // A board in a file is there to be played, so its mines are not given away.
    if arguments.output.is_some() {
        return Ok(());
    }
    draw::board(output, layout.size(), |cell| match cell {
        _ if cell == deal.start => 'S',
        _ if layout.is_mine(cell) => '*',
        _ => '.',
    })
}
