//! MVF 0.97, 2006 and 2007, where a key shuffles the bits of each sample.

use std::ops::Range;

use super::sample::{self, Sample};
use crate::format::bytes::{Bytes, Pair};
use crate::format::date;
use crate::format::error::Fault;
use crate::format::import::Import;
use crate::format::mode::Mode;
use crate::format::text::player_name;
use crate::replay::{Point, Screen, Track};

const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    Beta97,
    /// 2006 and 2007.
    Dated,
}

pub(super) fn recognise(bytes: &[u8]) -> bool {
    // A modified build has no signature, but then a month, a day and a year.
    bytes.starts_with(SIGNATURE) || matches!(bytes, [0, 0, _, _, _, _, _, 1..=12, 0..=31, 7, ..])
}

/// The release, and where its data starts.
fn release(bytes: &[u8]) -> Result<(Release, usize), Fault> {
    match (bytes, bytes.get(27).ok_or(Fault::Truncated)?) {
        ([0, 0, ..], _) => Ok((Release::Beta97, 7)),
        ([0x11, ..], b'5' | b'8') => Ok((Release::Beta97, 74)),
        ([0x11, ..], b'6' | b'7') => Ok((Release::Dated, 71)),
        _ => Err(Fault::Header),
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Import, Fault> {
    let (release, start) = release(bytes)?;
    // The modified build of 2008, Funny Mode, plays only known boards, whatever its files say.
    let is_funny = bytes.starts_with(SIGNATURE) && bytes[27] == b'8';
    let mut bytes = Bytes(bytes);
    let _banner = bytes.take(start)?;
    let ([month, day], year) = (bytes.array()?.map(u16::from), bytes.u16()?);
    let [hour, minute, second, _level, mode] = bytes.array()?.map(u16::from);
    let time_ms = match release {
        Release::Beta97 => {
            let time_ms = bytes.seconds_and_hundredths()?;
            let _statistics = bytes.take(10)?;
            time_ms
        }
        Release::Dated => bytes.u24()?,
    };
    let question_marks = bytes.u8()? != 0;
    let layout = bytes.board(Pair::ColumnRowFrom1)?;
    let player = player_name(bytes.counted_text()?);
    let width = if release == Release::Beta97 { 5 } else { 6 };
    let tables = byte_tables(&bit_order(bytes.u16()?, width));
    let count = bytes.u24()? as usize;
    let samples = bytes.take(count * width)?.chunks(width);
    let events = sample::events(samples.map(|sample| decode(sample, &tables, release)));
    Ok(Import {
        track: Track::new(Screen::classic(layout.size()), question_marks, events),
        layout,
        time_ms: Some(time_ms.into()),
        // The release of 2007 can write day 0.
        started_at_ms: date::from_local([year, month, day.max(1), hour, minute, second]),
        player,
        program: match release {
            Release::Beta97 => super::PROGRAM_97.into(),
            Release::Dated => super::PROGRAM.into(),
        },
        mode: match mode {
            4.. => Mode::CHEAT,
            _ if is_funny || mode == 3 => Mode::KNOWN_BOARD,
            2 => Mode::DENSITY,
            _ => Mode::STANDARD,
        },
        states_end: false,
    })
}

/// Where each bit of a sample of `width` bytes is stored: the key gives eight decimal digits
/// a byte, and the bits are in the order of those digits.
fn bit_order(key: u16, width: usize) -> Vec<usize> {
    let key = f64::from(key);
    let (a, b) = (key.sqrt(), (key + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values = [
        (c + 1000.0).cos(),
        b.sqrt().sin(),
        c.cos(),
        (a.sqrt() + 1000.0).sin(),
        d.cos(),
        d.sin(),
    ];
    // A value that rounds to 1e8 has nine digits, of which the first eight count.
    let digits = values
        .map(|value| format!("{:.8}", format!("{:08.0}", value.abs() * 1e8)))
        .concat();
    let mut order: Vec<usize> = (0..width * 8).collect();
    order.sort_by_key(|&position| digits.as_bytes()[position]);
    order
}

/// For each byte of a sample, the bits that each of its values stands for once unshuffled.
fn byte_tables(order: &[usize]) -> Vec<[u64; 256]> {
    let mut tables = vec![[0; 256]; order.len() / 8];
    for (index, &position) in order.iter().enumerate() {
        for (value, bits) in tables[position / 8].iter_mut().enumerate() {
            *bits |= (value as u64 >> (position % 8) & 1) << index;
        }
    }
    tables
}

fn decode(sample: &[u8], tables: &[[u64; 256]], release: Release) -> Sample {
    let parts = sample.iter().zip(tables);
    let bits = parts.fold(0, |bits, (&byte, table)| bits | table[usize::from(byte)]);
    let field = |range: Range<usize>| (bits >> range.start & ((1 << range.len()) - 1)) as i32;
    let (time_ms, at) = match release {
        Release::Beta97 => (
            field(28..38) * 1000 + field(21..28) * 10,
            Point::new(field(12..21), field(3..12)),
        ),
        Release::Dated => (
            field(25..47),
            Point::new(field(14..25) - 32, field(3..14) - 32),
        ),
    };
    Sample {
        time_ms: time_ms.into(),
        at,
        down: [2, 0, 1].map(|index| bits >> index & 1 == 1),
    }
}
