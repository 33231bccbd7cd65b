//! Ten exercises with a result: mixed puzzles, those on clicks, or the drills of one pattern.

use rand::Rng;

use crate::app::command::Course;
use crate::coach::{Pattern, Rating, Scale};

/// The places in a round of puzzles, from 0, that go to due mistakes.
const MISTAKES_AT: [usize; PuzzleRound::MOST_MISTAKES] = [1, 4, 7];
/// From this place on, drills are on a full board.
const FULL_FROM: usize = 7;
/// A pattern does not come again within this many puzzles.
const PATTERNS_APART: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleRound {
    pub course: Course,
    /// The pattern of each exercise so far, and whether its first try was right.
    pub answers: Vec<(Option<Pattern>, bool)>,
    /// Until each first try. Reading a proof takes no time.
    pub time_ms: u64,
    /// At the start and now. Drills have none, and nor do puzzles without the history.
    pub(super) ratings: Option<[Rating; 2]>,
    /// It finds the rating, whose leaps until then say nothing about the player.
    pub is_first: bool,
    pub(super) began_at_ms: i64,
}

impl PuzzleRound {
    pub const LENGTH: usize = 10;
    pub const MOST_MISTAKES: usize = 3;

    pub fn solved(&self) -> usize {
        self.answers.iter().filter(|answer| answer.1).count()
    }

    /// Each once, cheapest first.
    pub fn missed(&self) -> Vec<Pattern> {
        let is_missed = |&pattern: &Pattern| self.answers.contains(&(Some(pattern), false));
        Pattern::ALL.into_iter().filter(is_missed).collect()
    }

    /// At the start and now.
    pub fn points(&self) -> Option<[i32; 2]> {
        Some(self.ratings?.map(Rating::points))
    }

    pub(super) fn is_over(&self) -> bool {
        self.answers.len() >= Self::LENGTH
    }

    pub(super) fn takes_mistake(&self) -> bool {
        self.course == Course::Puzzles && MISTAKES_AT.contains(&self.answers.len())
    }

    pub(super) fn next_kind(&self, dice: &mut impl Rng) -> (Pattern, Scale) {
        match self.course {
            Course::Drills(pattern) if self.answers.len() < FULL_FROM => (pattern, Scale::Small),
            Course::Drills(pattern) => (pattern, Scale::Full),
            _ => {
                let recent = self.answers.iter().rev().take(PATTERNS_APART);
                let [_, rating] = self.ratings.unwrap_or_default();
                rating.pick(&Vec::from_iter(recent.filter_map(|answer| answer.0)), dice)
            }
        }
    }

    /// Returns the rating before and after a puzzle that is rated so.
    pub(super) fn rate(&mut self, puzzle: f64, is_right: bool) -> Option<[Rating; 2]> {
        let [_, now] = self.ratings.as_mut()?;
        let after = now.after(puzzle, is_right);
        Some([std::mem::replace(now, after), after])
    }
}
