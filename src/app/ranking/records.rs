//! The best wins by time, 3BV/s and efficiency, each also among the games without flags.

use super::practice::is_ranked;
use crate::app::history::{Entry, Rivals};
use crate::game::{Figure, Practice, PracticeReason, SavedGame, Score, Status};
use crate::replay::Figures;

const PLACES: usize = 5;

/// Whether a win counts among the best times. One by the first click takes none, and is all luck.
fn sets_time(practice: Practice, elapsed_ms: u64) -> bool {
    is_ranked(practice) && elapsed_ms > 0
}

impl Entry {
    /// Whether it can hold one of the user's records, wherever they played it.
    pub fn is_ranked_win(&self) -> bool {
        self.is_own && self.is_won() && sets_time(self.practice, self.score.elapsed_ms)
    }
}

/// A kind of record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub figure: Figure,
    /// Only games without flags compete. They compete in the open category too.
    pub no_flags: bool,
}

impl Category {
    /// The first is the plain best time.
    pub const ALL: [Self; 6] = [
        Self::new(Figure::Time, false),
        Self::new(Figure::Speed, false),
        Self::new(Figure::Efficiency, false),
        Self::new(Figure::Time, true),
        Self::new(Figure::Speed, true),
        Self::new(Figure::Efficiency, true),
    ];

    const fn new(figure: Figure, no_flags: bool) -> Self {
        Self { figure, no_flags }
    }

    /// Lower is better. `None` for a win that does not compete.
    pub fn cost(self, score: Score, no_flags: bool) -> Option<f64> {
        let value = (self.figure.of(score)).filter(|_| no_flags || !self.no_flags)?;
        Some(if self.figure == Figure::Time {
            value
        } else {
            -value
        })
    }

    /// The wins that held the record in their turn. Takes games in the order of play.
    pub(in crate::app) fn progression(self, entries: &[Entry]) -> Vec<Entry> {
        let mut best = f64::INFINITY;
        let beats = |win: &&Entry| {
            let cost = self.cost(win.score, win.no_flags == Some(true));
            let better = cost.filter(|&cost| cost < best);
            best = better.unwrap_or(best);
            better.is_some()
        };
        let wins = entries.iter().filter(|it| it.is_ranked_win());
        wins.filter(beats).copied().collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Records([Vec<Entry>; Category::ALL.len()]);

impl Records {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// The best come first. Of equals, the earlier one leads.
    pub fn best(&self, category: Category) -> &[Entry] {
        let mut lists = Category::ALL.iter().zip(&self.0);
        let found = lists.find(|(other, _)| **other == category);
        found.map_or(&[], |(_, best)| best)
    }

    /// Takes games in the order of play.
    pub(in crate::app) fn consider(&mut self, entry: &Entry) {
        if !entry.is_ranked_win() {
            return;
        }
        for (category, best) in Category::ALL.into_iter().zip(&mut self.0) {
            let cost = |game: &Entry| category.cost(game.score, game.no_flags == Some(true));
            let ours = cost(entry);
            if ours.is_some() && best.get(PLACES - 1).is_none_or(|last| ours < cost(last)) {
                best.insert(best.partition_point(|other| cost(other) <= ours), *entry);
                best.truncate(PLACES);
            }
        }
    }
}

/// How a game compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its place among the best times, from 1. An equal time goes behind.
    pub place: Option<usize>,
    pub old_best_ms: Option<u64>,
    /// Whether it sets each record of [`Category::ALL`].
    records: [bool; Category::ALL.len()],
}

impl Standing {
    pub fn is_record(self) -> bool {
        self.place == Some(1)
    }

    /// The records that it sets besides the plain best time. A board's first win sets all that
    /// it can, which is no news.
    pub fn other_records(self) -> impl Iterator<Item = Category> {
        let others = Category::ALL.into_iter().zip(self.records).skip(1);
        let has_rivals = self.old_best_ms.is_some();
        others.filter_map(move |(category, is_set)| (is_set && has_rivals).then_some(category))
    }
}

/// Also gives the game the reasons for practice that only the history knew.
pub(in crate::app) fn standing(saved: &mut SavedGame, rivals: &Rivals) -> Standing {
    if let Some(earlier) = rivals.earlier {
        saved.practice.add(earlier.practice);
        if earlier.has_ended {
            saved.practice.add(PracticeReason::Retried);
        }
    }
    let time_ms = saved.elapsed_ms;
    let counts = saved.game.status() == Status::Won && sets_time(saved.practice, time_ms);
    let figures = Figures::of(saved);
    let wins = || rivals.wins.iter().filter(|win| win.is_ranked_win());
    let is_set = |category: Category| {
        let ours = category.cost(figures.score, figures.no_flags);
        let is_no_worse = |win: &Entry| {
            // An older win whose replay has not been read yet may have had no flags.
            let theirs = category.cost(win.score, win.no_flags.unwrap_or(rivals.has_unread));
            theirs.is_some() && theirs <= ours
        };
        counts && ours.is_some() && !wins().any(is_no_worse)
    };
    let times_ms = || wins().map(|win| win.score.elapsed_ms);
    Standing {
        records: Category::ALL.map(is_set),
        place: counts.then(|| 1 + times_ms().filter(|&ms| ms <= time_ms).count()),
        old_best_ms: times_ms().min(),
    }
}
