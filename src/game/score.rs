//! The figures that competitive players compare.

use super::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub elapsed_ms: u64,
    pub bbbv: usize,
    pub bbbv_solved: usize,
    pub clicks: Option<u64>,
}

impl Score {
    pub fn of(game: &Game, elapsed_ms: u64) -> Self {
        Self {
            elapsed_ms,
            bbbv: game.layout().bbbv(),
            bbbv_solved: game.layout().bbbv_solved(game.position()),
            clicks: game.all_clicks().map(|clicks| clicks.total()),
        }
    }

    pub fn bbbv_per_second(self) -> Option<f64> {
        (self.elapsed_ms > 0).then(|| self.bbbv_solved as f64 * 1000.0 / self.elapsed_ms as f64)
    }

    /// Solved 3BV for each click. Chords can take it above 1.
    pub fn efficiency(self) -> Option<f64> {
        let clicks = self.clicks.filter(|&clicks| clicks > 0)?;
        Some(self.bbbv_solved as f64 / clicks as f64)
    }
}

/// What games are ranked, sorted and filtered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// In seconds.
    Time,
    /// In 3BV a second.
    Speed,
    /// In percent.
    Efficiency,
    Bbbv,
}

impl Figure {
    pub const ALL: [Self; 4] = [Self::Time, Self::Speed, Self::Efficiency, Self::Bbbv];

    pub fn of(self, score: Score) -> Option<f64> {
        match self {
            Self::Time => Some(score.elapsed_ms as f64 / 1000.0),
            Self::Speed => score.bbbv_per_second(),
            Self::Efficiency => score.efficiency().map(|share| share * 100.0),
            Self::Bbbv => Some(score.bbbv as f64),
        }
    }

    /// The decimals that people see.
    pub fn places(self) -> usize {
        match self {
            Self::Time => 3,
            Self::Speed => 2,
            Self::Efficiency | Self::Bbbv => 0,
        }
    }
}
