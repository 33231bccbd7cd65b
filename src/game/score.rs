//! The figures that competitive players compare.

use super::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) elapsed_ms: u64,
    pub(crate) bbbv: usize,
    pub(crate) bbbv_solved: usize,
    pub(crate) clicks: Option<u64>,
}

impl Score {
    pub(crate) fn of(game: &Game, elapsed_ms: u64) -> Self {
        Self {
            elapsed_ms,
            bbbv: game.layout().bbbv(),
            bbbv_solved: game.layout().bbbv_solved(game.position()),
            clicks: game.all_clicks().map(|clicks| clicks.total()),
        }
    }

    pub(crate) fn bbbv_per_second(self) -> Option<f64> {
        (self.elapsed_ms > 0).then(|| self.bbbv_solved as f64 * 1000.0 / self.elapsed_ms as f64)
    }

    /// Solved 3BV for each click. Chords can take it above 1.
    pub(crate) fn efficiency(self) -> Option<f64> {
        let clicks = self.clicks.filter(|&clicks| clicks > 0)?;
        Some(self.bbbv_solved as f64 / clicks as f64)
    }
}
