//! Sorts each move into proven, guess or blunder.

use std::sync::atomic::AtomicBool;

use crate::game::{Action, Cell, Game};
use crate::solver::{self, Budget, Fact, Knowledge, SolveError};

/// What a whole game may take. After that, each hard position gets only a quick look.
const GAME_STEPS: u64 = Budget::FULL * 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Proven,
    /// Nothing that could be opened first would have helped.
    ForcedGuess,
    /// A guess while a safe cell had more to tell.
    NeedlessGuess,
    /// A proven mine was opened.
    Blunder,
}

impl Kind {
    /// The untranslated name that commands and files use.
    pub fn id(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::Blunder => "blunder",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        [
            Self::Proven,
            Self::ForcedGuess,
            Self::NeedlessGuess,
            Self::Blunder,
        ]
        .into_iter()
        .find(|kind| kind.id() == id)
    }

    pub(super) fn of(risk: f64, is_needless: bool) -> Self {
        match (risk, is_needless) {
            (0.0, _) => Self::Proven,
            (1.0, _) => Self::Blunder,
            (_, true) => Self::NeedlessGuess,
            (_, false) => Self::ForcedGuess,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The move's place in [`Game::moves`].
    pub move_index: usize,
    pub time_ms: u64,
    /// The cell that was opened. For a chord it is a mine that it hit, or else its riskiest cell.
    pub cell: Cell,
    pub kind: Kind,
    /// The chance that the move would open a mine.
    pub risk: f64,
}

/// One verdict for each move that opened something. `None` if cancelled.
pub fn review(game: &Game, cancel: &AtomicBool) -> Option<Vec<Verdict>> {
    let start = game.starting_position();
    let mut is_first = start.tiles().iter().all(|tile| tile.is_closed());
    let mut known = Knowledge::new(&start);
    let mut budget = Budget::new(GAME_STEPS, cancel);
    let mut verdicts = Vec::new();
    for (move_index, played) in game.moves().iter().enumerate() {
        let targets = targets(game, move_index);
        let Some(&first) = targets.first() else {
            continue;
        };
        let (cell, risk, kind) = if std::mem::take(&mut is_first) && !game.layout().is_mine(first) {
            (first, 0.0, Kind::Proven)
        } else {
            assess(game, &mut known, &targets, &mut budget, cancel).ok()?
        };
        verdicts.push(Verdict {
            move_index,
            time_ms: played.time_ms,
            cell,
            kind,
            risk,
        });
        for opened in game.changed_by(move_index) {
            if !game.layout().is_mine(opened) {
                known.open(opened, game.layout().number(opened));
            }
        }
    }
    Some(verdicts)
}

/// The worst target, and the risk and kind of them all. What is proven stays known,
/// so most moves need no solving.
fn assess(
    game: &Game,
    known: &mut Knowledge,
    targets: &[Cell],
    total: &mut Budget,
    cancel: &AtomicBool,
) -> Result<(Cell, f64, Kind), SolveError> {
    total.spend(0)?;
    known.deduce()?;
    if targets.iter().all(|&cell| known.fact(cell) == Fact::Safe) {
        return Ok((targets[0], 0.0, Kind::Proven));
    }
    let steps = (total.left() / 2).clamp(Budget::QUICK, Budget::FULL);
    let mut budget = Budget::new(steps, cancel);
    let odds = solver::solve(known, &mut budget)?;
    let chances = odds.by_cell(known);
    odds.teach(known);
    let risk = solver::any_mine(known, &chances, targets, &mut budget)?;
    let exact = odds.is_exact().then_some(&chances[..]);
    let is_guess = 0.0 < risk && risk < 1.0;
    let is_needless =
        is_guess && !solver::necessity(known, exact, targets, &mut budget)?.is_forced();
    total.spend(steps - budget.left())?;
    Ok((
        worst(game, targets, &chances),
        risk,
        Kind::of(risk, is_needless),
    ))
}

/// The cells that a move opened by the player's choice, and not by a flood.
pub(super) fn targets(game: &Game, move_index: usize) -> Vec<Cell> {
    let played = game.moves()[move_index];
    let changed = game.changed_by(move_index);
    let size = game.size();
    match played.action {
        Action::Open => changed.filter(|&cell| cell == played.cell).collect(),
        Action::Chord => changed
            .filter(|&cell| size.distance_squared(cell, played.cell) <= 2)
            .collect(),
        Action::Flag | Action::Question | Action::Unmark => Vec::new(),
    }
}

/// A target that was a mine comes first, as that is the cell the player asks about. Then the riskiest.
pub(super) fn worst(game: &Game, targets: &[Cell], chances: &[Option<f64>]) -> Cell {
    let rank = |cell: Cell| (game.layout().is_mine(cell), chances[cell].unwrap_or(0.0));
    let worse = |worst: Cell, cell: Cell| {
        if rank(cell) > rank(worst) {
            cell
        } else {
            worst
        }
    };
    targets.iter().copied().fold(targets[0], worse)
}
