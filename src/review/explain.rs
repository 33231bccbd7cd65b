//! One move's verdict, with the proof that the player missed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::judge::Choice;
use super::verdict::{Kind, Verdict};
use crate::coach::{self, Proof};
use crate::game::{Action, Cell, Game, Move, Position, Status, Tile};
use crate::solver::{self, Analysis, Budget, Necessity};

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub verdict: Verdict,
    /// The safe cell that a needless guess missed, or else the proof of the cell that was opened.
    /// A chord that had to fail, but on no one cell, has that of its wrong flag if there is one.
    /// A forced guess and the first move have none.
    pub proof: Option<Arc<Proof>>,
    /// Why a guess was forced, or that it was not. Other moves have none.
    pub necessity: Option<Necessity>,
    /// What the player saw before the move.
    pub position: Position,
    /// The odds in that position.
    pub analysis: Analysis,
    pub is_chord: bool,
}

/// Explains a verdict from the review of `game`. `None` if cancelled.
pub fn explain(game: &Game, verdict: Verdict, cancel: &AtomicBool) -> Option<Explanation> {
    let (before, next) = before_move(game, verdict.move_index)?;
    let budget = Budget::new(verdict.steps, cancel);
    explain_choice(
        &Choice::new(&before, next)?,
        chord(next),
        None,
        budget,
        cancel,
    )
}

/// Explains the move that lost. `None` if cancelled, or if the game is not lost.
pub fn explain_loss(game: &Game, cancel: &AtomicBool) -> Option<Explanation> {
    explain_loss_from(game, None, cancel)
}

/// Like [`explain_loss`], but it solves nothing again if `solved` is of the position before the loss.
pub fn explain_loss_from(
    game: &Game,
    solved: Option<&Analysis>,
    cancel: &AtomicBool,
) -> Option<Explanation> {
    if game.status() != Status::Lost {
        return None;
    }
    let budget = Budget::new(Budget::FULL, cancel);
    if let Some(last) = game.moves().len().checked_sub(1) {
        let (before, next) = before_move(game, last)?;
        return explain_choice(
            &Choice::new(&before, next)?,
            chord(next),
            solved,
            budget,
            cancel,
        );
    }
    let mut position = game.position().clone();
    let is_exploded = |&cell: &Cell| position.tile(cell) == Tile::Exploded;
    let cells = Vec::from_iter(game.size().cells().filter(is_exploded));
    for &cell in &cells {
        position.set(cell, Tile::Covered);
    }
    let choice = Choice {
        layout: game.layout(),
        position: &position,
        cells,
        move_index: 0,
        time_ms: 0,
    };
    explain_choice(&choice, None, solved, budget, cancel)
}

fn before_move(game: &Game, index: usize) -> Option<(Game, Move)> {
    let (next, mut before) = (*game.moves().get(index)?, game.clone());
    while before.moves().len() > index {
        before.take_back();
    }
    Some((before, next))
}

/// The number that the move chords on.
fn chord(next: Move) -> Option<Cell> {
    (next.action == Action::Chord).then_some(next.cell)
}

fn explain_choice(
    choice: &Choice,
    chord: Option<Cell>,
    solved: Option<&Analysis>,
    mut budget: Budget,
    cancel: &AtomicBool,
) -> Option<Explanation> {
    let position = choice.position;
    let analysis = match solved.filter(|solved| solved.is_of(position)) {
        Some(solved) => solved.clone(),
        None => solver::analyze_within(position, &mut budget.beside(budget.left())).ok()?,
    };
    let (verdict, necessity) = choice.judge(&analysis, &mut budget).ok()?;
    let provable = match (verdict.kind, chord) {
        (Kind::Blunder, Some(number)) if analysis.probability[verdict.cell] != Some(1.0) => {
            wrong_flags(position, &analysis, number)
        }
        (Kind::Proven | Kind::Blunder, _) if !choice.is_safe_start() => vec![verdict.cell],
        (Kind::NeedlessGuess, _) => analysis.safe.clone(),
        _ => Vec::new(),
    };
    let proof = coach::proof_of(position, &analysis, &provable, Some(verdict.cell), cancel).ok()?;
    let proof = proof.map(|proof| match verdict.kind {
        Kind::NeedlessGuess => proof.after_guess(verdict.cell),
        _ => proof,
    });
    Some(Explanation {
        verdict,
        proof: proof.map(Arc::new),
        necessity,
        position: position.clone(),
        analysis,
        is_chord: chord.is_some(),
    })
}

/// The flags round a number that are proven safe.
fn wrong_flags(position: &Position, analysis: &Analysis, number: Cell) -> Vec<Cell> {
    let around = position.size().neighbours(number);
    around
        .filter(|&cell| {
            position.tile(cell) == Tile::Flag && analysis.probability[cell] == Some(0.0)
        })
        .collect()
}
