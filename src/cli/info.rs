//! `minesweeper info`: what a file holds.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::output::{Failure, Output};
use super::{draw, files};
use crate::format::{Content, Format};
use crate::game::{Board, Difficulty, Layout, SavedGame, Status, Tile};
use crate::generate;
use crate::i18n::tr;
use crate::replay::Figures;
use crate::wording::terms::{self, Term};
use crate::wording::{self, numbers};

#[derive(Debug, clap::Args)]
pub struct Arguments {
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
    openings: Option<usize>,
    islands: Option<usize>,
    zini: Option<usize>,
    effective: Option<u32>,
    no_flags: Option<bool>,
    path: Option<f64>,
    stnb: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    estimated_ms: Option<u64>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut first = true;
    for path in &arguments.files {
        let document = match files::load_all(output, path) {
            Err(Failure::Job(message)) => {
                output.fail(&message);
                continue;
            }
            loaded => loaded?,
        };
        for content in document.contents() {
            if arguments.json {
                output.json(&facts(path, document.format, content))?;
                continue;
            }
            if !std::mem::take(&mut first) {
                output.line("")?;
            }
            describe(output, path, document.format, content)?;
        }
    }
    Ok(())
}

/// What the board needs from its start, whatever it was dealt as.
fn difficulty(saved: &SavedGame) -> Option<Difficulty> {
    let before = saved.game.starting_position();
    let is_whole = before.tiles().iter().all(|tile| tile.is_closed());
    let start = (saved.start).or_else(|| saved.starting_cell().filter(|_| is_whole))?;
    generate::grade(saved.game.layout(), start, &AtomicBool::new(false))
}

fn facts<'a>(path: &'a Path, format: Format, content: &'a Content) -> Facts<'a> {
    let position = content.position();
    let game = content.saved().map(|saved| &saved.game);
    let layout = game.map(|game| game.layout());
    let figures = content.saved().map(Figures::of);
    // A board file has a layout, but says nothing of any play on it.
    let played = figures.filter(|_| !matches!(format, Format::Mbf | Format::Abf));
    let score = played.map(|played| played.score);
    Facts {
        file: path.to_string_lossy(),
        format: format.id(),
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
        bbbv: figures.map(|figures| figures.score.bbbv),
        bbbv_solved: score.map(|score| score.bbbv_solved),
        left: played.and_then(|played| played.left),
        right: played.and_then(|played| played.right),
        double: played.and_then(|played| played.double),
        player: content.player(),
        difficulty: (content.saved().and_then(difficulty)).map(Difficulty::id),
        openings: figures.map(|figures| figures.openings),
        islands: figures.map(|figures| figures.islands),
        zini: figures.map(|figures| figures.zini),
        effective: played.and_then(|played| played.effective),
        no_flags: played.and_then(|played| played.effective.and(Some(played.no_flags))),
        path: played.and_then(|played| played.path),
        stnb: played.and_then(|played| played.stnb()),
        correctness: played.and_then(|played| played.correctness()),
        throughput: played.and_then(|played| played.throughput()),
        estimated_ms: played.and_then(|played| played.estimated_ms()),
    }
}

fn describe(output: &mut Output, path: &Path, format: Format, content: &Content) -> io::Result<()> {
    let position = content.position();
    let saved = content.saved();
    let rules = saved.map_or(position.board().into(), |saved| saved.rules);
    output.line(files::about(path, &wording::files::format_name(format)))?;
    let board = wording::boards::rules(rules);
    output.line(tr!("Board: {board}", board = board))?;
    if let Some(name) = content.player() {
        output.line(tr!("Player: {name}", name = name))?;
    }
    if let Some(difficulty) = saved.and_then(difficulty) {
        let name = wording::boards::difficulty(Some(difficulty));
        output.line(tr!("Difficulty: {name}", name = name))?;
    }
    if let Some(saved) = saved {
        describe_game(output, saved)?;
    }
    // With this header, the text opens again as a `.mine`.
    let Board { size, mines } = position.board();
    output.line(format!("{}x{}/{mines}", size.width(), size.height()))?;
    // The mines of a game that can still be played are not given away.
    let finished = saved
        .map(|saved| &saved.game)
        .filter(|game| game.status().is_over());
    draw::board(output, size, |cell| match position.tile(cell) {
        Tile::Covered if finished.is_some_and(|game| game.layout().is_mine(cell)) => '*',
        tile => tile.symbol(),
    })
}

fn describe_game(output: &mut Output, saved: &SavedGame) -> io::Result<()> {
    let all = Figures::of(saved);
    let score = all.score;
    let time = numbers::exact_time(score.elapsed_ms);
    output.line(match saved.game.status() {
        Status::Ready => {
            output.line(tr!("Not begun. 3BV: {bbbv}", bbbv = score.bbbv))?;
            return list(output, terms::board(&all));
        }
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
        output.line(tr!("3BV/s: {speed}", speed = numbers::decimal(speed, 2)))?;
    }
    if let Some(clicks) = saved.game.all_clicks() {
        output.line(tr!(
            "Left clicks: {left}. Right clicks: {right}. Chords: {chords}.",
            left = clicks.left,
            right = clicks.right,
            chords = clicks.double
        ))?;
    }
    list(output, terms::economy(&all))?;
    list(output, terms::board(&all))?;
    list(
        output,
        terms::style(&all).chain([terms::estimated_time(&all)]),
    )?;
    let reasons = wording::boards::practice_reasons(saved.practice);
    if !reasons.is_empty() {
        output.line(tr!("Practice: {reasons}", reasons = reasons.join(", ")))?;
    }
    Ok(())
}

/// Those that are known, on one line.
fn list(output: &mut Output, terms: impl IntoIterator<Item = Term>) -> io::Result<()> {
    let sentence = |term: Term| {
        Some(tr!(
            "{name}: {value}.",
            name = term.name,
            value = term.value?
        ))
    };
    let sentences = Vec::from_iter(terms.into_iter().filter_map(sentence));
    match sentences.is_empty() {
        true => Ok(()),
        false => output.line(sentences.join(" ")),
    }
}
