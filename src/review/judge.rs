//! The one judge of moves. A review, the reason for a loss and the referee all take its word.

use super::verdict::{Kind, Verdict};
use crate::game::{Action, Cell, Game, Layout, Move, Position};
use crate::solver::{Analysis, Budget, Necessity, SolveError};

/// The cells that a move opens by the player's choice, and not by a flood.
pub(super) fn targets(position: &Position, action: Action, cell: Cell) -> Vec<Cell> {
    match action {
        _ if cell >= position.size().area() => Vec::new(),
        Action::Open if position.tile(cell).can_open() => vec![cell],
        Action::Chord => position.chord_targets(cell),
        _ => Vec::new(),
    }
}

/// A move that opens something, before it is made.
pub struct Choice<'a> {
    pub(super) layout: &'a Layout,
    pub(super) position: &'a Position,
    /// Never empty.
    pub cells: Vec<Cell>,
    pub(super) move_index: usize,
    pub(super) time_ms: u64,
}

impl<'a> Choice<'a> {
    /// `None` if the move would open nothing.
    pub fn new(game: &'a Game, next: Move) -> Option<Self> {
        let cells = targets(game.position(), next.action, next.cell);
        (!cells.is_empty() && !game.status().is_over()).then(|| Self {
            layout: game.layout(),
            position: game.position(),
            cells,
            move_index: game.moves().len(),
            time_ms: next.time_ms,
        })
    }

    pub fn hits_mine(&self) -> bool {
        self.cells.iter().any(|&cell| self.layout.is_mine(cell))
    }

    /// A board is dealt round its first cell, so that is no guess.
    pub fn is_safe_start(&self) -> bool {
        !self.hits_mine() && self.position.tiles().iter().all(|tile| tile.is_closed())
    }

    pub(super) fn proven(&self, steps: u64) -> Verdict {
        Verdict {
            move_index: self.move_index,
            time_ms: self.time_ms,
            cell: self.cells[0],
            kind: Kind::Proven,
            risk: 0.0,
            exact: true,
            hits_mine: false,
            steps,
        }
    }

    /// `analysis` is of the position, within a budget like this one. Only a guess has a necessity.
    pub fn judge(
        &self,
        analysis: &Analysis,
        budget: &mut Budget,
    ) -> Result<(Verdict, Option<Necessity>), SolveError> {
        let proven = self.proven(budget.left());
        if self.is_safe_start() {
            return Ok((proven, None));
        }
        let (risk, is_risk_exact) = analysis.risk(&self.cells, budget)?;
        let (kind, necessity) = match risk {
            0.0 => (Kind::Proven, None),
            1.0 => (Kind::Blunder, None),
            _ => match analysis.necessity(&self.cells, budget)? {
                forced if forced.is_forced() => (Kind::ForcedGuess, Some(forced)),
                needless => (Kind::NeedlessGuess, Some(needless)),
            },
        };
        let verdict = Verdict {
            cell: self.worst(analysis),
            kind,
            risk,
            exact: is_risk_exact && necessity != Some(Necessity::Unknown),
            hits_mine: self.hits_mine(),
            ..proven
        };
        Ok((verdict, necessity))
    }

    /// A mine comes first, as that is the cell the player asks about. Then the riskiest.
    fn worst(&self, analysis: &Analysis) -> Cell {
        let rank = |cell: Cell| (self.layout.is_mine(cell), analysis.probability[cell]);
        let worse = |worst, &cell| {
            if rank(cell) > rank(worst) {
                cell
            } else {
                worst
            }
        };
        self.cells.iter().fold(self.cells[0], worse)
    }
}
