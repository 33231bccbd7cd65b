//! Hints, verdicts and the solver's errors. The texts name no coordinates: whoever shows them
//! marks the cell and highlights the numbers.

use super::figures::chance;
use crate::game::{Cell, Position};
use crate::generate::DealError;
use crate::i18n::{tr, trn};
use crate::review::{Explanation, Kind};
use crate::solver::{Hint, Proof, Reason, SolveError};

/// Says where to look, without giving the move away.
pub(crate) fn hint_lead(hint: &Hint) -> String {
    match hint {
        Hint::Proven(proof) => where_to_look(proof),
        Hint::WrongFlag(proof) => {
            sentences(tr!("One of your flags is wrong."), where_to_look(proof))
        }
        Hint::Guess { exact: true, .. } => tr!("No cell can be proven safe. It is time to guess."),
        Hint::Guess { exact: false, .. } => {
            tr!("No safe cell was found: this position is too tangled to work out in full.")
        }
    }
}

fn where_to_look(proof: &Proof) -> String {
    match proof.reason {
        Reason::MineCount { .. } => tr!("Count the mines that are left."),
        _ if proof.clues.len() == 1 => tr!("Look at the highlighted number."),
        Reason::OneNumber => tr!("Look at the highlighted numbers, one at a time."),
        Reason::TwoNumbers { .. } => tr!("Look at the cells that the highlighted numbers share."),
        Reason::SeveralNumbers => tr!("Look at the highlighted numbers together."),
    }
}

pub(crate) fn hint(hint: &Hint, position: &Position) -> String {
    match hint {
        Hint::Proven(proof) => reason(proof, position),
        Hint::WrongFlag(proof) => {
            sentences(tr!("The marked flag is wrong."), reason(proof, position))
        }
        Hint::Guess {
            risk, exact: true, ..
        } => tr!(
            "No cell can be proven safe. The marked cell is the best guess, with a {risk} chance of a mine.",
            risk = chance(*risk),
        ),
        Hint::Guess {
            risk, exact: false, ..
        } => tr!(
            "No safe cell was found. The marked cell looks like the best guess, with roughly a {risk} chance of a mine.",
            risk = chance(*risk),
        ),
    }
}

fn sentences(first: String, second: String) -> String {
    tr!(
        "{sentence} {next_sentence}",
        sentence = first,
        next_sentence = second
    )
}

fn reason(proof: &Proof, position: &Position) -> String {
    let number = |place: usize| {
        let clue: Option<&Cell> = proof.clues.get(place);
        clue.and_then(|&clue| position.tile(clue).number())
            .unwrap_or(0)
    };
    let helpers = proof.clues.len() - proof.leading;
    let main = match proof.reason {
        Reason::OneNumber => one_number(number(0), proof.is_mine, helpers == 0),
        Reason::TwoNumbers { shared } => two_numbers(number(0), number(1), shared, proof.is_mine),
        Reason::SeveralNumbers => return several_numbers(proof),
        Reason::MineCount { left } => return mine_count(left, proof),
    };
    if helpers == 0 {
        return main;
    }
    if helpers == 1 && proof.reason == Reason::OneNumber && number(0) == 1 {
        return sentences(
            main,
            tr!("The other highlighted number shows where that mine is."),
        );
    }
    let support = trn!(
        "The other highlighted number proves the mines already found.",
        "The other highlighted numbers prove the mines already found.",
        helpers,
    );
    sentences(main, support)
}

fn one_number(number: u8, is_mine: bool, is_alone: bool) -> String {
    match (is_mine, is_alone) {
        (true, _) => trn!(
            "This {n} has only one cell left for its mine, so the marked cell is a mine.",
            "This {n} has only {n} cells left for its mines, so they are all mines.",
            number,
        ),
        _ if number == 0 => tr!("This empty cell touches no mine, so all its neighbours are safe."),
        (false, true) => trn!(
            "This {n} already touches its mine, so its other neighbours are safe.",
            "This {n} already touches all its mines, so its other neighbours are safe.",
            number,
        ),
        (false, false) => trn!(
            "The {n} beside the marked cell already touches its mine, so its other neighbours are safe.",
            "The {n} beside the marked cell already touches all its mines, so its other neighbours are safe.",
            number,
        ),
    }
}

fn two_numbers(beside: u8, other: u8, shared: u8, is_mine: bool) -> String {
    if shared == 0 {
        tr!(
            "The {beside} beside the marked cell can get no more mines from the cells it shares with the nearby {other}. It needs all its other covered neighbours, so the marked cell is a mine.",
            beside = beside,
            other = other,
        )
    } else if is_mine {
        trn!(
            "The {beside} beside the marked cell can get only {n} more mine from the cells it shares with the nearby {other}. It needs all its other covered neighbours, so the marked cell is a mine.",
            "The {beside} beside the marked cell can get only {n} more mines from the cells it shares with the nearby {other}. It needs all its other covered neighbours, so the marked cell is a mine.",
            shared,
            beside = beside,
            other = other,
        )
    } else {
        trn!(
            "The {beside} beside the marked cell lacks {n} mine, and the nearby {other} forces it into the cells they share. So the marked cell is safe.",
            "The {beside} beside the marked cell lacks {n} mines, and the nearby {other} forces them into the cells they share. So the marked cell is safe.",
            shared,
            beside = beside,
            other = other,
        )
    }
}

fn several_numbers(proof: &Proof) -> String {
    if proof.is_mine {
        trn!(
            "Suppose the marked cell were safe: the {n} highlighted number could not be right. So it is a mine.",
            "Suppose the marked cell were safe: the {n} highlighted numbers could not all be right. So it is a mine.",
            proof.clues.len(),
        )
    } else {
        trn!(
            "Suppose the marked cell were a mine: the {n} highlighted number could not be right. So it is safe.",
            "Suppose the marked cell were a mine: the {n} highlighted numbers could not all be right. So it is safe.",
            proof.clues.len(),
        )
    }
}

fn mine_count(left: usize, proof: &Proof) -> String {
    match (proof.is_mine, proof.leading) {
        _ if left == 0 => {
            tr!("No mines are left to find, so every other covered cell is safe.")
        }
        (true, 0) => trn!(
            "{n} mine is left to find and only one cell can hold it, so the marked cell is a mine.",
            "{n} mines are left to find and only {n} cells can hold them, so they are all mines.",
            left,
        ),
        (true, _) => trn!(
            "{n} mine is left to find. The highlighted numbers allow that count only if the marked cell is a mine.",
            "{n} mines are left to find. The highlighted numbers allow that count only if the marked cell is a mine.",
            left,
        ),
        (false, _) => trn!(
            "{n} mine is left to find. The highlighted numbers allow that count only if the marked cell is safe.",
            "{n} mines are left to find. The highlighted numbers allow that count only if the marked cell is safe.",
            left,
        ),
    }
}

/// The highlighted numbers of a proof, for a reader who has no board to look at.
pub(crate) fn clue_list(proof: &Proof, position: &Position) -> String {
    let places = proof.clues.iter().map(|&clue| {
        let [row, column] = position.size().coordinates(clue);
        format!("({row}, {column})")
    });
    trn!(
        "Highlighted number, by row and column: {places}",
        "Highlighted numbers, by row and column: {places}",
        proof.clues.len(),
        places = places.collect::<Vec<_>>().join(" "),
    )
}

pub(crate) fn kind(kind: Kind) -> String {
    match kind {
        Kind::Proven => tr!("Proven safe"),
        Kind::ForcedGuess => tr!("Forced guess"),
        Kind::NeedlessGuess => tr!("Needless guess"),
        Kind::Blunder => tr!("Blunder"),
    }
}

pub(crate) fn explanation(explanation: &Explanation) -> String {
    let risk = chance(explanation.judgement.risk);
    let verdict = match explanation.judgement.kind {
        Kind::Proven if explanation.proof.is_none() => tr!("The first cell is always safe."),
        Kind::Proven => tr!("This cell was proven safe."),
        Kind::ForcedGuess if explanation.exact => tr!(
            "No cell could be proven safe, so a guess was needed. This one had a {risk} chance of a mine.",
            risk = risk,
        ),
        Kind::ForcedGuess => tr!(
            "No safe cell was found in this tangled position. This one had roughly a {risk} chance of a mine.",
            risk = risk,
        ),
        Kind::NeedlessGuess => tr!(
            "This guess had a {risk} chance of a mine, while the marked cell was safe.",
            risk = risk,
        ),
        Kind::Blunder => tr!("This cell was a proven mine."),
    };
    match &explanation.proof {
        Some(proof) => sentences(verdict, reason(proof, &explanation.position)),
        None => verdict,
    }
}

pub(crate) fn solve_error(error: &SolveError) -> String {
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

pub(crate) fn deal_error(error: DealError) -> String {
    match error {
        DealError::TooDense => {
            tr!(
                "Too many mines for a board that needs no guess. Try fewer mines or a larger board."
            )
        }
        DealError::Cancelled => tr!("Dealing was cancelled"),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::game::testing::position;
    use crate::solver;

    fn words(mines: usize, rows: &[&str]) -> [String; 2] {
        let position = position(mines, rows);
        let found = solver::hint(&position, None, &AtomicBool::new(false))
            .unwrap()
            .unwrap();
        [hint_lead(&found), hint(&found, &position)]
    }

    #[test]
    fn each_kind_of_hint_has_its_own_words() {
        for (mines, rows, lead, reason) in [
            (
                2,
                &["1.1...."][..],
                "highlighted number.",
                "This 1 has only one cell left",
            ),
            (2, &["1F1...."], "one at a time", "already touches its mine"),
            (
                3,
                &["11....", "......"],
                "share",
                "lacks 1 mine, and the nearby 1",
            ),
            (1, &[".1.1."], "Count the mines", "1 mine is left to find"),
            (
                2,
                &["1.1F..."],
                "flags is wrong",
                "The marked flag is wrong.",
            ),
            (1, &[".1."], "time to guess", "a 50% chance"),
        ] {
            let [first, second] = words(mines, rows);
            assert!(first.contains(lead), "{first}");
            assert!(second.contains(reason), "{second}");
        }
    }
}
