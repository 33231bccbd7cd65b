//! RAWVF to mouse events.

use super::event::{self, Line};
use crate::format::date;
use crate::format::error::{Fault, Typo, checked_size};
use crate::format::grid::{self, Grid, Sign, Signs};
use crate::format::import::{self, Import};
use crate::format::mode::Mode;
use crate::format::options::Options;
use crate::format::text::{encoding_of_name, lines, plain_name, whole_number};
use crate::game::Layout;
use crate::replay::{Event, Track};

const SIGNS: Signs = Signs {
    usual: "* 0",
    table: &[("*", Sign::Mine), (".", Sign::Covered)],
};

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
        || lines(text).any(|(_, line)| is_heading(line, "Board"))
}

fn is_heading(line: &str, name: &str) -> bool {
    line.strip_suffix(':')
        .is_some_and(|word| word.trim_end().eq_ignore_ascii_case(name))
}

pub(in crate::format) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    // A converter copies the name in its old code page. All else that matters is ASCII.
    let player = bytes.split(|byte| b"\r\n".contains(byte)).find(|line| {
        let key = line.trim_ascii_start().get(..6);
        key.is_some_and(|key| key.eq_ignore_ascii_case(b"Player"))
    });
    let text = encoding_of_name(player.unwrap_or_default()).decode(bytes).0;
    let mut lines = lines(&text).filter(|(_, line)| !line.starts_with('#'));
    let (options, heading) = read_options(&mut lines)?;
    let layout = read_layout(&options, heading, &mut lines)?;
    let side = options.value("SquareSize", |side| side.parse::<u16>().ok())?;
    let mut track = Track::new(
        import::screen(layout.size(), side.unwrap_or(16))?,
        options.is_on("Marks")? || options.is_on("QuestionMarks")?,
        read_events(lines, layout.size().height())?,
    );
    track.left_chords = options.is_on("SuperClick")?;
    // LlamaSweeper's files show this rule only by a win that nothing else explains.
    if options.is("Status", "Won") && !track.wins(&layout) {
        track.openings_clear_flags = true;
        track.openings_clear_flags = track.wins(&layout);
    }
    Ok(Import {
        layout,
        states_end: states_more_than(&options, &track.events),
        track,
        time_ms: None,
        started_at_ms: (options.get("Timestamp")).and_then(|text| date::from_text(text.as_bytes())),
        player: options.get("Player").and_then(plain_name),
        program: read_program(&options),
        mode: read_mode(&options),
    })
}

fn read_layout<'a>(
    options: &Options,
    heading: usize,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, Fault> {
    let side = |name| options.required_number(name);
    let size = checked_size(side("Width")?, side("Height")?)?;
    let rows = lines.take(size.height());
    let layout = Grid::read(Some(size), heading, rows, &SIGNS)?.layout(Sign::is_mine);
    match options.value("Mines", whole_number)? {
        Some(stated) => grid::with_mine_count(layout, stated),
        None => Ok(layout),
    }
}

fn read_events<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    height: usize,
) -> Result<Vec<Event>, Fault> {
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
            Line::Other if events.is_empty() && SIGNS.is_row(line) => {
                return Err(Fault::Typo(number, Typo::ExtraRow { height }));
            }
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

/// Takes the lines up to and including `Board:`, and gives that line's number too.
fn read_options<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Options<'a>, usize), Fault> {
    let mut options = Options::default();
    for (number, line) in lines {
        if is_heading(line, "Board") {
            return Ok((options, number));
        }
        options.add(number, line)?;
    }
    Err(Fault::Missing("Board"))
}

fn read_mode(options: &Options) -> Mode {
    let has_lives = options.get("Lives").and_then(whole_number) > Some(1);
    if has_lives || AIDS.iter().any(|aid| options.is_on(aid) == Ok(true)) {
        return Mode::NO_RULES;
    }
    Mode::from_name(options.get("Mode").unwrap_or_default())
}

fn read_program(options: &Options) -> String {
    let parts = ["Program", "Version"].map(|name| options.get(name).unwrap_or_default());
    plain_name(&parts.join(" ")).unwrap_or_default()
}

/// A text cut between two lines is still well formed, and only this can tell.
fn states_more_than(options: &Options, events: &[Event]) -> bool {
    const ROUNDING_MS: i64 = 10;
    let stated_ms = options.get("Time").and_then(event::read_time).unwrap_or(0);
    ["Won", "Lost", "Loss"]
        .iter()
        .any(|end| options.is("Status", end))
        || events
            .last()
            .is_none_or(|last| stated_ms > last.time_ms.saturating_add(ROUNDING_MS))
}
