//! How well the player knows each pattern, and what is left to learn.

use std::collections::{BTreeMap, BTreeSet};

use super::{Costs, Lesson, Pattern, Rating};

/// This many right answers among the recent ones master a pattern.
const RIGHT_TO_MASTER: u64 = 9;
/// A finished lesson fills as much of the bar as this many right answers.
const LESSON_WORTH: u64 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mastery {
    /// Its lesson is finished.
    pub is_learnt: bool,
    /// The recent drills and puzzles, and those that were right at the first try.
    pub tried: u64,
    pub right: u64,
}

impl Mastery {
    pub fn is_full(self) -> bool {
        self.right >= RIGHT_TO_MASTER
    }

    pub fn share(self) -> f64 {
        let earned = self.right + LESSON_WORTH * u64::from(self.is_learnt);
        match self.is_full() {
            true => 1.0,
            false => earned as f64 / (RIGHT_TO_MASTER + LESSON_WORTH) as f64,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub finished: BTreeSet<Lesson>,
    /// How many of the recent answers there are, and how many were right.
    pub answers: BTreeMap<Pattern, (u64, u64)>,
    /// When each round of puzzles began, and the rating after it. The latest is last.
    pub ratings: Vec<(i64, Rating)>,
    /// For each board with enough games, from the one that was played last.
    pub costs: Vec<Costs>,
    pub mistakes_due: usize,
    /// The games in the history, and how many of them have been looked through.
    pub games: u64,
    pub judged: u64,
}

impl Progress {
    /// Old slips should not hide new skill, so only this many answers count for each pattern.
    pub const RECENT_ANSWERS: usize = 10;

    pub fn mastery(&self, lesson: Lesson) -> Mastery {
        let (tried, right) = match lesson {
            Lesson::Pattern(pattern) => self.answers.get(&pattern).copied().unwrap_or_default(),
            _ => (0, 0),
        };
        Mastery {
            is_learnt: self.finished.contains(&lesson),
            tried,
            right,
        }
    }

    /// Nobody is sent to the lesson of a pattern that they have mastered.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::all().find(|&it| !self.finished.contains(&it) && !self.mastery(it).is_full())
    }

    pub fn next_to_master(&self) -> Option<Pattern> {
        (Pattern::ALL.into_iter()).find(|&it| !self.mastery(Lesson::Pattern(it)).is_full())
    }

    pub fn rating(&self) -> Option<Rating> {
        Some(self.ratings.last()?.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_starts_the_bar_and_only_right_answers_fill_it() {
        let lesson = Lesson::Pattern(Pattern::AllMines);
        let mut progress = Progress::default();
        progress.finished.extend(Lesson::all().take(3));
        let shares = [0, 6, 9].map(|right| {
            progress.answers.insert(Pattern::AllMines, (10, right));
            progress.mastery(lesson).share()
        });
        assert_eq!(shares, [0.25, 0.75, 1.0]);
        progress.finished.remove(&lesson);
        assert_eq!(progress.next_lesson(), lesson.next());
        assert_eq!(progress.next_to_master(), Some(Pattern::AllSafe));
    }
}
