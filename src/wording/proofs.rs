//! Proofs in words: for the eye, which has the board's drawing, and for the ear, which has not.

pub use super::claims::bracketed;
use super::claims::sentence;
pub use super::places::{place, places};
use super::{sentences, undrawn};
use crate::coach::{Amount, Basis, Drawing, Ghost, Line, Pattern, Proof, Step, Walkthrough};
use crate::game::Size;
use crate::i18n::{tr, trn};

pub fn pattern_name(pattern: Pattern) -> String {
    match pattern {
        Pattern::AllMines => tr!("All Mines"),
        Pattern::AllSafe => tr!("All Safe"),
        Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
            // Translators: {numbers} is 1-1, 1-2, 1-2-1 or 1-2-2-1.
            tr!("{numbers} Pattern", numbers = pattern.id())
        }
        Pattern::Reduction => tr!("Reduction"),
        Pattern::Hole => tr!("Hole"),
        Pattern::Triangle => tr!("Triangle"),
        Pattern::Corner => tr!("Corner"),
        Pattern::Chain => tr!("Chain"),
        Pattern::MineCount => tr!("Mine Count"),
    }
}

/// With each mark in square brackets.
pub fn text(line: &Line) -> String {
    join(line.claims.iter().map(sentence))
}

/// What the drawing takes for granted. Empty if there is nothing to say.
pub fn aside(line: &Line) -> String {
    let drawing = &line.drawing;
    let doubted = Some(drawing.doubted.len())
        .filter(|&flags| flags > 0)
        .map(|flags| {
            trn!(
                "The faded flag is not proven, so it does not count.",
                "The faded flags are not proven, so they do not count.",
                flags,
            )
        });
    join(
        [supposing(drawing), given(drawing), doubted]
            .into_iter()
            .flatten(),
    )
}

/// The lines within a supposition would otherwise read as facts.
fn supposing(drawing: &Drawing) -> Option<String> {
    let supposed = (drawing.ghosts.iter()).filter(|ghost| ghost.basis == Basis::Supposed);
    Some(match Vec::from_iter(supposed)[..] {
        [] => return None,
        [ghost] if ghost.is_new => tr!("What would follow from that is drawn in dotted rings."),
        [ghost] if ghost.is_mine => tr!("Still supposing that the “?” is a mine."),
        [_] => tr!("Still supposing that the “?” is safe."),
        [.., last] if last.is_new => return None,
        _ => tr!("Still supposing that each “?” is right."),
    })
}

fn given(drawing: &Drawing) -> Option<String> {
    let is_news = |ghost: &Ghost| ghost.basis == Basis::Given && ghost.is_new;
    Some(match drawing.witnesses[..] {
        [] if !drawing.ghosts.iter().any(is_news) => return None,
        [] => tr!("Grey mines are certain: a number beside each has no other place for it."),
        [(_, value)] => trn!(
            "The grey mine is certain: the circled {n} touches only {n} covered cell.",
            "Grey mines are certain: the circled {n} touches only {n} covered cells.",
            value,
        ),
        _ => tr!("Grey mines are certain: each circled number needs all its covered cells."),
    })
}

pub fn spoken(walkthrough: &Walkthrough) -> String {
    undrawn::line(walkthrough.line(), walkthrough.proof().size).replace(['[', ']'], "")
}

/// Every line of every step, as one text.
pub fn whole(proof: &Proof) -> String {
    join(proof.lines().map(|line| undrawn::line(line, proof.size)))
}

/// A step's lines for a terminal or a script.
pub fn written(step: &Step, size: Size) -> Vec<String> {
    let lines = step.lines.iter();
    lines.map(|line| undrawn::line(line, size)).collect()
}

/// The label of a group on the board.
pub fn amount(amount: Amount) -> String {
    match amount {
        Amount::Exactly(mines) => mines.to_string(),
        Amount::AtMost(mines) => format!("≤{mines}"),
        Amount::AtLeast(mines) => format!("≥{mines}"),
    }
}

fn join(parts: impl Iterator<Item = String>) -> String {
    parts.reduce(sentences).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::coach::{Hint, Scale, best_open, drill};
    use crate::solver;

    fn heard(pattern: Pattern, seed: u64) -> String {
        let (game, never) = (drill(pattern, Scale::Small, seed), AtomicBool::new(false));
        let analysis = solver::analyze(game.position(), &never).unwrap();
        let Ok(Some(Hint::Proof(mut walkthrough))) = best_open(game.position(), &analysis, &never)
        else {
            panic!("a drill has a safe cell");
        };
        let mut lines = vec![spoken(&walkthrough)];
        while walkthrough.forward() {
            lines.push(spoken(&walkthrough));
        }
        assert!(!lines.contains(&String::new()), "{lines:?}");
        lines.join(" ")
    }

    #[test]
    fn a_spoken_proof_needs_no_sight_and_a_corner_is_brief() {
        let looks = [
            "stripe", "outline", "frame", "grey", "circle", "?", "cross", "mark", "[",
        ];
        for pattern in Pattern::ALL {
            for seed in 0..4 {
                let words = heard(pattern, seed).to_lowercase();
                assert!(!looks.iter().any(|look| words.contains(look)), "{words}");
                let is_brief = words.split(' ').count() <= 147;
                assert!(is_brief || pattern != Pattern::Corner, "{words}");
            }
        }
    }
}
