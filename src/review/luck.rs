//! How much of a game was left to chance.

use super::verdict::{Kind, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub forced_guesses: usize,
    /// The chance of surviving them all, had luck decided.
    pub survival: f64,
    /// False if any of them is an estimate.
    pub exact: bool,
}

impl Luck {
    pub fn of(verdicts: &[Verdict]) -> Self {
        let forced = verdicts
            .iter()
            .filter(|judged| judged.kind == Kind::ForcedGuess);
        Self {
            forced_guesses: forced.clone().count(),
            exact: forced.clone().all(|judged| judged.exact),
            survival: forced.map(|judged| 1.0 - judged.risk).product(),
        }
    }
}
