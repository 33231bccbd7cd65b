//! A game reduced to what a race compares: who played it, how it ended, and how it got on.

use super::{SavedGame, Score, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// As plain text.
    pub player: Option<String>,
    pub status: Status,
    pub elapsed_ms: u64,
    pub clicks: Option<u64>,
    /// When each part of the 3BV was solved, in order. What was never solved has no time.
    pub splits_ms: Vec<u64>,
}

impl Run {
    /// TOML's integers are signed.
    const MOST: u64 = i64::MAX.unsigned_abs();

    pub fn of(saved: &SavedGame) -> Self {
        let (game, moves) = (&saved.game, saved.game.moves());
        let elapsed_ms = (saved.elapsed_ms).max(moves.last().map_or(0, |last| last.time_ms));
        // What was open before the first recorded move was done by then.
        let first_ms = moves.first().map_or(elapsed_ms, |first| first.time_ms);
        let mut changed_ms = vec![first_ms; game.size().area()];
        for (index, played) in moves.iter().enumerate() {
            (game.changed_by(index)).for_each(|cell| changed_ms[cell] = played.time_ms);
        }
        let opened_ms = |cell| match game.position().tile(cell).number() {
            Some(_) => changed_ms[cell].min(Self::MOST),
            None => u64::MAX,
        };
        let mut splits_ms = Vec::new();
        (game.layout()).for_each_task(opened_ms, |time_ms| splits_ms.push(time_ms));
        splits_ms.retain(|&time_ms| time_ms != u64::MAX);
        splits_ms.sort_unstable();
        Self {
            player: saved.player.clone(),
            status: match game.status() {
                Status::Ready => Status::Playing,
                status => status,
            },
            elapsed_ms: elapsed_ms.min(Self::MOST),
            clicks: game.all_clicks().map(|it| it.total()).filter(|&it| it > 0),
            splits_ms,
        }
    }

    /// Whether a run that was read could be one on a board with this much 3BV.
    pub fn fits(&self, bbbv: usize) -> bool {
        let solved = self.splits_ms.len();
        self.splits_ms.is_sorted()
            && self.splits_ms.last() <= Some(&self.elapsed_ms)
            && self.elapsed_ms.max(self.clicks.unwrap_or(0)) <= Self::MOST
            && (solved == bbbv || solved < bbbv && !self.is_won())
    }

    pub fn is_won(&self) -> bool {
        self.status == Status::Won
    }

    pub fn solved_at(&self, time_ms: u64) -> usize {
        self.splits_ms.partition_point(|&split| split <= time_ms)
    }

    pub fn score(&self, bbbv: usize) -> Score {
        Score {
            elapsed_ms: self.elapsed_ms,
            bbbv,
            bbbv_solved: self.splits_ms.len(),
            clicks: self.clicks,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing;

    proptest! {
        #![proptest_config(testing::seeded(200))]

        #[test]
        fn the_splits_tell_what_a_replay_has_solved_at_any_time(game in testing::any_game(9)) {
            let run = Run::of(&SavedGame::new(game.clone()));
            prop_assert!(run.fits(game.layout().bbbv()));
            for time_ms in game.moves().iter().flat_map(|it| [it.time_ms.saturating_sub(1), it.time_ms]) {
                let mut then = game.clone();
                while then.moves().last().is_some_and(|last| last.time_ms > time_ms) {
                    then.take_back();
                }
                let solved = game.layout().bbbv_solved(then.position());
                prop_assert_eq!(run.solved_at(time_ms), solved);
            }
        }
    }
}
