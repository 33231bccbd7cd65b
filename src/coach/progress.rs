//! How well the player knows each pattern, and what is left to learn.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lesson, Pattern};

/// Each share of misses is weighed as if it had this many more successes, so that one slip in
/// one try does not outrank ten in twenty.
const BENEFIT_OF_DOUBT: f64 = 4.0;
/// A mean time of fewer moves says nothing.
const FEWEST_TIMED: u64 = 3;

/// One pattern in real games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The moves that it proved, and the time that they took together.
    pub found: u64,
    pub time_ms: u64,
    /// The blunders and needless guesses that it would have prevented.
    pub missed: u64,
}

impl Usage {
    pub fn mean_ms(self) -> Option<u64> {
        self.time_ms.checked_div(self.found)
    }

    pub fn chances(self) -> u64 {
        self.found.saturating_add(self.missed)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skill {
    /// Drills that were tried, and those that were right at the first try.
    pub tried: u64,
    pub right: u64,
    pub in_games: Usage,
}

impl Skill {
    fn weakness(self) -> f64 {
        let share = |missed: u64, of: u64| missed as f64 / (of as f64 + BENEFIT_OF_DOUBT);
        share(self.tried.saturating_sub(self.right), self.tried)
            + share(self.in_games.missed, self.in_games.chances())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub finished: BTreeSet<Lesson>,
    pub skills: BTreeMap<Pattern, Skill>,
    pub mistakes_due: u64,
    /// When the first of the other mistakes comes back, from now.
    pub next_mistake_in_ms: Option<u64>,
    /// The games in the history, and how many of them have been looked through.
    pub games: u64,
    pub judged: u64,
}

impl Progress {
    /// Old habits should not hide new skill, so only this many of the latest games count,
    pub const RECENT_GAMES: usize = 200;
    /// and this many of the latest drills of each pattern.
    pub const RECENT_DRILLS: usize = 50;

    pub fn skill(&self, pattern: Pattern) -> Skill {
        self.skills.get(&pattern).copied().unwrap_or_default()
    }

    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::all().find(|lesson| !self.finished.contains(lesson))
    }

    /// The pattern that goes wrong most often. If none does, the one that takes longest.
    pub fn weakest(&self) -> Option<Pattern> {
        // Of equals the last one wins, and that should be the cheapest.
        let skills = || self.skills.iter().rev();
        let faulty = skills().filter(|(_, skill)| skill.weakness() > 0.0);
        let timed = skills().filter(|(_, skill)| skill.in_games.found >= FEWEST_TIMED);
        (faulty.max_by(|a, b| a.1.weakness().total_cmp(&b.1.weakness())))
            .or_else(|| timed.max_by_key(|(_, skill)| skill.in_games.mean_ms()))
            .map(|(&pattern, _)| pattern)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Pattern::*;

    /// Each pattern with its drills tried and right, and its moves found, their time, and missed.
    fn weakest(rows: &[(Pattern, [u64; 5])]) -> Option<Pattern> {
        let skill = |&(pattern, [tried, right, found, time_ms, missed]): &(Pattern, [u64; 5])| {
            let in_games = Usage {
                found,
                time_ms,
                missed,
            };
            (
                pattern,
                Skill {
                    tried,
                    right,
                    in_games,
                },
            )
        };
        let skills = rows.iter().map(skill).collect();
        Progress {
            skills,
            ..Progress::default()
        }
        .weakest()
    }

    #[test]
    fn the_weakest_is_missed_most_often_and_one_slip_weighs_little() {
        let slip = (Chain, [1, 0, 0, 0, 0]);
        assert_eq!(weakest(&[slip, (OneOne, [20, 10, 0, 0, 0])]), Some(OneOne));
        assert_eq!(
            weakest(&[slip, (AllSafe, [0, 0, 900, 9000, 9])]),
            Some(Chain)
        );
        assert_eq!(weakest(&[slip, (Hole, [9, 9, 5, 500, 5])]), Some(Hole));
        assert_eq!(weakest(&[slip, (Hole, slip.1)]), Some(Hole));
    }

    #[test]
    fn without_a_miss_it_is_the_slowest_and_without_figures_there_is_none() {
        let timed = [(OneOne, [0, 0, 9, 9000, 0]), (OneTwo, [0, 0, 3, 6000, 0])];
        assert_eq!(weakest(&timed), Some(OneTwo));
        assert_eq!(weakest(&[(Hole, [5, 5, 1, 9000, 0])]), None);
    }
}
