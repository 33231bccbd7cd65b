//! `minesweeper review`: a verdict on every move.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{draw, files, progress};
use crate::coach::Pattern;
use crate::game::{Game, Rules, Status};
use crate::i18n::tr;
use crate::review::{self, Explanation, Kind, Verdict};
use crate::wording::{boards, guesses, numbers, reasons};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE", help = tr!("Saves or replays"))]
    files: Vec<PathBuf>,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

#[derive(Serialize)]
struct Facts<'a> {
    file: Cow<'a, str>,
    verdict: &'static str,
    exact: bool,
    moves: Vec<MoveFacts>,
}

#[derive(Serialize)]
struct MoveFacts {
    time_ms: u64,
    cell: [usize; 2],
    kind: &'static str,
    risk: f64,
    exact: bool,
    pattern: Option<&'static str>,
}

struct Report<'a> {
    path: &'a Path,
    game: &'a Game,
    rules: Rules,
    verdicts: Vec<Verdict>,
    loss: Option<Explanation>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let never = AtomicBool::new(false);
    let mut first = true;
    progress::show(arguments.files.len() as u64, |bar| {
        files::for_each(output, &arguments.files, |output, path, document| {
            let report = document.content.saved().map(|saved| Report {
                path,
                game: &saved.game,
                rules: saved.rules,
                verdicts: review::review(&saved.game, &never).unwrap_or_default(),
                loss: review::explain_loss(&saved.game, &never),
            });
            progress::print(bar, output, |output| {
                let report = report.ok_or_else(|| {
                    let message = tr!("A position has no moves to review. Try analyze");
                    Failure::Job(files::about(path, &message))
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

impl Report<'_> {
    fn facts(&self) -> Facts<'_> {
        let patterns = review::patterns(self.game, &self.verdicts, &AtomicBool::new(false));
        let moves = self.verdicts.iter().zip(patterns);
        let moves = moves.map(|(verdict, pattern)| MoveFacts {
            time_ms: verdict.time_ms,
            cell: self.game.size().coordinates(verdict.cell),
            kind: verdict.kind.id(),
            risk: verdict.risk,
            exact: verdict.exact,
            // What proves the mine of a blunder does not prove the move.
            pattern: pattern
                .filter(|_| verdict.kind == Kind::Proven)
                .map(Pattern::id),
        });
        Facts {
            file: self.path.to_string_lossy(),
            verdict: match (&self.loss, self.game.status()) {
                (Some(loss), _) => loss.verdict.kind.id(),
                (None, Status::Won) => "won",
                (None, _) => "unfinished",
            },
            exact: self.loss.as_ref().is_none_or(|loss| loss.verdict.exact),
            moves: moves.collect(),
        }
    }

    fn describe(&self, output: &mut Output) -> io::Result<()> {
        let size = self.game.size();
        output.line(files::about(self.path, &boards::rules(self.rules)))?;
        let count = |kind| {
            self.verdicts
                .iter()
                .filter(|judged| judged.kind == kind)
                .count()
        };
        // A save without its moves has nothing to count, though its loss is still judged.
        if !self.verdicts.is_empty() {
            output.line(tr!(
                "Proven moves: {proven}. Forced guesses: {forced}. Needless guesses: {needless}. Blunders: {blunders}.",
                proven = count(Kind::Proven),
                forced = count(Kind::ForcedGuess),
                needless = count(Kind::NeedlessGuess),
                blunders = count(Kind::Blunder),
            ))?;
        }
        for verdict in self
            .verdicts
            .iter()
            .filter(|judged| judged.kind != Kind::Proven)
        {
            output.line(format!(
                "{:>11}  {}",
                numbers::exact_time(verdict.time_ms),
                summary(*verdict, self.rules)
            ))?;
        }
        if let Some(loss) = &self.loss {
            return describe_loss(output, loss, self.rules);
        }
        draw::board(output, size, |cell| {
            self.game.position().tile(cell).symbol()
        })?;
        output.line(match self.game.status() {
            Status::Won => tr!("The game was won."),
            _ => tr!("The game is unfinished."),
        })
    }
}

fn summary(verdict: Verdict, rules: Rules) -> String {
    let [row, column] = rules.board.size.coordinates(verdict.cell);
    let (kind, risk) = (reasons::kind(verdict.kind), reasons::risk(verdict));
    match verdict.is_settled_by(rules.guesses) {
        true => tr!(
            "{kind} at row {row}, column {column}, where luck alone would have had a risk of {risk}",
            kind = kind,
            row = row,
            column = column,
            risk = risk,
        ),
        false => tr!(
            "{kind} at row {row}, column {column}, with a risk of {risk}",
            kind = kind,
            row = row,
            column = column,
            risk = risk,
        ),
    }
}

/// Draws what the player saw before the last move, with the cell that they opened.
fn describe_loss(output: &mut Output, loss: &Explanation, rules: Rules) -> io::Result<()> {
    let (size, proof) = (loss.position.size(), loss.proof.as_deref());
    let opened = loss.verdict.cell;
    draw::board(output, size, |cell| {
        let symbol = if cell == opened {
            'X'
        } else {
            loss.position.tile(cell).symbol()
        };
        draw::emphasise(
            symbol.to_string(),
            cell,
            proof.map(|proof| proof.cell),
            proof,
        )
    })?;
    output.line(tr!(
        "The game was lost: {last_move}.",
        last_move = summary(loss.verdict, rules)
    ))?;
    if let Some(line) = guesses::rule_at_loss(rules.guesses, loss.verdict) {
        output.line(line)?;
    }
    output.line(reasons::explanation(loss, rules.guesses))?;
    proof.map_or(Ok(()), |proof| draw::proof(output, proof))
}
