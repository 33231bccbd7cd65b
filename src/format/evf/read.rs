//! EVF to mouse events.

use super::codes::{self, CONVERTED, END, PAUSE, QUESTION_MARKS, VERSION, WON};
use crate::format::bytes::Bytes;
use crate::format::error::{Fault, checked_size};
use crate::format::import::{self, Import};
use crate::format::mode::Mode;
use crate::format::text::player_name;
use crate::format::{avf, bitmap, date, grid, mvf};
use crate::replay::{Event, Point, Track};

/// EVF has no signature, so this asks for a version and a board that could be real.
pub(in crate::format) fn recognise(bytes: &[u8]) -> bool {
    let ([0..=2, _, board @ ..] | [3..=VERSION, _, _, board @ ..]) = bytes else {
        return false;
    };
    matches!(*board, [height @ 1..=255, width @ 1..=255, high, low, 5..=255, ..]
        if u16::from_be_bytes([high, low]) <= u16::from(width) * u16::from(height))
}

pub(in crate::format) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    let mut bytes = Bytes(bytes);
    match bytes.u8()? {
        // One library writes the layout of version 2 under this number.
        0 => read_version(bytes, 0).or_else(|fault| read_version(bytes, 2).map_err(|_| fault)),
        version @ 1..=VERSION => read_version(bytes, version),
        // Anything higher is the first letter or the signature of a foreign file.
        version @ ..=8 => Err(Fault::Newer {
            version: version.into(),
        }),
        _ => Err(Fault::Header),
    }
}

fn read_version(mut bytes: Bytes, version: u8) -> Result<Import, Fault> {
    let summary = bytes.u8()?;
    let settings = if version >= 3 { bytes.u8()? } else { 0 };
    let [height, width] = bytes.array()?;
    let size = checked_size(width, height)?;
    let mines = bytes.u16()?;
    let screen = import::screen(size, bytes.u8()?)?;
    let mode = Mode(bytes.u16()?);
    let _bbbv = bytes.u16()?;
    let (time_ms, labels) = match version {
        VERSION => (bytes.u32()?, read_labels(&mut bytes, summary)?),
        _ => (bytes.u24()?, read_old_labels(&mut bytes, version)?),
    };
    let layout = bitmap::read(bytes.take(size.area().div_ceil(8))?, size);
    let layout = grid::with_mine_count(layout, mines.into())?;
    let events = match version {
        VERSION => read_events(bytes)?,
        _ => read_old_events(bytes)?,
    };
    let program = player_name(labels.program).unwrap_or_default();
    // The standard says that this bit turns them off. But its own library sets it where a replay
    // that it converts had them on.
    let question_marks =
        settings & QUESTION_MARKS != 0 && [avf::PROGRAM, mvf::PROGRAM_97].contains(&&*program);
    Ok(Import {
        layout,
        program,
        track: Track::new(screen, question_marks, events),
        time_ms: Some(time_ms.into()),
        started_at_ms: labels.started_at_ms,
        player: player_name(labels.player),
        mode,
        states_end: summary & WON != 0,
    })
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), Fault> {
    (0..count).try_for_each(|_| bytes.ended_text().map(drop))
}

fn skip_block(bytes: &mut Bytes) -> Result<(), Fault> {
    let length = bytes.u16()?;
    bytes.take(length.into()).map(drop)
}

struct Labels<'a> {
    program: &'a [u8],
    player: &'a [u8],
    started_at_ms: Option<i64>,
}

/// Passes the country, the end, the converter, the tags and the device.
fn read_labels<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Labels<'a>, Fault> {
    let _country = bytes.take(2)?;
    let started_at_ms = date::from_count(u64::from_be_bytes(bytes.array()?));
    let _end = bytes.take(8)?;
    let program = bytes.ended_text()?;
    skip_texts(bytes, if summary & CONVERTED == 0 { 0 } else { 2 })?;
    let player = bytes.ended_text()?;
    skip_texts(bytes, 2)?;
    skip_block(bytes)?;
    Ok(Labels {
        program,
        player,
        started_at_ms,
    })
}

/// Before version 4 they are all texts: the player is the second, and the start the fifth.
fn read_old_labels<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Labels<'a>, Fault> {
    let program = bytes.ended_text()?;
    let player = bytes.ended_text()?;
    skip_texts(bytes, 2)?;
    let started_at_ms = date::from_text(bytes.ended_text()?);
    skip_texts(bytes, if version >= 2 { 3 } else { 2 })?;
    Ok(Labels {
        program,
        player,
        started_at_ms,
    })
}

/// Each event holds the changes in time and position.
fn read_events(mut bytes: Bytes) -> Result<Vec<Event>, Fault> {
    let measurements = bytes.u16()?;
    skip_texts(&mut bytes, measurements)?;
    let mut events = Vec::with_capacity(bytes.0.len() / 6);
    let (mut time_ms, mut at) = (0, Point::default());
    loop {
        match bytes.u8()? {
            END => return skip_block(&mut bytes).map(|()| events),
            PAUSE => time_ms += i64::from(bytes.u16()?),
            code => {
                time_ms += i64::from(bytes.u8()?);
                if let Some(input) = codes::input(code) {
                    at = at.moved_by(bytes.i16()?, bytes.i16()?);
                    events.push(Event { time_ms, input, at });
                } else {
                    skip_event(&mut bytes, code)?;
                }
            }
        }
    }
}

/// Passes a change of state, a redrawn cell, or a measurement as a number or a text.
fn skip_event(bytes: &mut Bytes, code: u8) -> Result<(), Fault> {
    match code {
        81..=83 | 99 => Ok(()),
        100..=121 => bytes.take(2).map(drop),
        200 => bytes.take(2 + 8).map(drop),
        201 => bytes.take(2).and_then(|_| skip_texts(bytes, 1)),
        _ => Err(Fault::UnknownEvent(code)),
    }
}

fn read_old_events(mut bytes: Bytes) -> Result<Vec<Event>, Fault> {
    const END_WITH_CHECKSUM: u8 = 0;
    const END_WITHOUT: u8 = 255;
    let mut events = Vec::with_capacity(bytes.0.len() / 8);
    loop {
        match bytes.u8()? {
            END_WITH_CHECKSUM => return bytes.take(32).map(|_| events),
            END_WITHOUT => return Ok(events),
            code => events.push(Event {
                input: codes::input(code).ok_or(Fault::UnknownEvent(code))?,
                time_ms: bytes.u24()?.into(),
                at: Point::new(bytes.u16()?, bytes.u16()?),
            }),
        }
    }
}
