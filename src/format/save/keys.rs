//! The names that the reader and the writer share.

use crate::game::Status;

pub(super) const VERSION: u64 = 1;

pub(super) const TITLE: &str = "# Minesweeper saved game";

/// A rival's name or nothing, result, time, clicks or 0, and splits.
pub(super) type Rival = (String, String, u64, u64, Vec<u64>);

pub(super) fn result(status: Status) -> &'static str {
    match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Ready | Status::Playing => "unfinished",
    }
}
