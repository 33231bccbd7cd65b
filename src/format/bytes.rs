//! A cursor over binary data. Numbers are big-endian, and a read past the end is a fault.

use super::error::{Fault, checked_size};
use crate::game::{Cell, Layout, Size};

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

/// How a format writes a cell in two bytes.
#[derive(Clone, Copy)]
pub(super) enum Pair {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or(Fault::Truncated)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let (array, rest) = self.0.split_first_chunk().ok_or(Fault::Truncated)?;
        self.0 = rest;
        Ok(*array)
    }

    pub(super) fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_be_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_be_bytes)
    }

    pub(super) fn u24(&mut self) -> Result<u32, Fault> {
        self.array()
            .map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(super) fn u32(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_be_bytes)
    }

    /// A time in three bytes, as milliseconds.
    pub(super) fn seconds_and_hundredths(&mut self) -> Result<u32, Fault> {
        Ok(u32::from(self.u16()?) * 1000 + u32::from(self.u8()?) * 10)
    }

    pub(super) fn skip_past(&mut self, mark: &[u8]) -> Result<(), Fault> {
        let offset = self.0.windows(mark.len()).position(|window| window == mark);
        self.take(offset.ok_or(Fault::Truncated)? + mark.len())
            .map(drop)
    }

    /// A length byte, and that many bytes.
    pub(super) fn counted_text(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// The bytes before a zero, which is passed too.
    pub(super) fn ended_text(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.0.iter().position(|&byte| byte == 0);
        let text = self.take(length.ok_or(Fault::Truncated)?)?;
        self.u8().map(|_| text)
    }

    pub(super) fn cell(&mut self, size: Size, pair: Pair) -> Result<Cell, Fault> {
        let [first, second] = self.array()?.map(usize::from);
        let cell = match pair {
            Pair::ColumnRowFrom0 => size.cell(second, first),
            Pair::ColumnRowFrom1 => size.cell_at_coordinates([second, first]),
            Pair::RowColumnFrom1 => size.cell_at_coordinates([first, second]),
        };
        cell.ok_or(Fault::OffBoard)
    }

    pub(super) fn mines(&mut self, size: Size, count: u16, pair: Pair) -> Result<Layout, Fault> {
        let mut mined = vec![false; size.area()];
        for _ in 0..count {
            if std::mem::replace(&mut mined[self.cell(size, pair)?], true) {
                return Err(Fault::MineTwice);
            }
        }
        Ok(Layout::new(size, |cell| mined[cell]))
    }

    /// Width, height, a count and that many mines, as most formats have them.
    pub(super) fn board(&mut self, pair: Pair) -> Result<Layout, Fault> {
        let size = checked_size(self.u8()?, self.u8()?)?;
        let count = self.u16()?;
        self.mines(size, count, pair)
    }
}
