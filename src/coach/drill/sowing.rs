//! Random boards on which a pattern is likely to come up.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Scale;
use crate::coach::Pattern;
use crate::game::{Cell, Layout, Level, Size};

/// Cells that are not left to chance: `*` is a mine, `.` is safe, and `o` is opened first.
type Stamp = &'static [&'static str];

const OPENING: Stamp = &["...", ".o.", "..."];

/// The long patterns are too rare to wait for, so their mines are planted.
fn stamps(pattern: Pattern) -> &'static [Stamp] {
    match pattern {
        Pattern::OneTwoOne => &[&[".*.*.", ".....", ".ooo.", "....."]],
        Pattern::OneTwoTwoOne => &[&["..**..", "......", ".oooo.", "......"]],
        Pattern::Corner => &[
            &[".*.*", "....", ".o.*", "...."],
            &["..**", "....", ".o.*", "...."],
            &[".*.*", "...*", ".o..", "...."],
            &["**..", "...*", ".o..", "...*"],
            &["*.*.", "....", ".o.*", "...*"],
            &["**..", "....", ".o.*", "...*"],
        ],
        _ => &[OPENING],
    }
}

/// A layout in any of the eight orientations, and the cells to open first.
pub(super) fn sow(pattern: Pattern, scale: Scale, dice: &mut impl Rng) -> (Layout, Vec<Cell>) {
    let stamp = stamps(pattern).choose(dice).unwrap_or(&OPENING);
    let full = Level::Intermediate.board();
    let (across, down) = match scale {
        Scale::Small => (dice.random_range(7..=8), dice.random_range(6..=7)),
        Scale::Full => (full.size.width(), full.size.height()),
    };
    let left = dice.random_range(0..=across - stamp[0].len());
    let top = dice.random_range(0..=down - stamp.len());
    let [mirrors, flips, turns]: [bool; 3] = dice.random();
    let size = match turns {
        true => Size::new(down, across),
        false => Size::new(across, down),
    };
    let size = size.expect("the sides are within the limits");
    let symbol = |cell| {
        let (row, column) = size.row_column(cell);
        let (y, x) = if turns { (column, row) } else { (row, column) };
        let x = if mirrors { across - 1 - x } else { x };
        let y = if flips { down - 1 - y } else { y };
        let row = stamp.get(y.checked_sub(top)?)?;
        row.as_bytes().get(x.checked_sub(left)?).copied()
    };
    let free = size.cells().filter(|&cell| symbol(cell).is_none());
    let scattered = match scale {
        Scale::Small => {
            let density = dice.random_range(0.18..0.32);
            free.filter(|_| dice.random_bool(density)).collect()
        }
        Scale::Full => free.choose_multiple(dice, full.mines - stamp.concat().matches('*').count()),
    };
    let layout = Layout::new(size, |cell| {
        symbol(cell) == Some(b'*') || scattered.contains(&cell)
    });
    let starts = size.cells().filter(|&cell| symbol(cell) == Some(b'o'));
    (layout, starts.collect())
}
