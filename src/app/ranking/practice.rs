//! What makes a game practice, and what breaks it.

use super::daily::repeated;
use crate::game::{Cell, Game, Layout, Life, Practice, PracticeReason, Rules, SavedGame};

#[derive(Clone, Copy, Debug)]
pub enum Seed {
    Random(u64),
    /// By the player, who may know its board.
    Chosen(u64),
}

impl Seed {
    pub(in crate::app) fn number(self) -> u64 {
        let (Self::Random(number) | Self::Chosen(number)) = self;
        number
    }

    pub(in crate::app) fn practice(self) -> Practice {
        Practice::from_iter(matches!(self, Self::Chosen(_)).then_some(PracticeReason::Seeded))
    }
}

pub fn is_ranked(practice: Practice) -> bool {
    practice.is_empty()
}

pub fn dealt(rules: Rules, layout: Layout, start: Cell, seed: Seed) -> SavedGame {
    SavedGame {
        rules,
        seed: Some(seed.number()),
        start: Some(start),
        practice: seed.practice(),
        unbroken: Some(true),
        ..SavedGame::new(Game::new(layout))
    }
}

/// A game from a file. One that has ended there is not counted here.
pub(in crate::app) fn loaded(mut saved: SavedGame) -> SavedGame {
    saved.practice.add(PracticeReason::Loaded);
    saved.daily = None;
    interrupt(&mut saved);
    let ended_at_ms = saved.life.date_ms();
    saved.life = match saved.life {
        _ if saved.game.status().is_over() => Life::Counted { ended_at_ms },
        Life::Counted { .. } => Life::Counted { ended_at_ms: None },
        _ => Life::Resting,
    };
    saved
}

/// The same board, covered again, with its mines where they were dealt.
pub(in crate::app) fn retried(saved: &SavedGame) -> SavedGame {
    SavedGame {
        rules: saved.rules,
        seed: saved.seed,
        start: saved.starting_cell(),
        practice: PracticeReason::Retried.into(),
        daily: repeated(saved.daily),
        unbroken: Some(true),
        ..SavedGame::new(Game::new(saved.game.dealt_layout().clone()))
    }
}

/// A replay's game so far, to go on with. It stays out of the history.
pub(in crate::app) fn continued(
    replayed: &SavedGame,
    mut game: Game,
    elapsed_ms: u64,
) -> SavedGame {
    game.return_mines();
    SavedGame {
        game,
        elapsed_ms,
        unbroken: Some(false),
        life: Life::Counted { ended_at_ms: None },
        trail: replayed.trail.until(elapsed_ms),
        ..retried(replayed)
    }
}

pub(in crate::app) fn mark_undone(saved: &mut SavedGame) {
    saved.practice.add(PracticeReason::Undone);
    if let Life::Counted { ended_at_ms } = &mut saved.life {
        *ended_at_ms = None;
        saved.daily = repeated(saved.daily);
    }
}

pub(in crate::app) fn mark_helped(saved: &mut SavedGame) {
    saved.practice.add(PracticeReason::Helped);
}

/// A game is unbroken until its clock is held, it is saved, exported or copied, or a flag is
/// placed for the player. It is still ranked.
pub(in crate::app) fn interrupt(saved: &mut SavedGame) {
    if !saved.game.status().is_over() {
        saved.unbroken = Some(false);
    }
}
