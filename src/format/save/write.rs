//! A saved game to TOML.

use serde::Serialize;

use super::keys::{self, Rival, TITLE, VERSION};
use super::{moves, pointer};
use crate::format::error::MAX_BYTES;
use crate::game::{Difficulty, Guesses, Identity, PracticeReason, SavedGame};

/// The keys whose arrays are written one row a line.
#[derive(Serialize)]
struct Grids {
    version: u64,
    width: usize,
    height: usize,
    mines: usize,
    elapsed_ms: i64,
    layout: Vec<String>,
    cells: Vec<String>,
    first_cells: Option<Vec<String>>,
    dealt_layout: Option<Vec<String>>,
}

/// A key that is `None` is left out.
#[derive(Serialize)]
struct Details {
    no_guess: Option<bool>,
    difficulty: Option<&'static str>,
    guesses: Option<Guesses>,
    /// A string, because a TOML integer stops at 2⁶³.
    seed: Option<String>,
    start: Option<[usize; 2]>,
    practice: Option<Vec<&'static str>>,
    daily: Option<(String, &'static str)>,
    unbroken: Option<bool>,
    counted: Option<bool>,
    id: Option<Identity>,
    finished_at_ms: Option<i64>,
    player: Option<String>,
    origin: Option<(String, u16)>,
    rival: Option<Rival>,
    stray_clicks: Option<[u32; 3]>,
    moves: Option<String>,
    redo: Option<String>,
}

pub fn write(saved: &SavedGame) -> String {
    const PLAIN: &str = "strings, booleans and 64-bit integers always have a TOML form";
    let grids = toml::to_string_pretty(&grids(saved)).expect(PLAIN);
    let details = toml::to_string(&details(saved)).expect(PLAIN);
    let text = format!("{TITLE}\n{grids}{details}");
    // The pointer is the first thing to go from a file that would be too large to read.
    let pointer = pointer_key(saved).filter(|key| text.len() + key.len() <= MAX_BYTES);
    text + &pointer.unwrap_or_default()
}

/// Last, so that the keys for people come first. None of its letters needs escaping.
fn pointer_key(saved: &SavedGame) -> Option<String> {
    let letters = (!saved.trail.is_empty()).then(|| pointer::write(&saved.trail))?;
    Some(format!("pointer = \"\"\"\n{letters}\"\"\"\n"))
}

fn grids(saved: &SavedGame) -> Grids {
    let game = &saved.game;
    let first = game.starting_position();
    Grids {
        version: VERSION,
        width: game.size().width(),
        height: game.size().height(),
        mines: game.layout().board().mines,
        elapsed_ms: saved.elapsed_ms.try_into().unwrap_or(i64::MAX),
        layout: game.layout().rows(),
        cells: game.position().rows(),
        first_cells: (!game.moves().is_empty() && !first.is_untouched()).then(|| first.rows()),
        dealt_layout: (game.dealt_layout() != game.layout()).then(|| game.dealt_layout().rows()),
    }
}

fn details(saved: &SavedGame) -> Details {
    let game = &saved.game;
    let stray = game.stray_clicks;
    let reasons = Vec::from_iter(saved.practice.reasons().map(PracticeReason::id));
    Details {
        no_guess: saved.rules.dealing.is_no_guess().then_some(true),
        difficulty: saved.rules.dealing.difficulty().map(Difficulty::id),
        guesses: Some(saved.rules.guesses).filter(|&guesses| guesses != Guesses::Classic),
        seed: saved.seed.map(|seed| seed.to_string()),
        start: saved.start.map(|cell| game.size().coordinates(cell)),
        practice: (!reasons.is_empty()).then_some(reasons),
        daily: (saved.daily).map(|daily| (daily.day.to_string(), daily.attempt.id())),
        unbroken: saved.unbroken,
        counted: saved.life.is_counted().then_some(true),
        id: saved.identity,
        finished_at_ms: saved.life.date_ms(),
        player: saved.player.clone(),
        origin: (saved.origin.clone()).map(|origin| (origin.program, origin.mode)),
        rival: saved.rival.as_ref().map(|run| {
            let (name, clicks) = (
                run.player.clone().unwrap_or_default(),
                run.clicks.unwrap_or(0),
            );
            let result = keys::result(run.status).into();
            (name, result, run.elapsed_ms, clicks, run.splits_ms.clone())
        }),
        stray_clicks: (stray.total() > 0).then_some([stray.left, stray.right, stray.double]),
        moves: moves::write(game.moves().iter(), game.size()),
        redo: moves::write(game.undone().iter().rev(), game.size()),
    }
}
