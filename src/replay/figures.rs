//! All the figures by which the community judges a game.

use crate::game::{Action, Board, Game, Move, SavedGame, Score, Survey, Trail};

/// Clicks are unknown where the moves do not reach back to a covered board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub board: Board,
    pub score: Score,
    pub left: Option<u32>,
    pub right: Option<u32>,
    pub double: Option<u32>,
    /// Opens of a safe cell, chords that opened anything, and the first flag on each mine.
    pub effective: Option<u32>,
    pub openings: usize,
    pub islands: usize,
    pub zini: usize,
    /// It is known that no mine was ever flagged.
    pub no_flags: bool,
    /// How far the pointer moved, with cells of 16 pixels.
    pub path: Option<f64>,
}

impl Figures {
    pub fn of(saved: &SavedGame) -> Self {
        let survey = Survey::of(saved.game.layout());
        Self::so_far(&saved.game, saved.elapsed_ms, &saved.trail, survey)
    }

    /// For a replay, which surveys its layout only once.
    pub fn so_far(game: &Game, elapsed_ms: u64, trail: &Trail, survey: Survey) -> Self {
        let clicks = game.all_clicks();
        let mines_flagged = mines_flagged(game);
        Self {
            board: game.layout().board(),
            score: Score::of(game, elapsed_ms),
            left: clicks.map(|clicks| clicks.left),
            right: clicks.map(|clicks| clicks.right),
            double: clicks.map(|clicks| clicks.double),
            effective: clicks.map(|_| (effective_opens(game) + mines_flagged) as u32),
            openings: survey.openings,
            islands: survey.islands,
            zini: survey.zini,
            no_flags: clicks.is_some() && mines_flagged == 0,
            path: trail.path(elapsed_ms),
        }
    }

    /// The share of the clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        let clicks = self.score.clicks.filter(|&clicks| clicks > 0)?;
        Some(f64::from(self.effective?) / clicks as f64)
    }

    /// Solved 3BV for each effective click.
    pub fn throughput(&self) -> Option<f64> {
        let effective = self.effective.filter(|&effective| effective > 0)?;
        Some(self.score.bbbv_solved as f64 / f64::from(effective))
    }

    pub fn has_stnb(&self) -> bool {
        self.stnb_factor().is_some()
    }

    /// A speed that can be compared between the community's three levels.
    pub fn stnb(&self) -> Option<f64> {
        let (solved, all) = (self.score.bbbv_solved as f64, self.score.bbbv as f64);
        let seconds = Some(self.score.elapsed_ms as f64 / 1000.0).filter(|&time| time > 0.0)?;
        Some(self.stnb_factor()? * solved / seconds.powf(1.7) * (solved / all).sqrt())
    }

    /// How long an unfinished game would take at its pace so far.
    pub fn estimated_ms(&self) -> Option<u64> {
        let (time_ms, solved, all) = (
            self.score.elapsed_ms as f64,
            self.score.bbbv_solved,
            self.score.bbbv,
        );
        (time_ms > 0.0 && (1..all).contains(&solved))
            .then(|| (time_ms * all as f64 / solved as f64).round() as u64)
    }

    /// The community's Beginner is 8 by 8.
    fn stnb_factor(&self) -> Option<f64> {
        let Board { size, mines } = self.board;
        match (size.width(), size.height(), mines) {
            (8, 8, 10) => Some(36.0),
            (16, 16, 40) => Some(162.0),
            (30, 16, 99) => Some(435.0),
            _ => None,
        }
    }
}

fn effective_opens(game: &Game) -> usize {
    let is_effective = |&(index, played): &(usize, &Move)| match played.action {
        Action::Open if game.layout().is_mine(played.cell) => false,
        Action::Open | Action::Chord => game.changed_by(index).len() > 0,
        Action::Flag | Action::Question | Action::Unmark => false,
    };
    game.moves().iter().enumerate().filter(is_effective).count()
}

/// How many mines have had a flag at some time.
fn mines_flagged(game: &Game) -> usize {
    let mut was_flagged = vec![false; game.size().area()];
    let is_first_flag = |played: &&Move| {
        played.action == Action::Flag
            && game.layout().is_mine(played.cell)
            && !std::mem::replace(&mut was_flagged[played.cell], true)
    };
    game.moves().iter().filter(is_first_flag).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::{Chord, Flag, Open, Unmark};
    use crate::game::{Size, testing};

    const RING: [&str; 3] = ["...", ".*.", "..."];

    fn figures(game: Game, elapsed_ms: u64) -> Figures {
        Figures::of(&SavedGame {
            elapsed_ms,
            ..SavedGame::new(game)
        })
    }

    #[test]
    fn only_clicks_that_got_somewhere_are_effective() {
        let moves = [
            (Open, 0, 1),
            (Open, 0, 1),
            (Chord, 0, 1),
            (Flag, 2, 2),
            (Flag, 1, 1),
            (Unmark, 1, 1),
            (Flag, 1, 1),
            (Chord, 0, 1),
            (Unmark, 1, 1),
            (Open, 1, 1),
        ];
        let lost = figures(testing::played(&RING, &moves), 9000);
        let counts = [lost.left, lost.right, lost.double, lost.effective];
        assert_eq!(counts, [3, 5, 2, 3].map(Some));
        assert_eq!(lost.correctness(), Some(0.3));
        assert_eq!(lost.throughput(), Some(5.0 / 3.0));
        assert_eq!(lost.estimated_ms(), Some(14_400));
        assert_eq!((lost.no_flags, lost.path, lost.stnb()), (false, None, None));
    }

    #[test]
    fn a_flag_on_a_safe_cell_is_no_flag() {
        let game = testing::played(&RING, &[(Open, 0, 0), (Flag, 2, 2)]);
        assert!(figures(game, 1000).no_flags);
    }

    #[test]
    fn a_position_without_its_moves_tells_only_of_the_board() {
        let played = testing::played(&RING, &[(Open, 0, 0)]);
        let game = Game::from_tiles(played.layout().clone(), played.position().tiles()).unwrap();
        let bare = figures(game, 1000);
        assert_eq!((bare.islands, bare.zini), (1, 5));
        assert_eq!((bare.effective, bare.no_flags), (None, false));
        assert_eq!((bare.correctness(), bare.throughput()), (None, None));
    }

    #[test]
    fn stnb_needs_a_time_and_falls_with_what_is_unsolved() {
        let mut quarter = figures(testing::played(&RING, &[(Open, 0, 0), (Open, 0, 1)]), 1000);
        quarter.board = Board {
            size: Size::new(8, 8).unwrap(),
            mines: 10,
        };
        assert_eq!(quarter.stnb(), Some(36.0));
        quarter.score.elapsed_ms = 0;
        assert_eq!((quarter.stnb(), quarter.estimated_ms()), (None, None));
    }
}
