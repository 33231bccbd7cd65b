//! A game with its time and circumstances: everything that a save keeps.

use super::{Action, Cell, Clicks, Game};

/// The reasons for which a game is practice, and sets no record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Practice {
    /// Hints or odds were used.
    pub(crate) helped: bool,
    pub(crate) undone: bool,
    pub(crate) retried: bool,
    pub(crate) seeded: bool,
    pub(crate) loaded: bool,
}

impl Practice {
    pub(crate) fn is_ranked(self) -> bool {
        self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) game: Game,
    pub(crate) elapsed_ms: u64,
    /// The layout can be cleared from `start` by logic alone.
    pub(crate) no_guess: bool,
    pub(crate) seed: Option<u64>,
    /// The cell that the layout was dealt round, which is safe to open first.
    pub(crate) start: Option<Cell>,
    pub(crate) practice: Practice,
    /// The game is in the history already, or is someone else's, so it must not be added.
    pub(crate) counted: bool,
}

impl Record {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game,
            elapsed_ms: 0,
            no_guess: false,
            seed: None,
            start: None,
            practice: Practice::default(),
            counted: false,
        }
    }

    /// The cell where play began, if it is known and safe.
    pub(crate) fn starting_cell(&self) -> Option<Cell> {
        let first_open = || {
            let mut moves = self.game.moves().iter();
            moves
                .find(|played| played.action == Action::Open)
                .map(|played| played.cell)
        };
        self.start
            .or_else(first_open)
            .filter(|&cell| !self.game.layout().is_mine(cell))
    }

    /// The same board, covered again.
    pub(crate) fn retry(&self) -> Self {
        Self {
            no_guess: self.no_guess,
            seed: self.seed,
            start: self.starting_cell(),
            practice: Practice {
                retried: true,
                ..Practice::default()
            },
            ..Self::new(Game::new(self.game.layout().clone()))
        }
    }

    pub(crate) fn score(&self) -> Score {
        Score::of(&self.game, self.elapsed_ms)
    }
}

/// The figures that competitive players compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) elapsed_ms: u64,
    pub(crate) bbbv: usize,
    pub(crate) bbbv_solved: usize,
    /// Unknown where the moves do not reach back to a covered board.
    pub(crate) clicks: Option<Clicks>,
}

impl Score {
    pub(crate) fn of(game: &Game, elapsed_ms: u64) -> Self {
        Self {
            elapsed_ms,
            bbbv: game.layout().bbbv(),
            bbbv_solved: game.layout().bbbv_solved(game.position()),
            clicks: game
                .starting_position()
                .is_untouched()
                .then(|| game.clicks()),
        }
    }

    pub(crate) fn bbbv_per_second(self) -> Option<f64> {
        (self.elapsed_ms > 0).then(|| self.bbbv_solved as f64 * 1000.0 / self.elapsed_ms as f64)
    }

    /// Solved 3BV for each click. Chords can take it above 1.
    pub(crate) fn efficiency(self) -> Option<f64> {
        let clicks = self.clicks?.total();
        (clicks > 0).then(|| self.bbbv_solved as f64 / clicks as f64)
    }
}
