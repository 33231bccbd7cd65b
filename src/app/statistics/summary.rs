//! The totals of the games under one set of rules.

use crate::app::history::{Entry, Outcome};
use crate::app::ranking::{self, Records};
use crate::review::Kind;

/// Imported and abandoned games count only where a field says so.
#[derive(Debug, Default)]
pub struct Summary {
    /// Those that were won or lost.
    pub games: usize,
    pub wins: usize,
    pub practice_games: usize,
    pub abandoned: usize,
    pub first_click_wins: usize,
    /// The user's own.
    pub imported: usize,
    pub of_others: usize,
    /// On the clock, in abandoned games too.
    pub played_ms: u64,
    ranked_wins: u64,
    ranked_ms: u64,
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
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut summary = Self::default();
        for entry in entries {
            summary.count(entry);
        }
        summary
    }

    pub fn losses(&self) -> usize {
        self.games - self.wins
    }

    pub fn win_rate(&self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    /// Of the ranked wins, once there are two.
    pub fn mean_time_ms(&self) -> Option<u64> {
        (self.ranked_wins > 1).then(|| self.ranked_ms / self.ranked_wins)
    }

    /// Whether any game was played here.
    pub fn has_play(&self) -> bool {
        self.games + self.abandoned > 0
    }

    pub fn is_empty(&self) -> bool {
        !self.has_play() && self.imported + self.of_others == 0
    }

    fn count(&mut self, entry: &Entry) {
        if !entry.is_own {
            self.of_others += 1;
            return;
        }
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
        self.played_ms = self.played_ms.saturating_add(entry.score.elapsed_ms);
        self.streak = if entry.is_won() { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if !entry.outcome.has_ended() {
            return;
        }
        self.games += 1;
        if entry.is_ranked_win() {
            self.ranked_wins += 1;
            self.ranked_ms = self.ranked_ms.saturating_add(entry.score.elapsed_ms);
            self.records.consider(entry);
        } else if ranking::is_ranked(entry.practice) {
            self.first_click_wins += usize::from(entry.is_won());
        } else {
            self.practice_games += 1;
        }
    }
}
