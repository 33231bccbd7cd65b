//! The totals of the games under one set of rules.

use super::entry::{Entry, Outcome};
use super::records::Records;
use crate::app::ranking;
use crate::review::Kind;

/// Imported games count only where a field says so.
#[derive(Debug, Default)]
pub(crate) struct Summary {
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) practice_games: usize,
    pub(crate) abandoned: usize,
    pub(crate) first_click_wins: usize,
    pub(crate) imported: usize,
    /// Wins since the last game that was lost or abandoned.
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
    pub(crate) records: Records,
    pub(crate) imported_records: Records,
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
        self.games - self.wins - self.abandoned
    }

    fn count(&mut self, entry: &Entry) {
        if entry.is_imported() {
            self.imported += 1;
            return self.imported_records.consider(entry);
        }
        *match entry.outcome {
            Outcome::Unfinished => return,
            Outcome::Abandoned => &mut self.abandoned,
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
        let is_ranked_win = entry.is_won() && ranking::is_ranked(entry.practice);
        self.first_click_wins += usize::from(is_ranked_win && !entry.sets_time());
        self.records.consider(entry);
    }
}
