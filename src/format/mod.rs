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

pub use content::{Content, Document, Loss, Notice};
pub use error::{Fault, FormatError, MAX_BYTES, Typo};
pub use kind::Format;
pub use mine::write as position_as_text;
pub use reading::{read, read_pasted, read_save};
pub use save::{read_toml, write as write_save};
pub use tatham::id::write as board_as_text;
pub use text::{decode_text, plain_text};
pub use writing::write;
