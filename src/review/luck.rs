//! How much of a game was left to chance.

use super::judge::{Kind, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub forced_guesses: usize,
    /// The chance of surviving them all, had luck decided.
    pub survival: f64,
}

impl Luck {
    pub fn of(verdicts: &[Verdict]) -> Self {
        let forced = verdicts
            .iter()
            .filter(|judged| judged.kind == Kind::ForcedGuess);
        Self {
            forced_guesses: forced.clone().count(),
            survival: forced.map(|judged| 1.0 - judged.risk).product(),
        }
    }
}
