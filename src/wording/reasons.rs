//! Guesses, verdicts and the solver's errors. `proofs` has the words for what is proven.

use super::guesses::why_forced;
use super::numbers::{chance, roughly};
use super::sentences;
use crate::game::Guesses;
use crate::generate::DealError;
use crate::i18n::tr;
use crate::review::{Explanation, Kind, Verdict};
use crate::solver::{Guess, Merit, SolveError};

pub fn guess(guess: &Guess, rule: Guesses) -> String {
    let (risk, is_spared) = (chance(guess.risk), guess.exact && rule != Guesses::Classic);
    let text = match guess.exact {
        true if is_spared => tr!(
            "No cell can be proven safe, so this game’s rules make the marked cell safe. By luck alone, its chance of a mine would be {risk}.",
            risk = risk,
        ),
        true => tr!(
            "No cell can be proven safe. The marked cell is the best guess: its chance of a mine is {risk}.",
            risk = risk,
        ),
        false => tr!(
            "No safe cell was found. The marked cell looks like the best guess: its chance of a mine is roughly {risk}.",
            risk = risk,
        ),
    };
    let merit = guess
        .over_safer
        .filter(|_| !is_spared)
        .map(|merit| match merit {
            Merit::Unavoidable => tr!("Another cell is safer, but waiting cannot lower this risk."),
            Merit::WinsMost => {
                tr!("Another cell is safer, but no move wins more often than this one.")
            }
            Merit::Promising => tr!("Another cell is safer, but this one is likely to help more."),
        });
    let flag = (guess.is_flagged).then(|| tr!("It has a flag, but nothing proves that flag."));
    flag.into_iter().chain(merit).fold(text, sentences)
}

pub fn kind(kind: Kind) -> String {
    match kind {
        Kind::Proven => tr!("Proven safe"),
        Kind::ForcedGuess => tr!("Forced guess"),
        Kind::NeedlessGuess => tr!("Needless guess"),
        Kind::Blunder => tr!("Blunder"),
    }
}

/// What the move was and what else there was to see. Its proof, if it has one, comes after this.
pub fn explanation(explanation: &Explanation, rule: Guesses) -> String {
    (alternative(explanation).into_iter()).fold(the_move(explanation, rule), sentences)
}

pub fn frame() -> String {
    tr!("The move is in the dashed frame.")
}

/// The same in short, beside a board that shows the move and its proof.
pub fn framed_move(explanation: &Explanation, rule: Guesses) -> String {
    let frame = frame();
    match (explanation.is_chord, explanation.verdict.kind) {
        (true, _) => sentences(frame, the_move(explanation, rule)),
        (false, Kind::Blunder | Kind::Proven) => frame,
        (false, _) => sentences(frame, what_it_risked(explanation.verdict, rule)),
    }
}

/// What the move was, and what it risked.
fn the_move(explanation: &Explanation, rule: Guesses) -> String {
    let guess = match (explanation.verdict.kind, explanation.is_chord) {
        (Kind::Proven, _) if explanation.proof.is_none() => {
            return tr!("The first cell is always safe.");
        }
        (Kind::Proven, _) => return tr!("This cell was proven safe."),
        (Kind::Blunder, false) => return tr!("This cell was a proven mine."),
        (Kind::Blunder, true) => {
            return tr!("This chord trusted a wrong flag, and was certain to open a mine.");
        }
        (_, true) => tr!("This chord trusted an unproven flag."),
        (_, false) => tr!("This move was a guess."),
    };
    sentences(guess, what_it_risked(explanation.verdict, rule))
}

pub fn risk(verdict: Verdict) -> String {
    roughly(chance(verdict.risk), verdict.exact)
}

fn what_it_risked(verdict: Verdict, rule: Guesses) -> String {
    let risk = risk(verdict);
    match verdict.is_settled_by(rule) {
        true => tr!(
            "By luck alone, its chance of opening a mine would have been {risk}.",
            risk = risk
        ),
        false => tr!("Its chance of opening a mine was {risk}.", risk = risk),
    }
}

/// What else there was to see.
fn alternative(explanation: &Explanation) -> Option<String> {
    match (explanation.verdict.kind, &explanation.proof) {
        (Kind::ForcedGuess, _) if explanation.analysis.exact => {
            explanation.necessity.as_ref().and_then(why_forced)
        }
        (Kind::ForcedGuess, _) => Some(tr!("No safe cell was found in this tangled position.")),
        (Kind::NeedlessGuess, Some(_)) => Some(tr!("Another cell was proven safe.")),
        _ => None,
    }
}

pub fn solve_error(error: &SolveError) -> String {
    match *error {
        SolveError::Contradiction([row, column]) => tr!(
            "The numbers contradict each other near row {row}, column {column}",
            row = row,
            column = column,
        ),
        SolveError::MineCount => {
            tr!("The mine count is impossible: no layout with that many mines fits the numbers")
        }
        SolveError::Cancelled => tr!("The analysis was cancelled"),
    }
}

pub fn deal_error(error: DealError) -> String {
    match error {
        DealError::TooDense => {
            tr!(
                "Too many mines for a board that needs no guess. Try fewer mines or a larger board."
            )
        }
        DealError::TooRare(difficulty) => tr!(
            "No board of this size and mine count came out as {difficulty}. Try another difficulty or board.",
            difficulty = super::boards::difficulty(Some(difficulty)),
        ),
        DealError::Cancelled => tr!("Dealing was cancelled"),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::game::Action::{self, Chord, Flag, Open};
    use crate::game::Position;
    use crate::game::testing::{played, position};
    use crate::{review, solver};

    fn hint(position: &Position, rule: Guesses) -> String {
        let never = AtomicBool::new(false);
        let analysis = solver::analyze(position, &never).unwrap();
        guess(
            &solver::best_guess(position, &analysis, &never)
                .unwrap()
                .unwrap(),
            rule,
        )
    }

    #[test]
    fn a_guess_under_a_flag_mentions_it() {
        let text = hint(&position(2, &[".1.FFF"]), Guesses::Classic);
        assert!(
            text.ends_with("is 33%. It has a flag, but nothing proves that flag."),
            "{text}"
        );
    }

    #[test]
    fn a_guess_that_the_rules_spare_has_a_chance_only_by_luck_alone() {
        for rule in [Guesses::Fair, Guesses::Strict] {
            assert_eq!(
                hint(&position(1, &[".1."]), rule),
                "No cell can be proven safe, so this game’s rules make the marked cell safe. \
                 By luck alone, its chance of a mine would be 50%."
            );
        }
    }

    fn loss(layout: &[&str], moves: &[(Action, usize, usize)]) -> String {
        let loss = review::explain_loss(&played(layout, moves), &AtomicBool::new(false));
        explanation(&loss.unwrap(), Guesses::Classic)
    }

    #[test]
    fn an_estimated_risk_is_called_one() {
        let game = played(&["*..", "..."], &[(Open, 1, 1), (Open, 0, 0)]);
        let mut verdict = review::review(&game, &AtomicBool::new(false)).unwrap()[1];
        assert_eq!(risk(verdict), "20%");
        verdict.exact = false;
        assert_eq!(risk(verdict), "roughly 20%");
    }

    #[test]
    fn a_needless_guess_says_that_a_cell_was_safe() {
        assert_eq!(
            loss(&["*...", "...."], &[(Open, 0, 1), (Open, 0, 0)]),
            "This move was a guess. Its chance of opening a mine was 20%. \
             Another cell was proven safe."
        );
    }

    #[test]
    fn a_fatal_chord_blames_its_flag() {
        let text = loss(
            &["*..", "..."],
            &[(Open, 1, 1), (Flag, 0, 2), (Chord, 1, 1)],
        );
        assert!(
            text.contains("unproven flag. Its chance of opening a mine was 80%."),
            "{text}"
        );
        let moves = [(Open, 0, 0), (Open, 0, 1), (Flag, 0, 2), (Chord, 0, 1)];
        let text = loss(&["....", "*..*"], &moves);
        assert!(
            text.contains("wrong flag, and was certain to open a mine."),
            "{text}"
        );
    }
}
