//! RAWVF, the plain text that other replay formats are converted to: options, a board, events.

mod event;
mod read;
mod write;

pub(super) use read::{read, recognise};
pub(super) use write::write;
