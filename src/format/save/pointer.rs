//! The pointer's trail as text: the side of a cell in pixels, a colon, and three numbers a sample.
//!
//! They are the changes in time, x and y, in the Base64 VLQ of source maps, so most take one
//! letter. Time has no sign.

use crate::game::{Sample, Size, Trail};

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_BITS: u32 = 5;
/// Set in every letter of a number but its last.
const GOES_ON: u8 = 1 << DIGIT_BITS;
/// Stands for everywhere off the board.
const AWAY: [i32; 2] = [-1, -1];
const LINE_LENGTH: usize = 88;

pub(super) fn write(trail: &Trail) -> String {
    let mut text = format!("{}:", trail.side());
    let (mut line_start, mut last_ms, mut last_at) = (0, 0, [0; 2]);
    for sample in trail.bounded().samples() {
        if text.len() - line_start >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        }
        let at = sample.at.map_or(AWAY, |at| at.map(i32::from));
        write_number(&mut text, sample.time_ms - last_ms);
        for change in [at[0] - last_at[0], at[1] - last_at[1]] {
            let signed = change.unsigned_abs() << 1 | u32::from(change < 0);
            write_number(&mut text, signed);
        }
        (last_ms, last_at) = (sample.time_ms, at);
    }
    text
}

fn write_number(text: &mut String, mut number: u32) {
    while number >= GOES_ON.into() {
        text.push(LETTERS[usize::from(number as u8 % GOES_ON + GOES_ON)].into());
        number >>= DIGIT_BITS;
    }
    text.push(LETTERS[number as usize].into());
}

pub(super) fn read(text: &str, size: Size) -> Option<Trail> {
    let (side, letters) = text.split_once(':')?;
    let mut trail = Trail::new(side.trim().parse().ok()?, letters.len() / 3);
    let letters = letters.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut letters = letters.peekable();
    let (mut time_ms, mut at) = (0_u32, [0_i32; 2]);
    while letters.peek().is_some() {
        time_ms = time_ms.checked_add(read_number(&mut letters)?)?;
        for pixels in &mut at {
            let signed = read_number(&mut letters)?;
            let change = (signed >> 1).cast_signed();
            *pixels = pixels.checked_add(if signed & 1 == 0 { change } else { -change })?;
        }
        let mut sample = Sample { time_ms, at: None };
        if at != AWAY {
            sample.at = Some([at[0].try_into().ok()?, at[1].try_into().ok()?]);
            trail.cell_of(sample, size)?;
        }
        trail.push(sample);
    }
    Some(trail).filter(|trail| !trail.is_empty())
}

fn read_number(letters: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut number = 0_u64;
    for shift in (0..u32::BITS).step_by(DIGIT_BITS as usize) {
        let letter = letters.next()?;
        let digit = LETTERS.iter().position(|&known| known == letter)? as u8;
        number |= u64::from(digit % GOES_ON) << shift;
        if digit < GOES_ON {
            return number.try_into().ok();
        }
    }
    None
}
