//! Hints, verdicts and the solver's errors. Whoever shows them marks the cell and highlights the
//! numbers, so a text names coordinates only where two cells are marked.

use super::figures::chance;
use super::sentences;
use crate::game::{Cell, Position};
use crate::generate::DealError;
use crate::i18n::{tr, trn};
use crate::review::{Explanation, Kind};
use crate::solver::{Guess, Hint, Proof, Reason, SolveError};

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
            "No cell can be proven safe. The marked cell is the best guess: its chance of a mine is {risk}.",
            risk = chance(*risk),
        ),
        Hint::Guess {
            risk, exact: false, ..
        } => tr!(
            "No safe cell was found. The marked cell looks like the best guess: its chance of a mine is roughly {risk}.",
            risk = chance(*risk),
        ),
    }
}

pub(crate) fn guess(guess: &Guess) -> String {
    let risk = chance(guess.risk);
    let text = match guess.exact {
        true => tr!(
            "No cell can be proven safe. The marked cell is the best guess: its chance of a mine is {risk}.",
            risk = risk,
        ),
        false => tr!(
            "No safe cell was found. The marked cell looks like the best guess: its chance of a mine is roughly {risk}.",
            risk = risk,
        ),
    };
    match guess.is_flagged {
        true => sentences(text, tr!("It has a flag, but nothing proves that flag.")),
        false => text,
    }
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
        Reason::MineCount { left } => return mine_count(left, proof, position),
    };
    if helpers == 1 && proof.reason == Reason::OneNumber && number(0) == 1 {
        return sentences(
            main,
            tr!("The other highlighted number shows where that mine is."),
        );
    }
    main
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
    if !is_mine {
        return trn!(
            "The nearby {other} must have {n} more mine in the cells that the two numbers share. That mine satisfies the {beside} beside the marked cell. So the marked cell is safe.",
            "The nearby {other} must have {n} more mines in the cells that the two numbers share. Those mines satisfy the {beside} beside the marked cell. So the marked cell is safe.",
            shared,
            beside = beside,
            other = other,
        );
    }
    let limit = if shared == 0 {
        tr!(
            "The nearby {other} allows no more mines in the cells that the two numbers share.",
            other = other,
        )
    } else {
        trn!(
            "The nearby {other} allows only {n} more mine in the cells that the two numbers share.",
            "The nearby {other} allows only {n} more mines in the cells that the two numbers share.",
            shared,
            other = other,
        )
    };
    let rest = tr!(
        "The {beside} beside the marked cell then needs all its other covered neighbours. So the marked cell is a mine.",
        beside = beside,
    );
    sentences(limit, rest)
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

fn mine_count(left: usize, proof: &Proof, position: &Position) -> String {
    if left == 0 {
        return tr!("No mines are left to find, so every other covered cell is safe.");
    }
    if proof.is_mine && proof.leading == 0 {
        return trn!(
            "{n} mine is left to find and only one cell can hold it, so the marked cell is a mine.",
            "{n} mines are left to find and only {n} cells can hold them, so they are all mines.",
            left,
        );
    }
    let mut around = position.size().neighbours(proof.cell);
    let conclusion = if proof.is_mine {
        trn!(
            "The highlighted number allows that count only if the marked cell is a mine.",
            "The highlighted numbers allow that count only if the marked cell is a mine.",
            proof.leading,
        )
    } else if around.any(|near| position.tile(near).number().is_some()) {
        trn!(
            "The highlighted number allows that count only if the marked cell is safe.",
            "The highlighted numbers allow that count only if the marked cell is safe.",
            proof.leading,
        )
    } else {
        // The cells that touch no number are all alike, so if one is safe, they all are.
        trn!(
            "The highlighted number uses up every mine that is left, so the marked cell is safe.",
            "The highlighted numbers use up every mine that is left, so the marked cell is safe.",
            proof.leading,
        )
    };
    let count = trn!(
        "{n} mine is left to find.",
        "{n} mines are left to find.",
        left
    );
    sentences(count, conclusion)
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
    let proof = explanation.proof.as_ref();
    let why = proof.map(|proof| reason(proof, &explanation.position));
    let rest = [finding(explanation), why].into_iter().flatten();
    rest.fold(verdict(explanation), sentences)
}

/// What the move was, and what it risked.
fn verdict(explanation: &Explanation) -> String {
    let risk = chance(explanation.judgement.risk);
    let guess = match (explanation.judgement.kind, explanation.is_chord) {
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
    let risk = if explanation.exact {
        tr!("Its chance of opening a mine was {risk}.", risk = risk)
    } else {
        tr!(
            "Its chance of opening a mine was roughly {risk}.",
            risk = risk
        )
    };
    sentences(guess, risk)
}

/// What else there was to see. It says which cell the reason after it calls the marked one.
fn finding(explanation: &Explanation) -> Option<String> {
    match (explanation.judgement.kind, &explanation.proof) {
        (Kind::ForcedGuess, _) if explanation.exact => explanation
            .necessity
            .as_ref()
            .and_then(super::guesses::why_forced),
        (Kind::ForcedGuess, _) => Some(tr!("No safe cell was found in this tangled position.")),
        (Kind::NeedlessGuess, Some(proof)) => {
            let [row, column] = explanation.position.size().coordinates(proof.cell);
            Some(tr!(
                "Another cell was proven safe: the marked one at row {row}, column {column}.",
                row = row,
                column = column,
            ))
        }
        (Kind::Blunder, Some(proof)) if !proof.is_mine => Some(tr!("The marked flag is wrong.")),
        _ => None,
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
    use crate::game::testing::{played, position};
    use crate::{review, solver};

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
                "share. That mine satisfies the 1 beside the marked cell. So",
            ),
            (1, &[".1.1."], "Count the mines", "1 mine is left to find"),
            (
                2,
                &["1.1F..."],
                "flags is wrong",
                "The marked flag is wrong.",
            ),
            (1, &[".1."], "time to guess", "chance of a mine is 50%"),
        ] {
            let [first, second] = words(mines, rows);
            assert!(first.contains(lead), "{first}");
            assert!(second.contains(reason), "{second}");
        }
    }

    fn loss(layout: &[&str], moves: &[(Action, usize, usize)]) -> String {
        let game = played(layout, moves);
        explanation(&review::explain_loss(&game, &AtomicBool::new(false)).unwrap())
    }

    #[test]
    fn a_needless_guess_names_the_safe_cell_and_the_count_that_proves_it() {
        assert_eq!(
            loss(&["*...", "...."], &[(Open, 0, 1), (Open, 0, 0)]),
            "This move was a guess. Its chance of opening a mine was 20%. \
             Another cell was proven safe: the marked one at row 1, column 4. 1 mine is left to find. \
             The highlighted number uses up every mine that is left, so the marked cell is safe."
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
            text.contains("certain to open a mine. The marked flag is wrong."),
            "{text}"
        );
    }
}
