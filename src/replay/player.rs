//! Steps through a game on one board. A seek costs only the cells that it changes.

use crate::game::{Clicks, Game, Move};

#[derive(Clone, Debug)]
pub struct Player {
    game: Game,
    moves: Vec<Move>,
    stray_clicks: Clicks,
}

impl Player {
    /// Starts before the first move.
    pub fn new(game: &Game) -> Self {
        let mut player = Self {
            game: game.clone(),
            moves: game.moves().to_vec(),
            stray_clicks: game.stray_clicks,
        };
        player.game.set_undone(Vec::new());
        player.seek(0);
        player
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves have been made.
    pub fn step(&self) -> usize {
        self.game.moves().len()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// A step past the last move is the end.
    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.moves.len());
        while self.step() > step {
            self.game.take_back();
        }
        for &next in &self.moves[self.step()..step] {
            self.game.play(next);
        }
        // Stray clicks have no time of their own, so they join the counts at the end.
        let at_end = step == self.moves.len();
        self.game.stray_clicks = if at_end {
            self.stray_clicks
        } else {
            Clicks::default()
        };
    }

    /// Makes every move up to and including `time_ms`.
    pub fn seek_time(&mut self, time_ms: u64) {
        self.seek(
            self.moves
                .partition_point(|played| played.time_ms <= time_ms),
        );
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::{Action, testing};

    proptest! {
        #![proptest_config(testing::seeded(100))]

        #[test]
        fn any_order_of_seeks_shows_the_game_so_far(
            game in testing::any_game(8),
            steps in prop::collection::vec(0..50_usize, 8),
        ) {
            let mut player = Player::new(&game);
            prop_assert_eq!(player.step(), 0);
            for step in steps {
                let mut expected = Game::new(game.layout().clone());
                for &played in game.moves().iter().take(step) {
                    expected.play(played);
                }
                player.seek(step);
                prop_assert_eq!(player.game(), &expected);
            }
        }
    }

    #[test]
    fn a_time_includes_the_moves_made_at_it() {
        let moves = [
            (Action::Open, 0, 0),
            (Action::Flag, 0, 1),
            (Action::Open, 0, 2),
        ];
        let mut player = Player::new(&testing::played(&[".*."], &moves));
        for (time_ms, step) in [(u64::MAX, 3), (0, 1), (1000, 2), (999, 1)] {
            player.seek_time(time_ms);
            assert_eq!(player.step(), step, "{time_ms}");
        }
    }
}
