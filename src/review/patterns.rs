//! The reasoning that each move took.

use std::sync::atomic::AtomicBool;

use super::judge::targets;
use super::verdict::{Kind, Verdict};
use crate::coach::{self, Pattern};
use crate::game::Game;
use crate::replay::Player;

/// For each verdict, the cheapest pattern that proves the move, or the mine of a blunder.
/// A chord has that of its dearest cell. A guess and the first move have none.
pub fn patterns(game: &Game, verdicts: &[Verdict], cancel: &AtomicBool) -> Vec<Option<Pattern>> {
    let mut player = Player::new(game);
    let pattern = |judged: &Verdict| {
        player.seek(judged.move_index);
        let (position, next) = (player.game().position(), game.moves()[judged.move_index]);
        let cells = match judged.kind {
            Kind::Proven => targets(position, next.action, next.cell),
            Kind::Blunder => vec![judged.cell],
            Kind::ForcedGuess | Kind::NeedlessGuess => return None,
        };
        let patterns = cells
            .iter()
            .map(|&cell| coach::pattern_of(position, cell, cancel));
        patterns.max()?
    };
    verdicts.iter().map(pattern).collect()
}
