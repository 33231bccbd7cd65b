//! Everything that a player chooses before a game. Games are compared only under equal rules.

use super::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dealing {
    #[default]
    Ordinary,
    /// Logic alone clears the board from its first cell.
    NoGuess,
}

impl Dealing {
    /// From the switch, flag or key that is named `no_guess`.
    pub(crate) fn from_switch(is_on: bool) -> Self {
        if is_on { Self::NoGuess } else { Self::Ordinary }
    }

    pub(crate) fn is_no_guess(self) -> bool {
        self != Self::Ordinary
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) board: Board,
    pub(crate) dealing: Dealing,
}

impl From<Board> for Rules {
    fn from(board: Board) -> Self {
        let dealing = Dealing::Ordinary;
        Self { board, dealing }
    }
}
