//! The first attempt at a daily board, which alone gives the day its result.

use super::practice::{Seed, dealt};
use crate::game::{Attempt, Daily, Day, Practice, PracticeReason, SavedGame, Status};
use crate::generate;

/// A day's board, covered. It takes a search.
pub fn daily(day: Day) -> SavedGame {
    let ((layout, start, seed), attempt) = (generate::deal_daily(day), Attempt::Unbegun);
    let rules = generate::daily_rules(day);
    SavedGame {
        practice: PracticeReason::Daily.into(),
        daily: Some(Daily { day, attempt }),
        ..dealt(rules, layout, start, Seed::Chosen(seed))
    }
}

pub(in crate::app) fn is_unbegun(saved: &SavedGame) -> bool {
    (saved.daily).is_some_and(|daily| daily.attempt == Attempt::Unbegun)
}

/// Only the first move looks at the date, so neither midnight nor a journey makes a game late.
pub(in crate::app) fn begin_attempt(saved: &mut SavedGame, today: Day) {
    if let Some(daily) = &mut saved.daily
        && daily.attempt == Attempt::Unbegun
    {
        daily.attempt = match daily.day < today {
            true => Attempt::Late,
            false => Attempt::OnTime,
        };
    }
}

pub(in crate::app) fn repeated(daily: Option<Daily>) -> Option<Daily> {
    let attempt = Attempt::Repeat;
    daily.map(|daily| Daily { attempt, ..daily })
}

/// How a first attempt ended. None of it tells where a mine is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The share of the safe cells that were opened, in percent. Only a win has 100.
    pub cleared: u8,
    pub elapsed_ms: u64,
    pub practice: Practice,
    pub is_late: bool,
}

impl DayResult {
    pub fn of(saved: &SavedGame) -> Option<(Day, Self)> {
        let (day, position) = (saved.counts_for()?, saved.game.position());
        let safe = position.size().area() - position.board().mines;
        let open = position.tiles().iter().filter_map(|tile| tile.number());
        let result = Self {
            cleared: match saved.game.status() {
                Status::Won => 100,
                Status::Lost => (open.count() * 100 / safe.max(1)).min(99) as u8,
                Status::Ready | Status::Playing => return None,
            },
            // SQLite's integers are signed.
            elapsed_ms: saved.elapsed_ms.min(i64::MAX.unsigned_abs()),
            practice: saved.practice,
            is_late: saved.daily?.attempt == Attempt::Late,
        };
        Some((day, result))
    }

    pub fn is_won(self) -> bool {
        self.cleared == 100
    }
}
