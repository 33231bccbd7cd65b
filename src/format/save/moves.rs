//! Moves as text. `1250f3,12` is a flag on row 3, column 12, at 1.25 seconds.

use std::fmt::Write;

use crate::game::{Action, Move, Size};

const MOVES_A_LINE: usize = 8;

fn letter(action: Action) -> char {
    match action {
        Action::Open => 'o',
        Action::Chord => 'c',
        Action::Flag => 'f',
        Action::Question => 'q',
        Action::Unmark => 'u',
    }
}

pub(super) fn write<'a>(moves: impl Iterator<Item = &'a Move>, size: Size) -> Option<String> {
    let mut text = String::new();
    for (count, played) in (1..).zip(moves) {
        let [row, column] = size.coordinates(played.cell);
        let gap = if count % MOVES_A_LINE == 0 { '\n' } else { ' ' };
        let _ = write!(
            text,
            "{}{}{row},{column}{gap}",
            played.time_ms,
            letter(played.action)
        );
    }
    text.pop().map(|_| text)
}

pub(super) fn read(text: &str, size: Size) -> Option<Vec<Move>> {
    text.split_whitespace()
        .map(|word| read_one(word, size))
        .collect()
}

fn read_one(word: &str, size: Size) -> Option<Move> {
    use Action::*;
    let (time, rest) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_digit())?);
    let (action, place) = [Open, Chord, Flag, Question, Unmark]
        .into_iter()
        .find_map(|action| Some((action, rest.strip_prefix(letter(action))?)))?;
    let (row, column) = place.split_once(',')?;
    Some(Move {
        // The same range as `elapsed_ms`, which is a TOML integer.
        time_ms: time.parse::<i64>().ok()?.unsigned_abs(),
        action,
        cell: size.cell_at_coordinates([row.parse().ok()?, column.parse().ok()?])?,
    })
}
