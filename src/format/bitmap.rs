//! Layouts as one bit a cell, in reading order, the most significant bit first.

use crate::game::{Layout, Size};

/// `bytes` must cover the board.
pub(super) fn read(bytes: &[u8], size: Size) -> Layout {
    Layout::new(size, |cell| bytes[cell / 8] & (0x80 >> (cell % 8)) != 0)
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![0; layout.size().area().div_ceil(8)];
    for mine in layout.mines() {
        bytes[mine / 8] |= 0x80 >> (mine % 8);
    }
    bytes
}

/// An odd last digit is the high half of its byte.
pub(super) fn from_hex(digits: &str) -> Option<Vec<u8>> {
    let value = |digit: &u8| char::from(*digit).to_digit(16).map(|value| value as u8);
    let pairs = digits.as_bytes().chunks(2);
    pairs
        .map(|pair| Some(value(&pair[0])? << 4 | pair.get(1).map_or(Some(0), value)?))
        .collect()
}
