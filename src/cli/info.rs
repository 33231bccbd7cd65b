//! `minesweeper info`: what a file holds.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{draw, files};
use crate::format::{Document, Format};
use crate::game::{Difficulty, Layout, Record, Score, Status, Tile};
use crate::generate;
use crate::i18n::tr;
use crate::wording::{self, figures};

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[arg(required = true, value_name = "FILE", help = tr!("Saves, replays, boards or positions"))]
    files: Vec<PathBuf>,

    #[arg(long, help = tr!("Print one JSON object per line"))]
    json: bool,
}

/// `None` is what the file cannot tell.
#[derive(Serialize)]
struct Facts<'a> {
    file: Cow<'a, str>,
    format: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    layout: Option<Vec<String>>,
    cells: Vec<String>,
    state: Option<&'static str>,
    elapsed_ms: Option<u64>,
    bbbv: Option<usize>,
    bbbv_solved: Option<usize>,
    left: Option<u32>,
    right: Option<u32>,
    double: Option<u32>,
    player: Option<&'a str>,
    difficulty: Option<&'static str>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut first = true;
    files::for_each(output, &arguments.files, |output, path, document| {
        if arguments.json {
            return Ok(output.json(&facts(path, &document))?);
        }
        if !std::mem::take(&mut first) {
            output.line("")?;
        }
        Ok(describe(output, path, &document)?)
    })
}

/// A board file has a layout, but says nothing of any play on it.
fn score(document: &Document) -> Option<Score> {
    let is_board = matches!(document.format, Format::Mbf | Format::Abf);
    document
        .content
        .record()
        .filter(|_| !is_board)
        .map(Record::score)
}

/// What the board needs from its start, whatever it was dealt as.
fn difficulty(record: &Record) -> Option<Difficulty> {
    let before = record.game.starting_position();
    let is_whole = before.tiles().iter().all(|tile| tile.is_closed());
    let start = (record.start).or_else(|| record.starting_cell().filter(|_| is_whole))?;
    generate::grade(record.game.layout(), start, &AtomicBool::new(false))
}

fn facts<'a>(path: &'a Path, document: &'a Document) -> Facts<'a> {
    let position = document.content.position();
    let game = document.content.record().map(|record| &record.game);
    let layout = game.map(|game| game.layout());
    let score = score(document);
    let clicks = score.and(game).and_then(|game| game.all_clicks());
    Facts {
        file: path.to_string_lossy(),
        format: document.format.id(),
        width: position.size().width(),
        height: position.size().height(),
        mines: position.board().mines,
        layout: layout.map(Layout::rows),
        cells: position.rows(),
        state: game.map(|game| match game.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }),
        elapsed_ms: score.map(|score| score.elapsed_ms),
        bbbv: layout.map(Layout::bbbv),
        bbbv_solved: score.map(|score| score.bbbv_solved),
        left: clicks.map(|clicks| clicks.left),
        right: clicks.map(|clicks| clicks.right),
        double: clicks.map(|clicks| clicks.double),
        player: document.content.player(),
        difficulty: (document.content.record().and_then(difficulty)).map(Difficulty::id),
    }
}

fn describe(output: &mut Output, path: &Path, document: &Document) -> io::Result<()> {
    let position = document.content.position();
    let record = document.content.record();
    let rules = record.map_or(position.board().into(), |record| record.rules);
    output.line(files::about(
        path,
        &wording::files::format_name(document.format),
    ))?;
    let board = wording::boards::rules(rules);
    output.line(tr!("Board: {board}", board = board))?;
    if let Some(name) = document.content.player() {
        output.line(tr!("Player: {name}", name = name))?;
    }
    if let Some(difficulty) = record.and_then(difficulty) {
        let name = wording::boards::difficulty(Some(difficulty));
        output.line(tr!("Difficulty: {name}", name = name))?;
    }
    if let Some(record) = record {
        describe_game(output, record)?;
    }
    // The mines of a game that can still be played are not given away.
    let finished = record
        .map(|record| &record.game)
        .filter(|game| game.status().is_over());
    draw::board(output, position.size(), |cell| match position.tile(cell) {
        Tile::Covered if finished.is_some_and(|game| game.layout().is_mine(cell)) => '*',
        tile => tile.symbol(),
    })
}

fn describe_game(output: &mut Output, record: &Record) -> io::Result<()> {
    let score = record.score();
    let time = figures::exact_time(score.elapsed_ms);
    output.line(match record.game.status() {
        Status::Ready => return output.line(tr!("Not begun. 3BV: {bbbv}", bbbv = score.bbbv)),
        Status::Playing => tr!("In play after {time}", time = time),
        Status::Won => tr!("Won in {time}", time = time),
        Status::Lost => tr!("Lost after {time}", time = time),
    })?;
    output.line(tr!(
        "3BV: {solved} of {bbbv}",
        solved = score.bbbv_solved,
        bbbv = score.bbbv
    ))?;
    if let Some(speed) = score.bbbv_per_second() {
        output.line(tr!("3BV/s: {speed}", speed = figures::decimal(speed, 2)))?;
    }
    if let Some(clicks) = record.game.all_clicks() {
        output.line(tr!(
            "Left clicks: {left}. Right clicks: {right}. Chords: {chords}.",
            left = clicks.left,
            right = clicks.right,
            chords = clicks.double
        ))?;
    }
    let reasons = wording::boards::practice_reasons(record.practice);
    if !reasons.is_empty() {
        output.line(tr!("Practice: {reasons}", reasons = reasons.join(", ")))?;
    }
    Ok(())
}
