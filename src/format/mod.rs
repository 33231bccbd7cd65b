//! Bytes to values and back, one file a format. Knows no paths.
//!
//! `detection` finds a file's format, and `export` says what a format loses. No reader
//! allocates by a number that a file merely claims.
//!
//! No real file has been tried for EVF 0 to 2, for MVF up to 0.76 or from a modified build, or for
//! a lost game in RMV or MVF.

mod avf;
mod bare_grid;
mod bitmap;
mod board;
mod bytes;
mod challenge;
mod content;
mod date;
mod detection;
mod error;
mod evf;
mod evfs;
mod export;
mod grid;
mod import;
mod kind;
mod link;
mod mbf;
mod mine;
mod mode;
mod mvf;
mod options;
mod rawvf;
mod rmv;
pub mod round_trip;
mod save;
mod tatham;
#[cfg(test)]
mod tests;
mod text;

pub use challenge::write as challenge_as_text;
pub use content::{Content, Document, Loss, Notice};
pub use detection::{read, read_pasted, read_save};
pub use error::{Fault, FormatError, MAX_BYTES, MAX_CHALLENGE_LETTERS, MAX_GAMES, Typo};
pub use export::write;
pub use kind::Format;
pub use mine::write as position_as_text;
pub use save::{read_toml, write as write_save};
pub use tatham::id::write as board_as_text;
pub use text::{decode_text, plain_name, plain_text};
