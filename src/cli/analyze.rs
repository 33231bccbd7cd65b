//! `minesweeper analyze`: every cell's chance of a mine, and the best move.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{draw, files, progress};
use crate::game::{Cell, Position, Tile};
use crate::i18n::tr;
use crate::solver::{self, Analysis, Hint, SolveError};
use crate::wording::{boards, figures, reasons};

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[arg(required = true, value_name = "FILE", help = tr!("Saves or positions"))]
    files: Vec<PathBuf>,

    #[arg(long, help = tr!("Print one JSON object a line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    file: Cow<'a, str>,
    exact: bool,
    probability: Vec<&'a [Option<f64>]>,
    safe: Vec<[usize; 2]>,
    mined: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
    reason: String,
}

struct Report<'a> {
    path: &'a Path,
    position: &'a Position,
    analysis: Analysis,
    best: Option<Hint>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut first = true;
    progress::show(arguments.files.len() as u64, |bar| {
        files::for_each(output, &arguments.files, |output, path, document| {
            let report = Report::new(path, document.content.position());
            progress::print(bar, output, |output| {
                let report = report.map_err(|error| {
                    Failure::Job(files::about(path, &reasons::solve_error(&error)))
                })?;
                if arguments.json {
                    return Ok(output.json(&report.facts())?);
                }
                if !std::mem::take(&mut first) {
                    output.line("")?;
                }
                Ok(report.describe(output)?)
            })
        })
    })
}

impl<'a> Report<'a> {
    fn new(path: &'a Path, position: &'a Position) -> Result<Self, SolveError> {
        let never = AtomicBool::new(false);
        let analysis = solver::analyze(position, &never)?;
        Ok(Self {
            path,
            position,
            best: solver::best_open(position, &analysis, &never)?,
            analysis,
        })
    }

    fn reason(&self) -> String {
        match &self.best {
            Some(hint) => reasons::hint(hint, self.position),
            None => tr!("Every safe cell is open."),
        }
    }

    fn facts(&self) -> Facts<'_> {
        let size = self.position.size();
        let coordinates =
            |cells: &[Cell]| cells.iter().map(|&cell| size.coordinates(cell)).collect();
        Facts {
            file: self.path.to_string_lossy(),
            exact: self.analysis.exact,
            probability: self.analysis.probability.chunks(size.width()).collect(),
            safe: coordinates(&self.analysis.safe),
            mined: coordinates(&self.analysis.mined),
            best: self.best.as_ref().map(|hint| size.coordinates(hint.cell())),
            reason: self.reason(),
        }
    }

    fn describe(&self, output: &mut Output) -> io::Result<()> {
        let size = self.position.size();
        output.line(files::about(
            self.path,
            &boards::name(self.position.board()),
        ))?;
        draw::board(output, size, |cell| self.label(cell))?;
        output.line(tr!(
            "Proven safe (S): {safe}. Proven mines (*): {mined}. Other covered cells show their chance of a mine.",
            safe = self.analysis.safe.len(),
            mined = self.analysis.mined.len(),
        ))?;
        if !self.analysis.exact {
            output.line(tr!(
                "The chances are approximate: this position is too tangled to work out in full."
            ))?;
        }
        if let Some(hint) = &self.best {
            let [row, column] = size.coordinates(hint.cell());
            output.line(tr!(
                "Best move: open the marked cell, at row {row}, column {column}.",
                row = row,
                column = column
            ))?;
        }
        output.line(self.reason())?;
        match self.proof() {
            Some(proof) if !proof.clues.is_empty() => {
                output.line(reasons::clue_list(proof, self.position))
            }
            _ => Ok(()),
        }
    }

    fn proof(&self) -> Option<&solver::Proof> {
        self.best.as_ref()?.proof()
    }

    fn label(&self, cell: Cell) -> String {
        let label = match (self.analysis.probability[cell], self.position.tile(cell)) {
            (Some(0.0), _) => "S".to_owned(),
            (Some(1.0), _) => "*".to_owned(),
            (Some(chance), _) => figures::percent(chance.clamp(0.01, 0.99)),
            (None, Tile::Open(0)) => ".".to_owned(),
            (None, tile) => tile.symbol().to_string(),
        };
        let marked = self.best.as_ref().map(Hint::cell);
        draw::emphasise(label, cell, marked, self.proof())
    }
}
