//! RMV versions 1 and 2, the replays of Viennasweeper.

use super::bytes::{Bytes, Pair};
use super::date;
use super::error::Fault;
use super::import::{self, Import};
use super::mode::Mode;
use super::text::player_name;
use crate::replay::{Event, Input, Point, Screen, Track};

const SIGNATURE: &[u8] = b"*rmv";
const VIENNASWEEPER: u8 = 1;

/// The inputs of event codes 1 to 7.
const INPUTS: [Input; 7] = [
    Input::Motion,
    Input::LEFT_DOWN,
    Input::LEFT_UP,
    Input::RIGHT_DOWN,
    Input::RIGHT_UP,
    Input::MIDDLE_DOWN,
    Input::MIDDLE_UP,
];

/// The event codes that end a recording.
const LOST: u8 = 15;
const STOPPED: u8 = 17;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

struct Sections<'a> {
    version: Version,
    program: String,
    player: Bytes<'a>,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: &'a [u8],
    events: Bytes<'a>,
}

pub(super) fn recognise(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub(super) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    let mut sections = split(Bytes(bytes))?;
    let started_at_ms = date::from_count(sections.board.u32()?.into());
    let layout = sections.board.board(Pair::ColumnRowFrom0)?;
    let property = |index: usize| sections.properties.get(index).copied().unwrap_or(0);
    let screen = match sections.version {
        Version::One => Screen::classic(layout.size()),
        Version::Two => import::screen(layout.size(), property(6))?,
    };
    let (mut events, end) = read_events(&mut sections.events, sections.version)?;
    events.splice(..0, lead_in(sections.early_flags, screen, events.first())?);
    Ok(Import {
        layout,
        track: Track::new(screen, property(0) != 0, events),
        time_ms: Some(sections.events.u24()?.into()),
        started_at_ms,
        player: read_player(sections.player),
        program: sections.program,
        mode: Mode(property(2).into()),
        states_end: end != STOPPED,
    })
}

fn split(mut bytes: Bytes) -> Result<Sections, Fault> {
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(Fault::Header);
    }
    let (version, header_bytes) = match bytes.u16()? {
        0 => return Err(Fault::Header),
        1 => (Version::One, 22),
        2 => (Version::Two, 24),
        version => {
            return Err(Fault::Newer {
                version: version.into(),
            });
        }
    };
    // The header lists the sizes of the sections, which follow it in the same order.
    let mut sizes = Bytes(bytes.take(header_bytes)?);
    let [program, _release] = match version {
        Version::One => [VIENNASWEEPER, 0],
        Version::Two => sizes.array()?,
    };
    let _file_size = sizes.u32()?;
    if version == Version::One {
        let _result = bytes.take(sizes.u16()?.into())?;
    }
    let _banner = bytes.take(sizes.u16()?.into())?;
    let player = Bytes(bytes.take(sizes.u16()?.into())?);
    let board = Bytes(bytes.take(sizes.u16()?.into())?);
    let early_flags = Bytes(bytes.take(sizes.u16()?.into())?);
    let properties = bytes.take(sizes.u16()?.into())?;
    let extensions = match version {
        Version::One => &[],
        Version::Two => bytes.take(sizes.u16()?.into())?,
    };
    let events = Bytes(bytes.take(sizes.u32()? as usize)?);
    let _checksum = bytes.take(sizes.u16()?.into())?;
    Ok(Sections {
        version,
        program: match program {
            VIENNASWEEPER => "Viennasweeper".into(),
            _ => read_program(Bytes(extensions)).unwrap_or_default(),
        },
        player,
        board,
        early_flags,
        properties,
        events,
    })
}

/// A program that has no number names itself among the extensions.
fn read_program(mut extensions: Bytes) -> Option<String> {
    (0..extensions.u16().ok()?).find_map(|_| {
        let (key, value) = (extensions.counted_text(), extensions.counted_text());
        player_name(value.ok().filter(|_| key == Ok(b"clone_name"))?)
    })
}

/// The name, or else the nickname.
fn read_player(mut section: Bytes) -> Option<String> {
    let fields = section.u16().ok()?;
    (0..fields.min(2)).find_map(|_| player_name(section.counted_text().ok()?))
}

/// Recording starts with the release that opens the first cell. This is what came before.
fn lead_in(mut flags: Bytes, screen: Screen, first: Option<&Event>) -> Result<Vec<Event>, Fault> {
    let count = if flags.0.is_empty() { 0 } else { flags.u16()? };
    let time_ms = first.map_or(0, |event| event.time_ms);
    let mut events = Vec::new();
    for _ in 0..count {
        let at = screen.centre(flags.cell(screen.size, Pair::ColumnRowFrom0)?);
        events.push(Event {
            time_ms,
            input: Input::EarlyFlag,
            at,
        });
    }
    events.extend(first.map(|&event| Event {
        input: Input::LEFT_DOWN,
        ..event
    }));
    Ok(events)
}

/// Reads up to the code of the end event, and returns that too.
fn read_events(bytes: &mut Bytes, version: Version) -> Result<(Vec<Event>, u8), Fault> {
    let mut events: Vec<Event> = Vec::with_capacity(bytes.0.len() / 8);
    loop {
        match (bytes.u8()?, version) {
            (code @ 1..=7, _) => {
                events.push(read_mouse(bytes, INPUTS[usize::from(code) - 1], version)?)
            }
            (code @ 28, Version::Two) => {
                let last = events.last().ok_or(Fault::UnknownEvent(code))?;
                events.push(read_short_motion(bytes, last)?);
            }
            (0, Version::One) => {
                let _clock_stamp = bytes.u32()?;
            }
            (9..=14 | 18..=27, _) => {
                let _redrawn_cell = bytes.u16()?;
            }
            (end @ LOST..=STOPPED, _) => return Ok((events, end)),
            (code, _) => return Err(Fault::UnknownEvent(code)),
        }
    }
}

fn read_mouse(bytes: &mut Bytes, input: Input, version: Version) -> Result<Event, Fault> {
    let time_ms = bytes.u24()?.into();
    let _buttons_held = bytes.u8()?;
    let at = Point::new(bytes.i16()?, bytes.i16()?);
    // Version 1 measures from the corner of the window.
    let at = if version == Version::One {
        at.moved_by(-12, -56)
    } else {
        at
    };
    Ok(Event { time_ms, input, at })
}

/// The two halves of a byte are the signed changes in x and y.
fn read_short_motion(bytes: &mut Bytes, last: &Event) -> Result<Event, Fault> {
    let (delay, change) = (bytes.u8()?, bytes.u8()?.cast_signed());
    Ok(Event {
        time_ms: last.time_ms + i64::from(delay),
        input: Input::Motion,
        at: last.at.moved_by(change >> 4, change << 4 >> 4),
    })
}
