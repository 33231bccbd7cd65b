//! MBF and ABF boards: a size and a list of mines.

use super::bitmap;
use super::bytes::{Bytes, Pair};
use super::error::Fault;
use crate::game::Layout;

pub(super) fn recognise(bytes: &[u8]) -> bool {
    matches!(bytes, [1..=255, 1..=255, high, low, mines @ ..]
        if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])))
}

pub(super) fn read(bytes: &[u8]) -> Result<Layout, Fault> {
    let mut bytes = Bytes(bytes);
    let layout = bytes.board(Pair::ColumnRowFrom0)?;
    Fault::check_length(bytes.0.len(), 0).map(|()| layout)
}

/// Reads the bytes as players paste them. `None` if the text is not hexadecimal.
pub(super) fn read_hex(text: &str) -> Option<Result<Layout, Fault>> {
    let digits: String = text
        .split(|symbol: char| symbol.is_whitespace() || symbol == ',')
        .map(|word| word.strip_prefix("0x").unwrap_or(word))
        .collect();
    let bytes = bitmap::from_hex(&digits).filter(|bytes| bytes.len() >= 4)?;
    Some(read(&bytes[..digits.len() / 2]))
}

/// Lists the mines column by column, as Arbiter does.
pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    // A side is at most 100, so every number fits.
    let mut mines: Vec<[u8; 2]> = layout
        .mines()
        .map(|mine| size.row_column(mine))
        .map(|(row, column)| [column as u8, row as u8])
        .collect();
    mines.sort_unstable();
    let header = [
        [size.width() as u8, size.height() as u8],
        (mines.len() as u16).to_be_bytes(),
    ];
    [header.as_flattened(), mines.as_flattened()].concat()
}
