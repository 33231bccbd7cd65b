//! EVF, the replays of Metasweeper. Versions 0 to 4 are read, and version 4 is written.

mod codes;
mod read;
mod write;

pub(super) use read::{read, recognise};
pub(super) use write::write;
