//! The names that the reader and the writer share.

pub(super) const VERSION: u64 = 1;

pub(super) const TITLE: &str = "# Minesweeper saved game";
