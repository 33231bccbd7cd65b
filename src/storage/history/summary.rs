//! The totals of the games under one set of rules.

use super::entry::{Entry, Outcome};
use crate::app::ranking;
use crate::review::Kind;

const BEST_TIMES: usize = 5;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) practice_games: usize,
    /// Wins since the last loss.
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
    /// The fastest ranked wins, fastest first. Of equal times, the earlier one leads.
    pub(crate) best: Vec<Entry>,
    pub(crate) forced_guesses: usize,
    pub(crate) needless_guesses: usize,
    pub(crate) blunders: usize,
    pub(crate) unjudged_losses: usize,
}

impl Summary {
    /// `entries` are in the order of play.
    pub(crate) fn of(entries: &[Entry]) -> Self {
        let mut summary = Self::default();
        for entry in entries {
            summary.count(entry);
        }
        summary
    }

    pub(crate) fn losses(&self) -> usize {
        self.games - self.wins
    }

    fn count(&mut self, entry: &Entry) {
        *match entry.outcome {
            Outcome::Unfinished => return,
            Outcome::Won => &mut self.wins,
            Outcome::Lost(Some(Kind::ForcedGuess)) => &mut self.forced_guesses,
            Outcome::Lost(Some(Kind::NeedlessGuess)) => &mut self.needless_guesses,
            Outcome::Lost(Some(Kind::Blunder)) => &mut self.blunders,
            Outcome::Lost(Some(Kind::Proven) | None) => &mut self.unjudged_losses,
        } += 1;
        self.games += 1;
        self.practice_games += usize::from(!ranking::is_ranked(entry.practice));
        self.streak = if entry.is_won() { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if entry.is_ranked_win() {
            let is_ahead = |other: &Entry| other.score.elapsed_ms <= entry.score.elapsed_ms;
            let place = self.best.partition_point(is_ahead);
            self.best.insert(place, *entry);
            self.best.truncate(BEST_TIMES);
        }
    }
}
