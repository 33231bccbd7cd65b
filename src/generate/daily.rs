//! The daily board. It must be the same in every release, so it rests only on the ordinary dealer
//! and on what the difficulties mean.

use std::sync::atomic::AtomicBool;

use super::field::{deal, random_start};
use super::grade::grade;
use crate::game::{Cell, Day, Dealing, Difficulty, Layout, Level, Rules};

/// From Monday on.
const WEEK: [(Level, Difficulty); 7] = [
    (Level::Beginner, Difficulty::Medium),
    (Level::Intermediate, Difficulty::Easy),
    (Level::Intermediate, Difficulty::Medium),
    (Level::Intermediate, Difficulty::Medium),
    (Level::Intermediate, Difficulty::Hard),
    (Level::Expert, Difficulty::Medium),
    (Level::Expert, Difficulty::Hard),
];

pub fn daily_rules(day: Day) -> Rules {
    let (level, difficulty) = WEEK[day.weekday() as usize];
    Rules {
        dealing: Dealing::NoGuess(Some(difficulty)),
        ..level.board().into()
    }
}

/// The layout, its start, and the seed that deals both as an ordinary board.
pub fn deal_daily(day: Day) -> (Layout, Cell, u64) {
    let (Rules { board, dealing, .. }, (year, month, date)) = (daily_rules(day), day.ymd());
    let mut seed = (year * 10_000 + month * 100 + date) as u64 * 1000;
    loop {
        let start = random_start(board.size, seed);
        let layout = deal(board, start, seed);
        if grade(&layout, start, &AtomicBool::new(false)) == dealing.difficulty() {
            return (layout, start, seed);
        }
        seed += 1;
    }
}
