//! Why a guess was forced, and how much luck a game took.

use super::numbers;
use crate::game::Guesses;
use crate::i18n::{tr, trn};
use crate::review::{Kind, Luck, Verdict};
use crate::solver::Necessity;

pub fn why_forced(necessity: &Necessity) -> Option<String> {
    Some(match necessity {
        Necessity::NoSafeCell => tr!("No cell could be proven safe, so a guess was needed."),
        Necessity::NothingToLearn => tr!(
            "Each safe cell that was left could show only one number, so none would have helped."
        ),
        Necessity::Sealed { cells, mines } => trn!(
            "It lies in a sealed region of {cells} cells. No cell outside can tell more about them, and they hold exactly {n} mine whatever lies elsewhere. So waiting could not have helped.",
            "It lies in a sealed region of {cells} cells. No cell outside can tell more about them, and they hold exactly {n} mines whatever lies elsewhere. So waiting could not have helped.",
            *mines,
            cells = cells.len(),
        ),
        Necessity::Needless | Necessity::Unknown => return None,
    })
}

/// What the rule for guesses did about a fatal move, which its odds do not show.
pub fn rule_at_loss(rule: Guesses, loss: Verdict) -> Option<String> {
    match loss.kind {
        _ if rule == Guesses::Classic || !loss.hits_mine => None,
        _ if loss.is_settled_by(rule) => {
            Some(tr!("Under Strict, a needless guess is always a mine."))
        }
        Kind::ForcedGuess => Some(luck_decided()),
        _ => (!loss.exact).then(luck_decided),
    }
}

pub fn spared() -> String {
    tr!("That guess was forced, so the rules made it safe.")
}

pub fn luck_decided() -> String {
    tr!("This position was too tangled to judge, so luck decided.")
}

pub fn luck(luck: Luck) -> String {
    if luck.forced_guesses == 0 {
        return tr!("No guess was forced.");
    }
    trn!(
        "{n} forced guess. The chance to survive it by luck: {chance}.",
        "{n} forced guesses. The chance to survive them all by luck: {chance}.",
        luck.forced_guesses,
        chance = numbers::roughly(numbers::chance(luck.survival), luck.exact),
    )
}
