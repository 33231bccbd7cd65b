//! Whose games are the user's, and which carry their name.

use crate::app::history::{Player, PlayerId};
use crate::game::{PracticeReason, SavedGame};

/// The name that is taken for the user's until they have answered for any. The commonest is first.
pub fn presumed_own(players: &[Player]) -> Option<PlayerId> {
    let has_answered = players.iter().any(|it| it.is_answered);
    Some(players.first().filter(|_| !has_answered)?.id)
}

/// Puts the user's name on the game on their board. One from a file may be anyone's, so it gets
/// the name only by a move.
pub(in crate::app) fn sign(saved: &mut SavedGame, name: Option<String>) {
    if (saved.practice.reasons()).all(|reason| reason != PracticeReason::Loaded) {
        saved.player = name;
    }
}
