//! The sight of a board, which makes practice of every unfinished game on the same mines.

use super::practice::is_ranked;
use crate::game::{Guesses, Layout, Position, Practice, PracticeReason, SavedGame};

/// What the player is about to be shown, which may give another game away.
#[derive(Clone, Copy)]
pub(in crate::app) enum Spoiler<'a> {
    /// A board to play, whose ending shows its mines.
    Board(&'a SavedGame),
    /// A replay, with its review.
    Replay(&'a SavedGame),
    /// A position, with its odds and hints.
    Position(&'a Position),
}

impl Spoiler<'_> {
    /// The reason that this gives an unfinished game to be practice, if it is ranked or a day's first.
    pub(in crate::app) fn gives_away(self, saved: &SavedGame) -> Option<PracticeReason> {
        let ours = saved.game.layout();
        let (is_same, reason) = match self {
            Self::Board(shown) => (is_same_board(shown, saved), PracticeReason::Retried),
            Self::Replay(shown) => (is_same_board(shown, saved), PracticeReason::Helped),
            Self::Position(position) => (could_show(ours, position), PracticeReason::Helped),
        };
        let counts = is_ranked(saved.practice) || saved.counts_for().is_some();
        (is_same && counts && !saved.game.status().is_over()).then_some(reason)
    }

    /// Makes practice of the game, if this gives it away.
    pub(in crate::app) fn mark(self, saved: &mut SavedGame) {
        (saved.practice).add(Practice::from_iter(self.gives_away(saved)));
    }
}

fn is_same_board(shown: &SavedGame, ours: &SavedGame) -> bool {
    // Another program's format holds only the layout of the moment, and the mines may move on.
    let is_earlier_export = || {
        ours.rules.guesses != Guesses::Classic
            && shown.seed.is_none()
            && could_show(ours.game.layout(), shown.game.position())
    };
    let layouts = [ours.game.layout(), ours.game.dealt_layout()];
    layouts.contains(&shown.game.layout())
        || layouts.contains(&shown.game.dealt_layout())
        || is_earlier_export()
}

/// Whether every number of `position` is the layout's, and there is one that says something.
fn could_show(layout: &Layout, position: &Position) -> bool {
    let cells = position.size().cells();
    let mut numbers = cells.filter_map(|cell| Some((cell, position.tile(cell).number()?)));
    position.size() == layout.size()
        && numbers.clone().any(|(_, number)| number > 0)
        && numbers.all(|(cell, number)| !layout.is_mine(cell) && layout.number(cell) == number)
}
