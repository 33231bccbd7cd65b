//! AVF, the replays of Minesweeper Arbiter.

use super::bytes::{Bytes, Pair};
use super::date;
use super::error::{Fault, checked_size};
use super::import::Import;
use super::mode::Mode;
use super::text::player_name;
use crate::game::Layout;
use crate::replay::{Event, Input, Point, Screen, Track};

/// As the EVF standard spells it.
pub(super) const PROGRAM: &str = "Arbiter";
const MARKS_ON: u8 = 17;

pub(super) fn recognise(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6)) && find_block(bytes).is_some()
}

/// Where the information block starts, which looks like `[2|18.10.2022…]`.
fn find_block(bytes: &[u8]) -> Option<usize> {
    bytes
        .windows(3)
        .position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

pub(super) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    let mut bytes = Bytes(bytes);
    let layout = read_layout(&mut bytes)?;
    let before_block = bytes.take(find_block(bytes.0).ok_or(Fault::Truncated)?)?;
    let question_marks = matches!(before_block, [.., MARKS_ON, _]);
    let block = bytes.0;
    bytes.skip_past(b"]")?;
    let events = read_events(&mut bytes)?;
    bytes.skip_past(b"cs=")?;
    let _checksum = bytes.take(17)?;
    Ok(Import {
        // The block states a time too, but real files are known in which it is wrong.
        time_ms: events.last().map(|event| event.time_ms.unsigned_abs()),
        track: Track::new(Screen::classic(layout.size()), question_marks, events),
        layout,
        started_at_ms: read_start(block),
        player: read_player(bytes.0),
        program: PROGRAM.into(),
        mode: Mode::STANDARD,
        states_end: false,
    })
}

/// It follows the level, and the size of a custom board.
fn read_start(block: &[u8]) -> Option<i64> {
    let mut fields = block.split(|&byte| byte == b'|').skip(1);
    date::from_text(fields.find(|field| !field.starts_with(b"W"))?)
}

fn read_layout(bytes: &mut Bytes) -> Result<Layout, Fault> {
    let [.., level] = bytes.array::<6>()?;
    let (width, height, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (
            u16::from(bytes.u8()?) + 1,
            u16::from(bytes.u8()?) + 1,
            bytes.u16()?,
        ),
        _ => return Err(Fault::Header),
    };
    bytes.mines(checked_size(width, height)?, mines, Pair::RowColumnFrom1)
}

fn read_events(bytes: &mut Bytes) -> Result<Vec<Event>, Fault> {
    // Filler comes first. The first event is in second 1.
    let filler = bytes
        .0
        .windows(3)
        .position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.take(filler.ok_or(Fault::Truncated)?)?;
    let mut events = Vec::with_capacity(bytes.0.len() / 8);
    loop {
        let [
            code,
            x_high,
            second_low,
            x_low,
            hundredths,
            y_high,
            second_high,
            y_low,
        ] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else {
            return Ok(events);
        };
        events.push(Event {
            time_ms: i64::from(seconds) * 1000 + i64::from(hundredths) * 10,
            input: input(code)?,
            at: Point::new(
                i16::from_be_bytes([x_high, x_low]),
                i16::from_be_bytes([y_high, y_low]),
            ),
        });
    }
}

fn input(code: u8) -> Result<Input, Fault> {
    Ok(match code {
        1 => Input::Motion,
        3 => Input::LEFT_DOWN,
        5 | 21 => Input::LEFT_UP,
        9 => Input::RIGHT_DOWN,
        17 | 145 => Input::RIGHT_UP,
        33 => Input::MIDDLE_DOWN,
        65 | 193 => Input::MIDDLE_UP,
        11 => Input::SHIFT_DOWN,
        _ => return Err(Fault::UnknownEvent(code)),
    })
}

/// The name is on the line before the program's banner.
fn read_player(footer: &[u8]) -> Option<String> {
    let line = footer
        .trim_ascii_end()
        .rsplit(|&byte| byte == b'\r')
        .nth(1)?;
    player_name(line).filter(|name| !name.starts_with("RealTime:") && !name.starts_with("Skin:"))
}
