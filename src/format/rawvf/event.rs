//! A mouse line: `1.250 lr 3 2 (40 24)`, with the column and row optional.

use crate::format::text::whole_number;
use crate::replay::{Event, Input, Point, Screen};

const NAMES: [(&str, Input); 9] = [
    ("mv", Input::Motion),
    ("lc", Input::LEFT_DOWN),
    ("lr", Input::LEFT_UP),
    ("rc", Input::RIGHT_DOWN),
    ("rr", Input::RIGHT_UP),
    ("mc", Input::MIDDLE_DOWN),
    ("mr", Input::MIDDLE_UP),
    ("sc", Input::SHIFT_DOWN),
    ("mt", Input::SwitchMarks),
];

/// The events that are not the mouse's.
const OTHERS: [&str; 8] = [
    "sx",
    "sy",
    "start",
    "won",
    "boom",
    "blast",
    "lost",
    "nonstandard",
];

pub(super) enum Line {
    Mouse(Event),
    /// It names a mouse action or a position, but cannot be read as a whole.
    Damaged,
    /// A game event, a redrawn cell, or anything else.
    Other,
}

pub(super) fn read(line: &str) -> Line {
    let (head, position) = line.split_once('(').unwrap_or((line, ""));
    let mut words = head.split_whitespace();
    let (time, name) = (
        words.next().unwrap_or_default(),
        words.next().unwrap_or_default(),
    );
    let Some(&(_, input)) = NAMES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
    else {
        let is_other = OTHERS.iter().any(|known| known.eq_ignore_ascii_case(name));
        return match read_point(position) {
            Some(_) if !is_other => Line::Damaged,
            _ => Line::Other,
        };
    };
    let at = match input {
        Input::SwitchMarks => Some(Point::default()),
        _ => read_point(position),
    };
    match read_time(time).zip(at) {
        Some((time_ms, at)) => Line::Mouse(Event { time_ms, input, at }),
        None => Line::Damaged,
    }
}

fn read_point(text: &str) -> Option<Point> {
    let mut numbers = text
        .split_once(')')?
        .0
        .split_whitespace()
        .map(str::parse::<i32>);
    Some(Point::new(numbers.next()?.ok()?, numbers.next()?.ok()?))
}

/// Seconds to milliseconds, by digits, because a float would round.
pub(super) fn read_time(text: &str) -> Option<i64> {
    let (sign, digits) = text
        .strip_prefix('-')
        .map_or((1, text), |digits| (-1, digits));
    let (seconds, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let mut time_ms = i64::try_from(whole_number(seconds)?).ok()?;
    for digit in decimals.chars().chain(['0'; 3]).take(3) {
        time_ms = time_ms
            .checked_mul(10)?
            .checked_add(digit.to_digit(10)?.into())?;
    }
    Some(sign * time_ms)
}

pub(super) fn write(event: &Event, screen: Screen) -> Option<String> {
    let (name, _) = NAMES.iter().find(|(_, input)| *input == event.input)?;
    let Point { x, y } = event.at;
    let [column, row] = [x, y].map(|pixels| pixels / i32::from(screen.side.get()) + 1);
    Some(format!(
        "{} {name} {column} {row} ({x} {y})\n",
        write_time(event.time_ms)
    ))
}

pub(super) fn write_time(time_ms: i64) -> String {
    let (sign, ms) = (if time_ms < 0 { "-" } else { "" }, time_ms.unsigned_abs());
    format!("{sign}{}.{:03}", ms / 1000, ms % 1000)
}
