//! The totals of the games under one set of rules.

use crate::app::history::{Entry, Outcome};
use crate::app::ranking::{self, Records};
use crate::review::Kind;

/// Imported games count only where a field says so.
#[derive(Debug, Default)]
pub struct Summary {
    pub games: usize,
    pub wins: usize,
    pub practice_games: usize,
    pub abandoned: usize,
    pub first_click_wins: usize,
    pub imported: usize,
    /// Wins since the last game that was lost or abandoned.
    pub streak: usize,
    pub longest_streak: usize,
    pub records: Records,
    pub imported_records: Records,
    pub forced_guesses: usize,
    pub needless_guesses: usize,
    pub blunders: usize,
    pub unjudged_losses: usize,
}

impl Summary {
    /// `entries` are in the order of play.
    pub fn of(entries: &[Entry]) -> Self {
        let mut summary = Self::default();
        for entry in entries {
            summary.count(entry);
        }
        summary
    }

    pub fn losses(&self) -> usize {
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
