//! A game against the record of another: what it starts from, who is ahead, and who won.

use std::cmp::Ordering;
use std::sync::Arc;

use super::ranking;
use crate::game::{Action, Game, Run, SavedGame, Status};

/// The board of `raced`, covered, with that game as its rival. Like any retry, it is practice.
pub(super) fn against(raced: &SavedGame) -> SavedGame {
    let (mut rival, game) = (raced.clone(), &raced.game);
    // A mine that was put under a needless guess could spoil a no-guess board.
    if game.status() == Status::Lost && game.dealt_layout() != game.layout() {
        rival.game.undo();
    }
    let run = Run {
        splits_ms: Run::of(&rival).splits_ms,
        ..Run::of(raced)
    };
    let layout = rival.game.layout().clone();
    let mut opens = (game.moves().iter().enumerate())
        .filter(|&(index, it)| it.action == Action::Open && game.changed_by(index).len() > 0);
    let first = (opens.next()).filter(|_| game.starting_position().is_untouched());
    let start = first.map(|(_, it)| it.cell).or(raced.starting_cell());
    SavedGame {
        start: start.filter(|&cell| !layout.is_mine(cell)),
        game: Game::new(layout),
        daily: None,
        rival: Some(run.into()),
        ..ranking::retried(raced)
    }
}

/// A race at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Race {
    /// The solved 3BV of the player, and of the rival.
    pub solved: [usize; 2],
    pub bbbv: usize,
    pub is_over: bool,
}

impl Race {
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let (rival, game) = (saved.rival.as_ref()?, &saved.game);
        let theirs = match game.status() {
            Status::Ready => 0,
            _ => rival.solved_at(saved.elapsed_ms),
        };
        Some(Self {
            solved: [game.layout().bbbv_solved(game.position()), theirs],
            bbbv: game.layout().bbbv(),
            is_over: game.status().is_over(),
        })
    }
}

/// A race that has ended. The player comes first, and the rival second.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub runs: [Arc<Run>; 2],
    /// They differ where Fair or Strict has moved mines.
    pub bbbv: [usize; 2],
}

impl Duel {
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let rival = saved.rival.clone()?;
        Some(Self {
            runs: [Run::of(saved).into(), rival],
            bbbv: [saved.game.layout().bbbv(), saved.game.dealt_layout().bbbv()],
        })
    }

    /// Greater if the player did better: a cleared board, then its time, or else the 3BV solved.
    pub fn result(&self) -> Ordering {
        let [own, rival] = &self.runs;
        match (own.is_won(), rival.is_won()) {
            (true, true) => rival.elapsed_ms.cmp(&own.elapsed_ms),
            (false, false) => own.splits_ms.len().cmp(&rival.splits_ms.len()),
            (own, rival) => own.cmp(&rival),
        }
    }
}
