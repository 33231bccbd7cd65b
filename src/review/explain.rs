//! One move's verdict, with the proof that the player missed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::judge::{Kind, Verdict, targets, worst};
use crate::coach::{self, Proof};
use crate::game::{Action, Cell, Game, Position, Status, Tile};
use crate::solver::{self, Analysis, Budget, Knowledge, Necessity};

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
    /// False where the position was past the solver's budget, and the risk is an estimate.
    pub exact: bool,
    pub is_chord: bool,
}

/// `None` if cancelled, or if the move opened nothing.
pub fn explain(game: &Game, move_index: usize, cancel: &AtomicBool) -> Option<Explanation> {
    explain_move(game, move_index, None, cancel)
}

fn explain_move(
    game: &Game,
    move_index: usize,
    solved: Option<&Analysis>,
    cancel: &AtomicBool,
) -> Option<Explanation> {
    let time_ms = game.moves().get(move_index)?.time_ms;
    let mut before = game.clone();
    while before.moves().len() > move_index {
        before.take_back();
    }
    let targets = targets(game, move_index);
    let position = before.position().clone();
    explain_targets(
        game,
        position,
        &targets,
        (move_index, time_ms),
        solved,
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
    if let Some(last) = game.moves().len().checked_sub(1) {
        return explain_move(game, last, solved, cancel);
    }
    let mut position = game.position().clone();
    let cells = game.size().cells();
    let exploded: Vec<Cell> = cells
        .filter(|&cell| position.tile(cell) == Tile::Exploded)
        .collect();
    for &cell in &exploded {
        position.set(cell, Tile::Covered);
    }
    explain_targets(game, position, &exploded, (0, 0), solved, cancel)
}

fn explain_targets(
    game: &Game,
    position: Position,
    targets: &[Cell],
    (move_index, time_ms): (usize, u64),
    solved: Option<&Analysis>,
    cancel: &AtomicBool,
) -> Option<Explanation> {
    let &first = targets.first()?;
    let analysis = match solved.filter(|solved| solved.is_of(&position)) {
        Some(solved) => solved.clone(),
        None => solver::analyze(&position, cancel).ok()?,
    };
    let is_first = position.tiles().iter().all(|tile| tile.is_closed());
    let is_free = is_first && !game.layout().is_mine(first);
    let played = game.moves().get(move_index);
    let chord = played.filter(|played| played.action == Action::Chord);
    let cell = worst(game, targets, &analysis.probability);
    let risk = if is_free {
        0.0
    } else if chord.is_some() {
        let (known, budget) = (
            Knowledge::new(&position),
            &mut Budget::new(Budget::FULL, cancel),
        );
        solver::any_mine(&known, &analysis.probability, targets, budget).ok()?
    } else {
        analysis.probability[cell].unwrap_or(0.0)
    };
    let budget = &mut Budget::new(Budget::FULL, cancel);
    let necessity = (0.0 < risk && risk < 1.0).then(|| analysis.necessity(targets, budget));
    let necessity = necessity.transpose().ok()?;
    let kind = Kind::of(risk, !necessity.as_ref().is_some_and(Necessity::is_forced));
    let provable = match (kind, chord) {
        (Kind::Blunder, Some(chord)) if analysis.probability[cell] != Some(1.0) => {
            wrong_flags(&position, &analysis, chord.cell)
        }
        (Kind::Proven | Kind::Blunder, _) if !is_free => vec![cell],
        (Kind::NeedlessGuess, _) => analysis.safe.clone(),
        _ => Vec::new(),
    };
    let proof = coach::proof_of(&position, &analysis, &provable, Some(cell), cancel).ok()?;
    Some(Explanation {
        verdict: Verdict {
            move_index,
            time_ms,
            cell,
            kind,
            risk,
        },
        proof: proof.map(Arc::new),
        necessity,
        position,
        exact: analysis.exact,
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
