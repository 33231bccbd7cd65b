//! RAWVF to mouse events.

use super::event::{self, Line};
use crate::format::error::{Fault, checked_size};
use crate::format::grid;
use crate::format::import::{self, Import, Rules};
use crate::format::text::{lines, player_name, whole_number};
use crate::game::Layout;
use crate::replay::{Event, Track};

/// The options that change what a click does, and that are not played here.
const AIDS: [&str; 5] = [
    "Autoflag",
    "Lawnmower",
    "ElmarTechnique",
    "NonoMouse",
    "SuperFlag",
];

pub(in crate::format) fn recognise(text: &str) -> bool {
    text.trim_start().starts_with("RawVF_Version")
        || lines(text).any(|line| is_heading(line, "Board"))
}

fn is_heading(line: &str, name: &str) -> bool {
    line.trim()
        .strip_suffix(':')
        .is_some_and(|word| word.trim_end().eq_ignore_ascii_case(name))
}

pub(in crate::format) fn read(text: &str) -> Result<Import, Fault> {
    let mut lines = (1..)
        .zip(lines(text).map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    let options = Options::read(lines.by_ref().map(|(_, line)| line))?;
    let layout = read_layout(&options, lines.by_ref().map(|(_, line)| line))?;
    let side = options.get("SquareSize").map_or(Ok(16), str::parse::<u16>);
    let screen = import::screen(layout.size(), side.map_err(|_| Fault::Value("SquareSize"))?)?;
    let events = read_events(lines)?;
    Ok(Import {
        layout,
        states_end: options.states_more_than(&events),
        track: Track {
            screen,
            question_marks: options.is("Marks", "On") || options.is("QuestionMarks", "On"),
            left_chords: options.is("SuperClick", "On"),
            events,
        },
        time_ms: None,
        player: options
            .get("Player")
            .and_then(|name| player_name(name.as_bytes())),
        rules: options.rules(),
    })
}

fn read_layout<'a>(
    options: &Options,
    lines: impl Iterator<Item = &'a str>,
) -> Result<Layout, Fault> {
    let size = checked_size(options.number("Width")?, options.number("Height")?)?;
    let rows: Vec<&str> = lines.take(size.height()).collect();
    Fault::check_length(rows.len(), size.height())?;
    let mined = grid::read("Board", size, &rows, |symbol| match symbol {
        '*' => Some(true),
        '0'..='8' | '.' => Some(false),
        _ => None,
    })?;
    grid::with_mine_count(
        Layout::new(size, |cell| mined[cell]),
        options.number("Mines")?,
    )
}

fn read_events<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Event>, Fault> {
    // Revision 7 can go on with moved mines or another game.
    let is_next_part = |line| is_heading(line, "Board") || is_heading(line, "Description");
    let mut lines = lines
        .take_while(|&(_, line)| !is_next_part(line))
        .peekable();
    let mut events = Vec::new();
    while let Some((number, line)) = lines.next() {
        let is_last = lines.peek().is_none();
        match event::read(line) {
            Line::Mouse(event) => events.push(event),
            Line::Damaged if is_last => return Err(Fault::Truncated),
            Line::Damaged => return Err(Fault::Line(number)),
            Line::Other if is_last && is_stump(line) => return Err(Fault::Truncated),
            Line::Other => {}
        }
    }
    Ok(events)
}

/// A time, and at most the first letter of an action.
fn is_stump(line: &str) -> bool {
    let (time, action) = line.split_once(' ').unwrap_or((line, ""));
    event::read_time(time).is_some() && action.len() < 2
}

/// The `Name: value` lines before the board.
struct Options<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Options<'a> {
    /// Takes the lines up to and including `Board:`.
    fn read(lines: impl Iterator<Item = &'a str>) -> Result<Self, Fault> {
        // Real files have a few dozen.
        const MOST_OPTIONS: usize = 1000;
        let mut options = Vec::new();
        for line in lines {
            match line.split_once(':') {
                _ if is_heading(line, "Board") => return Ok(Self(options)),
                _ if options.len() == MOST_OPTIONS => return Err(Fault::TooManyValues),
                Some((name, value)) if !value.is_empty() => {
                    options.push((name.trim(), value.trim()))
                }
                _ => {}
            }
        }
        Err(Fault::Missing("Board"))
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        let mut options = self.0.iter();
        options.find_map(|&(known, value)| known.eq_ignore_ascii_case(name).then_some(value))
    }

    fn is(&self, name: &str, keyword: &str) -> bool {
        self.get(name)
            .is_some_and(|value| value.eq_ignore_ascii_case(keyword))
    }

    fn number(&self, name: &'static str) -> Result<usize, Fault> {
        whole_number(self.get(name).ok_or(Fault::Missing(name))?).ok_or(Fault::Value(name))
    }

    fn rules(&self) -> Rules {
        let has_lives = self.number("Lives").is_ok_and(|lives| lives > 1);
        if has_lives || AIDS.iter().any(|aid| self.is(aid, "On")) {
            Rules::Other
        } else if self.is("Mode", "NG") {
            Rules::NoGuess
        } else {
            Rules::Classic
        }
    }

    /// A text cut between two lines is still well formed, and only this can tell.
    fn states_more_than(&self, events: &[Event]) -> bool {
        const ROUNDING_MS: i64 = 10;
        let stated_ms = self.get("Time").and_then(event::read_time).unwrap_or(0);
        ["Won", "Lost"].iter().any(|end| self.is("Status", end))
            || events
                .last()
                .is_none_or(|last| stated_ms > last.time_ms.saturating_add(ROUNDING_MS))
    }
}
