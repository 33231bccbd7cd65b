//! Saved games: lines of `KEY:length:value`. The moves have no times, so only their result is kept.

use std::time::Duration;

use super::id;
use crate::format::error::{Fault, Typo};
use crate::format::grid;
use crate::format::text::{lines, whole_number};
use crate::game::{Action, Cell, Game, Move, SavedGame, Tile};

const SIGNATURE: &str = "SAVEFILE";
/// Far more than clearing the largest board takes.
const MOST_LINES: usize = 100_000;

struct Line<'a> {
    number: usize,
    key: &'a str,
    value: &'a str,
}

pub(in crate::format) fn recognise(text: &str) -> bool {
    lines(text).any(|(_, line)| line.starts_with(SIGNATURE))
}

pub(in crate::format) fn read(text: &str) -> Result<SavedGame, Fault> {
    if !recognise(text) {
        return Err(Fault::Foreign);
    }
    let lines = read_lines(text)?;
    let get = |key| Some(lines.iter().find(|line| line.key == key)?.value);
    let required = |key| get(key).ok_or(Fault::Missing(key));
    if required("GAME")? != "Mines" {
        return Err(Fault::OtherPuzzle);
    }
    let board = id::read_parts(required("CPARAMS")?, required("DESC")?);
    let board = board.ok_or(Fault::Value("CPARAMS"))??;
    let made = whole_number(required("STATEPOS")?).and_then(|state| state.checked_sub(1));
    let moves = lines
        .iter()
        .filter(|line| ["MOVE", "SOLVE", "RESTART"].contains(&line.key));
    let moves: Vec<&Line> = moves.collect();
    // Without one of its lines, the list would lead to another position.
    if get("NSTATES").and_then(whole_number) > Some(moves.len() + 1) {
        return Err(Fault::Truncated);
    }
    let moves = moves.get(..made.ok_or(Fault::Value("STATEPOS"))?);
    let moves = moves.ok_or(Fault::Truncated)?;
    if moves.is_empty() {
        return Ok(board);
    }

    let restart = moves.iter().rposition(|line| line.key == "RESTART");
    let mut game = board.game.clone();
    // `PRIVDESC` is the board before the first open, which is then among the moves.
    if let Some(start) = (board.start).filter(|_| restart.is_some() || get("PRIVDESC").is_none()) {
        play(&mut game, Action::Open, start);
    }
    for line in &moves[restart.map_or(0, |index| index + 1)..] {
        play_line(&mut game, line).ok_or(Fault::Line(line.number))?;
    }
    let time = get("TIME").and_then(|time| Duration::try_from_secs_f64(time.parse().ok()?).ok());
    let elapsed_ms = time.and_then(|time| u32::try_from(time.as_millis()).ok());
    Ok(SavedGame {
        game: grid::game(game.layout().clone(), game.position().tiles())?,
        elapsed_ms: elapsed_ms.unwrap_or(0).into(),
        ..board
    })
}

/// The stated length tells a line that was cut or wrapped from a whole one.
fn read_lines(text: &str) -> Result<Vec<Line<'_>>, Fault> {
    let mut found: Vec<Line> = Vec::new();
    for (number, line) in lines(text).skip_while(|(_, line)| !line.starts_with(SIGNATURE)) {
        let mut fields = line.splitn(3, ':').map(str::trim);
        let (Some(key), Some(length), Some(value)) = (
            fields.next(),
            fields.next().and_then(whole_number),
            fields.next(),
        ) else {
            // A remark, or the stump of a line whose absence is noticed later.
            continue;
        };
        match key {
            _ if line.starts_with('#') => {}
            SIGNATURE if found.is_empty() => {}
            SIGNATURE => return Err(Fault::Typo(number, Typo::Repeated(SIGNATURE))),
            _ if length != value.len() => return Err(Fault::Line(number)),
            _ if found.len() == MOST_LINES => return Err(Fault::TooManyValues),
            _ => found.push(Line { number, key, value }),
        }
    }
    Ok(found)
}

/// `None` if the line is damaged.
fn play_line(game: &mut Game, line: &Line) -> Option<()> {
    if line.key == "SOLVE" {
        if !game.status().is_over() {
            solve(game);
        }
        return Some(());
    }
    for part in line.value.split_terminator(';') {
        let (letter, place) = part.split_at_checked(1)?;
        let (column, row) = place.split_once(',')?;
        let cell = (game.size()).cell(whole_number(row)?, whole_number(column)?)?;
        let action = match letter {
            "O" => Action::Open,
            "C" => Action::Chord,
            "F" if game.position().tile(cell) == Tile::Flag => Action::Unmark,
            "F" => Action::Flag,
            _ => return None,
        };
        play(game, action, cell);
    }
    Some(())
}

fn solve(game: &mut Game) {
    for cell in game.size().cells() {
        if !game.layout().is_mine(cell) {
            play(game, Action::Unmark, cell);
            play(game, Action::Open, cell);
        }
    }
}

fn play(game: &mut Game, action: Action, cell: Cell) {
    game.play(Move {
        time_ms: 0,
        action,
        cell,
    });
}
