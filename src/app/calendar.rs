//! What became of each daily board. The history has the results, and the kept games the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::history::{HistoryError, Reply, Request};
use super::kept_games::KeptGames;
use super::ranking::DayResult;
use crate::game::{Attempt, Day};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Unplayed,
    Unfinished,
    Ended(DayResult),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub today: Day,
    /// Whether the history could be read. `None` until it has answered.
    pub reading: Option<Result<(), HistoryError>>,
    results: Arc<BTreeMap<Day, DayResult>>,
    unfinished: Vec<Day>,
    /// Yesterday's board was begun on time, and is not finished.
    pub streak_waits: bool,
}

impl Calendar {
    pub fn state(&self, day: Day) -> DayState {
        match self.result(day) {
            Some(result) => DayState::Ended(result),
            None if self.unfinished.contains(&day) => DayState::Unfinished,
            None => DayState::Unplayed,
        }
    }

    pub fn result(&self, day: Day) -> Option<DayResult> {
        self.results.get(&day).copied()
    }

    /// Past today only where a day was played before the clock went back.
    pub fn last_day(&self) -> Day {
        let played = self.results.keys().next_back().into_iter();
        (played.chain(&self.unfinished)).fold(self.today, |last, &day| last.max(day))
    }

    pub fn can_play(&self, day: Day) -> bool {
        day <= self.today || self.state(day) != DayState::Unplayed
    }

    /// The days in a row that were played on time, won or lost. Today does not break it yet.
    pub fn streak(&self) -> Vec<Day> {
        let is_kept = |day: &Day| self.result(*day).is_some_and(|result| !result.is_late);
        let run = |from, step| {
            std::iter::successors(from, move |day: &Day| day.plus(step)).take_while(is_kept)
        };
        Vec::from_iter(run(self.today.plus(-1), -1).chain(run(Some(self.today), 1)))
    }

    /// A result shows at once, also while the history cannot take it.
    pub(super) fn follow(&mut self, kept: &KeptGames, today: Day) {
        self.today = today;
        self.unfinished.clear();
        self.streak_waits = false;
        for saved in kept.attempts() {
            if let Some((day, result)) = DayResult::of(saved) {
                (Arc::make_mut(&mut self.results).entry(day)).or_insert(result);
            } else {
                self.unfinished.extend(saved.counts_for());
                self.streak_waits |= (saved.daily).is_some_and(|it| {
                    it.attempt == Attempt::OnTime && it.day.plus(1) == Some(today)
                });
            }
        }
    }

    pub(super) fn take_reply(&mut self, request: &Request, reply: &Result<Reply, HistoryError>) {
        if let Ok(Reply::Days(results)) = reply {
            Arc::make_mut(&mut self.results).extend(results.iter().copied());
        }
        if let Request::Days = request {
            self.reading = Some(reply.as_ref().map(|_| ()).map_err(|error| *error));
        }
    }
}
