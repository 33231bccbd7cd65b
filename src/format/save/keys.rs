//! The names that the reader and the writer share.

use crate::game::Practice;

pub(super) const VERSION: u64 = 1;

pub(super) const TITLE: &str = "# Minesweeper saved game";

/// Each reason for practice, under its name in the `practice` list.
pub(super) fn practice_reasons(practice: &mut Practice) -> [(&'static str, &mut bool); 5] {
    let Practice {
        helped,
        undone,
        retried,
        seeded,
        loaded,
    } = practice;
    [
        ("helped", helped),
        ("undone", undone),
        ("retried", retried),
        ("seeded", seeded),
        ("loaded", loaded),
    ]
}
