//! `minesweeper analyze`: every cell's chance of a mine, and the best move.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{draw, files, progress};
use crate::coach::{self, Hint, Proof, Step};
use crate::format::Content;
use crate::game::{Cell, Guesses, Position, SavedGame, Tile};
use crate::i18n::{self, tr};
use crate::solver::{self, Analysis, SolveError};
use crate::wording::{boards, numbers, proofs, reasons};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE", help = tr!("Saves or positions"))]
    files: Vec<PathBuf>,

    #[arg(long, help = tr!("Look for no best move and no proof, which is quicker"))]
    only_odds: bool,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    file: Cow<'a, str>,
    exact: bool,
    probability: Vec<&'a [Option<f64>]>,
    safe: Vec<[usize; 2]>,
    mined: Vec<[usize; 2]>,
    #[serde(flatten)]
    best: Option<BestFacts>,
}

#[derive(Serialize)]
struct BestFacts {
    best: Option<[usize; 2]>,
    reason: String,
    steps: Vec<StepFacts>,
}

#[derive(Serialize)]
struct StepFacts {
    pattern: &'static str,
    clues: Vec<[usize; 2]>,
    safe: Vec<[usize; 2]>,
    mined: Vec<[usize; 2]>,
    lines: Vec<String>,
}

struct Report<'a> {
    path: &'a Path,
    position: &'a Position,
    analysis: Analysis,
    best: Option<Best>,
}

enum Best {
    /// The cell that a covered board was dealt round.
    Start(Cell),
    Hint(Hint, Guesses),
    GameOver,
}

impl Best {
    fn find(content: &Content, analysis: &Analysis) -> Result<Self, SolveError> {
        let (position, saved) = (content.position(), content.saved());
        if saved.is_some_and(|saved| saved.game.status().is_over()) {
            return Ok(Self::GameOver);
        }
        if let Some(SavedGame {
            game,
            start: Some(start),
            ..
        }) = saved
            && position.tiles().iter().all(|tile| tile.is_closed())
            && !game.layout().is_mine(*start)
        {
            return Ok(Self::Start(*start));
        }
        let hint = coach::best_open(position, analysis, &AtomicBool::new(false))?;
        let rule = saved.map_or(Guesses::Classic, |saved| saved.rules.guesses);
        Ok(hint.map_or(Self::GameOver, |hint| Self::Hint(hint, rule)))
    }

    fn cell(&self) -> Option<Cell> {
        match self {
            Self::Start(cell) => Some(*cell),
            Self::Hint(hint, _) => Some(hint.cell()),
            Self::GameOver => None,
        }
    }

    fn reason(&self) -> String {
        match self {
            Self::Start(_) => tr!("This board starts at the marked cell, which is safe."),
            Self::Hint(Hint::Proof(walkthrough), _) => proofs::whole(walkthrough.proof()),
            Self::Hint(Hint::Guess(guess), rule) => reasons::guess(guess, *rule),
            Self::GameOver => tr!("The game is over."),
        }
    }
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    if arguments.json {
        i18n::ignore_locale();
    }
    let mut first = true;
    progress::show(arguments.files.len() as u64, |bar| {
        files::for_each(output, &arguments.files, |output, path, document| {
            let report = Report::new(path, &document.content, arguments.only_odds);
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
    fn new(path: &'a Path, content: &'a Content, only_odds: bool) -> Result<Self, SolveError> {
        let position = content.position();
        let analysis = solver::analyze(position, &AtomicBool::new(false))?;
        Ok(Self {
            path,
            position,
            best: (!only_odds)
                .then(|| Best::find(content, &analysis))
                .transpose()?,
            analysis,
        })
    }

    fn facts(&self) -> Facts<'_> {
        let size = self.position.size();
        let coordinates =
            |cells: &[Cell]| cells.iter().map(|&cell| size.coordinates(cell)).collect();
        let step = |step: &Step| StepFacts {
            pattern: step.pattern.id(),
            clues: coordinates(&step.clues),
            safe: coordinates(&step.safe),
            mined: coordinates(&step.mined),
            lines: proofs::written(step, size),
        };
        Facts {
            file: self.path.to_string_lossy(),
            exact: self.analysis.exact,
            probability: self.analysis.probability.chunks(size.width()).collect(),
            safe: coordinates(&self.analysis.safe),
            mined: coordinates(&self.analysis.mined),
            best: self.best.as_ref().map(|best| BestFacts {
                best: best.cell().map(|cell| size.coordinates(cell)),
                reason: best.reason(),
                steps: (self.proof().iter().flat_map(|proof| &proof.steps))
                    .map(step)
                    .collect(),
            }),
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
        if self.position.tiles().contains(&Tile::Flag) {
            output.line(tr!("F is a flag, which the analysis does not trust."))?;
        }
        if !self.analysis.exact {
            output.line(tr!(
                "The chances are approximate: this position is too tangled to work out in full."
            ))?;
        }
        let Some(best) = &self.best else {
            return Ok(());
        };
        if let Some(cell) = best.cell() {
            let [row, column] = size.coordinates(cell);
            output.line(tr!(
                "Best move: open the marked cell, at row {row}, column {column}.",
                row = row,
                column = column
            ))?;
        }
        match self.proof() {
            Some(proof) => draw::proof(output, proof),
            None => output.line(best.reason()),
        }
    }

    fn proof(&self) -> Option<&Proof> {
        match &self.best {
            Some(Best::Hint(Hint::Proof(walkthrough), _)) => Some(walkthrough.proof()),
            _ => None,
        }
    }

    fn label(&self, cell: Cell) -> String {
        let tile = self.position.tile(cell);
        let mut label = match self.analysis.probability[cell] {
            _ if matches!(self.best, Some(Best::Start(start)) if start == cell) => "S".to_owned(),
            Some(0.0) => "S".to_owned(),
            Some(1.0) => "*".to_owned(),
            Some(chance) => numbers::chance(chance),
            None => tile.symbol().to_string(),
        };
        if tile == Tile::Flag {
            label.insert(0, tile.symbol());
        }
        draw::emphasise(
            label,
            cell,
            self.best.as_ref().and_then(Best::cell),
            self.proof(),
        )
    }
}
