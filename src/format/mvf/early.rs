//! MVF 0.96 and earlier: no signature and no count of samples, with the time in a tail.

use super::sample::{self, Sample};
use crate::format::bytes::{Bytes, Pair};
use crate::format::error::Fault;
use crate::format::import::Import;
use crate::format::mode::Mode;
use crate::format::text::player_name;
use crate::replay::{Point, Screen, Track};

const NAME_BYTES: usize = 100;

/// Only the standard levels exist. The start is that of an MBF board, so more must follow.
pub(super) fn recognise(bytes: &[u8]) -> bool {
    matches!(bytes, [8, 8, 0, mines @ 10, rest @ ..] | [16, 16, 0, mines @ 40, rest @ ..] | [30, 16, 0, mines @ 99, rest @ ..]
        if rest.len() > 2 * usize::from(*mines) + 2)
}

pub(super) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    if !matches!(bytes, [8, 8, ..] | [16, 16, ..] | [30, 16, ..] | [_]) {
        return Err(Fault::Header);
    }
    let mut bytes = Bytes(bytes);
    let layout = bytes.board(Pair::ColumnRowFrom0)?;
    let [question_marks, _] = bytes.array()?;
    let (body, tail) = Tail::split(bytes)?;
    let mut samples = read_samples(body, tail.time_ms);
    let last = *samples.last().ok_or(Fault::Truncated)?;
    // In a file that is cut short, samples are taken for the tail, and its time is noise.
    let meets_samples = i64::from(tail.time_ms) - last.time_ms < 1000 && !tail.name.contains(&0);
    if !tail.is_sound && !meets_samples {
        return Err(Fault::Truncated);
    }
    samples.push(Sample {
        down: [false; 3],
        ..last
    });
    Ok(Import {
        track: Track::new(
            Screen::classic(layout.size()),
            question_marks != 0,
            sample::events(samples),
        ),
        layout,
        time_ms: Some(tail.time_ms.into()),
        started_at_ms: None,
        player: player_name(tail.name),
        program: super::PROGRAM.into(),
        mode: Mode::STANDARD,
        states_end: true,
    })
}

struct Tail<'a> {
    time_ms: u32,
    name: &'a [u8],
    /// It ends as a tail should.
    is_sound: bool,
}

impl<'a> Tail<'a> {
    fn split(mut bytes: Bytes<'a>) -> Result<(&'a [u8], Self), Fault> {
        let all = bytes.0;
        let from_end = |count: usize| all.len().checked_sub(count).map_or(0, |index| all[index]);
        let has_checksum = !from_end(1).is_ascii_digit() && !from_end(22).is_ascii_digit();
        let (name_bytes, closing_bytes) = match [13, 12, 11].map(from_end) {
            _ if has_checksum => (NAME_BYTES, 22),
            [b' ', b' ', b' '] => (NAME_BYTES, 10),
            _ => (0, 10),
        };
        let length = all.len().checked_sub(3 + name_bytes + closing_bytes);
        let body = bytes.take(length.ok_or(Fault::Truncated)?)?;
        let time_ms = bytes.seconds_and_hundredths()?;
        let name = bytes.take(name_bytes)?;
        let is_sound = match bytes.0 {
            [0, .., 0] if has_checksum => name.ends_with(b" "),
            digits => digits.iter().all(u8::is_ascii_digit),
        };
        Ok((
            body,
            Self {
                time_ms,
                name,
                is_sound,
            },
        ))
    }
}

/// A few bytes of no known meaning follow the samples, and show by their time.
fn read_samples(body: &[u8], end_ms: u32) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for &[
        seconds,
        hundredths,
        buttons,
        x_high,
        x_low,
        y_high,
        y_low,
        _,
    ] in body.as_chunks().0
    {
        let time_ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        let earliest = samples.last().map_or(0, |sample| sample.time_ms);
        if !(earliest..=end_ms.into()).contains(&time_ms) {
            break;
        }
        samples.push(Sample {
            time_ms,
            at: Point::new(
                u16::from_be_bytes([x_high, x_low]),
                u16::from_be_bytes([y_high, y_low]),
            ),
            down: [1, 4, 2].map(|bit| buttons & bit != 0),
        });
    }
    samples
}
