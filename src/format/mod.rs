//! Bytes to values and back, one file a format. Knows no paths.
//!
//! `reading` finds a file's format, and `writing` says what a format loses. No reader
//! allocates by a number that a file merely claims.

mod avf;
mod bitmap;
mod board;
mod bytes;
mod content;
mod date;
mod error;
mod evf;
mod grid;
mod import;
mod kind;
mod link;
mod mbf;
mod mine;
mod mvf;
mod options;
mod rawvf;
mod reading;
mod rmv;
mod save;
mod tatham;
#[cfg(test)]
mod tests;
mod text;
mod writing;

pub(crate) use content::{Content, Document, Loss, Notice};
pub(crate) use error::{Fault, FormatError, MAX_BYTES, Typo};
pub(crate) use kind::Format;
pub(crate) use mine::write as position_as_text;
pub(crate) use reading::{read, read_pasted, read_save};
pub(crate) use save::{read_toml, write as write_save};
pub(crate) use tatham::id::write as board_as_text;
pub(crate) use text::{decode_text, plain_text};
pub(crate) use writing::write;
