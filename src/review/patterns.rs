//! The reasoning that each move took.

use std::sync::atomic::AtomicBool;

use super::judge::{Kind, Verdict, targets};
use crate::coach::{self, Pattern};
use crate::game::Game;
use crate::replay::Player;

/// For each verdict, the cheapest pattern that proves the move, or the mine of a blunder.
/// A chord has that of its dearest cell. A guess and the first move have none.
pub fn patterns(game: &Game, verdicts: &[Verdict], cancel: &AtomicBool) -> Vec<Option<Pattern>> {
    let mut player = Player::new(game);
    let pattern = |judged: &Verdict| {
        let cells = match judged.kind {
            Kind::Proven => targets(game, judged.move_index),
            Kind::Blunder => vec![judged.cell],
            Kind::ForcedGuess | Kind::NeedlessGuess => return None,
        };
        player.seek(judged.move_index);
        let position = player.game().position();
        let patterns = cells
            .iter()
            .map(|&cell| coach::pattern_of(position, cell, cancel));
        patterns.max()?
    };
    verdicts.iter().map(pattern).collect()
}
